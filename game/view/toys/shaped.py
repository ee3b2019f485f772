"""What the looks of ground that moves have in common: it is tin, of any shape."""

from weakref import WeakKeyDictionary

from game.sim.level import Level
from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.scenery.materials import TIN
from game.view.scenery.plain import PlainGround, ground_of

_GROUND: WeakKeyDictionary[Level, dict[int, PlainGround]] = WeakKeyDictionary()


def draw_shape(canvas: Canvas, moment: Moment, index: int, toy: Toy) -> None:
    known = _GROUND.setdefault(moment.level, {})
    if index not in known:
        known[index] = ground_of(toy.parts, TIN, shelves=not toy.solid)
    with canvas.shifted(*moment.offset(toy)):
        canvas.put_plane(known[index])
