"""Small packs, as folders and as files."""

import json
import zipfile

from game.manifest import read_pack
from game.packs import gather, write_archive
from tests.tiled.maps import properties, write_level


def write_pack(folder, levels=("easy.tmx", "towers/hard.tmx"), **keys):
    """Holding right finishes each level. One that is there already is left as it is."""
    for name in levels:
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            write_level(path.parent, before=properties(title=path.stem.title()), name=path.name)
    keys = {"version": 1, "title": "Three towers", "author": "Me", "levels": levels, **keys}
    lines = [f"{key} = {json.dumps(value)}" for key, value in keys.items()]
    (folder / "pack.toml").write_text("\n".join(lines))
    return folder


def packed(folder):
    write_archive(gather(read_pack(folder)).files, folder.with_suffix(".leeway"))
    return folder.with_suffix(".leeway")


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def zipped(path, files):
    """A pack made without `leeway pack`."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
