"""The gate: a lattice in its channel's colour, which draws back and leaves a dashed outline."""

import math

from game.sim.toys.gate import WARNING_TICKS, Gate
from game.view.canvas import Canvas
from game.view.easing import smooth
from game.view.moment import Moment
from game.view.patches import draw_patch
from game.view.sprites import sprite
from game.view.toys.badge import draw_channel, draw_lamp
from game.view.toys.looks import Depth, Looks

OPENING_TICKS, SHUTTING_TICKS = 9, 4
RIM = 14
"""The width of its frame."""
STUB = 28
"""How far it comes out while it warns."""


def draw(canvas: Canvas, moment: Moment, index: int, gate: Gate) -> None:
    box, name = moment.rect(gate), f"gate/{gate.channel or 'clock'}"
    length = max(box.size)
    if gate.is_there(moment.world, index):
        out = length * smooth((moment.since("gate_shut", index) + 1) / SHUTTING_TICKS)
    elif (closing := gate.closing_in(moment.world, index)) is not None:
        out = min(STUB, length / 3) * smooth((WARNING_TICKS - closing) / 8)
        out += 4 * math.sin(moment.clock * 0.9) * (out > RIM)
    else:
        out = length * (1 - smooth(moment.since("gate_open", index) / OPENING_TICKS))
    if out < length:
        draw_patch(canvas, sprite(f"{name}/open"), box, RIM, RIM)
    # The whole lattice slides, up or to the left, so there is one image of it to keep.
    slid = round(out - length)
    with canvas.shifted(*((0, slid) if box.height >= box.width else (slid, 0)), box):
        draw_patch(canvas, sprite(f"{name}/shut"), box, RIM, RIM)
    if not gate.is_there(moment.world, index):
        _draw_lamp(canvas, moment, index, gate)  # Behind whatever passes through.


def draw_mark(canvas: Canvas, moment: Moment, index: int, gate: Gate) -> None:
    if gate.is_there(moment.world, index):
        _draw_lamp(canvas, moment, index, gate)


def _draw_lamp(canvas: Canvas, moment: Moment, index: int, gate: Gate) -> None:
    """Its dial runs down to the next change, whenever that is known."""
    box = moment.rect(gate)
    at = box.centerx, max(box.centery, box.bottom - 140)  # Where a robot at its foot can see it.
    closing = gate.closing_in(moment.world, index)
    if not gate.channel:
        until, half = gate.until_shut(moment.world), gate.period / 2
        left = until / half if until > 0 else 0 if closing == 0 else 1 + until / half
        draw_lamp(canvas, "clock", until > 0, left, *at)
    elif closing is not None:
        draw_lamp(canvas, gate.channel, False, closing / WARNING_TICKS, *at)
    else:
        draw_channel(canvas, moment, gate.channel, *at)


LOOKS = Looks({Depth.FIXTURE: draw, Depth.BADGE: draw_mark}, badge=None, local=True)
