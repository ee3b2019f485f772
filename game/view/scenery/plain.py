"""Draws ground that has no art of its own as wooden floors and shelves.

Pieces that touch join into one shape: every outline is drawn before any wood, the boards are
laid from the level's corner, and only a top that is open to the air gets an edging.
"""

from collections.abc import Iterable

from pygame import Rect

from game.tiled.document import Style
from game.tiled.geometry import Area
from game.view.canvas import Canvas
from game.view.culling import Culler
from game.view.patches import draw_rounded, draw_tiled
from game.view.scenery.layers import LayerPainter
from game.view.sprites import sprite
from game.view.ui.palette import INK

EDGING, SHINE, SHADE = "#e5a662", "#ffdfa3", "#c4854a"

_OUTLINE, _EDGING, _PLANK = 4, 22, 18
_BAND, _SHINE_INSET, _BRACKET_INSET = 4, 10, 40
_OVERHANG = 64
"""How far outside a piece anything is drawn: the length of a shelf's brackets, and more."""


class PlainGround(LayerPainter):
    """Untextured solids and shelves."""

    def __init__(self, solids: Iterable[Area], shelves: Iterable[Area]) -> None:
        super().__init__(Style())
        self._solids = Culler(map(_rect, solids))
        self._shelves = Culler(_rect(area._replace(bottom=area.top + _PLANK)) for area in shelves)
        self._open_tops: dict[int, list[tuple[int, int]]] = {}

    def paint(self, canvas: Canvas, tick: int = 0) -> None:
        near = canvas.view.inflate(2 * _OVERHANG, 2 * _OVERHANG)
        for index in self._shelves.touching(near):
            _draw_shelf(canvas, self._shelves.rects[index])
        seen = self._solids.touching(near)
        solids = [self._solids.rects[index] for index in seen]
        for solid in solids:
            edge = Rect(solid.left - _OUTLINE, 0, solid.width + 2 * _OUTLINE, 2 * _OUTLINE)
            for y in (solid.top, solid.bottom):
                draw_rounded(canvas, INK, edge.move(0, y - _OUTLINE), _OUTLINE)
            for x in (edge.left, solid.right):
                canvas.fill(INK, (x, solid.top, _OUTLINE, solid.height))
        for solid in solids:
            draw_tiled(canvas, sprite("plain/boards"), solid, 0, 0)
        for index, solid in zip(seen, solids, strict=True):
            height = min(_EDGING, solid.height)
            under = _OUTLINE if height < solid.height else 0
            for left, right in self._open_top(index):
                edging = Rect(left, solid.top, right - left, height)
                if edging.colliderect(near):
                    canvas.fill(INK, edging.inflate(2 * _OUTLINE, 0).move_to(h=height + under))
                    _draw_plank(canvas, edging, 0)

    def used(self, area: Rect) -> Rect:
        near = area.inflate(2 * _OVERHANG, 2 * _OVERHANG)
        kinds = self._solids, self._shelves
        if found := [kind.rects[index] for kind in kinds for index in kind.touching(near)]:
            return found[0].unionall(found).inflate(2 * _OVERHANG, 2 * _OVERHANG).clip(area)
        return Rect()

    def _open_top(self, index: int) -> list[tuple[int, int]]:
        """The stretches of a solid's top that no other solid rests on."""
        if index not in self._open_tops:
            solid = self._solids.rects[index]
            above = self._solids.touching(Rect(solid.left, solid.top - 1, solid.width, 1))
            stretches, left = [], solid.left
            for cover in sorted((self._solids.rects[i] for i in above), key=lambda r: r.left):
                stretches.append((left, cover.left))
                left = max(left, cover.right)
            stretches.append((left, solid.right))
            self._open_tops[index] = [(start, end) for start, end in stretches if end > start]
        return self._open_tops[index]


def _rect(area: Area) -> Rect:
    left, top, right, bottom = map(round, area)
    return Rect(left, top, max(right - left, 1), max(bottom - top, 1))


def _draw_plank(canvas: Canvas, plank: Rect, radius: int) -> None:
    draw_rounded(canvas, SHADE, plank, radius)
    draw_rounded(canvas, EDGING, plank.move_to(h=max(plank.height - _BAND, 0)), radius)
    if plank.width > 2 * _SHINE_INSET and plank.height > 2 * _BAND:
        shine = plank.inflate(-2 * _SHINE_INSET, 0).move_to(top=plank.top + _BAND, h=_BAND)
        draw_rounded(canvas, SHINE, shine, _BAND // 2)


def _draw_shelf(canvas: Canvas, plank: Rect) -> None:
    inset = min(_BRACKET_INSET, plank.width // 2)
    for x in (plank.left + inset, plank.right - inset):
        canvas.put(sprite("plain/bracket"), x, plank.bottom)
    draw_rounded(canvas, INK, plank.inflate(2 * _OUTLINE, 2 * _OUTLINE), 3 * _OUTLINE)
    _draw_plank(canvas, plank, 2 * _OUTLINE)
