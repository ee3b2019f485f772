"""A whole level in one small picture, with its toys as they are when it begins."""

import pygame

from game.sim.party import begin
from game.tiled import LoadedMap
from game.view.canvas import SurfaceCanvas
from game.view.moment import Moment
from game.view.scenery import Costumes, draw_overview
from game.view.toys.painter import ToyPainter


def draw_level(loaded: LoadedMap, zoom: float) -> pygame.Surface:
    """The level at `zoom` pixels to a unit."""
    picture = draw_overview(loaded.scenery, zoom)
    world = begin(loaded.level)
    toys = ToyPainter(loaded.level, Costumes(loaded.scenery))
    toys.draw(SurfaceCanvas(picture, zoom), Moment(loaded.level, world, world, 1, calm=True))
    return picture
