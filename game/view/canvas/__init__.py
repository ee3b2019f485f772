"""The one way to draw: a `Canvas`, and the images that go on it.

It has two back ends, and nothing that draws knows which it has. `SurfaceCanvas` blends on the
processor. `game.view.canvas.card.CardCanvas` draws textures through SDL's renderer.
"""

from game.view.canvas.base import WHITE, Blend, Canvas, Plane, Point, Tint
from game.view.canvas.image import Bitmap, Image
from game.view.canvas.painted import Painted
from game.view.canvas.software import SurfaceCanvas
from game.view.canvas.svg import Refined, Svg

__all__ = [
    "WHITE",
    "Bitmap",
    "Blend",
    "Canvas",
    "Image",
    "Painted",
    "Plane",
    "Point",
    "Refined",
    "SurfaceCanvas",
    "Svg",
    "Tint",
]
