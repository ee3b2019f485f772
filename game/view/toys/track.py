"""The path that a toy follows."""

from itertools import pairwise

from pygame import Vector2

from game.sim.toy import Toy
from game.sim.track import STILL
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.sprites import sprite

DOT_GAP = 26


def draw_track(canvas: Canvas, moment: Moment, index: int, toy: Toy) -> None:
    """A dotted line along its path, with a stud at each corner."""
    if toy.track is STILL:
        return
    home = Vector2(toy.box.centre)
    corners = [(home + point) / UNIT for point in toy.track.points]
    dot = sprite("track/danger" if toy.harm_radius else "track/dot")
    seen = canvas.view.inflate(DOT_GAP, DOT_GAP)
    for start, end in pairwise(corners):
        if start != end and (part := seen.clipline(start, end)):
            length = start.distance_to(end)
            gap = length / max(round(length / DOT_GAP), 1)
            first, last = sorted(round(start.distance_to(point) / gap) for point in part)
            (x, y), (dx, dy) = start, (end - start) * (gap / length)
            canvas.put_each(dot, [(x + n * dx, y + n * dy) for n in range(first, last + 1)])
    for corner in corners:
        canvas.put(sprite("track/end"), *corner)
