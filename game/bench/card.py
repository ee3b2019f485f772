"""What a frame costs the game's thread on a graphics card, as a share of its cost in software."""

import os
import sys
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median

from game.bench.figures import Figure, Setup
from game.bench.headless import HeadlessGame, headless_game
from game.bench.routes import Route
from game.bench.timing import percentile, timed
from game.errors import InputError
from game.view.camera import SIZE

TURN = 60
"""Each back end draws this many frames, and then the other draws the same ones."""

_share = partial(Figure, "card_share", "a frame on the card, over one in software", at_most=0.5)


def measure(level: Path, route: Route, setup: Setup) -> Figure:
    """Play the route on both back ends. Call it in a process that has opened no window yet."""
    # On Linux, SDL reaches OpenGL with no display. Elsewhere the card needs a real window.
    os.environ["SDL_VIDEODRIVER"] = "offscreen" if sys.platform == "linux" else ""
    # Mesa's stand-in for a card would spend minutes filling pixels, on threads that are not timed.
    os.environ.setdefault("LP_NO_RAST", "1")
    with ExitStack() as games:
        try:
            card, software = (_open(games, back_end) for back_end in ("card", "software"))
        except InputError as error:
            return _share(None, "×", note=error.cause)
        if not card.app.window.on_card:
            return _share(None, "×", note="SDL found no graphics card, nor Mesa in its place")
        times: dict[HeadlessGame, list[float]] = {card: [], software: []}
        for game in times:
            game.enter(level)
        for turn, start in enumerate(range(0, len(route), TURN)):
            for game in (card, software) if turn % 2 else (software, card):
                for buttons in route[start : start + TURN]:
                    game.hold(buttons)
                    times[game].append(timed(time.thread_time, game.frame))
                    game.app.window.present()
    middle, high = median(times[card]) * 1000, percentile(times[card], 99) * 1000
    note = f"median {middle:.2f} ms, 99th percentile {high:.1f} ms"
    return _share(sum(times[card]) / sum(times[software]), "×", note=note)


def _open(games: ExitStack, back_end: str) -> HeadlessGame:
    os.environ["LEEWAY_PRESENT"] = back_end
    game = games.enter_context(headless_game())
    game.app.window.resize(SIZE)
    return game
