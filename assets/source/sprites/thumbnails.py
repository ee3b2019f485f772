"""A picture of each class at the size of its art box, for Tiled's tileset of toys."""

from pathlib import Path

import pygame

from assets.source.svg import save
from game.sim.level import Level
from game.sim.party import begin
from game.sim.toys.boss import Boss
from game.sim.units import UNIT
from game.tiled.project import ToyTile, toy_tiles
from game.view.canvas import SurfaceCanvas, pixels
from game.view.moment import Moment, rect_of
from game.view.robots.portrait import draw_robot
from game.view.toys.badge import draw_lamp
from game.view.toys.looks import Depth, looks_of

SIDE = 1400
"""Of the sheet that each is drawn in the middle of."""
SPARE = 12
"""What overhangs its box by more than this is squeezed to fit, and anything less is cut off."""
LARGE = 70_000
"""In pixels."""


def picture(tile: ToyTile) -> pygame.Surface:
    canvas = SurfaceCanvas(pixels.blank((SIDE, SIDE)))
    box = tile.box.moved(SIDE * UNIT // 2, SIDE * UNIT // 2)
    rect = rect_of(box)
    if tile.kind.toy is None:
        draw_robot(canvas, 0, rect.midbottom)
    elif portrait := looks_of(tile.kind.name).portrait:
        portrait(canvas, rect)
        if issubclass(tile.kind.toy, Boss):
            draw_lamp(canvas, tile.value, True, None, rect.centerx, rect.bottom - 30)
    else:
        toy = tile.kind.toy(box, **tile.settings)
        level = Level(SIDE * UNIT, SIDE * UNIT, (SIDE * UNIT, 0), toys=[toy])
        moment = Moment(level, begin(level), begin(level), 1, calm=True)
        for depth, paint in sorted(looks_of(toy.name).coats.items()):
            if depth > Depth.WIND:
                with canvas.clipped(rect if depth == Depth.BADGE else canvas.view):
                    paint(canvas, moment, 0, toy)
    drawn = canvas.surface.get_bounding_rect(64)
    if tile.kind.toy and rect.inflate(2 * SPARE, 2 * SPARE).contains(drawn):
        return pixels.unmultiplied(canvas.surface.subsurface(rect))
    return pixels.unmultiplied(pixels.resized(canvas.surface.subsurface(drawn), rect.size))


def _compact(art: pygame.Surface) -> pygame.Surface:
    """A boss's picture has sixteen steps of each colour, which halves its file."""
    if art.width * art.height > LARGE:
        colours = pygame.surfarray.pixels3d(art)
        colours[:] = colours // 16 * 17
    return art


def write(folder: Path) -> None:
    for tile in toy_tiles():
        save(_compact(picture(tile)), folder / f"{tile.name}.png")
