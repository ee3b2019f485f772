"""The rounded shapes that words and pictures sit on."""

from functools import lru_cache

import pygame
from pygame.typing import RectLike

from game.view.canvas import Canvas, Image, Svg
from game.view.palette import CREAM, DUSK, INK, NIGHT, PANEL, RIM, WELL, Colour
from game.view.patches import draw_patch

_MIDDLE = 128
"""The side of the square that is repeated inside a large plate."""

Coat = tuple[Colour, int, int, int]
"""One coat of paint on a rounded shape: its colour and its inset at the sides, top and bottom."""


def mix(colour: Colour, other: Colour, amount: float) -> Colour:
    """`colour` moved that fraction of the way to `other`."""
    return pygame.Color(colour).lerp(other, amount).hex


@lru_cache(maxsize=192)
def plate(size: tuple[int, int], radius: int, coats: tuple[Coat, ...]) -> Image:
    """A rounded rectangle, each coat replacing those below it."""
    width, height = size
    shapes = []
    for colour, side, top, bottom in coats:
        box = pygame.Rect(side, top, width - 2 * side, height - top - bottom)
        if box.width > 0 and box.height > 0:
            shapes.append((pygame.Color(colour), _outline(box, max(radius - side, 2))))
    elements = ""
    for n, (paint, outline) in enumerate(shapes, 1):
        # A see-through coat must not show those below, which therefore get a hole.
        hole = next((inner for over, inner in shapes[n:] if over.a < 255), "")
        shape = f'd="{outline}{hole}" fill-rule="evenodd"'
        elements += f'<path {shape} fill="{paint.hex[:7]}" fill-opacity="{paint.a / 255:.3f}"/>'
    return Svg(elements, (0, 0, width, height))


def _outline(box: pygame.Rect, radius: float) -> str:
    radius = min(radius, box.width / 2, box.height / 2)
    arc, across, down = f"a{radius} {radius} 0 0 1", box.width - 2 * radius, box.height - 2 * radius
    return (
        f"M{box.x + radius} {box.y}h{across}{arc} {radius} {radius}v{down}{arc} {-radius} {radius}"
        f"h{-across}{arc} {-radius} {-radius}v{-down}{arc} {radius} {-radius}Z"
    )


def draw_plate(canvas: Canvas, box: RectLike, radius: int, *coats: Coat) -> None:
    """A large plate is patched from a small one, since whole boards take megabytes each."""
    box = pygame.Rect(box)
    if box.width > 0 and box.height > 0:
        rim = radius + max(max(coat[1:]) for coat in coats) + 2
        size = min(box.width, 2 * rim + _MIDDLE), min(box.height, 2 * rim + _MIDDLE)
        draw_patch(canvas, plate(size, radius, coats), box, rim, rim)


def draw_panel(canvas: Canvas, box: RectLike, radius: int = 40) -> None:
    """The dark board that a menu or a notice stands on. Write on it in cream."""
    shadow = (NIGHT + "70", 0, 14, 0)
    coats = (shadow, (INK, 0, 0, 12), (RIM, 5, 5, 17), (PANEL, 11, 11, 23))
    box = pygame.Rect(box)
    draw_plate(canvas, (box.topleft, (box.width, box.height + 12)), radius, *coats)


def draw_well(canvas: Canvas, box: RectLike, radius: int = 20, colour: Colour = WELL) -> None:
    """A flat hollow in a panel."""
    draw_plate(canvas, box, radius, (colour, 0, 0, 0))


def draw_pill(canvas: Canvas, box: RectLike) -> None:
    """The see-through lozenge behind a HUD counter or a prompt."""
    box = pygame.Rect(box)
    radius = min(box.height // 2, 40)
    draw_plate(canvas, box, radius, ("#8d82d870", 0, 0, 0), (NIGHT + "c0", 2, 2, 2))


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
    canvas: Canvas, box: RectLike, colour: Colour = CREAM, radius: int = 24, lip: int = 10
) -> None:
    """A toy block: whatever can be pressed. Write on it in ink."""
    draw_plate(canvas, box, radius, *block_coats(colour, lip))


def dim(canvas: Canvas, amount: float = 0.6) -> None:
    """Let night fall over everything drawn so far."""
    canvas.fill(f"{DUSK}{round(255 * amount):02x}")
