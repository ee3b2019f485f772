"""Enemies, and the hazards that are not alive."""

import math
from weakref import WeakKeyDictionary

from game.sim.level import Level
from game.sim.things import Enemy, Hazard
from game.sim.track import HOP_AIR_TICKS, HOP_TICKS
from game.sim.units import UNIT, Box
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.sprites import posed, sprite
from game.view.toys.sizing import scale_of, sized

STEPS = 16
STRIDE = 32
"""The units that a walker covers in its `STEPS` frames."""
FLAPS = SAW_FRAMES = 6
FLAT_TICKS, TUMBLE_TICKS = 7, 60

_POINTING: WeakKeyDictionary[Level, dict[int, str]] = WeakKeyDictionary()


def walk_frame(distance: float) -> int:
    """The frame for a creature that has come that far in the direction it faces."""
    return round(distance * STEPS / STRIDE) % STEPS


def _facing(moment: Moment, creature: Hazard, ticks_ahead: int = 1) -> int:
    """The way it is about to go or, if it is not going anywhere, toward the nearest player."""
    tick = moment.world.tick - 1
    way = creature.track.at(tick + ticks_ahead)[0] - creature.track.at(tick)[0]
    if not way:
        x = creature.box_at(tick).centre[0]
        way = min((player.x - x for player in moment.world.players), key=abs)
    return 1 if way > 0 else -1


def draw_walker(canvas: Canvas, moment: Moment, index: int, creature: Hazard) -> None:
    """A walker or a spiky."""
    if moment.world.is_gone(index):
        return
    x, y = moment.centre(creature)
    facing = _facing(moment, creature)
    frame = walk_frame(facing * moment.offset(creature)[0] / max(scale_of(creature)[0], 0.1))
    _draw_shadow(canvas, *moment.feet(creature), 0)
    canvas.put(sized(f"{creature.kind}/{frame}", creature, facing < 0), x, y)


def draw_flyer(canvas: Canvas, moment: Moment, index: int, flyer: Enemy) -> None:
    if not moment.world.is_gone(index):
        frame = int(moment.now / (5 if moment.calm else 1.5) + index) % FLAPS
        canvas.put(
            sized(f"flyer/{frame}", flyer, _facing(moment, flyer) < 0), *moment.centre(flyer)
        )


def draw_hopper(canvas: Canvas, moment: Moment, index: int, hopper: Enemy) -> None:
    if moment.world.is_gone(index):
        return
    into_hop = (moment.world.tick + hopper.track.head_start) % HOP_TICKS if hopper.track.hop else 20
    flown = into_hop - (HOP_TICKS - HOP_AIR_TICKS)
    if flown > 0:
        pose = "rise" if flown < HOP_AIR_TICKS / 2 else "fall"
    elif flown > -12 or into_hop < 6:
        pose = "crouch"  # The warning that it is about to go.
    else:
        pose = "puff" if moment.clock % 20 > 10 else "sit"
    if flown <= 0:
        _draw_shadow(canvas, *moment.feet(hopper), 1)
    facing = _facing(moment, hopper, max(2 - flown, 1))
    canvas.put(sized(f"hopper/{pose}", hopper, facing < 0), *moment.centre(hopper))


def draw_stomped(canvas: Canvas, moment: Moment, index: int, enemy: Enemy) -> None:
    """Flattened for a moment where it was stomped; then it tumbles off the stage."""
    age = moment.since("stomp", index)
    if age > TUMBLE_TICKS or not moment.world.is_gone(index):
        return
    box = enemy.box_at(moment.world.tick - math.ceil(age))
    x, y = box.centre[0] / UNIT, box.centre[1] / UNIT
    wide, tall = scale_of(enemy)
    name, away = f"dazed/{enemy.kind}", 1 if index % 2 else -1
    if age < FLAT_TICKS:
        canvas.put(posed(name, 0, away < 0, 1.3 * wide, 0.5 * tall), x, y + box.height / UNIT / 4)
    elif not moment.calm:
        age -= FLAT_TICKS
        tumbling = posed(name, min(20 * int(age / 1.5), 180), away < 0, wide, tall)
        canvas.put(tumbling, x + 3 * away * age, y - 9 * age + 0.55 * age * age)


def _draw_shadow(canvas: Canvas, x: float, y: float, size: int) -> None:
    canvas.put_within(sprite(f"shadow/{size}"), x, y + 3, (x - 50, y, 100, 16))


def draw_saw(canvas: Canvas, moment: Moment, index: int, saw: Hazard) -> None:
    frame = int(moment.now / (4 if moment.calm else 1)) % SAW_FRAMES
    canvas.put(sized(f"saw/{frame}", saw), *moment.centre(saw))


def draw_spikes(canvas: Canvas, moment: Moment, index: int, tacks: Hazard) -> None:
    known = _POINTING.setdefault(moment.level, {})
    if index not in known:
        known[index] = pointing(moment.level, tacks.box)
    canvas.put(sized(f"spikes/{known[index]}", tacks), *moment.centre(tacks))


def pointing(level: Level, box: Box) -> str:
    """Tacks in `box` point away from the floor, ceiling or wall that they are stuck to."""
    core = box.grown(-min(box.width, box.height) // 4)
    for way, dx, dy in (("up", 0, 1), ("down", 0, -1), ("right", -1, 0), ("left", 1, 0)):
        beside = core.moved(dx * box.width // 2, dy * box.height // 2)
        if level.solids_in(beside) or (way == "up" and level.shelves_in(beside)):
            return way
    return "up"
