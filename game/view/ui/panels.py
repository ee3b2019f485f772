"""The rounded shapes that words and pictures sit on."""

from functools import lru_cache

import pygame
from pygame.typing import RectLike

from game.view.ui.palette import CREAM, DUSK, INK, NIGHT, PANEL, RIM, WELL, Colour

_FINE = 4
"""Shapes are drawn this many times too large and shrunk, which smooths their edges."""
_BAND = 48
"""The height of the slice that is repeated down a tall plate, or down the stage."""

Coat = tuple[Colour, int, int, int]
"""One coat of paint on a rounded shape: its colour and its inset at the sides, top and bottom."""


def mix(colour: Colour, other: Colour, amount: float) -> Colour:
    """`colour` moved that fraction of the way to `other`."""
    return pygame.Color(colour).lerp(other, amount).hex


@lru_cache(maxsize=112)
def plate(size: tuple[int, int], radius: int, coats: tuple[Coat, ...]) -> pygame.Surface:
    """A rounded rectangle of any size, each coat replacing those below it. Do not draw on it."""
    corner = _corner(radius, coats)
    width, height = (min(length, 2 * corner + 1) for length in size)
    large = pygame.Surface((width * _FINE, height * _FINE), pygame.SRCALPHA)
    large.fill(coats[0][0][:7] + "00")
    for colour, side, top, bottom in coats:
        box = (side, top, width - 2 * side, height - top - bottom)
        curve = max(radius - side, 2) * _FINE
        pygame.draw.rect(large, colour, [n * _FINE for n in box], border_radius=curve)
    return _stretched(pygame.transform.smoothscale(large, (width, height)), size)


def _corner(radius: int, coats: tuple[Coat, ...]) -> int:
    """How far in from an edge the paint stops changing."""
    return radius + max(max(coat[1:]) for coat in coats) + 2


def _stretched(small: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Grow a shape by repeating its middle row and column, so its corners keep their curve."""

    def thirds(have: int, want: int) -> list[tuple[int, int, int, int]]:
        half, more = have // 2, want - have
        rest = have - half - 1
        return [(0, half, 0, half), (half, 1, half, more + 1), (half + 1, rest, want - rest, rest)]

    whole = pygame.Surface(size, pygame.SRCALPHA)
    for x, w, to_x, to_w in thirds(small.width, size[0]):
        for y, h, to_y, to_h in thirds(small.height, size[1]):
            if w > 0 and h > 0:
                piece = small.subsurface(x, y, w, h)
                whole.blit(pygame.transform.scale(piece, (to_w, to_h)), (to_x, to_y))
    return whole


def draw_plate(surface: pygame.Surface, box: RectLike, radius: int, *coats: Coat) -> None:
    """A tall plate is drawn from a squat one, since whole boards take megabytes each."""
    box = pygame.Rect(box)
    if box.width <= 0 or box.height <= 0:
        return
    end = _corner(radius, coats)
    if box.height <= 2 * end + _BAND:
        surface.blit(plate(box.size, radius, coats), box)
        return
    squat = plate((box.width, 2 * end + _BAND), radius, coats)
    foot = box.bottom - end
    surface.blit(squat, box, (0, 0, box.width, end))
    for top in range(box.top + end, foot, _BAND):
        surface.blit(squat, (box.left, top), (0, end, box.width, min(_BAND, foot - top)))
    surface.blit(squat, (box.left, foot), (0, end + _BAND, box.width, end))


def draw_panel(surface: pygame.Surface, box: RectLike, radius: int = 40) -> None:
    """The dark board that a menu or a notice stands on. Write on it in cream."""
    shadow = (NIGHT + "70", 0, 14, 0)
    coats = (shadow, (INK, 0, 0, 12), (RIM, 5, 5, 17), (PANEL, 11, 11, 23))
    box = pygame.Rect(box)
    draw_plate(surface, (box.topleft, (box.width, box.height + 12)), radius, *coats)


def draw_well(
    surface: pygame.Surface, box: RectLike, radius: int = 20, colour: Colour = WELL
) -> None:
    """A flat hollow in a panel."""
    draw_plate(surface, box, radius, (colour, 0, 0, 0))


def draw_pill(surface: pygame.Surface, box: RectLike) -> None:
    """The see-through lozenge behind a HUD counter or a prompt."""
    box = pygame.Rect(box)
    radius = min(box.height // 2, 40)
    draw_plate(surface, box, radius, ("#8d82d870", 0, 0, 0), (NIGHT + "c0", 2, 2, 2))


def _shaded(colour: Colour) -> Colour:
    """Darker and richer, as paint is in shadow; mixing in black would only make it grey."""
    shade = pygame.Color(colour)
    hue, saturation, value, alpha = shade.hsva
    shade.hsva = (hue, min(saturation + 14, 100), value * 0.76, alpha)
    return shade.hex


def block_coats(colour: Colour, lip: int = 10, edge: int = 4) -> tuple[Coat, ...]:
    """A toy block: an ink edge, a lit top, and a shaded lip along the bottom."""
    return (
        (INK, 0, 0, 0),
        (_shaded(colour), edge, edge, edge),
        (mix(colour, "#ffffff", 0.45), edge, edge, edge + lip),
        (colour, edge, edge + max(lip // 2, 2), edge + lip),
    )


def draw_block(
    surface: pygame.Surface, box: RectLike, colour: Colour = CREAM, radius: int = 24, lip: int = 10
) -> None:
    """A toy block: whatever can be pressed. Write on it in ink."""
    draw_plate(surface, box, radius, *block_coats(colour, lip))


@lru_cache(maxsize=1)
def _veil(width: int) -> pygame.Surface:
    veil = pygame.Surface((width, _BAND))
    veil.fill(DUSK)
    return veil


def lay_over(surface: pygame.Surface, layer: pygame.Surface, amount: float) -> None:
    """Show that share of an opaque `layer` over the surface."""
    alpha = round(255 * amount)
    if alpha > 0:
        layer.set_alpha(alpha if alpha < 255 else None)  # SDL takes twenty times as long over 255
        surface.blit(layer)
        layer.set_alpha(None)


def dim(surface: pygame.Surface, amount: float = 0.6) -> None:
    """Let night fall over everything drawn so far."""
    veil, alpha = _veil(surface.width), round(255 * amount)
    veil.set_alpha(alpha if alpha < 255 else None)
    surface.fblits([(veil, (0, top)) for top in range(0, surface.height, _BAND)])
