"""What the looks of every enemy have in common."""

import math

from game.sim.toy import Toy
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.moment import NEVER, Moment
from game.view.sprites import sprite
from game.view.toys.sizing import draw_sized, scale_of
from game.view.toys.standing import stood

STEPS = 16
STRIDE = 32
"""The units that a walking enemy covers in its `STEPS` frames."""
FLAT_TICKS, TUMBLE_TICKS = 7, 60
ON_ITS_BACK = 0.5, -0.2
"""Where the badge of a channel goes."""


def walk_frame(distance: float) -> int:
    """The frame for an enemy that has come that far in the direction it faces."""
    return round(distance * STEPS / STRIDE) % STEPS


def facing(moment: Moment, enemy: Toy, ticks_ahead: int = 1) -> int:
    """The way it is about to go or, if it is not going anywhere, toward the nearest player."""
    tick = enemy.time(moment.world) - 1
    way = enemy.track.at(tick + ticks_ahead)[0] - enemy.track.at(tick)[0]
    if not way:
        x = enemy.box_at(tick).centre[0]
        way = min((player.x - x for player in moment.world.players), key=abs)
    return 1 if way > 0 else -1


def draw_walking(canvas: Canvas, moment: Moment, index: int, enemy: Toy) -> None:
    if moment.world.is_gone(index):
        return
    way = facing(moment, enemy)
    frame = walk_frame(way * moment.offset(enemy)[0] / max(scale_of(enemy)[0], 0.1))
    x, y, turn = stood(moment, enemy)
    if not turn:
        draw_shadow(canvas, x, y, 0)
    middle = upright(x, y, enemy, turn)
    draw_sized(canvas, f"{enemy.name}/{frame}", enemy, *middle, way * turn, way < 0)


def upright(x: float, y: float, toy: Toy, turn: float) -> tuple[float, float]:
    """The middle of a toy whose feet are at (x, y), on ground at that angle."""
    up, angle = toy.box.height / UNIT / 2, math.radians(turn)
    return x + up * math.sin(angle), y - up * math.cos(angle)


def draw_stomped(canvas: Canvas, moment: Moment, index: int, enemy: Toy) -> None:
    """Flattened for a moment where it was beaten; then it tumbles off the stage."""
    when, x, y = max(moment.happened.get((kind, index), NEVER) for kind in ("stomp", "knock"))
    age = max(moment.now - when, 0)
    if age > TUMBLE_TICKS or enemy.is_there(moment.world, index):
        return
    wide, tall = scale_of(enemy)
    dazed, away = sprite(f"dazed/{enemy.name}"), 1 if index % 2 else -1
    if age < FLAT_TICKS:
        canvas.put(dazed, x, y + enemy.box.height / UNIT / 4, 0, away < 0, 1.3 * wide, 0.5 * tall)
    elif not moment.calm:
        age -= FLAT_TICKS
        x, y = x + 3 * away * age, y - 9 * age + 0.55 * age * age
        canvas.put(dazed, x, y, min(13 * age, 180), away < 0, wide, tall)


def draw_shadow(canvas: Canvas, x: float, y: float, size: int) -> None:
    canvas.put_within(sprite(f"shadow/{size}"), x, y + 3, (x - 50, y, 100, 16))
