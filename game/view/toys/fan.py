"""The fan, and its wind."""

from pygame import Vector2

from game.sim.toys.fan import Fan
from game.sim.units import DIRECTIONS, UNIT
from game.view.canvas import Canvas
from game.view.moment import Moment, rect_of
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks
from game.view.toys.sizing import LARGEST

FRAMES = 6
LANE, GUST_GAP = 28, 140
"""Wind blows in lanes this wide, with a gust every so often along each."""
WAYS = {direction: name for name, direction in DIRECTIONS.items()}


def draw(canvas: Canvas, moment: Moment, index: int, fan: Fan) -> None:
    box = moment.rect(fan)
    width, height = fan.size[::-1] if fan.direction[0] else fan.size
    wide, tall = min(box.width / width, LARGEST), min(box.height / height, LARGEST)
    frame = int(moment.time(fan) / (4 if moment.calm else 1)) % FRAMES
    canvas.put(sprite(f"fan/{WAYS[fan.direction]}/{frame}"), *box.center, wide=wide, tall=tall)


def draw_wind(canvas: Canvas, moment: Moment, index: int, fan: Fan) -> None:
    """Gusts that travel from the fan's face and fade where its reach ends."""
    if not fan.is_running(moment.world):
        return
    along = Vector2(fan.direction)
    across = along.rotate(90)
    box, reach = rect_of(fan.box), fan.reach / UNIT
    face = box.center + along * abs(along.dot(box.size)) / 2
    width = abs(across.dot(box.size))
    lanes = max(round(width / LANE), 1)
    # Measured from the face: the middle of the view, and how much of the wind can be in it.
    middle, sight = canvas.view.center - face, canvas.view.width / 2 + GUST_GAP
    blown = moment.time(fan) * min(fan.power / UNIT * 1.2, 16) * (0.25 if moment.calm else 1)
    nearest, furthest = max(middle.dot(along) - sight, 0), min(middle.dot(along) + sight, reach)
    for lane in range(lanes):
        side = width * ((lane + 0.5) / lanes - 0.5)
        if abs(side - middle.dot(across)) > sight:
            continue
        distance = nearest + (blown + (lane + index) * 0.618 * GUST_GAP - nearest) % GUST_GAP
        mouth, name = face + across * side, f"gust{lane % 2}/{WAYS[fan.direction]}"
        while distance < furthest:
            strength = int(7.9 * min(distance / 50, (reach - distance) / 70, 1))
            canvas.put(sprite(f"{name}/{strength}"), *(mouth + along * distance))
            distance += GUST_GAP


LOOKS = Looks({Depth.WIND: draw_wind, Depth.FIXTURE: draw})
