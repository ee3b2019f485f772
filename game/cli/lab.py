"""`leeway lab`: straight into the feel lab."""

import argparse
from pathlib import Path

from game.app import loop
from game.app.app import App
from game.app.destinations import ToLab
from game.feels import load_feel
from game.paths import find_level
from game.tiled import load_map


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("level", nargs="?", metavar="LEVEL", help="by default, the lab's own")
    parser.add_argument("--feel", help="a feel's name or file (the map's own, or standard)")
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="where to save feels and replay tests"
    )


def run(args: argparse.Namespace) -> int:
    feel = load_feel(args.feel) if args.feel else None
    loaded = load_map(find_level(args.level)) if args.level else None
    loop.run(App(), lambda app: app.go(ToLab(feel, args.out, loaded)))
    return 0
