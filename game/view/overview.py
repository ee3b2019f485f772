"""A whole level in one small picture, with its toys as they are when it begins."""

from math import ceil

import pygame

from game.sim.party import begin
from game.tiled import LoadedMap
from game.view.canvas import Canvas
from game.view.moment import Moment, box_of
from game.view.scenery import Costumes, draw_overview
from game.view.toys.looks import OVERHANG
from game.view.toys.painter import ToyPainter

_PANE = 1792
"""Things are drawn at full size, in squares of this many units, and then shrunk."""


def draw_level(loaded: LoadedMap, zoom: float) -> pygame.Surface:
    """The level at `zoom` pixels to a unit."""
    picture = draw_overview(loaded.scenery, zoom)
    world = begin(loaded.level)
    moment = Moment(loaded.level, world, world, 1, calm=True)
    toys = ToyPainter(loaded.level, Costumes(loaded.scenery))
    pane, side = pygame.Surface((_PANE, _PANE), pygame.SRCALPHA), ceil(_PANE * zoom)
    width, height = loaded.scenery.size
    for left in range(0, ceil(width), _PANE):
        for top in range(0, ceil(height), _PANE):
            canvas = Canvas(pane, left, top)
            if loaded.level.toys_in(box_of(canvas.view.inflate(2 * OVERHANG, 2 * OVERHANG))):
                pane.fill((0, 0, 0, 0))
                toys.draw(canvas, moment)
                small = pygame.transform.smoothscale(pane.premul_alpha(), (side, side))
                at = round(left * zoom), round(top * zoom)
                picture.blit(small, at, special_flags=pygame.BLEND_PREMULTIPLIED)
    return picture
