"""Sets a text object's words, in the game's own type whatever font the map asks for."""

from math import sqrt

import pygame
from font_fredoka_one import FredokaOne

from game.tiled.document import Text
from game.view.canvas.pixels import blank

_ALIGNMENTS = {0: pygame.FONT_LEFT, 0.5: pygame.FONT_CENTER, 1: pygame.FONT_RIGHT}
_LARGEST_TYPE = 400
_MOST_INK = 40_000
"""Letters times type size: more than a screenful, and bounds the picture's size."""
_FINEST = 3
"""Words are set at up to this many pixels to a unit, which is sharp on any screen."""
_UNASSIGNED = "\u0378"
"""No type has a letter here."""
_MOST_PIXELS = 2_000_000


def missing_letters(words: str) -> str:
    """Those of the words' letters that the type lacks, each once."""
    pygame.font.init()
    font = pygame.font.Font(FredokaOne, 16)

    def looks(letter: str) -> bytes:
        return pygame.image.tobytes(font.render(f" {letter} ", True, "white"), "RGBA")

    absent, letters = looks(_UNASSIGNED), list(dict.fromkeys(words[:_MOST_INK]))[:500]
    visible = (each for each in letters if each.isprintable() and not each.isspace())
    return "".join(each for each in visible if looks(each) == absent)


def letter(text: Text, size: tuple[float, float], scale: float) -> pygame.Surface:
    """The words aligned in a box of this many units, and cut off by it as they are in Tiled."""
    pygame.font.init()
    height = min(max(round(text.size * scale), 4), _LARGEST_TYPE)
    words = text.words[: _MOST_INK // height].replace("\0", "")
    area = max(size[0] * size[1], len(words) * height * height, 1)
    fine = min(max(int(sqrt(_MOST_PIXELS / area)), 1), _FINEST)
    font = pygame.font.Font(FredokaOne, height * fine)
    font.align = _ALIGNMENTS[text.alignment[0]]
    box = blank((max(round(size[0] * fine), 1), max(round(size[1] * fine), 1)))
    try:
        lines = font.render(words, True, text.colour, wraplength=box.width if text.wraps else 0)
    except (pygame.error, ValueError):  # Nothing printable, or no room for one letter.
        return box
    across, down = text.alignment
    box.blit(lines, ((box.width - lines.width) * across, (box.height - lines.height) * down))
    return box
