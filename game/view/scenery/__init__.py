"""Draws a level's Tiled layers: everything on the stage that is not a player or a thing."""

from game.view.scenery.checking import image_problems
from game.view.scenery.costumes import Costumes
from game.view.scenery.layers import Instant
from game.view.scenery.painter import SceneryPainter
from game.view.scenery.whole import draw_overview, draw_whole_map

__all__ = [
    "Costumes",
    "Instant",
    "SceneryPainter",
    "draw_overview",
    "draw_whole_map",
    "image_problems",
]
