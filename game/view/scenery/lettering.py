"""Sets a text object's words, in the game's own type whatever font the map asks for."""

import pygame
from font_fredoka_one import FredokaOne

from game.tiled.document import Text
from game.view.scenery.images import blank

_ALIGNMENTS = {0: pygame.FONT_LEFT, 0.5: pygame.FONT_CENTER, 1: pygame.FONT_RIGHT}
_LARGEST_TYPE = 400
_MOST_INK = 40_000
"""Letters times type size: more than a screenful, and bounds the picture's size."""


def letter(text: Text, size: tuple[int, int], scale: float) -> pygame.Surface:
    """The words aligned in a box of this size, and cut off by it as they are in Tiled."""
    pygame.font.init()
    height = min(max(round(text.size * scale), 4), _LARGEST_TYPE)
    font = pygame.font.Font(FredokaOne, height)
    font.align = _ALIGNMENTS[text.alignment[0]]
    box = blank(size)
    try:
        words = text.words[: _MOST_INK // height].replace("\0", "")
        lines = font.render(words, True, text.colour, wraplength=size[0] if text.wraps else 0)
    except (pygame.error, ValueError):  # Nothing printable, or no room for one letter.
        return box
    across, down = text.alignment
    box.blit(lines, ((size[0] - lines.width) * across, (size[1] - lines.height) * down))
    return box
