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

TELEPORT = 140 * UNIT
"""Further than anything travels in a tick."""


class Happening(NamedTuple):
    """When and where an event was, by `Moment.now` and in units."""

    when: float
    x: float
    y: float


NEVER = Happening(-1e9, 0, 0)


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
    happened: Mapping[tuple[str, int | None], Happening] = {}
    """The last event of each kind at each toy, or at none."""
    prompts: Prompts | None = None

    @property
    def worlds(self) -> tuple[World, World]:
        return self.before, self.world

    @property
    def clock(self) -> float:
        """The time for motion that is only ornament. It stands still when calm."""
        return 0 if self.calm else self.now

    def time(self, toy: Toy) -> float:
        """A toy's own clock, with its fraction. It stops while the toy's channel is off."""
        return lerp(toy.time(self.before), toy.time(self.world), self.alpha)

    def since(self, kind: str, toy: int | None) -> float:
        """Ticks since an event of that kind happened to a toy."""
        return max(self.now - self.happened.get((kind, toy), NEVER).when, 0)

    def offset(self, toy: Toy) -> tuple[float, float]:
        """How far along its track a toy is from where it was placed."""
        if toy.track is STILL:
            return 0, 0
        (x0, y0), (x1, y1) = (toy.track.at(toy.time(world)) for world in self.worlds)
        return lerp(x0, x1, self.alpha) / UNIT, lerp(y0, y1, self.alpha) / UNIT

    def roamed(self, toy: Toy, index: int) -> tuple[float, float]:
        """The middle of the base of a toy, even one that `roams`."""
        (x0, y0), (x1, y1) = (toy.box_in(world, index).feet for world in self.worlds)
        if max(abs(x1 - x0), abs(y1 - y0)) > TELEPORT:
            return x1 / UNIT, y1 / UNIT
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
