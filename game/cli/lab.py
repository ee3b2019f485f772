"""`leeway lab`: straight into the feel lab."""

import argparse
from pathlib import Path

from game.app import loop
from game.app.app import App
from game.app.destinations import ToLab
from game.feels import load_feel


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--feel", default="standard", help="a feel's name or file (standard)")
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="where to save feels and replay tests"
    )


def run(args: argparse.Namespace) -> int:
    feel = load_feel(args.feel)
    loop.run(App(), lambda app: app.go(ToLab(feel, args.out)))
    return 0
