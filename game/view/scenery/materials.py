"""What ground that has no art of its own can be made of."""

from typing import NamedTuple

OUTLINE, EDGING, PLANK = 4, 22, 18
"""The thickness of the ink, of the strip along an open top, and of a shelf."""
BAND = 4
"""That of the strip's shine, and of its shade."""


class Material(NamedTuple):
    pattern: str
    """The sprite that fills it."""
    edging: str
    shine: str
    shade: str
    bracket: str | None = None
    """The sprite that holds up a shelf of it."""


WOOD = Material("plain/boards", "#e5a662", "#ffdfa3", "#c4854a", "plain/bracket")
ICE = Material("plain/ice", "#e4f9ff", "#ffffff", "#8fd0f0")
TIN = Material("plain/tin", "#e5a662", "#ffdfa3", "#c4854a")
"""Whatever moves."""
