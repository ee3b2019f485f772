"""Toys that carry, fling, blow or give way, and the tracks that some of them follow."""

import math
from itertools import pairwise

from pygame import Vector2

from game.sim.things import Conveyor, Crumble, Fan, Parcel, Platform, Ring, Spring, Thing
from game.sim.track import STILL
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.easing import clamp, smooth
from game.view.moment import Moment, rect_of
from game.view.sprites import posed, sprite
from game.view.toys import fitted
from game.view.toys.sizing import LARGEST, sized

FRAMES = 6
DOT_GAP = 26
LANE, GUST_GAP = 28, 140
"""Wind blows in lanes this wide, with a gust every so often along each."""
FALL_TICKS = 22
DIRECTIONS = {(0, -1): "up", (-1, 0): "left", (1, 0): "right"}


def draw_track(canvas: Canvas, moment: Moment, index: int, thing: Thing) -> None:
    """A dotted line along its path, with a stud at each corner."""
    if thing.track is STILL:
        return
    home = Vector2(thing.box.centre)
    corners = [(home + point) / UNIT for point in thing.track.points]
    dot = sprite("track/danger" if thing.kind == "saw" else "track/dot")
    seen = canvas.view.inflate(DOT_GAP, DOT_GAP)
    for start, end in pairwise(corners):
        if start != end and (part := seen.clipline(start, end)):
            length = start.distance_to(end)
            gap = length / max(round(length / DOT_GAP), 1)
            first, last = sorted(round(start.distance_to(point) / gap) for point in part)
            (x, y), (dx, dy) = start, (end - start) * (gap / length)
            canvas.put_each(dot, [(x + n * dx, y + n * dy) for n in range(first, last + 1)])
    for corner in corners:
        canvas.put(sprite("track/end"), *corner)


def draw_spring(canvas: Canvas, moment: Moment, index: int, spring: Spring) -> None:
    age = moment.since("spring", index)
    twang = 44 * math.sin(age * 0.55 - 0.4) * math.exp(-age / 9)
    height = 4 * round(clamp(40 + twang, 24, 72) / 4)
    canvas.put(sized(f"spring/{height}", spring), *moment.feet(spring))


def draw_mover(canvas: Canvas, moment: Moment, index: int, mover: Platform) -> None:
    fitted.draw_mover(canvas, moment.rect(mover), sum(moment.offset(mover)))


def draw_parcel(canvas: Canvas, moment: Moment, index: int, parcel: Parcel) -> None:
    box = moment.rect(parcel)
    wing = f"wing/{int(moment.clock / 5 + index) % FRAMES}"
    canvas.put(sprite(wing), box.right - 9, box.centery + 8)
    canvas.put(sprite(wing, True), box.left + 9, box.centery + 8)
    canvas.put(sized("parcel", parcel), *box.center)


def draw_ring(canvas: Canvas, moment: Moment, index: int, ring: Ring) -> None:
    age = moment.since("fling", index)
    tug = 0 if moment.calm else 16 * math.sin(age * 0.5) * math.exp(-age / 10)
    x, y = moment.centre(ring)
    canvas.put(sized("ring", ring), x, y + tug)


def draw_crumble(canvas: Canvas, moment: Moment, index: int, block: Crumble) -> None:
    box = moment.rect(block)
    if moment.world.is_gone(index):
        fitted.draw_biscuits(canvas, box, "gone")
        if (age := moment.since("crumble", index)) < FALL_TICKS:
            size = 1 - int(age / 3) * 3 / FALL_TICKS
            fitted.draw_biscuits(canvas, box.move(0, 0.4 * age * age), "cracked", size=size)
    elif timer := next((timer for timer in moment.world.timers if timer.thing == index), None):
        rattle = round((1.5 + 2.5 * timer.age / max(block.holds, 1)) * math.sin(timer.age * 1.7))
        fitted.draw_biscuits(canvas, box, "cracked", 0 if moment.calm else rattle)
    else:
        grown = 0.6 + 0.4 * smooth(int(min(moment.since("return", index), 6)) / 6)
        fitted.draw_biscuits(canvas, box, "whole", size=grown)


def draw_conveyor(canvas: Canvas, moment: Moment, index: int, belt: Conveyor) -> None:
    way = (belt.speed > 0) - (belt.speed < 0)
    fitted.draw_conveyor(canvas, moment.rect(belt), moment.time * belt.speed / UNIT, way)


def draw_fan(canvas: Canvas, moment: Moment, index: int, fan: Fan) -> None:
    box = moment.rect(fan)
    wide, tall = (
        (box.width / 56, box.height / 112)
        if fan.direction[0]
        else (box.width / 112, box.height / 56)
    )
    frame = int(moment.now / (4 if moment.calm else 1)) % FRAMES
    name = f"fan/{DIRECTIONS[fan.direction]}/{frame}"
    canvas.put(posed(name, wide=min(wide, LARGEST), tall=min(tall, LARGEST)), *box.center)


def draw_wind(canvas: Canvas, moment: Moment, index: int, fan: Fan) -> None:
    """Gusts that travel from the fan's face and fade where its reach ends."""
    along = Vector2(fan.direction)
    across = along.rotate(90)
    box, reach = rect_of(fan.box), fan.reach / UNIT
    face = box.center + along * abs(along.dot(box.size)) / 2
    width = abs(across.dot(box.size))
    lanes = max(round(width / LANE), 1)
    # Measured from the face: the middle of the view, and how much of the wind can be in it.
    middle, sight = canvas.view.center - face, canvas.view.width / 2 + GUST_GAP
    blown = moment.now * min(fan.power / UNIT * 1.2, 16) * (0.25 if moment.calm else 1)
    nearest, furthest = max(middle.dot(along) - sight, 0), min(middle.dot(along) + sight, reach)
    for lane in range(lanes):
        side = width * ((lane + 0.5) / lanes - 0.5)
        if abs(side - middle.dot(across)) > sight:
            continue
        distance = nearest + (blown + (lane + index) * 0.618 * GUST_GAP - nearest) % GUST_GAP
        mouth, name = face + across * side, f"gust{lane % 2}/{DIRECTIONS[fan.direction]}"
        while distance < furthest:
            strength = int(7.9 * min(distance / 50, (reach - distance) / 70, 1))
            gust = sprite(f"{name}/{strength}")
            canvas.put(gust, *(mouth + along * distance))
            distance += GUST_GAP
