"""The firefly, which shows the way on and tows the bubbles. Everything here is in units."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pygame import Vector2

from game.sim.units import UNIT, Point
from game.view.canvas import Canvas
from game.view.easing import clamp, lerp
from game.view.moment import Moment
from game.view.palette import CREAM, INK
from game.view.robots.actor import Actor
from game.view.sprites import sprite

FLAPS = 6
FADE_TICKS = 20
PATIENCE = 170
"""After waiting this many ticks, it comes back for the robot and flies the way again."""
MOTE_TICKS = 80
MOTE_GAP = 44

_HOVER = Vector2(0, -140)
"""From the feet of the way that it shows."""
_ABOVE_HEAD = Vector2(0, -215)
_ABOVE_BUBBLE = Vector2(0, -262)
_TOP_SPEED = 15
_LEASH = 1400
"""Left further behind than this, it fades in again by the robot."""


class Firefly:
    """Set `way` before each `tick`. With none, and nobody to tow, it flies off."""

    def __init__(self) -> None:
        self.way: Sequence[Point] = ()
        """Places for the feet, from a robot onward, in the simulation's hundredths."""
        self.at = self._before = Vector2()
        self.shown = 0.0
        """From 0, when it is not there, to 1."""
        self._velocity = Vector2()
        self._facing = 1
        self._next = 0
        """The place on the way that it is making for."""
        self._waited = 0
        self._towed: list[Actor] = []
        self._motes: deque[tuple[Vector2, int]] = deque(maxlen=40)
        self._now = 0

    def tick(self, actors: Sequence[Actor], calm: bool) -> list[str]:
        """Move on by a tick, and return the sounds that it makes."""
        self._now += 1
        self._before, was_out = self.at, self.shown > 0
        self._towed = [each for each in actors if each.player.away and each.player.away.tow]
        if self._towed:
            self._tow()
        elif self.way:
            self._lead(calm)
        elif was_out and not calm:
            self._fly_to(self.at + Vector2(60 * self._facing, -90))
        wanted = bool(self._towed or self.way)
        self.shown = clamp(self.shown + (1 if wanted else -1) / FADE_TICKS, 0, 1)
        if wanted and not calm:
            self._drop_mote()
        return ["firefly"] if self.way and not was_out else []

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        for place, size in self._trail(moment):
            canvas.put(sprite("firefly/mote"), place.x, place.y, wide=size, tall=size)
        if not self.shown:
            return
        at, clock = self._before.lerp(self.at, moment.alpha), moment.clock
        for actor in self._towed:
            knot = actor.feet(moment.alpha) + Vector2(0, -198)
            ends = (at.x, at.y + 14), (knot.x, knot.y)
            canvas.lines(INK, ends, 6)
            canvas.lines(CREAM, ends, 2.5)
        if not self._towed:
            at += Vector2(5 * math.sin(clock / 17), 8 * math.sin(clock / 11))
        glow = 1 + round(2 * math.sin(clock / 13)) / 20
        x, y = at + Vector2(-22 * self._facing, 10)
        canvas.put(sprite("firefly/glow"), x, y, wide=glow, tall=glow, opacity=self.shown)
        body = sprite(f"firefly/{'wave' if self._waited else 'fly'}/{int(clock / 2) % FLAPS}")
        lean = 0 if moment.calm else 4 * round(clamp(self._velocity.x, -12, 12) / 3)
        canvas.put(body, at.x, at.y, lean, self._facing < 0, opacity=self.shown)

    def _places(self) -> list[Vector2]:
        first, *rest = (Vector2(feet) / UNIT for feet in self.way)
        return [first + _ABOVE_HEAD, *(feet + _HOVER for feet in rest)]

    def _lead(self, calm: bool) -> None:
        places = self._places()
        last = len(places) - 1
        if not self.shown or self.at.distance_to(places[0]) > _LEASH:
            self.at = self._before = places[last if calm else 0]
            self._velocity, self._next, self._waited, self.shown = Vector2(), 0, 0, 0
        self._next = last if calm else min(self._next, last)
        arrived = self.at.distance_to(places[self._next]) < 50
        if arrived and self._next < last:
            self._next += 1
        self._waited = self._waited + 1 if arrived and self._next == last else 0
        if self._waited > PATIENCE and not calm:
            self._next = self._waited = 0
        self._fly_to(places[self._next])
        self._face(places[last].x - places[0].x if self._next else 9 * self._velocity.x)

    def _tow(self) -> None:
        middle = sum((actor.at for actor in self._towed), Vector2()) / len(self._towed)
        self._velocity = self._towed[0].travel
        wanted = middle + _ABOVE_BUBBLE + Vector2(clamp(5 * self._velocity.x, -70, 70), 0)
        if not self.shown:
            self.at = self._before = wanted
        self.at = (self.at + self._velocity).lerp(wanted, 0.2)
        self._waited = 0
        self._face(20 * self._velocity.x)

    def _fly_to(self, place: Vector2) -> None:
        wanted = Vector2().move_towards((place - self.at) * 0.11, _TOP_SPEED)
        self._velocity = self._velocity.lerp(wanted, 0.2)
        self.at = self.at + self._velocity

    def _face(self, across: float) -> None:
        if abs(across) > 40:
            self._facing = 1 if across > 0 else -1

    def _drop_mote(self) -> None:
        """It lights the way on, and not its way back."""
        lantern = self.at + Vector2(-26 * self._facing, 12)
        apart = not self._motes or lantern.distance_to(self._motes[-1][0]) > MOTE_GAP
        if apart and (self._next or self._towed):
            self._motes.append((lantern, self._now))

    def _trail(self, moment: Moment) -> Iterator[tuple[Vector2, float]]:
        """Each mote, and its size. With reduced motion, they simply lie along the way."""
        if not moment.calm:
            for place, dropped in self._motes:
                if (age := (self._now - 1 + moment.alpha - dropped) / MOTE_TICKS) < 1:
                    yield place + Vector2(0, 16 * age), round(lerp(12, 2, max(age, 0) ** 2)) / 10
        elif self.way and not self._towed:
            for start, end in pairwise([*self._places()[:-1], self.at]):
                count = round(start.distance_to(end) / (1.5 * MOTE_GAP))
                yield from ((start.lerp(end, n / count), 1) for n in range(count))
