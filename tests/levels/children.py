"""Simulated children, who mash, hesitate and mostly follow the firefly.

`python -m tests.levels.children` prints how many finish each level, with and without help.
"""

from random import Random

from game.app.play.attempt import LevelAttempt
from game.app.play.category import Category
from game.app.play.guidance import Guidance
from game.app.saves.profile import HelpOptions
from game.feels import load_feel
from game.paths import shipped_levels
from game.replay import Recorder
from game.sim.buttons import DOWN, GRAB, JUMP, LEFT, RIGHT, UP
from game.sim.units import TICKS_PER_SECOND, TILE
from game.tiled import load_map
from tests.levels.test_mashers import mash

PATIENCE = 5 * 60 * TICKS_PER_SECOND
CHILDREN = 5
HELPS = {
    "no help": HelpOptions(firefly=False, take_me_there=False),
    "firefly": HelpOptions(take_me_there=False),
    "both": HelpOptions(),
}


class Child:
    """It sees only its robot, the firefly and the offer. It never aims or times a jump."""

    def __init__(self, seed):
        self._luck = Random(seed)
        self._thumb = mash(seed)
        self._heading = RIGHT
        self._held = self._mashing = self._ticks_left = 0

    def buttons(self, me, way):
        if not self._ticks_left:
            self._think(me, way)
        self._ticks_left -= 1
        return self._held | (next(self._thumb) & self._mashing)

    def accepts(self):
        """An offer takes two seconds to be noticed, on average."""
        return self._luck.random() < 1 / (2 * TICKS_PER_SECOND)

    def _think(self, me, way):
        luck = self._luck
        if luck.random() < 0.12:
            self._held, self._mashing, self._ticks_left = 0, 0, luck.randint(20, 100)
            return
        held = GRAB * (luck.random() < 0.3)
        if way and luck.random() < 0.8:
            across, down = way[-1][0] - me.x, way[-1][1] - me.y
            self._heading = RIGHT if across > 0 else LEFT
            held |= UP * (down < -2 * TILE) | DOWN * (down > 2 * TILE)
            held |= self._heading * (abs(across) > TILE // 2)
        else:
            held |= luck.choices([self._heading, LEFT, RIGHT], [8, 1, 1])[0]
        self._held, self._mashing, self._ticks_left = held, JUMP, luck.randint(12, 45)


def play(loaded, seed, wanted, patience=PATIENCE):
    """One child's run on gentle, to the goal or the end of its patience."""
    run = Recorder(loaded.level, loaded.path, [load_feel("gentle")])
    attempt, child = LevelAttempt(run, Category(((0, "gentle"),))), Child(seed)
    guidance = Guidance(loaded, attempt, wanted, "gentle")
    while not run.finished and run.ticks < patience:
        if "tow" in guidance.offers and child.accepts():
            guidance.tow()
        attempt.step([child.buttons(run.world.players[0], guidance.way)])
        guidance.tick()
    return run


def main():
    totals = dict.fromkeys(HELPS, 0)
    print(f"{'':16}", *(f"{name:>8}" for name in HELPS), "    tows  seconds")
    for path in shipped_levels():
        loaded = load_map(path)
        print(f"{path.stem:16}", end=" ")
        for name, wanted in HELPS.items():
            runs = [play(loaded, seed, wanted) for seed in range(CHILDREN)]
            finished = sum(bool(run.finished) for run in runs)
            totals[name] += finished
            print(f"{finished:8}", end=" ")
        tows = sum(run.count("tow") for run in runs) / CHILDREN
        print(f"{tows:8.1f} {max(run.ticks for run in runs) // TICKS_PER_SECOND:8}", flush=True)
    print(f"{f'of {CHILDREN * len(shipped_levels())}':16}", *(f"{n:8}" for n in totals.values()))


if __name__ == "__main__":
    main()
