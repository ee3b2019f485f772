"""The sign."""

from game.sim.toys.sign import Sign
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.toys.looks import Depth, Looks
from game.view.toys.sizing import draw_sized, scale_of
from game.view.toys.standing import stood

BEAT = 45
"""Ticks that each of its two frames is shown for."""
TAUGHT = {
    **dict.fromkeys(("jump", "hold-jump", "stomp", "swim", "break", "cork"), "jump"),
    **dict.fromkeys(("wall-jump", "glide", "dodge"), "jump"),
    **dict.fromkeys(("grab", "dash"), "grab"),
    **dict.fromkeys(("climb", "warp", "recall"), "up"),
    **dict.fromkeys(("drop", "dive"), "down"),
}
"""The action whose button is shown over each picture."""


def draw(canvas: Canvas, moment: Moment, index: int, sign: Sign) -> None:
    x, y, _ = stood(moment, sign)
    frame = 1 if moment.calm else int(moment.clock / BEAT) % 2
    draw_sized(canvas, f"sign/{sign.picture}/{frame}", sign, x, y)
    action = TAUGHT.get(sign.picture)
    if action and moment.prompts and (button := moment.prompts(action)):
        pressed = 6 if frame and not moment.calm else 0
        above = y - 140 * scale_of(sign)[1] - 10 + pressed
        canvas.put(button, x - button.width / 2, above - button.height)


LOOKS = Looks({Depth.SIGN: draw})
