"""Builds only some of the sound."""

import argparse

from assets.source.sound import parts

parser = argparse.ArgumentParser(prog="python -m assets.source.sound", description=__doc__)
parser.add_argument("part", nargs="+", choices=parts())
for part in parser.parse_args().part:
    parts()[part]()
