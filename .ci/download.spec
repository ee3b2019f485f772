# What PyInstaller puts in the download. `download.py` runs this.
import sys
import tomllib
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

root = Path(SPECPATH).parent
sys.path.insert(0, str(root))

from game import __version__
from game.commands import COMMAND_LINE

project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
shipped = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
needs = (each.partition(">")[0] for each in project["project"]["dependencies"])
fonts = [name.replace("-", "_") for name in needs if name.startswith("font")]
icon = str(root / "assets" / "ui" / "icon.png")

found = Analysis(
    [str(root / "game" / "cli" / "download.py")],
    pathex=[str(root)],
    datas=[
        *((str(root / source), place) for source, place in shipped.items()),
        *collect_data_files("game", includes=["locale/**/*.mo"]),
        *(file for font in fonts for file in collect_data_files(font)),
    ],
    # Commands, scenes of the story and toys' looks are imported by name.
    hiddenimports=collect_submodules("game"),
    excludes=["PIL", "arcade", "babel", "imageio_ffmpeg", "numpy", "pkg_resources", "pytest", "setuptools", "tkinter"],
)
code = PYZ(found.pure)
programs = [
    EXE(
        code,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else icon,
    )
    for name, console in (("Leeway", False), (COMMAND_LINE, True))
]
folder = COLLECT(*programs, found.binaries, found.datas, name="Leeway")
BUNDLE(
    folder,
    name="Leeway.app",
    icon=icon,
    version=__version__,
    info_plist={"CFBundleExecutable": "Leeway", "LSBackgroundOnly": False},
)
