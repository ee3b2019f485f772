"""What is behind everything: the map's background colour or, lacking one, night-time wallpaper."""

from pygame import Rect

from game.tiled.document import Colour
from game.view.canvas import Canvas
from game.view.patches import draw_tiled
from game.view.sprites import sprite

HEM = "#5a4d8a"
"""The colour at the foot of the wallpaper, which goes on below it."""
_PARALLAX = 0.35


def draw_backdrop(canvas: Canvas, area: Rect, colour: Colour | None) -> None:
    """Cover `area` of the level."""
    if colour is not None:
        canvas.fill(colour[:3], area)
        return
    paper, (left, top) = sprite("plain/wallpaper"), canvas.corner
    with canvas.shifted(left * (1 - _PARALLAX), top, area):
        view = canvas.view
        canvas.fill(HEM, (view.left, paper.height, view.width, max(view.bottom - paper.height, 0)))
        draw_tiled(canvas, paper, Rect(view.left, 0, view.width, paper.height), 0, 0)
