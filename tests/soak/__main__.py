"""The long soak: python -m tests.soak [--ticks N] [--seed N] [--card]"""

import argparse
import os
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from game.bench.isolation import HEADLESS_ENV
from tests.app.driver import Driver
from tests.card import opengl
from tests.soak.monkey import Monkey
from tests.soak.soak import assert_flat, soak

parser = argparse.ArgumentParser(prog="python -m tests.soak", description="Soak the game.")
parser.add_argument("--ticks", type=int, default=1_000_000)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--card", action="store_true", help="draw on the card, or Mesa in its place")
args = parser.parse_args()

os.environ.update(HEADLESS_ENV, SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1")
with TemporaryDirectory() as home, opengl() if args.card else nullcontext():
    os.environ["LEEWAY_HOME"] = home
    monkey = Monkey(Driver(Path(home)), args.seed)
    readings = []
    try:
        for reading in soak(monkey, args.ticks):
            readings.append(reading)
            print("{:,} ticks: {:,} blocks, {:.0f} MB at most".format(*reading), flush=True)
    finally:
        print(f"After {monkey.ticks:,} ticks, {monkey.checked:,} recordings had replayed exactly.")
        print("Frames on each screen:", dict(monkey.seen.most_common()))
        print("Frames by number of players:", dict(sorted(monkey.parties.items())))
        print("Deeds:", dict(monkey.done.most_common()))
        monkey.driver.close()
    assert_flat(readings)
