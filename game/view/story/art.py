"""The story's pictures, in assets/story. None is read until a scene asks for it."""

from game.paths import ASSETS
from game.view.canvas import Image, Svg

FOLDER = ASSETS / "story"

_loaded: dict[tuple[str, float], Image] = {}


def art(name: str, size: float = 1) -> Image:
    """The picture with a name such as `teddy/head/happy`, that many times as large as drawn."""
    if (name, size) not in _loaded:
        height = None if size == 1 else art(name).height * size
        _loaded[name, size] = Svg.load(FOLDER / f"{name}.svg", height)
    return _loaded[name, size]


def release_art() -> None:
    """Give back the memory of a scene's close shots, which is far more than a level's sprites."""
    for image in _loaded.values():
        image.rasters = {}
    _loaded.clear()
