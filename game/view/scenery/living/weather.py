"""Rain, snow and whatever else is in the air. It is a function of the time, and needs no tick."""

from math import atan2, ceil, degrees, floor, radians, sin, tau
from random import Random
from typing import NamedTuple

from game.tiled.air import Air
from game.tiled.document import Style
from game.view.canvas import Canvas, Image, Painted, Point
from game.view.particles import FRAMES
from game.view.scenery.layers import Instant, LayerPainter
from game.view.sprites import sprite

_MOST_REPEATS = 40
"""A view that would need more, such as that of a whole level, has no weather."""


class _Kind(NamedTuple):
    sprite: str
    number: int
    """On one screen."""
    fall: float
    """Units a tick."""
    blown: float
    """Units a tick, in a full wind."""
    wander: float = 0
    """How far each strays from side to side."""
    cycle: int = 0
    """The ticks that its frames take, if it has frames."""
    margin: int = 20
    """How far its picture reaches."""


_KINDS = {
    "rain": _Kind("weather/rain", 150, 21, 13, margin=50),
    "snow": _Kind("weather/snow", 80, 1.5, 4, 26),
    "flour": _Kind("weather/flour", 90, 0.7, 3, 34),
    "dust": _Kind("weather/mote", 46, 0.12, 1.2, 44, 300),
    "steam": _Kind("weather/steam", 8, -0.9, 2, 40, margin=190),
    "leaves": _Kind("leaf0", 16, 1.5, 5, 60, 70),
    "petals": _Kind("petal0", 24, 1.1, 4.5, 50, 60),
    "bubbles": _Kind("weather/bubble", 20, -0.9, 2.5, 30, margin=30),
    "fireflies": _Kind("weather/firefly", 18, -0.1, 0.8, 80, 240, 30),
}
_DEPTHS = ((0.6, 0.42, (980, 640)), (0.8, 0.34, (1130, 730)), (1.0, 0.24, (1310, 830)))
"""The size and speed of what is at each, its share of them all, and the patch that repeats."""
_SCREEN = 1672 * 941


class _Flurry:
    """One kind of weather at one depth."""

    def __init__(self, name: str, depth: int, air: Air) -> None:
        self._kind = kind = _KINDS[name]
        self._size, share, self._patch = _DEPTHS[depth]
        width, height = self._patch
        chance = Random(f"{name}{depth}").random
        count = round(kind.number * air.amount * share * width * height / _SCREEN)
        self._motes = [(chance() * width, chance() * height, chance()) for _ in range(count)]
        self._velocity = kind.blown * air.wind * self._size, kind.fall * self._size
        names = [f"{kind.sprite}/{n}" for n in range(FRAMES)] if kind.cycle else [kind.sprite]
        self._frames = [sprite(each) for each in names]
        if not kind.wander:
            self._frames = [_slanted(self._frames[0], -degrees(atan2(*self._velocity)))]

    def draw(self, canvas: Canvas, clock: float, calm: bool) -> None:
        kind, (width, height), (vx, vy) = self._kind, self._patch, self._velocity
        view = canvas.view.inflate(2 * kind.margin, 2 * kind.margin)
        if (view.width // width + 1) * (view.height // height + 1) > _MOST_REPEATS:
            return
        left, top, right, bottom = view.left, view.top, view.right, view.bottom
        places: list[list[Point]] = [[] for _ in self._frames]
        for x, y, own in self._motes[:: 2 if calm else 1]:
            time = clock * (0.8 + 0.4 * own)
            x += vx * time + kind.wander * sin(time / 55 + 5 * tau * own)
            y += vy * time + kind.wander * sin(time / 83 + 9 * tau * own) / 3
            frame = floor((time / kind.cycle + 7 * own) * FRAMES) % FRAMES if kind.cycle else 0
            x, first = left + (x - left) % width, top + (y - top) % height
            while x < right:
                y = first
                while y < bottom:
                    places[frame].append((x, y))
                    y += height
                x += width
        for image, spots in zip(self._frames, places, strict=True):
            if spots:
                canvas.put_each(image, spots, self._size)


def _slanted(image: Image, turn: float) -> Image:
    width, height = image.width + ceil(image.height * abs(sin(radians(turn)))) + 2, image.height + 2
    return Painted((width, height), lambda canvas: canvas.put(image, width / 2, height / 2, turn))


class Weather(LayerPainter):
    """With reduced motion it is thinner, and keeps still."""

    def __init__(self, air: Air, parallax: Point = (1, 1)) -> None:
        super().__init__(Style(parallax=parallax))
        self.still = False
        self._flurries = [
            _Flurry(name, depth, air) for depth in range(len(_DEPTHS)) for name in air.weathers
        ]

    def paint(self, canvas: Canvas, tick: int = 0) -> None:
        self.show(canvas, Instant(tick))

    def show(self, canvas: Canvas, instant: Instant) -> None:
        for flurry in self._flurries:
            flurry.draw(canvas, instant.clock, instant.calm)
