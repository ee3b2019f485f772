"""`leeway pack`: writes a pack's folder as one file to send."""

import argparse
import sys
from pathlib import Path

from game.cli.progress import progress_bar
from game.errors import InputError
from game.manifest import MANIFEST, SUFFIX, read_pack
from game.packs import gather, write_archive
from game.paths import is_file

_EXAMPLE = 'version = 1, title = "Three towers" and levels = ["easy.tmx"], each on a line'


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help=f"one with a {MANIFEST}")
    parser.add_argument("out", metavar=f"OUT{SUFFIX}", type=Path)


def run(args: argparse.Namespace) -> int:
    folder = args.folder.parent if args.folder.name == MANIFEST else args.folder
    if args.out.suffix.lower() != SUFFIX:  # or a slip could destroy a map
        raise InputError(args.out, "this is not a pack's name", f"End it with {SUFFIX}.")
    if not is_file(folder / MANIFEST):
        raise InputError(folder, f"there is no {MANIFEST} here", f"Write one with {_EXAMPLE}.")
    pack = read_pack(folder)
    with progress_bar("Packing", len(pack.levels)) as advance:
        contents = gather(pack, advance)
    left_out = write_archive(contents.files, args.out)
    for warning in contents.warnings:
        print(warning, file=sys.stderr)
    size = f"{args.out.stat().st_size / 1000:,.0f} kB"
    print(f"Wrote {args.out}: {pack}, {len(contents.files) - left_out} files, {size}")
    return 0
