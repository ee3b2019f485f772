"""The crumbling block, drawn as biscuits."""

import math
from functools import partial

from pygame import Rect

from game.sim.toys.crumble import Crumble
from game.view.canvas import Canvas
from game.view.easing import smooth
from game.view.moment import Moment
from game.view.particle_styles import CRUMB, scatter_over
from game.view.reaction import Reaction
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks
from game.view.toys.sizing import CELL, cells

FALL_TICKS = 22


def draw(canvas: Canvas, moment: Moment, index: int, block: Crumble) -> None:
    box = moment.rect(block)
    if moment.world.is_gone(index):
        _draw_biscuits(canvas, box, "gone")
        if (age := moment.since("crumble", index)) < FALL_TICKS:
            size = 1 - int(age / 3) * 3 / FALL_TICKS
            _draw_biscuits(canvas, box.move(0, 0.4 * age * age), "cracked", size=size)
    elif (borne := moment.world.states.get(index)) is not None:
        rattle = round((1.5 + 2.5 * borne / max(block.holds, 1)) * math.sin(borne * 1.7))
        _draw_biscuits(canvas, box, "cracked", 0 if moment.calm else rattle)
    else:
        grown = 0.6 + 0.4 * smooth(int(min(moment.since("return", index), 6)) / 6)
        _draw_biscuits(canvas, box, "whole", size=grown)


def _draw_biscuits(canvas: Canvas, box: Rect, state: str, rattle: int = 0, size: float = 1) -> None:
    """They are "whole", "cracked" or "gone". Neighbours rattle opposite ways."""
    if box.size == (CELL, CELL) and size == 1 and not rattle:
        canvas.put(sprite(f"crumble/{state}"), *box.topleft)
        return
    width, columns = cells(box.x, box.width, canvas.view.left, canvas.view.right)
    height, rows = cells(box.y, box.height, canvas.view.top, canvas.view.bottom)
    biscuit, wide, tall = sprite(f"crumble/{state}"), size * width / CELL, size * height / CELL
    inset = (1 - size) / 2
    for x in columns:
        rattle = -rattle
        for y in rows:
            at = x + width * inset + rattle, y + height * inset + rattle / 2
            canvas.put(biscuit, *at, wide=wide, tall=tall)


LOOKS = Looks(
    {Depth.FIXTURE: draw},
    {
        "crack": Reaction(partial(scatter_over, CRUMB, 2)),
        "crumble": Reaction(partial(scatter_over, CRUMB, 5)),
    },
)
