"""Builds the download for this system: `uv run --group download .ci/download.py [FOLDER]`.

It is FOLDER/Leeway (by default in `dist`), which needs no Python, and an archive of that beside it.
"""

import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory


def build(folder: Path) -> str:
    """Returns the archive's path."""
    with TemporaryDirectory() as work:
        places = "--distpath", str(folder), "--workpath", work
        spec = Path(__file__).with_name("download.spec")
        options = "--noconfirm", "--log-level", "WARN"
        subprocess.run([sys.executable, "-m", "PyInstaller", *options, *places, spec], check=True)
    system = platform.system().replace("Darwin", "macOS").lower()
    kind = "zip" if system == "windows" else "gztar"  # which keeps permissions and links
    built = "Leeway.app" if system == "macos" else "Leeway"
    return shutil.make_archive(str(folder / f"leeway-{system}"), kind, folder, built)


if __name__ == "__main__":
    print("Wrote", build(Path(sys.argv[1] if sys.argv[1:] else "dist").absolute()))
