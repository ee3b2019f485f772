"""Spikes, drawn as tacks."""

from weakref import WeakKeyDictionary

from game.sim.level import Level
from game.sim.toy import Toy
from game.sim.units import Box
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.toys.looks import Depth, Looks
from game.view.toys.sizing import draw_sized

_POINTING: WeakKeyDictionary[Level, dict[int, str]] = WeakKeyDictionary()


def draw(canvas: Canvas, moment: Moment, index: int, spikes: Toy) -> None:
    known = _POINTING.setdefault(moment.level, {})
    if index not in known:
        known[index] = pointing(moment.level, spikes.box)
    draw_sized(canvas, f"spikes/{known[index]}", spikes, *moment.centre(spikes))


def pointing(level: Level, box: Box) -> str:
    """Spikes in `box` point away from the floor, ceiling or wall that they are stuck to."""
    core = box.grown(-min(box.width, box.height) // 4)
    for way, dx, dy in (("up", 0, 1), ("down", 0, -1), ("right", -1, 0), ("left", 1, 0)):
        beside = core.moved(dx * box.width // 2, dy * box.height // 2)
        if level.solids_in(beside) or (way == "up" and level.shelves_in(beside)):
            return way
    return "up"


LOOKS = Looks({Depth.DANGER: draw})
