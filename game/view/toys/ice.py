"""Ice, of any shape. Pieces that touch are drawn as one."""

from weakref import WeakKeyDictionary

from game.sim.level import Level
from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.moment import Moment, rect_of
from game.view.scenery.materials import ICE, OUTLINE
from game.view.scenery.plain import PlainGround, ground_of
from game.view.toys.looks import Depth, Looks

_ICE: WeakKeyDictionary[Level, PlainGround] = WeakKeyDictionary()


def draw(canvas: Canvas, moment: Moment, index: int, ice: Toy) -> None:
    level = moment.level
    if level not in _ICE:
        pieces = (level.toys[each] for each in level.indices(ice.name))
        _ICE[level] = ground_of((p for toy in pieces if not toy.painted for p in toy.parts), ICE)
    with canvas.clipped(rect_of(ice.box).inflate(2 * OUTLINE + 2, 2 * OUTLINE + 2)):
        canvas.put_plane(_ICE[level])


LOOKS = Looks({Depth.GROUND: draw}, overhang=2 * OUTLINE)
