"""Composes SVG from Python and rasterises it.

pygame's loader draws shapes, strokes, transforms, opacity and `userSpaceOnUse` gradients. It
silently ignores clip paths, masks, filters, text, `<use>` and patterns. Write colours `#rrggbb`.
Attributes are keywords with `_` for `-`: `rect(0, 0, 9, 9, RED, stroke_width=2)`.
"""

import re
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import Any

import pygame

ROOT = Path(__file__).resolve().parents[2]

INK = "#2a1f3d"
"""The outline of everything that can be touched."""

Value = str | float

_LONG_NUMBER = re.compile(r"\d+\.\d{4,}(e-\d+)?")


def outline(width: float = 4, colour: str = INK) -> dict[str, Any]:
    """Attributes for a bold, rounded outline."""
    return {
        "stroke": colour,
        "stroke_width": width,
        "stroke_linejoin": "round",
        "stroke_linecap": "round",
    }


def element(name: str, /, *children: str, **attributes: Value) -> str:
    """Any element."""
    written = " ".join(f'{key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name} {written}>{''.join(children)}</{name}>"


def group(*children: str, **attributes: Value) -> str:
    return element("g", *children, **attributes)


def place(*children: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> str:
    """The children scaled, turned clockwise by degrees, then moved to (x, y)."""
    return group(*children, transform=f"translate({x} {y}) rotate({turn}) scale({scale})")


def rect(x: float, y: float, w: float, h: float, fill: str, r: float = 0, **more: Value) -> str:
    return element("rect", x=x, y=y, width=w, height=h, rx=r, fill=fill, **more)


def circle(x: float, y: float, r: float, fill: str, **more: Value) -> str:
    return element("circle", cx=x, cy=y, r=r, fill=fill, **more)


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, **more: Value) -> str:
    return element("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **more)


def path(d: str, fill: str = "none", **more: Value) -> str:
    return element("path", d=d, fill=fill, **more)


def line(d: str, colour: str, width: float, **more: Value) -> str:
    """A round-ended stroke along the path `d`."""
    return element("path", d=d, fill="none", **outline(width, colour), **more)


def polygon(points: Iterable[tuple[float, float]], fill: str, **more: Value) -> str:
    corners = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
    return element("polygon", points=corners, fill=fill, **more)


def mix(colour: str, other: str, amount: float) -> str:
    """`colour` moved that fraction of the way to `other`."""
    mixed = pygame.Color(colour).lerp(other, amount)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"


def document(width: float, height: float, *children: str) -> str:
    return element(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
    )


def render(svg: str, scale: float = 1) -> pygame.Surface:
    """Rasterise a document at `scale` pixels to a unit."""
    picture = pygame.image.load(BytesIO(svg.encode()), "picture.svg")
    if scale == 1:
        return picture
    size = (round(picture.width * scale), round(picture.height * scale))
    return pygame.image.load_sized_svg(BytesIO(svg.encode()), size)


def save(picture: pygame.Surface, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(picture, file)


def write(svg: str, file: Path) -> None:
    """Save a document for the game to rasterise, with its numbers cut to what can be seen."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(shortened(svg), encoding="utf-8", newline="\n")


def shortened(svg: str) -> str:
    return _LONG_NUMBER.sub(lambda number: f"{round(float(number[0]), 3) + 0:g}", svg) + "\n"
