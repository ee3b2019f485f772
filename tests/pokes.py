"""Lists each stretch of a level's stored route that goes a whole screen with nothing to poke.

python -m tests.pokes [LEVEL ...]
"""

import sys

from pygame import Rect

from game.paths import find_level, shipped_levels
from game.prover.store import stored_route
from game.tiled import load_map
from game.view.camera import HEIGHT, WIDTH
from game.view.scenery import SceneryPainter
from game.view.stage import Stage

WITHIN_A_JUMP = Rect(-220, -400, 440, 460)
"""Round a robot's feet."""


def bare_stretches(run, scenery):
    """The robot's place at each end of each stretch, in units."""
    stage, painter = Stage(run.loaded, run.world, run.feels), SceneryPainter(scenery)
    stretches = [[]]
    while not run.done:
        events = run.advance()
        stage.tick(run.world, events, run.feels)
        if run.ticks % 6:
            continue
        feet = tuple(map(round, stage.actors[0].at))
        view = Rect(stage.camera.corner(), (WIDTH, HEIGHT))
        if WITHIN_A_JUMP.move(feet).collidelist(painter.pokeable(view)) < 0:
            stretches[-1].append(feet)
        elif stretches[-1]:
            stretches.append([])
    return [(each[0], each[-1]) for each in stretches if each and _spans_a_screen(each)]


def _spans_a_screen(places):
    """The reach at each end is part of the stretch."""
    xs, ys = zip(*places, strict=True)
    across, down = max(xs) - min(xs) + WITHIN_A_JUMP.w, max(ys) - min(ys) + WITHIN_A_JUMP.h
    return across > WIDTH or down > HEIGHT


def bare_stretches_of(path):
    loaded = load_map(path)
    return bare_stretches(stored_route(loaded, "standard"), loaded.scenery)


if __name__ == "__main__":
    found = {
        path.stem: bare_stretches_of(path)
        for path in [find_level(name) for name in sys.argv[1:]] or shipped_levels()
    }
    for name, stretches in found.items():
        told = "; ".join(f"from {start} to {end}" for start, end in stretches)
        print(f"{name}: nothing to poke {told}" if told else f"{name}: something on every screen")
    sys.exit(any(found.values()))
