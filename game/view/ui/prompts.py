"""Pictures of keys and pad buttons, so that a prompt shows the very thing to press."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.view.ui.palette import CREAM, INK
from game.view.ui.panels import block_coats, draw_pill, plate
from game.view.ui.pictures import FOLDER, picture
from game.view.ui.text import Anchor, Point, lettering, put

_DRAWN_KEYS = {"left", "right", "up", "down", "return", "backspace"}
_SHORT_WORDS = {"escape": "esc", "left": "L", "right": "R", "keypad": "num", "delete": "del"}


@lru_cache(maxsize=128)
def key_cap(name: str, height: int = 56) -> pygame.Surface:
    """A key, by the name `pygame.key.name` gives it: `space`, `left`, `z`, `left shift`."""
    name = name.lower()
    if name in _DRAWN_KEYS:
        legend = picture(f"legend-{name}", round(height * 0.56))
    else:
        words = " ".join(_SHORT_WORDS.get(word, word) for word in name.split()) or "?"
        size = round(height * (0.52 if len(words) == 1 else 0.38))
        legend = lettering(words.upper() if len(words) == 1 else words.title(), size, INK)
    width = {"space": 2.5, "return": 1.35, "backspace": 1.35}.get(name, 1) * height
    width = max(round(width), legend.width + round(height * 0.4))
    lip = round(height * 0.13)
    cap = plate((width, height), height // 4, block_coats(CREAM, lip, 3)).copy()
    put(cap, legend, (width / 2, (height - lip) / 2))
    return cap


@lru_cache(maxsize=128)
def pad_button(name: str, height: int = 56) -> pygame.Surface:
    """A pad's button, by SDL's name: `a`, `start`, `dpup`, `leftshoulder`, `leftx-`.

    Face buttons are shown by position, as makers letter them differently. A button with no
    picture is shown by its name.
    """
    stem = "pad-" + name.replace("-", "-minus").replace("+", "-plus")
    if (FOLDER / f"{stem}.png").is_file():
        return picture(stem, height)
    legend = lettering(name.title(), round(height * 0.38), INK)
    width = max(height, legend.width + height // 2)
    button = plate((width, height), height // 2, block_coats(CREAM, height // 10, 3)).copy()
    put(button, legend, (width / 2, height * 0.46))
    return button


def draw_prompt(
    surface: pygame.Surface,
    parts: Sequence[pygame.Surface | str],
    at: Point,
    anchor: Anchor = "center",
    size: int = 28,
) -> pygame.Rect:
    """Draw pictures and words side by side on a pill: `[key_cap("z"), picture("jump", 48)]`."""
    shown = [lettering(part, size) if isinstance(part, str) else part for part in parts]
    gap, margin = 12, 22
    width = sum(part.width + gap for part in shown) - gap + 2 * margin
    box = pygame.Rect(0, 0, width, max(part.height for part in shown) + 18)
    setattr(box, anchor, (round(at[0]), round(at[1])))
    draw_pill(surface, box)
    x = box.left + margin
    for part in shown:
        x = put(surface, part, (x, box.centery), "midleft").right + gap
    return box
