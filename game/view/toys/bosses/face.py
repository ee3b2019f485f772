"""A boss's expressions, and the sweat, stars, snores and hearts round its head."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from game.view.canvas.base import Tint
from game.view.sprites import sprite
from game.view.toys.bosses.acting import Act
from game.view.toys.bosses.rig import Joint

BLINK_EVERY, BLINK_TICKS = 170, 7


class Expression(NamedTuple):
    eyes: str
    """open wide lidded dizzy love, or closed: shut happy squeezed"""
    mouth: str = ""
    frown: float | None = None
    """How far its brows slope down to its nose, in degrees. With None it has no brows."""


USUAL = {
    "doze": Expression("shut", "snore"),
    "wake": Expression("wide", "oh", -12),
    "reel": Expression("squeezed", "oh"),
    "leap": Expression("wide", "wobble", -20),
    "flee": Expression("wide", "oh", -24),
    "friend": Expression("happy", "grin"),
}


def expression_of(act: Act, expressions: Mapping[str, Expression]) -> Expression:
    """The keys are "idle1" to "idle3", "wind0", "wind1", "throw0", "throw1" and other beats."""
    if act.beat in ("idle", "wait"):
        expression = expressions[f"idle{act.stage}"]
        blinking = act.clock % BLINK_EVERY > BLINK_EVERY - BLINK_TICKS
        return expression._replace(eyes="shut") if blinking else expression
    key = f"{act.beat}{act.attack}" if act.beat in ("wind", "throw") else act.beat
    return expressions.get(key) or USUAL[key]


def draw_eyes(at: Joint, act: Act, expression: Expression, apart: float, skin: Tint) -> None:
    """A pair, whose pupils follow the nearest robot."""
    for side in (-1, 1):
        eye = at.at(side * apart, 0, size=1.15 if expression.eyes == "wide" else 1)
        inward = eye.flipped() if side > 0 else eye
        if expression.eyes in ("shut", "happy", "squeezed"):
            inward.put(f"face/{expression.eyes}")
        else:
            _draw_open(eye, act, expression.eyes, skin, side)
        if expression.frown is not None:
            inward.at(2, -27 if expression.frown > 0 else -37, expression.frown).put("face/brow")


def _draw_open(eye: Joint, act: Act, kind: str, skin: Tint, side: int) -> None:
    eye.put("face/white")
    x, y = act.gaze
    if kind == "dizzy":
        eye.at(turn=side * 30 * int(act.clock / 2)).put("face/spiral")
    elif kind == "love":
        eye.at(0, 1, size=0.85 + 0.08 * act.swing(50)).put("face/heart")
    elif kind == "lidded":
        eye.at(8 * x, 7).put("face/pupil")
        eye.put("face/lid", skin)
    else:
        eye.at(9 * x, 9 * y, size=0.7 if kind == "wide" else 1).put("face/pupil")


def draw_mouth(at: Joint, expression: Expression) -> None:
    at.put(f"face/mouth-{expression.mouth}")


def draw_feelings(head: Joint, act: Act, radius: float) -> None:
    """Whatever is in the air round a head of that radius."""
    head = head.rigid()._replace(turn=0)
    if act.beat == "doze":
        draw_snores(head, act, radius)
    elif act.beat == "wake":
        head.at(0.9 * radius + 20, -0.6 * radius, 14, 1.8 * act.startle).show(sprite("alarm"))
    elif act.beat == "friend":
        for number, age in _drifting(act, 3, 150):
            x, size = (number - 1) * (radius + 40) + 14 * math.sin(7 * age), math.sin(math.pi * age)
            y = -radius * (1.2 if number == 1 else 0.3) - 130 * age
            head.at(x, y, size=round(5 * act.peace * size**0.5) / 4).put("face/heart")
    else:
        draw_drops(head, act, radius, int(4.5 * act.fluster))


def draw_snores(head: Joint, act: Act, radius: float) -> None:
    for _, age in _drifting(act, 3, 180):
        x, y = radius + 70 * age + 8 * math.sin(9 * age), -0.4 * radius - 130 * age
        size = round(4 * (0.6 + age) * min(6 * (1 - age), 6 * age, 1)) / 4
        head.at(x, y, size=size)._replace(way=1, turn=-12).put("face/snore")


def draw_stars(at: Joint, act: Act, radius: float, count: int) -> None:
    for number in range(count):
        angle = act.clock / 9 + 2 * math.pi * number / count
        star = at.at(radius * math.cos(angle), 0.22 * radius * math.sin(angle), size=1.6)
        star.show(sprite("starlet/0"))


def draw_drops(head: Joint, act: Act, radius: float, count: int) -> None:
    """Sweat or tears, which fly off to each side by turns."""
    for number, age in _drifting(act, count, 44):
        side = 1 if number % 2 else -1
        x, y = side * (radius + 64 * age), -0.45 * radius - 110 * age + 150 * age * age
        turn = -side * 30 * round(4.5 - 4 * age)
        head.at(x, y, turn, round(4 * min(1, 5 * (1 - age))) / 4).put("face/drop")


def _drifting(act: Act, count: int, life: float) -> list[tuple[int, float]]:
    """Things that follow one another: each one's number, and how much of its life is gone."""
    return [(n, (act.clock / life + (n + 0.5) / count) % 1) for n in range(count)]
