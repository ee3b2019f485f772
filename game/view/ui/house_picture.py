"""The map's picture as one profile sees it: dark where it has not been, with the trail between."""

from collections.abc import Container, Sequence
from functools import cache
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

import pygame

from game.view.canvas import Canvas, Image, Point, Svg
from game.view.ui.house_plan import OUTLINES
from game.view.ui.palette import CREAM, DUSK, INK, PANEL, RIM, Colour
from game.view.ui.panels import draw_block, plate
from game.view.ui.pictures import draw_picture, painting
from game.view.ui.text import draw_text

STARS = 3
"""How many each level of the campaign hides."""
_TOKEN = 70
_STEP = 15
"""The distance between the trail's dots."""


class Stop(NamedTuple):
    """A level on the trail."""

    room: str
    at: tuple[int, int]
    open: bool


def token_box(centre: tuple[int, int]) -> pygame.Rect:
    return pygame.Rect(0, 0, _TOKEN, _TOKEN).move_to(center=centre)


def draw_token(canvas: Canvas, box: pygame.Rect, number: int, colour: Colour) -> None:
    draw_block(canvas, box, colour, _TOKEN // 2, 7)
    draw_text(canvas, str(number), (box.centerx, box.centery - 5), 38, INK)


def draw_stars(canvas: Canvas, found: Container[int], at: Point, size: int) -> None:
    """A level's three stars in a row, with a hollow for each one still to find."""
    for star in range(STARS):
        x = at[0] + (star - 1) * size * 0.94
        draw_picture(canvas, "star" if star in found else "star-empty", (x, at[1]), size)


class HousePicture:
    def __init__(self, stops: Sequence[Stop]) -> None:
        self._stops = stops
        self._dark = sorted(OUTLINES.keys() - {stop.room for stop in stops if stop.open})
        self._dots: dict[bool, list[Point]] = {False: [], True: []}
        for here, there in pairwise(stops):
            if there.room != "attic" or here.room == "attic":  # the way up is the beanstalk
                start = pygame.Vector2(here.at)
                count = max(round(start.distance_to(there.at) / _STEP), 1)
                spots = (start.lerp(there.at, n / count) for n in range(count))
                self._dots[there.open] += [(x, y) for x, y in spots]

    def draw(self, canvas: Canvas) -> None:
        canvas.put(painting("house"), 0, 0)
        for room in self._dark:
            canvas.put(_darkness(room), 0, 0)
        for bright, spots in self._dots.items():
            size = 12 if bright else 10
            dot = plate(
                (size, size), size // 2, ((INK, 0, 0, 0), (CREAM if bright else RIM, 2, 2, 2))
            )
            canvas.put_each(dot, [(x - size / 2, y - size / 2) for x, y in spots])
        for stop in self._stops:
            if not stop.open:
                box = token_box(stop.at).inflate(-12, -12)
                draw_block(canvas, box, PANEL, box.width // 2, 5)
                draw_picture(canvas, "lock", (box.centerx, box.centery - 3), 36)


@cache
def _darkness(room: str) -> Image:
    xs, ys = zip(*OUTLINES[room], strict=True)
    left, top = floor(min(xs)), floor(min(ys))
    corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in OUTLINES[room])
    shape = f'<polygon points="{corners}" fill="{DUSK}" fill-opacity="0.6"/>'
    return Svg(shape, (left, top, ceil(max(xs)) - left, ceil(max(ys)) - top))
