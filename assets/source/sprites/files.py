"""Writes each drawing as an SVG file, whose `viewBox` is the part to keep round its origin."""

from collections.abc import Iterable
from pathlib import Path

from assets.source.sprites.paint import Drawing
from assets.source.svg import document, element, place, render, write

REACH = 190
"""How far from its origin a drawing without a `box` may extend."""
MARGIN = 1
"""A clear rim, which a sprite's edge is smoothed into when it is turned or scaled."""


def text_of(drawing: Drawing) -> str:
    left, top, width, height = drawing.box or measured(drawing.svg)
    return element(
        "svg",
        drawing.svg,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{left} {top} {width} {height}",
    )


def measured(svg: str, reach: int = REACH) -> tuple[int, int, int, int]:
    """The box round a drawing that extends no further than `reach`."""
    page = render(document(2 * reach, 2 * reach, place(svg, x=reach, y=reach)))
    box = page.get_bounding_rect().move(-reach, -reach).inflate(2 * MARGIN, 2 * MARGIN)
    return box.left, box.top, box.width, box.height


def write_all(drawings: Iterable[Drawing], folder: Path) -> None:
    """Leave `folder` holding these drawings and no others."""
    for stale in list(folder.rglob("*.svg")):
        stale.unlink()
    for drawing in drawings:
        write(text_of(drawing), folder / f"{drawing.name}.svg")
