"""A small level with living pieces in it, for a robot to run through."""

import pygame

from game.tiled import load_map
from tests.tiled.maps import (
    RED,
    START,
    item,
    objects,
    point,
    properties,
    sheet,
    write_map,
)
from tests.view.show import GROUND, Show

FRAMES = "".join(f'<frame tileid="{number}" duration="100"/>' for number in (2, 1, 3))
ANIMATED = 3
"""The gid of a tile that is blue, then green, then yellow."""


def prop(x=500, y=GROUND, gid=1, size=(56, 112), id=60, **values):
    """A red block, unless it is another `gid`."""
    return item("", x, y, properties(**values), id=id, gid=gid, width=size[0], height=size[1])


def write_house(folder, *behind, front="", tile=None, toys="", **values):
    """`tile` is the red tile's properties, and `values` the map's."""
    tiles = f'<tile id="0">{properties(**tile or {})}</tile>'
    tiles += f'<tile id="2"><animation>{FRAMES}</animation></tile>'
    layers = [
        objects(part, name="props") if part.startswith("<object ") else part for part in behind
    ]
    floor = item("solid", 0, GROUND, id=2, width=1680, height=168)
    things = objects(START, floor, point("goal", 1600, 170, id=3), toys)
    parts = properties(**values), sheet(folder, tiles), *layers, things, front
    return write_map(folder, *parts, backgroundcolor="#404040")


def house(folder, *behind, calm=False, players=1, **more):
    return Show(load_map(write_house(folder, *behind, **more)), players, calm=calm)


def patch_of(picture, colour=RED):
    """The rectangle round all of a colour, in a level whose camera hardly moves."""
    rects = pygame.mask.from_threshold(picture, colour, (12, 12, 12, 255)).get_bounding_rects()
    return rects[0].unionall(rects) if rects else pygame.Rect()


def noises(show, ticks, *buttons):
    return [noise for _ in show.ticks(ticks, *buttons) for noise in show.stage.noises]
