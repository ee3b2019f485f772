"""The robots' parts, the toys and the effects: an SVG file each, in assets/sprites."""

import os
from collections.abc import Iterator
from functools import cache

from game.paths import ASSETS
from game.view.canvas import Image, Svg

FOLDER = ASSETS / "sprites"


@cache
def sprite(name: str) -> Image:
    """The sprite with a name such as `gem/3`."""
    return Svg.load(FOLDER / f"{name}.svg")


@cache
def reward(name: str) -> Image:
    """A hat, a paint, a trail or a toy of the shelf. Unlike sprites, few are ever needed."""
    return Svg.load(ASSETS / "rewards" / f"{name}.svg")


def names(prefix: str = "") -> list[str]:
    """The name of every sprite that starts with `prefix`."""
    return [name for name in _names() if name.startswith(prefix)]


def every_sprite() -> Iterator[Image]:
    """Each is found and read only as it is asked for."""
    return map(sprite, _walk())


@cache
def _names() -> list[str]:
    return sorted(_walk())


def _walk(prefix: str = "") -> Iterator[str]:
    for name in sorted(os.listdir(FOLDER / prefix)):  # noqa: PTH208 (Paths slow the launch)
        if name.endswith(".svg"):
            yield prefix + name.removesuffix(".svg")
        elif (FOLDER / prefix / name).is_dir():
            yield from _walk(f"{prefix}{name}/")
