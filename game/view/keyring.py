"""Keys that have been found float along behind the robots until their doors are open."""

import math
from collections.abc import Sequence

from pygame import Vector2

from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.robots.actor import Actor
from game.view.sprites import sprite

LEASH = 900
"""A key left further behind than this catches up at once."""


class Keyring:
    """Where each held key was on the last two ticks."""

    def __init__(self) -> None:
        self._places: dict[str, tuple[Vector2, Vector2]] = {}

    def tick(self, locks: Sequence[str], actors: Sequence[Actor]) -> None:
        known, self._places = self._places, {}
        for number, lock in enumerate(locks):
            was = known[lock][1] if lock in known else actors[0].at + Vector2(0, -100)
            bearer = min(actors, key=lambda actor: actor.at.distance_to(was))
            wanted = bearer.at + Vector2(-bearer.facing * (78 + 46 * number), -150)
            if was.distance_to(wanted) > LEASH:
                was = wanted
            self._places[lock] = was, was.lerp(wanted, 0.12)

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        for lock, (before, now) in self._places.items():
            x, y = before.lerp(now, moment.alpha)
            y += 5 * math.sin(moment.clock / 14)
            lean = max(-30, min(30, 3 * (now.x - before.x)))
            canvas.put(sprite("glow/key"), x, y)
            canvas.put(sprite(f"key/{lock}"), x, y, lean, wide=0.8, tall=0.8)
