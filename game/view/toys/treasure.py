"""Gems, stars, keys and doors."""

import math

from game.sim.things import Door, Key, Pickup
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.easing import lerp, smooth
from game.view.moment import Moment
from game.view.sprites import posed, sprite
from game.view.toys import fitted
from game.view.toys.sizing import sized

GEM_FRAMES = 12
BOB = 3
"""The most that a pickup floats from its place. Its art has this much room inside its box."""
DOOR_TICKS = 9


def _bob(moment: Moment, x: float) -> float:
    """Neighbours bob a little out of step, so that a row of gems ripples."""
    return 0 if moment.calm else BOB * math.sin(moment.clock / 16 - x / 90)


def draw_glow(canvas: Canvas, moment: Moment, index: int, pickup: Pickup) -> None:
    if not moment.world.is_gone(index):
        canvas.put(sprite(f"glow/{pickup.kind}"), *moment.centre(pickup))


def draw_gem(canvas: Canvas, moment: Moment, index: int, gem: Pickup) -> None:
    if not moment.world.is_gone(index):
        x, y = moment.centre(gem)
        frame = int(moment.clock / 4 + x / 40) % GEM_FRAMES
        canvas.put(sized(f"gem/{frame}", gem), x, y + _bob(moment, x))
        glint = int(moment.clock + 37 * index) % 190 // 3
        if glint < 8 and not moment.calm:
            canvas.put(sprite(f"twinkle-mint/{glint}"), x + 11, y - 13)


def draw_chasers(canvas: Canvas, moment: Moment) -> None:
    """The gems that are on their way to a player."""
    before = {chaser.thing: (chaser.x, chaser.y) for chaser in moment.before.chasers}
    for chaser in moment.world.chasers:
        from_x, from_y = before.get(chaser.thing) or moment.level.things[chaser.thing].box.centre
        x, y = lerp(from_x, chaser.x, moment.alpha), lerp(from_y, chaser.y, moment.alpha)
        canvas.put(sprite("glow/gem"), x / UNIT, y / UNIT)
        canvas.put(sprite(f"gem/{chaser.age * 2 % GEM_FRAMES}"), x / UNIT, y / UNIT)


def draw_star(canvas: Canvas, moment: Moment, index: int, star: Pickup) -> None:
    if not moment.world.is_gone(index):
        x, y = moment.centre(star)
        face = "blink" if moment.clock % 170 > 150 else "awake"
        canvas.put(sized(f"star/{face}", star, turn=8 * math.sin(moment.clock / 22)), x, y)
        _draw_glints(canvas, moment, x, y)


def draw_key(canvas: Canvas, moment: Moment, index: int, key: Key) -> None:
    if not moment.world.is_gone(index):
        x, y = moment.centre(key)
        canvas.put(sized(f"key/{key.lock}", key, turn=10 * math.sin(moment.clock / 18)), x, y)
        _draw_glints(canvas, moment, x, y)


def _draw_glints(canvas: Canvas, moment: Moment, x: float, y: float) -> None:
    if not moment.calm:
        for delay in (0, 16):
            count, age = divmod(int(moment.clock) + delay, 32)
            angle = 2.4 * count + delay
            glint = sprite(f"twinkle-gold/{age // 4}")
            canvas.put(glint, x + 50 * math.cos(angle), y + 50 * math.sin(angle))


def draw_door(canvas: Canvas, moment: Moment, index: int, door: Door) -> None:
    box = moment.rect(door)
    if not moment.world.is_gone(index):
        fitted.draw_door(canvas, box, door.lock)
    elif (age := moment.since("door", index)) < 40:
        fitted.draw_door(canvas, box, door.lock, max(smooth(age / DOOR_TICKS), 0.01))
        x, y = fitted.padlock_of(box)
        flying = posed(f"padlock/{door.lock}", 12 * int(age / 2))
        canvas.put(flying, x + 2 * age, y - 11 * age + 0.7 * age * age)
