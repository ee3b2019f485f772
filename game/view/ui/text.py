"""Words and numbers in the game's typeface, rendered once and remembered."""

from functools import lru_cache
from math import ceil, cos, sin, tau
from typing import Literal

import font_fredoka_one
import pygame

from game.view.canvas import Canvas, Image, Point, SurfaceCanvas, pixels
from game.view.palette import CREAM, INK, Colour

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

TICKS_A_SECOND = 60
_SMALLEST = 0.7
"""How far words shrink to fit a width before they are cut short."""


@lru_cache(maxsize=64)
def font(size: int) -> pygame.Font:
    pygame.font.init()
    pygame.register_quit(font.cache_clear)
    return pygame.Font(font_fredoka_one.font_files["FredokaOne"], size)


class _Lettering(Image):
    """Its size is the type's at one pixel to a unit, so a layout is the same on any screen."""

    def __init__(self, words: str, size: int, colour: Colour, outline: int) -> None:
        self._words, self._size, self._colour, self._outline = words, size, colour, outline
        self._face = width, height = font(size).size(words)
        super().__init__((0, 0, width + 2 * outline, height + 2 * (outline + outline // 2)))

    def render(self, scale: float) -> pygame.Surface:
        face = self._white(scale)
        whole = pixels.blank(self.size_at(scale))
        outline, drop = self._outline * scale, self._outline // 2 * scale
        if outline:
            ink, steps = _coloured(face, INK), max(16, round(3 * outline))
            rim = ((cos(n * tau / steps), sin(n * tau / steps)) for n in range(steps))
            spots = {
                (round(outline * (1 + x)), round(outline * (1 + y) + drop * (2 if y > 0 else 1)))
                for x, y in rim
            }
            whole.fblits([(ink, spot) for spot in sorted(spots)], pygame.BLEND_PREMULTIPLIED)
        at = round(outline), round(outline + drop)
        whole.blit(_coloured(face, self._colour), at, None, pygame.BLEND_PREMULTIPLIED)
        return whole

    def _white(self, scale: float) -> pygame.Surface:
        """Type comes in whole sizes and widths, so it is set too large and shrunk to fit."""
        fine = 1 if scale == 1 else ceil(scale * 1.5)
        size = pixels.size_of(*self._face, scale)
        if not self._face[0]:
            return pixels.blank(size)
        letters = font(self._size * fine).render(self._words, True, "white")
        return pixels.resized(pixels.premultiplied(letters), size)


def _coloured(white: pygame.Surface, colour: Colour) -> pygame.Surface:
    letters = white.copy()
    letters.fill(pygame.Color(colour).premul_alpha(), special_flags=pygame.BLEND_RGBA_MULT)
    return letters


@lru_cache(maxsize=512)
def lettering(words: str, size: int, colour: Colour = CREAM, outline: int = 0) -> Image:
    """One line of words, inside an ink outline that many units thick."""
    words = "".join(letter if letter.isprintable() else " " for letter in words)
    return _Lettering(words, size, colour, outline)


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
    canvas: Canvas, picture: Image, at: Point, anchor: Anchor = "center", opacity: float = 1
) -> pygame.Rect:
    """Draw a picture with its `anchor` at a point, and say where it went."""
    (x, y), whole = at, (round(at[0]), round(at[1]))
    box = picture.get_rect(**{anchor: whole})
    x, y = x + box.x - whole[0] - picture.left, y + box.y - whole[1] - picture.top
    canvas.put(picture, x, y, opacity=opacity)
    return box


def draw_text(
    canvas: Canvas | pygame.Surface,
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
    if isinstance(canvas, pygame.Surface):
        canvas = SurfaceCanvas(canvas)
    if width is not None:
        words, size = fitted(words, size, width)
    return put(canvas, lettering(words, size, colour, outline), at, anchor)


def draw_number(
    canvas: Canvas,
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
        canvas.put(glyph, round(x + width / 2) - glyph.width // 2, y - glyph.height // 2)
        x += width
    return box


@lru_cache(maxsize=256)
def _glyph(figure: str, size: int, colour: Colour, outline: int) -> tuple[Image, int]:
    """One figure, and the room that it takes."""
    glyph = lettering(figure, size, colour, outline)
    return glyph, font(size).size("0")[0] if figure.isdigit() else round(glyph.width) - outline


def clock(ticks: int) -> str:
    """A time as minutes, seconds and hundredths: `1:07.25`."""
    seconds, hundredths = divmod(ticks * 100 // TICKS_A_SECOND, 100)
    return f"{seconds // 60}:{seconds % 60:02}.{hundredths:02}"
