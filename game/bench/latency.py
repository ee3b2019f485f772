"""How many frames a press takes to reach the picture."""

from pathlib import Path

import pygame

from game.bench.figures import Figure, Setup
from game.bench.headless import headless_game
from game.sim.buttons import JUMP

_SETTLE = 40
_WATCHED = 4


def measure(setup: Setup) -> list[Figure]:
    frames = frames_to_show(setup.levels[0], JUMP)
    return [Figure("latency", "from a press to the picture", frames, "frames", 1)]


def frames_to_show(level: Path, button: int) -> int | None:
    """Play twice, with and without a press. The first frame to differ, counting from 1."""
    films = zip(_film(level, button), _film(level, 0), strict=True)
    return next((n for n, (pressed, idle) in enumerate(films, 1) if pressed != idle), None)


def _film(level: Path, button: int) -> list[bytes]:
    with headless_game() as game:
        game.enter(level)
        for _ in range(_SETTLE):
            game.tick()
        game.hold((button, 0))
        film = []
        for _ in range(_WATCHED):
            game.frame()
            film.append(pygame.image.tobytes(game.app.window.read(), "RGB"))
        return film
