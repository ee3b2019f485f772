"""Writes each drawing as an SVG file, whose `viewBox` is the part to keep round its origin."""

from collections.abc import Iterable
from pathlib import Path

import pygame

from assets.source.sprites.paint import Drawing
from assets.source.svg import document, element, place, render, write

REACH = 190
"""How far from its origin a drawing without a `box` may extend."""
MARGIN = 1
"""A clear rim, which a sprite's edge is smoothed into when it is turned or scaled."""


def text_of(drawing: Drawing) -> str:
    left, top, width, height = drawing.box or _measured(drawing)
    return element(
        "svg",
        drawing.svg,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{left} {top} {width} {height}",
    )


def _measured(drawing: Drawing) -> pygame.Rect:
    page = render(document(2 * REACH, 2 * REACH, place(drawing.svg, x=REACH, y=REACH)))
    return page.get_bounding_rect().move(-REACH, -REACH).inflate(2 * MARGIN, 2 * MARGIN)


def write_all(drawings: Iterable[Drawing], folder: Path) -> None:
    """Leave `folder` holding these drawings and no others."""
    for stale in list(folder.rglob("*.svg")):
        stale.unlink()
    for drawing in drawings:
        write(text_of(drawing), folder / f"{drawing.name}.svg")
