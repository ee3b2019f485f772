"""Words and numbers in the game's typeface, rendered once and remembered."""

from math import ceil, cos, sin, tau
from typing import Literal
from unicodedata import normalize

import pygame

from game.view.canvas import Canvas, Image, Point, SurfaceCanvas, pixels
from game.view.palette import CREAM, INK, Colour
from game.view.typefaces import Face, Type, face_for, printable, type_of
from game.words import cached_words, spoken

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


@cached_words(1)
def _usual_face() -> Face:
    """One for the whole language, so that a screen does not mix them."""
    return face_for(spoken().letters)


def font(size: int, words: str = "") -> Type:
    """The type that these words are set in."""
    return type_of(face_for(words, _usual_face()), size)


def _tidied(words: str) -> str:
    """With each accent joined to its letter, which in macOS's file names it is not."""
    return normalize("NFC", printable(words))


class _Lettering(Image):
    """Its size is the type's at one pixel to a unit, so a layout is the same on any screen."""

    def __init__(self, words: str, size: int, colour: Colour, outline: int) -> None:
        self._words, self._size, self._colour, self._outline = words, size, colour, outline
        self._typeface = face_for(words, _usual_face())
        set_in = type_of(self._typeface, size)
        self._face = width, height = set_in.width(words), set_in.height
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
        letters = type_of(self._typeface, self._size * fine).render(self._words)
        return pixels.resized(pixels.premultiplied(letters), size)


def _coloured(white: pygame.Surface, colour: Colour) -> pygame.Surface:
    letters = white.copy()
    letters.fill(pygame.Color(colour).premul_alpha(), special_flags=pygame.BLEND_RGBA_MULT)
    return letters


@cached_words(512)
def lettering(words: str, size: int, colour: Colour = CREAM, outline: int = 0) -> Image:
    """One line of words, inside an ink outline that many units thick."""
    return _Lettering(_tidied(words), size, colour, outline)


@cached_words(256)
def fitted(words: str, size: int, width: int) -> tuple[str, int]:
    """The words and type size that fit `width`: smaller if that will do, else cut short."""
    words, smallest = _tidied(words[:width]), round(size * _SMALLEST)
    while size > smallest and font(size, words).width(words) > width:
        size -= 1
    set_in = font(size, words)
    if set_in.width(words) <= width:
        return words, size
    return words[: set_in.letters_within(words, width - set_in.width("..."))].rstrip() + "...", size


@cached_words(128)
def wrapped(words: str, size: int, width: int) -> tuple[str, ...]:
    """The words broken into lines no wider than `width`. An overlong word is broken too."""
    return tuple(font(size, words).lines(words, width))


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


def draw_lines(
    canvas: Canvas,
    words: str,
    at: Point,
    size: int,
    colour: Colour = CREAM,
    *,
    pitch: int,
    width: int,
    outline: int = 0,
) -> None:
    """Draw words that have their own line breaks, centred, at one size that fits them all."""
    lines = words.splitlines()
    size = min(fitted(line, size, width)[1] for line in lines)
    for row, line in enumerate(lines):
        middle = at[0], at[1] + pitch * (row - (len(lines) - 1) / 2)
        draw_text(canvas, line, middle, size, colour, outline=outline, width=width)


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
    box = pygame.Rect(0, 0, sum(width for _, width in glyphs), font(size).height)
    setattr(box, anchor, (round(at[0]), round(at[1])))
    x, y = box.midleft
    for glyph, width in glyphs:
        canvas.put(glyph, round(x + width / 2) - glyph.width // 2, y - glyph.height // 2)
        x += width
    return box


@cached_words(256)
def _glyph(figure: str, size: int, colour: Colour, outline: int) -> tuple[Image, int]:
    """One figure, and the room that it takes."""
    glyph = lettering(figure, size, colour, outline)
    return glyph, font(size).width("0") if figure.isdigit() else round(glyph.width) - outline


def clock(ticks: int) -> str:
    """A time as minutes, seconds and hundredths: `1:07.25`."""
    seconds, hundredths = divmod(ticks * 100 // TICKS_A_SECOND, 100)
    return f"{seconds // 60}:{seconds % 60:02}.{hundredths:02}"
