"""Sets a text object's words, in the game's own type whatever font the map asks for."""

from math import sqrt
from unicodedata import normalize

import pygame

from game.tiled.document import Text
from game.view.canvas.pixels import blank
from game.view.typefaces import face_for, lacking, printable, type_of

_LARGEST_TYPE = 400
_MOST_INK = 40_000
"""Letters times type size: more than a screenful, and bounds the picture's size."""
_FINEST = 3
"""Words are set at up to this many pixels to a unit, which is sharp on any screen."""
_MOST_PIXELS = 2_000_000


def missing_letters(words: str) -> str:
    """Those of the words' letters that will not be drawn, each once."""
    words = normalize("NFC", words[:_MOST_INK])
    return lacking(face_for(words), words)


def letter(text: Text, size: tuple[float, float], scale: float) -> pygame.Surface:
    """The words aligned in a box of this many units, and cut off by it as they are in Tiled."""
    height = min(max(round(text.size * scale), 4), _LARGEST_TYPE)
    words = normalize("NFC", text.words[: _MOST_INK // height]).replace("\0", "")
    words = words.translate(dict.fromkeys(map(ord, missing_letters(words)), " "))
    area = max(size[0] * size[1], len(words) * height * height, 1)
    fine = min(max(int(sqrt(_MOST_PIXELS / area)), 1), _FINEST)
    font = type_of(face_for(words), height * fine)
    box = blank((max(round(size[0] * fine), 1), max(round(size[1] * fine), 1)))
    lines = font.lines(words, box.width) if text.wraps else words.splitlines()
    across, down = text.alignment
    top = (box.height - font.height * len(lines)) * down
    for row, line in enumerate(map(printable, lines)):
        y = top + row * font.height
        if -font.height < y < box.height and font.width(line):
            ink = font.render(line)
            ink.fill(text.colour, special_flags=pygame.BLEND_RGBA_MULT)
            box.blit(ink, ((box.width - ink.width) * across, y))
    return box
