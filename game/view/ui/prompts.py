"""Pictures of keys and pad buttons, so that a prompt shows the very thing to press."""

from collections.abc import Sequence

import pygame

from game.view.canvas import Canvas, Image, Painted, Point
from game.view.palette import CREAM, INK
from game.view.ui.panels import block_coats, draw_pill, plate
from game.view.ui.pictures import has_picture, picture
from game.view.ui.text import Anchor, lettering, put
from game.words import cached_words, lazy_in, tr, tr_in

_DRAWN_KEYS = {"left", "right", "up", "down", "return", "backspace"}
_NAMED_KEYS = {
    "space": lazy_in("key", "Space"),
    "escape": lazy_in("key", "Esc"),
    "tab": lazy_in("key", "Tab"),
    "capslock": lazy_in("key", "Caps"),
    "left shift": lazy_in("key", "L Shift"),
    "right shift": lazy_in("key", "R Shift"),
    "left ctrl": lazy_in("key", "L Ctrl"),
    "right ctrl": lazy_in("key", "R Ctrl"),
    "left alt": lazy_in("key", "L Alt"),
    "right alt": lazy_in("key", "R Alt"),
    "left gui": lazy_in("key", "L Gui"),
    "right gui": lazy_in("key", "R Gui"),
    "insert": lazy_in("key", "Insert"),
    "delete": lazy_in("key", "Del"),
    "home": lazy_in("key", "Home"),
    "end": lazy_in("key", "End"),
    "pageup": lazy_in("key", "Page Up"),
    "pagedown": lazy_in("key", "Page Down"),
}


@cached_words(128)
def key_cap(name: str, height: int = 56) -> Image:
    """A key, by the name `pygame.key.name` gives it: `space`, `left`, `z`, `left shift`."""
    name = name.lower()
    if name in _DRAWN_KEYS:
        legend = picture(f"legend-{name}", round(height * 0.56))
    else:
        words = _key_words(name)
        size = round(height * (0.52 if len(words) == 1 else 0.38))
        legend = lettering(words, size, INK)
    width = {"space": 2.5, "return": 1.35, "backspace": 1.35}.get(name, 1) * height
    width = max(round(width), legend.width + round(height * 0.4))
    lip = round(height * 0.13)
    cap = plate((round(width), height), height // 4, block_coats(CREAM, lip, 3))
    return _marked(cap, legend, (height - lip) / 2)


@cached_words(128)
def pad_button(name: str, height: int = 56) -> Image:
    """A pad's button, by SDL's name: `a`, `start`, `dpup`, `leftshoulder`, `leftx-`.

    Face buttons are shown by position, as makers letter them differently. A button with no
    picture is shown by its name.
    """
    stem = "pad-" + name.replace("-", "-minus").replace("+", "-plus")
    if has_picture(stem):
        return picture(stem, height)
    number = name.removeprefix("button ")
    words = name.title() if number == name else tr("Button {number}", number=number)
    legend = lettering(words, round(height * 0.38), INK)
    width = max(height, legend.width + height // 2)
    button = plate((round(width), height), height // 2, block_coats(CREAM, height // 10, 3))
    return _marked(button, legend, height * 0.46)


def _key_words(name: str) -> str:
    """A key that is printed alike everywhere, such as F3, keeps SDL's name."""
    if name in _NAMED_KEYS:
        return tr(_NAMED_KEYS[name])
    if name.startswith("keypad "):
        return tr_in("key", "Num {key}", key=name.removeprefix("keypad ").title())
    return name if name == "ß" else name.title() or "?"


def _marked(block: Image, legend: Image, y: float) -> Image:
    def paint(canvas: Canvas) -> None:
        canvas.put(block, 0, 0)
        put(canvas, legend, (block.width / 2, y))

    return Painted(block.size, paint)


def draw_prompt(
    canvas: Canvas,
    parts: Sequence[Image | str],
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
    draw_pill(canvas, box)
    x = box.left + margin
    for part in shown:
        x = put(canvas, part, (x, box.centery), "midleft").right + gap
    return box
