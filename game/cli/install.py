"""`leeway install`: unpacks a pack among the player's levels."""

import argparse
from pathlib import Path

from game.app.saves.folders import Folders
from game.manifest import SUFFIX
from game.packs import install


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar=f"FILE{SUFFIX}", type=Path)


def run(args: argparse.Namespace) -> int:
    pack, replaced = install(args.file, Folders.usual().levels)
    print(f"{'Updated' if replaced else 'Installed'} {pack}, in {pack.folder}")
    print("To play it, open the map and go to the tree house.")
    return 0
