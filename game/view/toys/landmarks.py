"""Checkpoints, signs and the goal."""

import math

from game.sim.things import Checkpoint, Goal, Sign
from game.view.canvas import Canvas
from game.view.easing import lerp, smooth
from game.view.moment import Moment
from game.view.sprites import Sprite, posed, sprite
from game.view.toys import fitted
from game.view.toys.sizing import scale_of, sized

WAVES = 8
SIGN_BEAT = 45
"""Ticks that each of a sign's two frames is shown for."""
TAUGHT = {"jump": "jump", "hold-jump": "jump", "stomp": "jump", "grab": "grab", "drop": "down"}
"""The action whose button is shown over each sign."""


def draw_checkpoint(canvas: Canvas, moment: Moment, index: int, lamp: Checkpoint) -> None:
    """A night-light. The one that players would return to is awake, with its flag up."""
    x, y = moment.feet(lamp)
    neck = y - 114
    if moment.world.checkpoint != index:
        canvas.put(sprite("checkpoint/stand"), x, y)
        canvas.put(posed("checkpoint/asleep", 8 + 3 * math.sin(moment.clock / 30)), x, neck)
        if not moment.calm:
            age = moment.clock % 96 / 96
            canvas.put(sprite(f"snore/{int(age * 8)}"), x + 32 + 14 * age, neck - 46 - 30 * age)
        return
    age = moment.since("checkpoint", index)
    start = 0 if moment.calm else 0.35 * math.cos(age * 0.45) * math.exp(-age / 10)
    canvas.put(sprite("glow/lamp"), x, neck - 28)
    flag = sprite(f"pennant/{int(moment.clock / 5) % WAVES}")
    canvas.put(flag, x + 4, lerp(y - 44, y - 96, smooth(age / 18)))
    canvas.put(sprite("checkpoint/stand"), x, y)
    canvas.put(sprite("checkpoint/rays"), x, neck - 28)
    canvas.put(posed("checkpoint/awake", wide=1 - start / 2, tall=1 + start), x, neck)


def draw_sign(canvas: Canvas, moment: Moment, index: int, sign: Sign) -> None:
    x, y = moment.feet(sign)
    frame = 1 if moment.calm else int(moment.clock / SIGN_BEAT) % 2
    canvas.put(sized(f"sign/{sign.picture}/{frame}", sign), x, y)
    action = TAUGHT.get(sign.picture)
    if action and moment.prompts and (button := moment.prompts(action)):
        pressed = 6 if frame and not moment.calm else 0
        above = y - 140 * scale_of(sign)[1] - 10 + pressed
        canvas.put(Sprite(button, button.width // 2, button.height), x, above)


def draw_goal(canvas: Canvas, moment: Moment, index: int, goal: Goal) -> None:
    """The arch, and its balloons, which are let go when the level is finished."""
    box = moment.rect(goal)
    arch = fitted.arch_of(box)
    flown = moment.since("goal", index) if moment.world.finished and not moment.calm else 0
    ties = ((arch.left, -30), (arch.left, 4), (arch.right, -4), (arch.right, 30))
    for number, (x, lean) in enumerate(ties):
        sway = 6 * math.sin(moment.clock / 28 + 2 * number)
        risen = min(flown, 600) ** 1.5 * (0.3 + 0.05 * number)
        canvas.put(
            posed(f"balloon/{number}", lean + sway), x + risen * lean / 120, arch.top - risen
        )
    fitted.draw_arch(canvas, box)
    if not moment.calm:
        for number in range(3):
            count, age = divmod(int(moment.clock) + 21 * number, 64)
            across = 22 + (arch.width - 44) * ((count * 3 + number) * 0.618 % 1)
            canvas.put(
                sprite(f"twinkle-gold/{age // 8}"), arch.x + across, arch.bottom - 30 - 1.8 * age
            )
