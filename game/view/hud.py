"""The counters along the top of the stage: gems, stars, keys, a boss's meter and the timer."""

import math
from typing import NamedTuple

import pygame

from game.sim.level import Level
from game.sim.toy import Role
from game.sim.world import Event, World
from game.view.canvas import Canvas, Point
from game.view.easing import smooth
from game.view.sprites import sprite
from game.view.toys.bosses.progress import bosses_of, draw_meter
from game.view.ui.panels import draw_pill
from game.view.ui.pictures import draw_picture
from game.view.ui.text import clock, draw_number

MARGIN, HEIGHT, GAP = 24, 68, 14
MIDDLE = MARGIN + HEIGHT // 2
SLOT = 54
MOST_STARS = 8
"""Any more in a level are not given a slot."""
FLIGHT_TICKS, BOUNCE_TICKS = 34, 12


class StarFlight(NamedTuple):
    """A star on its way from where it was found to its slot."""

    start: Point
    began: int


class Hud:
    """Reads its counts from the world, so that it is right after a restart or a rewind."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._gem_bits = sum(1 << index for index in level.with_role(Role.TRINKET))
        self._stars = sorted(level.with_role(Role.PRIZE), key=lambda i: level.toys[i].box)
        del self._stars[MOST_STARS:]
        self._door_bits = dict.fromkeys(level.key_bits, 0)
        for index, toy in enumerate(level.toys):
            if toy.locked_by in self._door_bits:
                self._door_bits[toy.locked_by] |= 1 << index
        self._bosses = bosses_of(level)
        self._flights: dict[int, StarFlight] = {}
        self._last_gem = -BOUNCE_TICKS

    def gems(self, world: World) -> int:
        """How many have been collected. One that is still chasing a player has not."""
        return (world.gone & self._gem_bits).bit_count() - sum(
            self._gem_bits >> index & 1 for index in world.awake
        )

    def keys(self, world: World) -> list[str]:
        """The locks whose key is held and has a door left to open."""
        return [
            lock
            for lock, bits in self._level.key_bits.items()
            if world.gone & bits and ~world.gone & self._door_bits[lock]
        ]

    def hear(self, event: Event, on_screen: Point, now: int) -> None:
        if event.kind == "gem":
            self._last_gem = now
        elif event.kind == "star" and event.toy is not None:
            self._flights[event.toy] = StarFlight(on_screen, now)

    def draw(self, canvas: Canvas, world: World, now: float, calm: bool) -> None:
        draw_meter(canvas, self._bosses, world, pygame.Rect(0, MARGIN, canvas.width, HEIGHT), calm)
        left = MARGIN
        if self._gem_bits:
            figures = str(self.gems(world))
            pill = _pill(canvas, left, 92 + 26 * max(len(figures), 2))
            size = 1.0 if calm else _bounce(now - self._last_gem)
            canvas.put(sprite("gem/6"), left + 42, MIDDLE, wide=size, tall=size)
            draw_number(canvas, figures, ((left + 66 + pill.right - 16) / 2, MIDDLE), 40)
            left = pill.right + GAP
        stars_at = left
        if self._stars:
            left = _pill(canvas, left, 24 + SLOT * len(self._stars)).right + GAP
        for lock in self.keys(world):
            left = _pill(canvas, left, HEIGHT + 8).right + GAP
            canvas.put(sprite(f"key/{lock}"), left - GAP - 38, MIDDLE, 30, wide=0.86, tall=0.86)
        for number, star in enumerate(self._stars):
            slot = pygame.Vector2(stars_at + 12 + SLOT * (number + 0.5), MIDDLE - 1)
            canvas.put(sprite("star/empty"), slot.x, slot.y, wide=0.66, tall=0.66)
            if world.is_gone(star):
                _draw_star(canvas, slot, None if calm else self._flights.get(star), now)


def draw_timer(canvas: Canvas, ticks: int) -> None:
    figures = clock(ticks)
    width = 84 + 21 * len(figures)
    pill = _pill(canvas, canvas.width - MARGIN - width, width)
    draw_picture(canvas, "timer", (pill.left + 38, MIDDLE), 46)
    draw_number(canvas, figures, (pill.left + 70, MIDDLE), 36, anchor="midleft")


def _pill(canvas: Canvas, left: int, width: int) -> pygame.Rect:
    pill = pygame.Rect(left, MARGIN, width, HEIGHT)
    draw_pill(canvas, pill)
    return pill


def _bounce(age: float) -> float:
    """The size of a counter that changed that many ticks ago."""
    return 1 + 0.3 * math.sin(math.pi * int(age) / BOUNCE_TICKS) if 0 < age < BOUNCE_TICKS else 1


def _draw_star(canvas: Canvas, slot: pygame.Vector2, flight: StarFlight | None, now: float) -> None:
    age = now - flight.began if flight else math.inf
    if flight and age < FLIGHT_TICKS:
        flown = smooth(age / FLIGHT_TICKS) ** 1.5
        size = 0.7 + round(0.3 * (1 - flown) + 0.5 * math.sin(math.pi * flown**0.5), 1)
        at = pygame.Vector2(flight.start).lerp(slot, flown)
        canvas.put(sprite("star/blink"), at.x, at.y, 360 * flown, wide=size, tall=size)
    else:
        size = 0.7 * _bounce(age - FLIGHT_TICKS)
        canvas.put(sprite("star/awake"), slot.x, slot.y, wide=size, tall=size)
