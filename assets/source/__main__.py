"""Builds the shipped pictures and sounds."""

import argparse
from importlib import import_module

PARTS = ("sprites", "rooms", "ui", "rewards", "story", "title", "thumbnails", "sound")

parser = argparse.ArgumentParser(prog="python -m assets.source", description=__doc__)
parser.add_argument("part", nargs="?", choices=PARTS, help="build only this part")
chosen = parser.parse_args().part
for part in [chosen] if chosen else PARTS:
    print("building", part)
    import_module(f"assets.source.{part}").build()
