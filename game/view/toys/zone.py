"""The zone, which is seen only in Tiled and in the overlay."""

from pygame import Rect

from game.view.canvas import Canvas
from game.view.patches import draw_patch
from game.view.sprites import sprite
from game.view.toys.looks import Looks


def draw_viewfinder(canvas: Canvas, box: Rect) -> None:
    draw_patch(canvas, sprite("gate/clock/open"), box, 14, 14)
    canvas.put(sprite("camera"), *box.center)


LOOKS = Looks({}, portrait=draw_viewfinder)
