"""A line of ticks from early to late, with a bead for each of the player's presses."""

from collections import Counter
from collections.abc import Sequence

import pygame

from game.lab.find_my_feel import WILD, JumpTask
from game.view.canvas import Canvas
from game.view.palette import CORAL, CREAM, LEAF, MUTED, NIGHT, ORANGE, RIM, SKY
from game.view.ui.panels import draw_block, draw_well
from game.view.ui.text import draw_text
from game.words import tr

_BEAD = 28


def draw_spread(
    canvas: Canvas,
    box: pygame.Rect,
    task: JumpTask,
    errors: Sequence[int],
    window: int = 0,
) -> None:
    """The line shows where the feet are on the ground, and a `window` next to that."""
    draw_well(canvas, box, 16, NIGHT)
    pitch, floor = (box.width - 48) // (2 * WILD + 1), box.bottom - 50
    into_air, window_colour = (1, ORANGE) if task == "ledge" else (-1, SKY)
    for tick in range(-WILD, WILD + 1):
        x, beyond = box.centerx + tick * pitch, tick * into_air
        colour = LEAF if beyond <= 0 else window_colour if beyond <= window else RIM
        height = 16 if beyond <= window else 6
        draw_well(canvas, (x - pitch // 2 + 1, floor, pitch - 3, height), 3, colour)
        if tick % 4 == 0 and 0 < abs(tick) < WILD - 2:
            draw_text(canvas, str(abs(tick)), (x, floor + 32), 18, MUTED)
    mark = tr("the edge") if task == "ledge" else tr("landing")
    draw_text(canvas, mark, (box.centerx, floor + 32), 20)
    draw_text(canvas, tr("early"), (box.left + 24, floor + 32), 20, anchor="midleft")
    draw_text(canvas, tr("late"), (box.right - 24, floor + 32), 20, anchor="midright")
    for tick, presses in Counter(errors).items():
        colour = CORAL if window and tick * into_air > window else CREAM
        for n in range(presses):
            corner = box.centerx + tick * pitch - _BEAD // 2, floor - _BEAD - 2 - n * 11
            draw_block(canvas, (corner, (_BEAD, _BEAD)), colour, _BEAD // 2, 2)
