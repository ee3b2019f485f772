"""Draws what the aids are worth as an SVG bar chart."""

from collections.abc import Sequence
from xml.sax.saxutils import escape

from game.lab.worth import Worth

_WIDTH, _LEFT, _SPAN, _TOP, _ROW = 760, 170, 440, 96, 34
_PAPER, _GRID, _WORDS, _QUIET = "#2b2659", "#3d3679", "#fff3d9", "#b9b0e6"
_OFF, _ON = "#7468c4", "#ffd04f"


def chart_svg(worths: Sequence[Worth]) -> str:
    """A bar for each aid, the most helpful first: success without it, then what it adds."""
    rows = sorted(worths, key=lambda worth: worth.success_off - worth.success_on)
    bottom = _TOP + _ROW * len(rows)
    parts = [
        f'<rect width="{_WIDTH}" height="{bottom + 40}" rx="16" fill="{_PAPER}"/>',
        _text(24, 36, "How often a simulated player succeeds", size=20),
        _bar(_LEFT, 54, 22, _OFF),
        _text(_LEFT + 30, 70, "without the aid", _QUIET),
        _bar(_LEFT + 170, 54, 22, _ON),
        _text(_LEFT + 200, 70, "added by the aid", _QUIET),
    ]
    for percent in range(0, 101, 25):
        x = _LEFT + _SPAN * percent // 100
        parts.append(f'<path d="M{x} {_TOP - 6}V{bottom}" stroke="{_GRID}" stroke-width="2"/>')
        parts.append(_text(x, bottom + 22, f"{percent}%", _QUIET, "middle"))
    for row, worth in enumerate(rows):
        y = _TOP + row * _ROW
        change = f"{worth.success_off:.0%} to {worth.success_on:.0%}"
        parts += [
            _text(_LEFT - 14, y + 16, worth.title, anchor="end"),
            _bar(_LEFT, y, _SPAN * worth.success_on, _ON),
            _bar(_LEFT, y, _SPAN * worth.success_off, _OFF),
            _text(_LEFT + _SPAN + 16, y + 16, change),
        ]
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{bottom + 40}"'
        ' font-family="sans-serif" stroke="none">'
    )
    return "\n".join([opening, *parts, "</svg>\n"])


def _bar(x: int, y: int, length: float, colour: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{length:.1f}" height="22" rx="3" fill="{colour}"/>'


def _text(
    x: int, y: int, words: str, colour: str = _WORDS, anchor: str = "start", size: int = 15
) -> str:
    style = f'fill="{colour}" font-size="{size}" text-anchor="{anchor}"'
    return f'<text x="{x}" y="{y}" {style}>{escape(words)}</text>'
