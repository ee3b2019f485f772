"""What the looks of every boss have in common."""

from game.sim.toys.boss import Boss
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks


def draw(canvas: Canvas, moment: Moment, index: int, boss: Boss) -> None:
    """As an enlarged walker, which fills its box."""
    if boss.is_beaten(moment.world, index):
        return
    (x, y), (width, height) = moment.roamed(boss, index), boss.size
    way = boss.way(boss.hits(moment.world, index))
    y -= boss.box.height / UNIT / 2
    canvas.put(sprite("walker/0"), x, y, 0, way < 0, width / 96, height / 72)


BOSS = Looks({Depth.SIGN: draw}, badge=None)
