"""The jack-in-the-box. His head hangs under his hat, wherever that sways."""

import math

from game.sim.toys.boss_jack import Jack
from game.view.canvas import Point
from game.view.easing import smooth
from game.view.toys.bosses.acting import Act
from game.view.toys.bosses.character import draw_held, looks_for
from game.view.toys.bosses.face import (
    Expression,
    draw_eyes,
    draw_feelings,
    draw_mouth,
    draw_snores,
    draw_stars,
    expression_of,
)
from game.view.toys.bosses.rig import Joint, blend, curve

SKIN = 255, 214, 184
RIM = -128
"""The top of his box."""
HAT, NECK = -88, 80
"""From the middle of his head."""
YAWN_FROM, YAWN_TO = 30, 130
EXPRESSIONS = {
    "idle1": Expression("open", "grin"),
    "idle2": Expression("lidded", "tongue"),
    "idle3": Expression("dizzy", "wobble"),
    "wind0": Expression("lidded", "tongue", 14),
    "wind1": Expression("wide", "grin"),
    "throw0": Expression("happy", "grin"),
    "throw1": Expression("happy", "laugh"),
    "reel": Expression("dizzy", "oh"),
    "leap": Expression("dizzy", "wobble"),
}


def draw(feet: Joint, act: Act) -> None:
    friend = act.beat == "friend"
    yawn = friend * smooth((act.age - YAWN_FROM) / 24) * smooth((YAWN_TO - act.age) / 24)
    asleep = act.asleep + friend * smooth((act.age - YAWN_TO + 20) / 50)
    bowl, toss = act.winding(0), act.winding(1)
    boing = math.cos(act.since_hit * 0.42) * math.exp(-act.since_hit / 13) if act.hurt else 0
    x = act.spot[0] * (1 - act.peace) * (1 - act.asleep) - 14 * bowl + 16 * act.throw
    y = act.spot[1] - HAT + 3 * act.swing(60) + 84 * boing + (74 + 3 * act.swing(170)) * asleep
    y -= 70 * act.startle + 46 * act.air + 36 * yawn
    tilt = x / 14 + 7 * act.fluster * act.swing(90) + 12 * asleep - 10 * yawn
    tilt += 8 * bowl - 8 * toss + 8 * act.throw
    x += HAT * math.sin(math.radians(tilt))

    box = feet.stretched(act.stretch)
    box.at(-108, RIM, -128 + 8 * act.swing(60, 0.2) * (1 - asleep) + 24 * boing).put("lid")
    spring = [box.point(0, RIM + 14), feet.point(0, (RIM + y + NECK) / 2), feet.point(x, y + NECK)]
    loops = curve(spring, 4)
    for number in range(7):
        at = loops[number * (len(loops) - 1) // 6]
        feet._replace(x=at[0], y=at[1]).at(turn=x / 18 * number / 3).put("coil")
    box.put("box")
    box.at(116, -62, 12 * int(act.clock / 2) * (asleep < 0.5) + 150).put("crank")

    hands = [_hand(act, side, (x, y), asleep, yawn) for side in (-1, 1)]
    for side, (hand_x, hand_y) in zip((-1, 1), hands, strict=True):
        elbow = (x + hand_x) / 2 + 34 * side, max(y + NECK, hand_y) + 26 * (1 - asleep)
        feet.limb([(x + 44 * side, y + NECK), elbow, (hand_x, hand_y)], 13)
    head = feet.at(x, y, tilt)
    head.at(0, NECK).put("ruff")
    _draw_head(head, act, _expression(act, yawn, asleep), boing)
    for side, hand in zip((-1, 1), hands, strict=True):
        _draw_hand(feet.at(*hand), act, side, asleep)

    draw_feelings(head, act, 104)
    if friend and asleep > 0.9:
        draw_snores(head.rigid()._replace(turn=0), act, 104)
    elif act.beat in ("reel", "leap", "flee"):
        draw_stars(feet.at(x, y - 160), act, 110, 2 + act.stage)


def _expression(act: Act, yawn: float, asleep: float) -> Expression:
    if act.beat != "friend":
        return expression_of(act, EXPRESSIONS)
    if yawn > 0.25:
        return Expression("squeezed", "yawn")
    return Expression("shut" if asleep else "lidded", "smile")


def _hand(act: Act, side: int, head: Point, asleep: float, yawn: float) -> Point:
    """He bounces a ball before he bowls it, and twirls pins over his head."""
    x, y = head
    rest = x + 138 * side, y + 84 + 12 * act.swing(48, side / 4)
    up = x + 168 * side, y - 44
    return blend(
        rest,
        (asleep, (88 * side, RIM - 2)),
        (act.startle + act.hurt + act.air + yawn, (up[0], up[1] + 22 * act.swing(16, side / 4))),
        (act.winding(0), (190, -130 + 30 * act.swing(16)) if side > 0 else (x - 180, y)),
        (act.throwing(0), (150, -50) if side > 0 else (x - 160, y + 110)),
        (act.winding(1), (up[0] + 6 * act.swing(10), up[1] - 20)),
        (act.throwing(1), (x + 196, y + 10) if side > 0 else (x - 120, y + 120)),
    )


def _draw_hand(hand: Joint, act: Act, side: int, asleep: float) -> None:
    dribble = (side > 0) * (act.winding(0) + act.throwing(0))
    (hand if side > 0 else hand.flipped()).at(turn=24 + 140 * min(asleep, 1) + 70 * dribble).put(
        "face/glove"
    )
    if act.attack or side > 0:
        draw_held(
            hand.at(8 * side, -44 if act.attack else 50 + 22 * act.swing(16)),
            act,
            12 * act.clock * act.attack,
        )
    if act.beat in ("idle", "wait"):
        flown = (act.clock / 48 + side / 4 + 0.5) % 1
        hand.at(20 * side * math.sin(math.pi * flown), -40 - 440 * flown * (1 - flown)).put(
            "pompom"
        )


def _draw_head(head: Joint, act: Act, expression: Expression, boing: float) -> None:
    head.put("head")
    draw_eyes(head.at(6, -10, size=0.9), act, expression, 31, SKIN)
    draw_mouth(
        head.at(6, 34, size=0.7 if expression.mouth in ("laugh", "yawn") else 0.85), expression
    )
    head.at(9, 19).put("nose")
    squash = 1 - 0.4 * max(boing, 0)
    hat = head.at(0, HAT + 40 - 30 * act.startle - 12 * act.air).stretched(round(squash * 6) / 6)
    hat.at(0, -40).put("hat")


LOOKS = looks_for(Jack, draw)
