"""Draws ground that has no art of its own as floors and shelves of some material.

Pieces that touch join into one shape: every outline is drawn before any filling, the pattern is
laid from the level's corner, and only a top that is open to the air gets an edging.
"""

from collections.abc import Iterable
from functools import lru_cache

from pygame import Rect

from game.sim.slope import Part, Slope
from game.sim.units import UNIT
from game.tiled.document import Style
from game.tiled.geometry import Area, Point
from game.tiled.scenery import Scenery
from game.view.canvas import Canvas, Image
from game.view.culling import Culler, box_of
from game.view.moment import rect_of
from game.view.palette import INK
from game.view.patches import draw_rounded, draw_tiled
from game.view.scenery.layers import LayerPainter
from game.view.scenery.materials import BAND, EDGING, OUTLINE, PLANK, WOOD, Material
from game.view.scenery.slopes import CELL, RIM, SlopeCell, cells_in, holds, open_top
from game.view.sprites import sprite

_SHINE_INSET, _BRACKET_INSET = 10, 40
_CELLS_KEPT = 400
_OVERHANG = 64
"""How far outside a piece anything is drawn: the length of a shelf's brackets, and more."""


class PlainGround(LayerPainter):
    """Untextured solids and shelves."""

    def __init__(
        self,
        solids: Iterable[Area],
        shelves: Iterable[Area],
        slopes: Iterable[Slope] = (),
        sloped_shelves: Iterable[Slope] = (),
        material: Material = WOOD,
    ) -> None:
        super().__init__(Style())
        self._material = material
        self._slopes, self._planks = list(slopes), list(sloped_shelves)
        self._sloping = Culler(rect_of(each.bounds) for each in self._slopes + self._planks)
        self._cell = lru_cache(_CELLS_KEPT)(self._make_cell)
        self._solids = Culler(map(_rect, solids))
        self._shelves = Culler(_rect(area._replace(bottom=area.top + PLANK)) for area in shelves)
        self._open_tops: dict[int, list[tuple[int, int]]] = {}

    def draw(self, canvas: Canvas, tick: int) -> None:
        canvas.put_plane(self)

    def paint(self, canvas: Canvas, tick: int = 0) -> None:
        near = canvas.view.inflate(2 * _OVERHANG, 2 * _OVERHANG)
        for index in self._shelves.touching(near):
            _draw_shelf(canvas, self._shelves.rects[index], self._material)
        self._paint_solids(canvas, near)
        self._paint_slopes(canvas, near)

    def _paint_solids(self, canvas: Canvas, near: Rect) -> None:
        seen = self._solids.touching(near)
        solids = [self._solids.rects[index] for index in seen]
        for solid in solids:
            edge = Rect(solid.left - OUTLINE, 0, solid.width + 2 * OUTLINE, 2 * OUTLINE)
            for y in (solid.top, solid.bottom):
                draw_rounded(canvas, INK, edge.move(0, y - OUTLINE), OUTLINE)
            for x in (edge.left, solid.right):
                canvas.fill(INK, (x, solid.top, OUTLINE, solid.height))
        for solid in solids:
            draw_tiled(canvas, sprite(self._material.pattern), solid, 0, 0)
        for index, solid in zip(seen, solids, strict=True):
            height = min(EDGING, solid.height)
            under = OUTLINE if height < solid.height else 0
            for left, right in self._open_top(index):
                edging = Rect(left, solid.top, right - left, height)
                if edging.colliderect(near):
                    canvas.fill(INK, edging.inflate(2 * OUTLINE, 0).move_to(h=height + under))
                    _draw_plank(canvas, edging, 0, self._material)

    def _paint_slopes(self, canvas: Canvas, near: Rect) -> None:
        rects = [self._sloping.rects[index] for index in self._sloping.touching(near)]
        areas = (rect.inflate(2 * RIM, 2 * RIM).clip(canvas.view) for rect in rects)
        for corner in {corner for area in areas for corner in cells_in(area)}:
            if image := self._cell(corner):
                if isinstance(image, SlopeCell):
                    canvas.put_within(image, *corner)
                else:
                    draw_tiled(canvas, image, Rect(corner, (CELL, CELL)), 0, 0)

    def _make_cell(self, corner: tuple[int, int]) -> Image | None:
        """Nothing if no slope shows in it, and the bare pattern if it is deep inside one."""
        area = Rect(corner, (CELL, CELL)).inflate(2 * RIM, 2 * RIM)
        found, count = self._sloping.within(area), len(self._slopes)
        slopes = [self._slopes[index] for index in found if index < count]
        planks = [self._planks[index - count] for index in found if index >= count]
        if not any(each.overlaps(box_of(area)) for each in slopes + planks):
            return None
        if any(holds(slope, area) for slope in slopes):
            return sprite(self._material.pattern)
        boxes = (box_of(self._solids.rects[index]) for index in self._solids.within(area))
        return SlopeCell(corner, self._material, [*slopes, *boxes], planks)

    def used(self, area: Rect) -> Rect:
        near = area.inflate(2 * _OVERHANG, 2 * _OVERHANG)
        kinds = self._solids, self._shelves, self._sloping
        if found := [kind.rects[index] for kind in kinds for index in kind.touching(near)]:
            return found[0].unionall(found).inflate(2 * _OVERHANG, 2 * _OVERHANG).clip(area)
        return Rect()

    def _open_top(self, index: int) -> list[tuple[int, int]]:
        """The stretches of a solid's top that no other solid rests on."""
        if index not in self._open_tops:
            solid = self._solids.rects[index]
            above = self._solids.within(Rect(solid.left, solid.top - 1, solid.width, 1))
            stretches = open_top(box_of(solid), (box_of(self._solids.rects[i]) for i in above))
            self._open_tops[index] = [(start // UNIT, end // UNIT) for start, end in stretches]
        return self._open_tops[index]


def plain_ground(scenery: Scenery) -> PlainGround | None:
    """A map's ground that no art shows, if it has any."""
    slopes = [_slope(corners) for corners in scenery.plain_slopes]
    planks = [_slope(corners) for corners in scenery.plain_sloped_shelves]
    ground = scenery.plain_solids, scenery.plain_shelves, slopes, planks
    return PlainGround(*ground) if any(ground) else None


def _slope(corners: Iterable[Point]) -> Slope:
    top_left, top_right, bottom_right, bottom_left = corners
    sides = top_left[0], top_right[0], top_left[1], top_right[1], bottom_left[1], bottom_right[1]
    return Slope(*(round(each * UNIT) for each in sides))


def ground_of(parts: Iterable[Part], material: Material, shelves: bool = False) -> PlainGround:
    """A toy's shape, as solids or as shelves."""
    every = list(parts)
    slopes = [part for part in every if isinstance(part, Slope)]
    boxes = [Area(*(side / UNIT for side in part)) for part in every if not isinstance(part, Slope)]
    if shelves:
        return PlainGround((), boxes, (), [each for each in slopes if not each.steep], material)
    return PlainGround(boxes, (), slopes, (), material)


def _rect(area: Area) -> Rect:
    left, top, right, bottom = map(round, area)
    return Rect(left, top, max(right - left, 1), max(bottom - top, 1))


def _draw_plank(canvas: Canvas, plank: Rect, radius: int, material: Material) -> None:
    draw_rounded(canvas, material.shade, plank, radius)
    draw_rounded(canvas, material.edging, plank.move_to(h=max(plank.height - BAND, 0)), radius)
    if plank.width > 2 * _SHINE_INSET and plank.height > 2 * BAND:
        shine = plank.inflate(-2 * _SHINE_INSET, 0).move_to(top=plank.top + BAND, h=BAND)
        draw_rounded(canvas, material.shine, shine, BAND // 2)


def _draw_shelf(canvas: Canvas, plank: Rect, material: Material) -> None:
    inset = min(_BRACKET_INSET, plank.width // 2)
    if material.bracket:
        for x in (plank.left + inset, plank.right - inset):
            canvas.put(sprite(material.bracket), x, plank.bottom)
    draw_rounded(canvas, INK, plank.inflate(2 * OUTLINE, 2 * OUTLINE), 3 * OUTLINE)
    _draw_plank(canvas, plank, 2 * OUTLINE, material)
