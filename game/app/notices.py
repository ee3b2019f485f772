"""Messages that appear over any screen, and never wait for an answer."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.view.canvas import Canvas, Image, Painted
from game.view.ui.panels import draw_panel
from game.view.ui.pictures import draw_picture
from game.view.ui.text import draw_text, lettering, put, wrapped
from game.words import cached_words

_MOST = 3
_MOST_LINES = 6
_FADE = 10
_TYPE = 27
_LINE = 36
_WIDEST = 1080
_TOP = 112


@dataclass
class Notice:
    words: str
    icon: str
    lifetime: int | None
    age: int = 0

    @property
    def opacity(self) -> float:
        left = _FADE if self.lifetime is None else self.lifetime - self.age
        return min(self.age + 1, left, _FADE) / _FADE


class Notices:
    """The newest few messages, usually at the top of the stage under the counters."""

    def __init__(self) -> None:
        self._shown: dict[str, Notice] = {}

    def __iter__(self) -> Iterator[str]:
        return (notice.words for notice in self._shown.values())

    @property
    def changing(self) -> bool:
        """Whether any is fading in, or is going to go by itself."""
        return any(each.lifetime is not None or each.age < _FADE for each in self._shown.values())

    def post(
        self, words: str, icon: str = "warning", *, topic: str = "", stay: bool = False
    ) -> None:
        """Show a message for long enough to read, or with `stay` until it is withdrawn.

        It replaces any earlier one with the same topic or words.
        """
        ticks = None if stay else min(120 + 4 * len(words), 720)
        earlier = self._shown.get(topic or words)
        self._shown[topic or words] = Notice(words, icon, ticks, _FADE - 1 if earlier else 0)
        passing = [key for key, notice in self._shown.items() if notice.lifetime is not None]
        for key in passing[:-_MOST]:
            del self._shown[key]

    def withdraw(self, topic: str) -> None:
        self._shown.pop(topic, None)

    def tick(self) -> None:
        for key, notice in list(self._shown.items()):
            notice.age += 1
            if notice.lifetime is not None and notice.age >= notice.lifetime:
                del self._shown[key]

    def draw(self, canvas: Canvas, at_foot: bool = False) -> None:
        """`at_foot`, they keep to the lower half of the stage, and the oldest give way."""
        cards = [(_card(each.words, each.icon), each.opacity) for each in self._shown.values()]
        while at_foot and sum(card.height for card, _ in cards) > canvas.height / 2:
            del cards[0]
        top = canvas.height - sum(card.height for card, _ in cards) if at_foot else _TOP
        for card, opacity in cards:
            top = put(canvas, card, (canvas.width / 2, top), "midtop", opacity).bottom


@cached_words(8)
def _card(words: str, icon: str) -> Image:
    lines = wrapped(words[:1200], _TYPE, _WIDEST)
    if len(lines) > _MOST_LINES:
        lines = (*lines[: _MOST_LINES - 1], "...")
    height = max(len(lines) * _LINE, 52) + 44
    width = 140 + max((lettering(line, _TYPE).width for line in lines), default=0)

    def paint(canvas: Canvas) -> None:
        draw_panel(canvas, (0, 0, width, height), 32)
        draw_picture(canvas, icon, (56, height / 2), 56)
        for row, line in enumerate(lines):
            y = height / 2 + (row - (len(lines) - 1) / 2) * _LINE
            draw_text(canvas, line, (102, y), _TYPE, anchor="midleft")

    return Painted((width, height + 12), paint)
