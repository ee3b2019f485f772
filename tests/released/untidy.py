"""Records seeded, untidy play on a level: `python -m tests.released.untidy LEVEL...`.

Run it once, when a level is released. Stored proofs are too tidy to notice a small change in the
rules, so these simulated players follow a proof for a while, then fumble, mash and turn back.
"""

import random
import sys
from itertools import islice
from pathlib import Path

from game.feels import load_feel, show_value
from game.paths import find_level
from game.replay import Recorder, read_replay
from game.replay.script import Hold
from game.sim.buttons import DOWN, GRAB, JUMP, LEFT, RIGHT, UP
from game.sim.feel import TUNABLES, Feel
from game.tiled import load_map

FOLDER = Path(__file__).parent / "recordings"
TICKS = 720
FEELS = ("gentle", "standard", "sharp", "literal")
USUAL = {f"set {key} {show_value(Feel(), key)}" for key in TUNABLES}
"""The lines that a recording can do without."""


def untidy(dice, route):
    """The buttons of each tick: the route's at first, with slips, and then anything."""
    for held in route[: dice.randrange(60, 420)]:
        yield from [held] * dice.choices((0, 1, 2), (1, 150, 1))[0]
    onward = max((LEFT, RIGHT), key=lambda way: sum(bool(held & way) for held in route))
    while True:
        way = dice.choices((onward, onward ^ (LEFT | RIGHT), 0, LEFT | RIGHT), (12, 4, 3, 1))[0]
        odds = {JUMP: 0.45, GRAB: 0.25, DOWN: 0.1, UP: 0.05}
        held = way | sum(button for button, chance in odds.items() if dice.random() < chance)
        yield from [held] * dice.randint(2, 36)


def record(loaded, proof, players, seed):
    """A recording that begins where a stored proof does."""
    dice = random.Random(f"{loaded.path.stem} {proof.path.stem} {players} {seed}")
    route = [h.buttons[0] for h in proof.lines if isinstance(h, Hold) for _ in range(h.ticks)]
    feels = [load_feel(dice.choice(FEELS)) for _ in range(players)]
    checkpoint = proof.checkpoint and loaded.level.indices("checkpoint")[proof.checkpoint - 1]
    run = Recorder(loaded.level, loaded.path, feels, checkpoint=checkpoint, keys=proof.keys)
    for held in islice(zip(*(untidy(dice, route) for _ in feels), strict=True), TICKS):
        run.step(held)
    return "".join(f"{line}\n" for line in run.text(FOLDER).splitlines() if line not in USUAL)


def recordings(name, seed=0):
    """One alone and one with two players, from the start and from each checkpoint."""
    loaded = load_map(find_level(name))
    proofs = (loaded.path.parent / "proofs" / name).glob("standard*.replay")
    routes = [read_replay(path) for path in sorted(proofs) if "star" not in path.stem.split("-")]
    return [record(loaded, route, players, seed) for route in routes for players in (1, 2)]


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in sys.argv[1:]:
        with (FOLDER / f"{name}.txt").open("x", encoding="utf-8", newline="\n") as file:
            file.write("\n".join(recordings(name)))
