"""The lamp on whatever a channel runs, in the channel's colour and shape. It lights with it."""

from game.sim.toy import Toy
from game.sim.toys.switch import Switch
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.easing import clamp
from game.view.moment import Moment
from game.view.sprites import sprite
from game.view.toys.looks import looks_of

DIAL_FRAMES = 24


def draw_badge(canvas: Canvas, moment: Moment, index: int, toy: Toy) -> None:
    if toy.channel and toy.is_there(moment.world, index) and (at := looks_of(toy.name).badge):
        (x, y), box = moment.roamed(toy, index), toy.box
        x, y = x + (at[0] - 0.5) * box.width / UNIT, y + (at[1] - 1) * box.height / UNIT
        draw_channel(canvas, moment, toy.channel, x, y)


def draw_channel(canvas: Canvas, moment: Moment, channel: str, x: float, y: float) -> None:
    """While only a timed switch keeps the channel on, a dial round its lamp runs down."""
    draw_lamp(canvas, channel, moment.world.is_on(channel), time_left(moment, channel), x, y)


def draw_lamp(canvas: Canvas, name: str, on: bool, left: float | None, x: float, y: float) -> None:
    canvas.put(sprite(f"badge/{name}/{'on' if on else 'off'}"), x, y)
    if left is not None:
        frame = int(clamp(left * DIAL_FRAMES, 0, DIAL_FRAMES - 1))
        canvas.put(sprite(f"dial/{frame}"), x, y)


def time_left(moment: Moment, channel: str) -> float | None:
    """The share of its time that a channel has left; None if it is off, or is not running out."""
    world, toys = moment.world, moment.level.toys
    if not world.is_on(channel):
        return None
    timers = []
    for index in moment.level.on_channel[channel]:
        if isinstance(switch := toys[index], Switch) and (pressed := world.states.get(index)):
            if not switch.lasts:
                return None
            timers.append((pressed.left, pressed.left / switch.lasts))
    return max(timers)[1] if timers else None
