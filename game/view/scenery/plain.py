"""Draws ground that has no art of its own as wooden floors and shelves.

Pieces that touch join into one shape: every outline is drawn before any wood, the boards are
laid from the level's corner, and only a top that is open to the air gets an edging.
"""

from collections.abc import Iterable
from functools import lru_cache

import pygame

from game.tiled.geometry import Area
from game.view.scenery.buckets import Buckets

INK = "#2a1f3d"
BOARDS = ("#9a5b3a", "#a0603c", "#955738")
JOINT, GRAIN = "#743f2c", "#874c32"
EDGING, SHINE, SHADE = "#e5a662", "#ffdfa3", "#c4854a"
BRACKET = "#8d89c4"

_OUTLINE, _EDGING, _PLANK, _BRACKET = 4, 22, 18, 46
_BOARD_WIDTH, _BOARD_HEIGHT = 224, 56


class PlainGround:
    """Untextured solids and shelves, drawn at `zoom` pixels to a unit."""

    def __init__(self, solids: Iterable[Area], shelves: Iterable[Area], zoom: float) -> None:
        self._zoom = zoom
        self._solids = Buckets(self._rect(area) for area in solids)
        self._shelves = Buckets(
            self._rect(area._replace(bottom=area.top + _PLANK)) for area in shelves
        )
        self._open_tops: dict[int, list[tuple[int, int]]] = {}
        if self._solids.rects or self._shelves.rects:
            self._boards, self._bracket = _boards(zoom), _bracket(zoom)

    def _pixels(self, units: float) -> int:
        return max(round(units * self._zoom), 1)

    def _rect(self, area: Area) -> pygame.Rect:
        left, top, right, bottom = (round(edge * self._zoom) for edge in area)
        return pygame.Rect(left, top, max(right - left, 1), max(bottom - top, 1))

    def draw(self, surface: pygame.Surface, x: int, y: int) -> None:
        """Draw with the level's corner at (x, y)."""
        if not (self._solids.rects or self._shelves.rects):
            return
        margin = 2 * self._pixels(_PLANK + _BRACKET)
        near = surface.get_clip().inflate(margin, margin)
        for index in self._shelves.touching(near.move(-x, -y)):
            self._draw_shelf(surface, self._shelves.rects[index].move(x, y), near)
        seen = self._solids.touching(near.move(-x, -y))
        rects = [self._solids.rects[index].move(x, y).clip(near) for index in seen]
        line = self._pixels(_OUTLINE)
        for rect in rects:
            for post in (rect.left - line, rect.right):
                surface.fill(INK, surface.get_rect().clip(post, rect.top, line, rect.height))
            for beam in (rect.top - line, rect.bottom - line):
                edge = rect.left - line, beam, rect.width + 2 * line, 2 * line
                pygame.draw.rect(surface, INK, edge, border_radius=line)
        for rect in rects:
            self._lay_boards(surface, rect, x, y)
        for index in seen:
            solid = self._solids.rects[index]
            height = min(self._pixels(_EDGING), solid.height)
            for left, right in self._open_top(index):
                if edging := near.clip(left + x, solid.top + y, right - left, height):
                    under = line if height < solid.height else 0
                    border = edging.left - line, edging.top, edging.width + 2 * line, height + under
                    pygame.draw.rect(surface, INK, border)
                    self._draw_plank(surface, edging, 0)

    def _lay_boards(self, surface: pygame.Surface, rect: pygame.Rect, x: int, y: int) -> None:
        clip, (width, height) = surface.get_clip(), self._boards.size
        surface.set_clip(rect.clip(clip))
        lefts = range(rect.left - (rect.left - x) % width, rect.right, width)
        tops = range(rect.top - (rect.top - y) % height, rect.bottom, height)
        surface.fblits([(self._boards, (left, top)) for top in tops for left in lefts])
        surface.set_clip(clip)

    def _open_top(self, index: int) -> list[tuple[int, int]]:
        """The stretches of a solid's top that no other solid rests on."""
        if index not in self._open_tops:
            solid = self._solids.rects[index]
            above = self._solids.touching(pygame.Rect(solid.left, solid.top - 1, solid.width, 1))
            stretches, left = [], solid.left
            for cover in sorted((self._solids.rects[i] for i in above), key=lambda r: r.left):
                stretches.append((left, cover.left))
                left = max(left, cover.right)
            stretches.append((left, solid.right))
            self._open_tops[index] = [(start, end) for start, end in stretches if end > start]
        return self._open_tops[index]

    def _draw_plank(self, surface: pygame.Surface, plank: pygame.Rect, radius: int) -> None:
        band, inset = self._pixels(4), self._pixels(10)
        pygame.draw.rect(surface, SHADE, plank, border_radius=radius)
        face = plank.left, plank.top, plank.width, plank.height - band
        pygame.draw.rect(surface, EDGING, face, border_radius=radius)
        if plank.width > 2 * inset and plank.height > 2 * band:
            shine = plank.left + inset, plank.top + band, plank.width - 2 * inset, band
            pygame.draw.rect(surface, SHINE, shine, border_radius=band // 2)

    def _draw_shelf(self, surface: pygame.Surface, plank: pygame.Rect, near: pygame.Rect) -> None:
        line, inset = self._pixels(_OUTLINE), min(self._pixels(40), plank.width // 2)
        for middle in (plank.left + inset, plank.right - inset):
            surface.blit(self._bracket, self._bracket.get_rect(midtop=(middle, plank.bottom)))
        if plank := plank.clip(near):
            pygame.draw.rect(
                surface, INK, plank.inflate(2 * line, 2 * line), border_radius=3 * line
            )
            self._draw_plank(surface, plank, 2 * line)


def _shrunk(art: pygame.Surface, by: float) -> pygame.Surface:
    size = max(round(art.width * by), 1), max(round(art.height * by), 1)
    return pygame.transform.smoothscale(art, size)


@lru_cache(maxsize=2)
def _boards(zoom: float) -> pygame.Surface:
    """Four rows of boards that repeat seamlessly, drawn double size to smooth them."""
    width, height = 2 * _BOARD_WIDTH, 2 * _BOARD_HEIGHT
    art = pygame.Surface((2 * width, 4 * height), 0, 32)
    art.fill(JOINT)
    for row, stagger in enumerate((50, 274, 162, 386)):
        for column in (-1, 0, 1):
            turn = row + column % 2
            board = pygame.Rect(stagger + column * width, row * height, width - 6, height - 6)
            pygame.draw.rect(art, BOARDS[turn % 3], board)
            pygame.draw.circle(art, JOINT, (board.left + 24, board.top + 24), 5)
            grain = board.left + 80 + 70 * (turn % 3), board.top + 50, 150, 36
            pygame.draw.arc(art, GRAIN, grain, 0.5, 2.7, 5)
    return _shrunk(art, zoom / 2)


@lru_cache(maxsize=2)
def _bracket(zoom: float) -> pygame.Surface:
    art = pygame.Surface((80, 4 * _BRACKET), pygame.SRCALPHA, 32)
    art.fill((*pygame.Color(INK)[:3], 0))
    for colour, rect in ((INK, art.get_rect()), (BRACKET, art.get_rect().inflate(-32, -32))):
        curve = rect.width // 2
        pygame.draw.rect(
            art, colour, rect, border_bottom_left_radius=curve, border_bottom_right_radius=curve
        )
    return _shrunk(art, zoom / 4)
