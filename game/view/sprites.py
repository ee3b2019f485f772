"""The robots' parts, the toys and the effects: an SVG file each, in assets/sprites."""

from collections.abc import Iterator
from functools import cache
from glob import glob

from game.paths import ASSETS
from game.view.canvas import Image, Svg

FOLDER = ASSETS / "sprites"


@cache
def sprite(name: str) -> Image:
    """The sprite with a name such as `gem/3`."""
    return Svg.load(FOLDER / f"{name}.svg")


def names(prefix: str = "") -> list[str]:
    """The name of every sprite that starts with `prefix`."""
    return [name for name in _names() if name.startswith(prefix)]


def every_sprite() -> Iterator[Image]:
    """Each is read only as it is asked for."""
    return map(sprite, _names())


@cache
def _names() -> list[str]:
    files = glob("**/*.svg", root_dir=FOLDER, recursive=True)  # noqa: PTH207 (Paths slow the launch)
    return sorted(file.removesuffix(".svg").replace("\\", "/") for file in files)
