"""The card's ways of mixing a texture with what is behind it."""

from pygame._sdl2 import video

from game.view.canvas.base import WHITE, Blend, Tint
from game.view.canvas.pixels import faded

ZERO, ONE, SOURCE_COLOUR, SOURCE_ALPHA, INVERSE_SOURCE_ALPHA = 1, 2, 3, 5, 6
TARGET_COLOUR, TARGET_ALPHA, INVERSE_TARGET_ALPHA = 7, 9, 10
ADD, MINIMUM, MAXIMUM = 1, 4, 5
"""SDL's blend factors and operations, for which pygame has no names."""

_mode = video.Renderer.compose_custom_blend_mode
_OVER, _KEEP = (ONE, INVERSE_SOURCE_ALPHA, ADD), (ZERO, ONE, ADD)
MODES: dict[Blend, int] = {
    "normal": _mode(_OVER, _OVER),
    "add": _mode((ONE, ONE, ADD), _KEEP),
    "multiply": _mode((TARGET_COLOUR, INVERSE_SOURCE_ALPHA, ADD), _KEEP),
    "lighten": _mode((ONE, ONE, MAXIMUM), (ONE, ONE, MAXIMUM)),
    "darken": _mode((ONE, ONE, MINIMUM), (ONE, ONE, MINIMUM)),
}
"""How premultiplied colours are blended."""
GLOW = _mode((TARGET_ALPHA, ONE, ADD), _KEEP)
"""Adds a colour wherever something has been drawn."""
FADE = _mode((ZERO, SOURCE_COLOUR, ADD), (ZERO, SOURCE_ALPHA, ADD))
"""Multiplies every channel of what has been drawn."""
UNDER = _mode((INVERSE_TARGET_ALPHA, ONE, ADD), (INVERSE_TARGET_ALPHA, ONE, ADD))
"""Puts a colour behind what has been drawn."""


class Styled:
    """Inside this `with`, a texture is drawn tinted, faded and blended."""

    __slots__ = ("_texture",)

    def __init__(self, texture: video.Texture, tint: Tint, opacity: float, blend: Blend) -> None:
        self._texture = texture
        texture.color = colour = faded(tint, opacity)
        texture.alpha, texture.blend_mode = colour[3], MODES[blend]

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        texture = self._texture
        texture.color, texture.alpha, texture.blend_mode = WHITE, 255, MODES["normal"]
