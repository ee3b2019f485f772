"""The hopper."""

from game.sim.toy import Toy
from game.sim.track import HOP_AIR_TICKS, HOP_TICKS
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.toys.enemy import ON_ITS_BACK, draw_shadow, draw_stomped, facing
from game.view.toys.looks import Depth, Looks
from game.view.toys.sizing import draw_sized


def draw(canvas: Canvas, moment: Moment, index: int, hopper: Toy) -> None:
    if moment.world.is_gone(index):
        return
    time = hopper.time(moment.world)
    into_hop = (time + hopper.track.head_start) % HOP_TICKS if hopper.track.hop else 20
    flown = into_hop - (HOP_TICKS - HOP_AIR_TICKS)
    if flown > 0:
        pose = "rise" if flown < HOP_AIR_TICKS / 2 else "fall"
    elif flown > -12 or into_hop < 6:
        pose = "crouch"  # The warning that it is about to go.
    else:
        pose = "puff" if moment.clock % 20 > 10 else "sit"
    if flown <= 0:
        draw_shadow(canvas, *moment.feet(hopper), 1)
    way = facing(moment, hopper, max(2 - flown, 1))
    draw_sized(canvas, f"hopper/{pose}", hopper, *moment.centre(hopper), mirrored=way < 0)


LOOKS = Looks({Depth.DANGER: draw, Depth.STOMPED: draw_stomped}, badge=ON_ITS_BACK)
