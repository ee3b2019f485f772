"""A boss's parts, in assets/bosses, and the joints and bendy limbs that hold them together."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple
from weakref import WeakValueDictionary

from pygame import Vector2

from game.paths import ASSETS
from game.view.canvas import Canvas, Image, Point, Svg
from game.view.canvas.base import WHITE, Tint

FOLDER = ASSETS / "bosses"
SHARED = "face", "hint"
"""The folders that every boss uses, besides the one with its name."""
BEAD = 20
"""The radius of a limb's bead, as it is drawn."""
_RESTLESS = 16_000
"""The poses of a part with more square units than this are kept within a budget."""

_loaded: WeakValueDictionary[str, Image] = WeakValueDictionary()


def part(name: str) -> Image:
    """The part with a name such as `boss_jack/hat`. It is kept while anything holds it."""
    if (image := _loaded.get(name)) is None:
        image = _loaded[name] = Svg.load(FOLDER / f"{name}.svg")
        image.restless = image.width * image.height > _RESTLESS
    return image


def parts_of(bosses: Iterable[str]) -> list[Image]:
    """All that is needed to draw the bosses with these names."""
    folders = sorted(set(bosses))
    return [
        part(f"{folder}/{file.stem}")
        for folder in (*folders, *(SHARED if folders else ()))
        for file in sorted((FOLDER / folder).glob("*.svg"))
    ]


class Joint(NamedTuple):
    """A place on a puppet, from which things are measured as if it faced right.

    Turns and sizes go in steps, which leaves software few poses of each part to make and keep.
    """

    canvas: Canvas
    folder: str
    x: float
    y: float
    way: int = 1
    turn: float = 0
    wide: float = 1
    tall: float = 1

    def point(self, x: float, y: float) -> Point:
        """Where that is in the level."""
        dx, dy = Vector2(x * self.wide, y * self.tall).rotate(self.turn)
        return self.x + self.way * dx, self.y + dy

    def at(self, x: float = 0, y: float = 0, turn: float = 0, size: float = 1) -> "Joint":
        """A joint that hangs on this one."""
        (x, y), size = self.point(x, y), round(size * 20) / 20
        turn = self.turn + 2 * round(turn / 2)
        return self._replace(x=x, y=y, turn=turn, wide=self.wide * size, tall=self.tall * size)

    def stretched(self, stretch: float) -> "Joint":
        """Taller and thinner, or squashed."""
        stretch = round(stretch * 25) / 25
        return self._replace(wide=self.wide / stretch, tall=self.tall * stretch)

    def rigid(self) -> "Joint":
        """In the same place, at its natural size."""
        return self._replace(wide=1, tall=1)

    def flipped(self) -> "Joint":
        return self._replace(way=-self.way, turn=-self.turn)

    def put(self, name: str, tint: Tint = WHITE, opacity: float = 1) -> None:
        """Draw one of this boss's parts or, if the name has a folder, a shared one."""
        self.show(part(name if "/" in name else f"{self.folder}/{name}"), tint, opacity)

    def show(self, image: Image, tint: Tint = WHITE, opacity: float = 1) -> None:
        if self.wide > 0:
            pose = self.turn, self.way < 0, self.wide, self.tall
            self.canvas.put(image, self.x, self.y, *pose, tint, opacity)

    def limb(
        self, guides: Sequence[Point], radius: float, tip: float = 0, bead: str = "bead"
    ) -> list[Point]:
        """Draw a limb along a Bézier curve, tapering to `tip`. Gives the places of its beads."""
        tip = tip or radius
        spots = curve([self.point(*each) for each in guides], 0.62 * tip)
        radii = [round(radius + (tip - radius) * n / len(spots)) for n in range(len(spots))]
        rows = [
            (each, [spot for _, spot in row])
            for each, row in groupby(zip(radii, spots, strict=True), lambda pair: pair[0])
        ]
        for image, edge in ((part("face/bead"), 4), (part(f"{self.folder}/{bead}"), 0)):
            for each, row in rows:
                self.canvas.put_each(image, row, (each + edge) / BEAD)
        return spots


def curve(guides: Sequence[Point], step: float) -> list[Point]:
    """Points about `step` apart along the Bézier curve of three or four guides."""
    a, b, *_, d = points = [complex(*each) for each in guides]
    b, c = points[1:3] if len(points) == 4 else ((a + 2 * b) / 3, (d + 2 * b) / 3)
    length = (abs(d - a) + sum(abs(q - p) for p, q in pairwise((a, b, c, d)))) / 2
    count = max(round(length / step), 2)
    shares = ((n / count, 1 - n / count) for n in range(count + 1))
    along = (u * u * (u * a + 3 * t * b) + t * t * (3 * u * c + t * d) for t, u in shares)
    return [(each.real, each.imag) for each in along]


def blend(rest: Point, *poses: tuple[float, Point]) -> Point:
    """A point that leaves `rest` for each of some other places, by that place's amount."""
    x, y = rest
    for amount, (to_x, to_y) in poses:
        x, y = x + amount * (to_x - rest[0]), y + amount * (to_y - rest[1])
    return x, y
