"""The door: a shutter with a padlock of its key's shape."""

from functools import partial

from pygame import Rect

from game.sim.toys.door import Door
from game.view.canvas import Canvas
from game.view.easing import smooth
from game.view.moment import Moment
from game.view.particle_styles import SPARK, scatter_over
from game.view.patches import draw_patch
from game.view.reaction import Reaction, Rumble
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks

OPENING_TICKS, PADLOCK_TICKS = 9, 40


def draw(canvas: Canvas, moment: Moment, index: int, door: Door) -> None:
    """Once it is opened, it rolls up and its padlock flies off."""
    box = moment.rect(door)
    shutter, padlock = sprite(f"door/{door.lock}"), sprite(f"padlock/{door.lock}")
    x, y = box.centerx, max(box.centery, box.bottom - 112)  # Within a robot's reach.
    if not moment.world.is_gone(index):
        size = min(box.width / 56, box.height / 84, 1)
        draw_patch(canvas, shutter, box, 11, 16)
        canvas.put(padlock, x, y, wide=size, tall=size)
    elif (age := moment.since("door", index)) < PADLOCK_TICKS:
        height = round(box.height * (1 - smooth(age / OPENING_TICKS)))
        draw_patch(canvas, shutter, Rect(box.topleft, (box.width, height)), 11, 16)
        canvas.put(padlock, x + 2 * age, y - 11 * age + 0.7 * age * age, 6 * age)


LOOKS = Looks(
    {Depth.FIXTURE: draw},
    {"door": Reaction(partial(scatter_over, SPARK, 3), shake=4, rumble=Rumble(0.4, 0.2, 160))},
)
