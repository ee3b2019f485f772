"""Dust, sparkles and confetti. Each is a function of its age, so ticking them costs nothing."""

import math
from collections import deque
from random import Random
from typing import NamedTuple

from game.view.canvas import Canvas
from game.view.sprites import sprite

FRAMES = 8
MOST = 200
"""The oldest are dropped beyond this many."""


class ParticleStyle(NamedTuple):
    """How one sort of particle looks and flies."""

    sprite: str
    life: int
    """Ticks."""
    drag: float = 0.1
    """The share of its speed lost each tick."""
    gravity: float = 0
    loops: int = 1
    """How many times its frames play in its life."""
    colours: tuple[str, ...] = ("",)
    """Endings for `sprite`, of which each particle gets one."""
    in_front: bool = False
    """Whether it may hide a robot."""


class Particle(NamedTuple):
    style: ParticleStyle
    sprite: str
    born: int
    life: float
    x: float
    y: float
    vx: float
    vy: float


class Particles:
    """All that is in the air. `calm` makes bursts sparse and slow."""

    def __init__(self) -> None:
        self.calm = False
        self.alive: deque[Particle] = deque(maxlen=MOST)
        self._random = Random(0)
        self._now = 0

    def tick(self) -> None:
        self._now += 1
        if self._now % 8 == 0:
            self.alive = deque((p for p in self.alive if self._now - p.born <= p.life), MOST)

    def add(self, style: ParticleStyle, x: float, y: float, vx: float = 0, vy: float = 0) -> None:
        """Let one go."""
        name = style.sprite + self._random.choice(style.colours)
        life = style.life * self._random.uniform(0.8, 1)
        self.alive.append(Particle(style, name, self._now, life, x, y, vx, vy))

    def burst(
        self,
        style: ParticleStyle,
        x: float,
        y: float,
        count: int,
        speed: float,
        aim: float = -90,
        spread: float = 360,
    ) -> None:
        """Throw `count` in a fan `spread` degrees wide, `aim` degrees clockwise from rightward."""
        if self.calm:
            count, speed = (count + 3) // 4, speed / 2
        for number in range(count):
            angle = math.radians(aim + spread * ((number + self._random.random()) / count - 0.5))
            thrown = speed * self._random.uniform(0.55, 1)
            self.add(style, x, y, thrown * math.cos(angle), thrown * math.sin(angle))

    def scatter(
        self, style: ParticleStyle, x: float, y: float, w: float, h: float, count: int
    ) -> None:
        """Let `count` go from anywhere in a rectangle."""
        between = self._random.uniform
        for _ in range((count + 3) // 4 if self.calm else count):
            self.add(style, between(x, x + w), between(y, y + h), between(-2, 2), between(-2, 0))

    def draw(self, canvas: Canvas, alpha: float, in_front: bool | None = None) -> None:
        """Draw those in front of the robots, those behind, or all of them."""
        for style, name, born, life, x, y, vx, vy in self.alive:
            if in_front in (None, style.in_front) and (age := self._now - born + alpha) < life:
                coast = (1 - math.exp(-style.drag * age)) / style.drag
                sunk = style.gravity * (age - coast) / style.drag
                frame = int(age / life * FRAMES * style.loops) % FRAMES
                canvas.put(sprite(f"{name}/{frame}"), x + vx * coast, y + vy * coast + sunk)
