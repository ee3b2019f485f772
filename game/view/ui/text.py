"""Words and numbers in the game's typeface, rendered once and remembered."""

from functools import cache, lru_cache
from math import cos, sin, tau
from typing import Literal

import font_fredoka_one
import pygame

from game.view.ui.palette import CREAM, INK, Colour

Anchor = Literal[
    "topleft",
    "midtop",
    "topright",
    "midleft",
    "center",
    "midright",
    "bottomleft",
    "midbottom",
    "bottomright",
]
"""Which point of a picture is put at the place given; the names are `pygame.Rect`'s."""

Point = tuple[float, float]

TICKS_A_SECOND = 60
_SMALLEST = 0.7
"""How far words shrink to fit a width before they are cut short."""


@cache
def font(size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(font_fredoka_one.font_files["FredokaOne"], size)


@lru_cache(maxsize=1024)
def lettering(words: str, size: int, colour: Colour = CREAM, outline: int = 0) -> pygame.Surface:
    """One line of words, inside an ink outline that many pixels thick. Do not draw on it."""
    words = "".join(letter if letter.isprintable() else " " for letter in words)
    face = font(size).render(words, True, colour)
    if not outline:
        return face
    ink = font(size).render(words, True, INK)
    drop = outline // 2
    whole = pygame.Surface(
        (face.width + 2 * outline, face.height + 2 * (outline + drop)), pygame.SRCALPHA
    )
    for step in range(16):
        x, y = outline * cos(step * tau / 16), outline * sin(step * tau / 16)
        whole.blit(ink, (round(outline + x), round(outline + drop + y + (drop if y > 0 else 0))))
    whole.blit(face, (outline, outline + drop))
    return whole


@lru_cache(maxsize=256)
def fitted(words: str, size: int, width: int) -> tuple[str, int]:
    """The words and type size that fit `width`: smaller if that will do, else cut short."""
    words = "".join(letter if letter.isprintable() else " " for letter in words[:width])
    smallest = round(size * _SMALLEST)
    while size > smallest and font(size).size(words)[0] > width:
        size -= 1
    if font(size).size(words)[0] <= width:
        return words, size
    while words and font(size).size(words + "...")[0] > width:
        words = words[:-1]
    return words.rstrip() + "...", size


@lru_cache(maxsize=128)
def wrapped(words: str, size: int, width: int) -> tuple[str, ...]:
    """The words broken into lines no wider than `width`. An overlong word is broken too."""
    lines: list[str] = []
    for paragraph in words.splitlines():
        line = ""
        for letter in paragraph:
            letter = letter if letter.isprintable() else " "
            if line and letter != " " and font(size).size(line + letter)[0] > width:
                full, _, rest = line.rpartition(" ")
                lines.append(full or rest)
                line = rest if full else ""
            line += letter
        lines.append(line)
    return tuple(lines)


def put(
    surface: pygame.Surface, picture: pygame.Surface, at: Point, anchor: Anchor = "center"
) -> pygame.Rect:
    """Draw a picture with its `anchor` at a point, and say where it went."""
    box = picture.get_rect(**{anchor: (round(at[0]), round(at[1]))})
    surface.blit(picture, box)
    return box


def draw_text(
    surface: pygame.Surface,
    words: str,
    at: Point,
    size: int = 32,
    colour: Colour = CREAM,
    anchor: Anchor = "center",
    *,
    outline: int = 0,
    width: int | None = None,
) -> pygame.Rect:
    """Draw one line, made to fit `width` if one is given. Use an outline over scenery."""
    if width is not None:
        words, size = fitted(words, size, width)
    return put(surface, lettering(words, size, colour, outline), at, anchor)


def draw_number(
    surface: pygame.Surface,
    figures: str,
    at: Point,
    size: int = 32,
    colour: Colour = CREAM,
    anchor: Anchor = "center",
    *,
    outline: int = 0,
) -> pygame.Rect:
    """Draw figures that change often: digits keep one width, and nothing new is rendered."""
    glyphs = [_glyph(figure, size, colour, outline) for figure in figures]
    box = pygame.Rect(0, 0, sum(width for _, width in glyphs), font(size).get_height())
    setattr(box, anchor, (round(at[0]), round(at[1])))
    x, y = box.midleft
    for glyph, width in glyphs:
        surface.blit(glyph, (round(x + width / 2) - glyph.width // 2, y - glyph.height // 2))
        x += width
    return box


@lru_cache(maxsize=256)
def _glyph(figure: str, size: int, colour: Colour, outline: int) -> tuple[pygame.Surface, int]:
    """One figure, and the room that it takes."""
    glyph = lettering(figure, size, colour, outline)
    return glyph, font(size).size("0")[0] if figure.isdigit() else glyph.width - outline


def clock(ticks: int) -> str:
    """A time as minutes, seconds and hundredths: `1:07.25`."""
    seconds, hundredths = divmod(ticks * 100 // TICKS_A_SECOND, 100)
    return f"{seconds // 60}:{seconds % 60:02}.{hundredths:02}"
