"""The map's picture as one profile sees it: dark where it has not been, with the trail between."""

from collections.abc import Container, Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame

from game.view.ui.house_plan import OUTLINES
from game.view.ui.palette import CREAM, DUSK, INK, PANEL, RIM, Colour
from game.view.ui.panels import draw_block, draw_plate
from game.view.ui.pictures import draw_picture, painting
from game.view.ui.text import Point, draw_text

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


def draw_token(surface: pygame.Surface, box: pygame.Rect, number: int, colour: Colour) -> None:
    draw_block(surface, box, colour, _TOKEN // 2, 7)
    draw_text(surface, str(number), (box.centerx, box.centery - 5), 38, INK)


def draw_stars(surface: pygame.Surface, found: Container[int], at: Point, size: int) -> None:
    """A level's three stars in a row, with a hollow for each one still to find."""
    for star in range(STARS):
        x = at[0] + (star - 1) * size * 0.94
        draw_picture(surface, "star" if star in found else "star-empty", (x, at[1]), size)


def house_picture(stops: Sequence[Stop]) -> pygame.Surface:
    picture = painting("house").copy()
    dark = pygame.Surface(picture.size, pygame.SRCALPHA)
    for room in OUTLINES.keys() - {stop.room for stop in stops if stop.open}:
        pygame.draw.polygon(dark, DUSK + "98", OUTLINES[room])
    picture.blit(dark)
    for here, there in pairwise(stops):
        if there.room != "attic" or here.room == "attic":  # the way up is the beanstalk
            _draw_dots(picture, pygame.Vector2(here.at), pygame.Vector2(there.at), there.open)
    for stop in stops:
        if not stop.open:
            box = token_box(stop.at).inflate(-12, -12)
            draw_block(picture, box, PANEL, box.width // 2, 5)
            draw_picture(picture, "lock", (box.centerx, box.centery - 3), 36)
    return picture


def _draw_dots(
    surface: pygame.Surface, start: pygame.Vector2, end: pygame.Vector2, bright: bool
) -> None:
    count = max(round(start.distance_to(end) / _STEP), 1)
    size = 12 if bright else 10
    for n in range(count):
        box = pygame.Rect(0, 0, size, size).move_to(center=start.lerp(end, n / count))
        draw_plate(surface, box, size // 2, (INK, 0, 0, 0), (CREAM if bright else RIM, 2, 2, 2))
