"""Still layers that move as one are one plane, which the canvas may keep."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from pygame import Rect

from game.tiled.document import Colour, Style
from game.view.canvas import Canvas
from game.view.scenery.layers import LayerPainter


class Merged(LayerPainter):
    """Paints its layers one by one, beginning with the nearest that hides all the rest.

    Given the `background` that is right behind them, it paints that too, and is opaque.
    """

    def __init__(self, members: Sequence[LayerPainter], background: Colour | None = None) -> None:
        super().__init__(Style(parallax=members[0].parallax))
        self._members = members
        self._background = background and background[:3]
        self.opaque = background is not None

    def draw(self, canvas: Canvas, tick: int) -> None:
        canvas.put_plane(self)

    def paint(self, canvas: Canvas, tick: int = 0) -> None:
        members, area = self._members, padded(canvas.view, canvas.scale)
        first = len(members) - 1
        while first >= 0 and members[first].hides(area) != area:
            first -= 1
        if first < 0 and self._background:
            canvas.fill(self._background)
        for member in members[max(first, 0) :]:
            member.draw(canvas, tick)

    def used(self, area: Rect) -> Rect:
        if self.opaque:
            return area
        parts = [part for member in self._members if (part := member.used(area))]
        return parts[0].unionall(parts) if parts else Rect()

    def hides(self, area: Rect) -> Rect:
        if self.opaque:
            return area
        hidden = (member.hides(area) for member in self._members)
        return max(hidden, key=lambda part: part.width * part.height)


def padded(area: Rect, scale: float, way: int = 1) -> Rect:
    """An area grown, or with `way` -1 shrunk, by more than rounding can move an edge."""
    margin = 2 * way * (ceil(2 / scale) + 2)
    grown = area.inflate(margin, margin)
    return grown if grown.width > 0 and grown.height > 0 else Rect()


def merged(
    painters: Sequence[LayerPainter], background: Colour | None = None
) -> list[LayerPainter]:
    """Each run of still layers of one parallax as one. A far first run takes in the background."""
    result: list[LayerPainter] = []
    for parallax, group in groupby(painters, lambda each: each.parallax if each.still else None):
        run = list(group)
        if parallax is None or len(run) == 1:
            result += run
        else:
            result.append(Merged(run, background if not result and max(parallax) < 1 else None))
    return result
