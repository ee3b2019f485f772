"""The story's pictures, in assets/story. None is read until a scene asks for it."""

from functools import lru_cache

from game.paths import ASSETS
from game.view.canvas import Image, Svg

FOLDER = ASSETS / "story"


@lru_cache(maxsize=256)
def art(name: str) -> Image:
    """The picture with a name such as `teddy/head/happy`."""
    return Svg.load(FOLDER / f"{name}.svg")
