"""Draws slopes that have no art of their own, a cell at a time.

A canvas cannot fill a slanting shape with a pattern, so each cell that an edge crosses is made into
an image once. It holds any square ground in the cell too, so that the two join into one shape.
"""

from collections.abc import Iterable, Sequence
from itertools import product
from math import hypot

import pygame
from pygame import Rect

from game.sim.slope import Part, Slope
from game.sim.units import UNIT
from game.view.canvas import Canvas, Image, Point, SurfaceCanvas, Svg, pixels
from game.view.culling import box_of
from game.view.palette import INK
from game.view.patches import draw_tiled
from game.view.scenery.materials import BAND, EDGING, OUTLINE, PLANK, Material
from game.view.sprites import sprite

CELL = 112
RIM = EDGING + 2 * OUTLINE
"""How far from a slope its ink and edging may reach."""
Stretch = tuple[int, int]
"""From one x to another, as the simulation counts."""


def cells_in(area: Rect) -> Iterable[tuple[int, int]]:
    """The corner of each cell that an area touches."""
    left, top = area.left // CELL * CELL, area.top // CELL * CELL
    return product(range(left, area.right, CELL), range(top, area.bottom, CELL)) if area else ()


def holds(slope: Slope, area: Rect) -> bool:
    """Whether an area is wholly inside a slope."""
    box = box_of(area)
    return all(
        slope.left <= x <= slope.right and slope.top_at(x) <= y <= slope.bottom_at(x)
        for x, y in box.corners
    )


def open_top(part: Part, others: Iterable[Part]) -> list[Stretch]:
    """The stretches of a part's top that none of the others rests on or buries."""
    stretches, left = [], part.left
    for start, end in sorted(filter(None, (_cover(part, each) for each in others))):
        stretches.append((left, start))
        left = max(left, end)
    stretches.append((left, part.right))
    return [(start, end) for start, end in stretches if end - start >= UNIT]


def _cover(part: Part, other: Part) -> Stretch | None:
    """Where `other` holds the points just above the top of `part`."""
    left, right = max(part.left, other.left), min(part.right, other.right)
    if left >= right:
        return None
    under, over = as_slope(part), as_slope(other)
    above = [(x, under.top_at(x) - UNIT // 2) for x in (left, right)]
    start, end = 0.0, 1.0
    for first, last in (
        [y - over.top_at(x) for x, y in above],
        [over.bottom_at(x) - y for x, y in above],
    ):
        if max(first, last) <= 0:
            return None
        if first < 0:
            start = max(start, first / (first - last))
        elif last < 0:
            end = min(end, first / (first - last))
    width = right - left
    return (left + round(start * width), left + round(end * width)) if start < end else None


def as_slope(part: Part) -> Slope:
    if isinstance(part, Slope):
        return part
    return Slope(part.left, part.right, part.top, part.top, part.bottom, part.bottom)


class SlopeCell(Image):
    """The ground in one cell: its solid `parts`, and its `planks`, which are sloping shelves."""

    def __init__(
        self,
        corner: tuple[int, int],
        material: Material,
        parts: Sequence[Part],
        planks: Sequence[Slope],
    ) -> None:
        super().__init__((0, 0, CELL, CELL))
        self._corner, self._material = corner, material
        self._parts, self._planks = parts, planks

    def render(self, scale: float) -> pygame.Surface:
        shape = "".join(self._outline(part.corners) for part in self._parts)
        cell = self._svg(self._shelves() + _stroke(shape, INK, 2 * OUTLINE)).render(scale)
        face = SurfaceCanvas(pixels.blank(cell.size), scale, self.size)
        self._paint_face(face)
        mask = self._svg(f'<path d="{shape}" fill="#ffffff"/>').render(scale)
        face.surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
        cell.blit(face.surface, special_flags=pygame.BLEND_PREMULTIPLIED)
        return cell

    def _paint_face(self, canvas: Canvas) -> None:
        """The pattern and the edging, all over the cell. They are then cut to the ground."""
        (left, top), material = self._corner, self._material
        floors = [
            (part, stretch)
            for part in map(as_slope, self._parts)
            if not part.steep
            for stretch in open_top(part, self._parts)
        ]

        def strip(upper: int, lower: int) -> str:
            return "".join(self._outline(_strip(*floor, upper, lower)) for floor in floors)

        draw_tiled(canvas, sprite(material.pattern), canvas.view, -left, -top)
        canvas.put(self._svg(_stroke(strip(0, EDGING), INK, 2 * OUTLINE)), 0, 0)
        strips = (
            (material.shade, strip(-1, EDGING)),
            (material.edging, strip(-1, EDGING - BAND)),
            (material.shine, strip(BAND, 2 * BAND)),
        )
        canvas.put(self._svg("".join(f'<path d="{d}" fill="{c}"/>' for c, d in strips)), 0, 0)

    def _shelves(self) -> str:
        material = self._material
        layers = (
            (INK, PLANK / 2, PLANK + 2 * OUTLINE),
            (material.shade, PLANK / 2, PLANK),
            (material.edging, (PLANK - BAND) / 2, PLANK - BAND),
            (material.shine, 1.5 * BAND, BAND),
        )
        return "".join(
            _stroke(self._outline(_line_under(plank, depth))[:-1], colour, width)
            for colour, depth, width in layers
            for plank in self._planks
        )

    def _outline(self, corners: Iterable[Point]) -> str:
        left, top = self._corner
        return (
            "M" + "L".join(f"{x / UNIT - left:.2f} {y / UNIT - top:.2f}" for x, y in corners) + "Z"
        )

    def _svg(self, elements: str) -> Svg:
        return Svg(elements, (0, 0, CELL, CELL))


def _strip(floor: Slope, stretch: Stretch, upper: int, lower: int) -> list[Point]:
    """The corners of what lies between two depths under a stretch of floor."""
    left, right = stretch
    corners = (left, upper), (right, upper), (right, lower), (left, lower)
    return [(x, floor.top_at(x) + depth * UNIT) for x, depth in corners]


def _line_under(plank: Slope, depth: float) -> list[Point]:
    run, rise = plank.right - plank.left, plank.top_right - plank.top_left
    down = depth * UNIT * hypot(run, rise) / run
    return [(plank.left, plank.top_left + down), (plank.right, plank.top_right + down)]


def _stroke(d: str, colour: str, width: float) -> str:
    ends = 'stroke-linejoin="round" stroke-linecap="round"'
    return f'<path d="{d}" fill="none" stroke="{colour}" stroke-width="{width}" {ends}/>'
