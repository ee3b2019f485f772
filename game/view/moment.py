"""The instant being drawn, which lies somewhere between two ticks."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import pygame

from game.sim.level import Level
from game.sim.toy import Toy
from game.sim.track import STILL
from game.sim.units import UNIT, Box
from game.sim.world import World
from game.view.canvas import Image
from game.view.easing import lerp

Prompts = Callable[[str], Image | None]
"""Gives a picture of the button bound to an action, such as "jump"."""

LONG_AGO = 1e9


class Moment(NamedTuple):
    """All that a painter needs. It answers in units."""

    level: Level
    before: World
    world: World
    alpha: float
    """How far from `before` to `world`."""
    now: float = 0
    """Ticks since the stage was set. Unlike the world's tick, it never goes back."""
    calm: bool = False
    happened: Mapping[tuple[str, int], int] = {}
    """When each kind of event last happened to each toy."""
    prompts: Prompts | None = None

    @property
    def ticks(self) -> tuple[int, int]:
        return self.before.tick, self.world.tick

    @property
    def time(self) -> float:
        """The world's tick, with its fraction."""
        return lerp(*self.ticks, self.alpha)

    @property
    def clock(self) -> float:
        """The time for motion that is only ornament. It stands still when calm."""
        return 0 if self.calm else self.now

    def since(self, kind: str, toy: int) -> float:
        """Ticks since an event of that kind happened to a toy."""
        return max(self.now - self.happened.get((kind, toy), -LONG_AGO), 0)

    def offset(self, toy: Toy) -> tuple[float, float]:
        """How far a toy is from where it was placed."""
        if toy.track is STILL:
            return 0, 0
        (x0, y0), (x1, y1) = toy.track.at(self.before.tick), toy.track.at(self.world.tick)
        return lerp(x0, x1, self.alpha) / UNIT, lerp(y0, y1, self.alpha) / UNIT

    def centre(self, toy: Toy) -> tuple[float, float]:
        (x, y), (dx, dy) = toy.box.centre, self.offset(toy)
        return x / UNIT + dx, y / UNIT + dy

    def feet(self, toy: Toy) -> tuple[float, float]:
        (x, y), (dx, dy) = toy.box.feet, self.offset(toy)
        return x / UNIT + dx, y / UNIT + dy

    def rect(self, toy: Toy) -> pygame.Rect:
        dx, dy = self.offset(toy)
        return rect_of(toy.box).move(round(dx), round(dy))


def rect_of(box: Box) -> pygame.Rect:
    """A box of the simulation, in whole units."""
    left, top = round(box.left / UNIT), round(box.top / UNIT)
    return pygame.Rect(left, top, round(box.right / UNIT) - left, round(box.bottom / UNIT) - top)
