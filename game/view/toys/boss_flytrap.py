"""The flytrap. However its head tosses, the ring on its thorn stays where the cable finds it."""

from game.sim.toys.boss_flytrap import Flytrap
from game.view.easing import smooth
from game.view.palette import CREAM, INK
from game.view.toys.bosses.acting import Act
from game.view.toys.bosses.character import draw_held, looks_for
from game.view.toys.bosses.face import (
    Expression,
    draw_drops,
    draw_eyes,
    draw_feelings,
    expression_of,
)
from game.view.toys.bosses.rig import Joint, blend

SKIN, THROAT = (143, 220, 85), "#b83a6a"
SORE = 196, -34
"""Where the thorn goes in, from the hinge of its jaws."""
THORN = 72
"""From there up to the middle of the ring."""
PLASTERS = (172, -24, -24), (132, -28, 20), (210, -30, 40)
FLUNG_TICKS = 40
EXPRESSIONS = {
    "idle1": Expression("open", frown=-18),
    "idle2": Expression("lidded", frown=-22),
    "idle3": Expression("wide", frown=-28),
    "wind0": Expression("squeezed"),
    "wind1": Expression("lidded", frown=20),
    "throw0": Expression("wide", frown=12),
    "throw1": Expression("squeezed", frown=20),
    "reel": Expression("wide", frown=-10),
    "leap": Expression("happy"),
}


def draw(feet: Joint, act: Act) -> None:
    """It fills its cheeks to spit seeds, and raises its leaves to beat burrs out of the ground."""
    spit, beat = act.winding(0), act.winding(1)
    pot = feet.at(0, -8 * beat * abs(act.swing(12))).stretched(act.stretch)
    rest = act.spot[0] - SORE[0], act.spot[1] + THORN - SORE[1]
    x, y = blend(
        (rest[0] + 4 * act.swing(130), rest[1] + 3 + 3 * act.swing(65)),
        (act.asleep, (rest[0] + 16, rest[1] + 70)),
        (act.startle + act.hurt + act.air, (rest[0] - 16, rest[1] - 30)),
        (spit, (rest[0] - 34, rest[1] + 14)),
        (act.throwing(0), (rest[0] + 26, rest[1] + 6)),
        (beat + act.throwing(1), (rest[0] + 8, rest[1] + 22)),
        (act.peace, (-100 + 12 * act.swing(130), rest[1] + 20)),
    )
    y += 260 * (1 - act.stretch)
    nod = 14 * act.asleep + 8 * beat - 4 * spit - 16 * act.hurt - 8 * act.startle - 6 * act.peace
    head = feet.at(x, y, nod + 2 * spit * act.swing(6))

    feet.at(x + 96, y - 14, size=round(act.peace * 10) / 10).put("bloom")
    stem = feet.limb(
        [(0, -130 * act.stretch), (70, -240), (x - 90, y + 130), (x + 20, y + 20)], 18, 15
    )
    for side in (-1, 1):
        _draw_leaf(feet.at(14 + 8 * side, -150 * act.stretch), act, side)
    pot.put("pot")
    for number, share in enumerate((0.14, 0.38, 0.62)):
        at = stem[int(share * len(stem))]
        size = smooth((act.age - 30 - 14 * number) / 12) * (act.beat == "friend")
        feet._replace(x=at[0], y=at[1]).at(size=size).put("blossom")
    _draw_head(head, act)
    _draw_thorn(feet, head, act)
    draw_feelings(head.at(96, -40), act._replace(fluster=0), 130)
    if act.beat in ("idle", "wait", "wind", "throw"):
        draw_drops(head.at(80, -50)._replace(turn=0), act, 52, act.stage + 1)


def _draw_leaf(stalk: Joint, act: Act, side: int) -> None:
    droop = 68 + 8 * act.swing(100, side / 4) + 30 * act.asleep + 46 * act.throwing(1)
    droop -= 40 * (act.startle + act.hurt + act.air) + act.peace * (14 + 10 * act.swing(50))
    droop -= act.winding(1) * (34 + 10 * act.swing(12, side / 4))
    leaf = (stalk if side > 0 else stalk.flipped()).at(turn=4 * round(droop / 4))
    leaf.put("leaf")
    if act.attack:
        draw_held(leaf.at(0, -130), act)


def _draw_head(head: Joint, act: Act) -> None:
    gape = (14 + 5 * act.swing(50 - 8 * act.stage)) * (1 - act.wind) * (1 - 0.6 * act.asleep)
    gape += 22 * (act.throwing(0) + act.hurt + act.startle) + 8 * act.peace
    jaw = head.at(turn=gape)
    corners = head.point(10, -6), head.point(176, -6), jaw.point(164, 8), jaw.point(10, 8)
    head.canvas.polygon(THROAT, corners)
    head.canvas.lines(INK, corners[1:3], 4)
    if gape > 9:
        jaw.at(40, 8).put("tongue")
    jaw.put("lower")
    head.put("upper")
    if act.peace < 0.5:
        head.put("bandage")
    for x, y, turn in PLASTERS[: act.stage - 1 + (act.beat == "friend")]:
        head.at(x - 24, y, turn, 0.8).put("face/plaster")
    head.at(56, 14, size=round(act.winding(0) * 5) / 4).put("cheek")
    if not act.attack:
        draw_held(head.at(226, 6), act)
    expression = expression_of(act, EXPRESSIONS)
    if act.beat == "friend" and act.clock % 280 < 120:
        expression = Expression("love")
    draw_eyes(head.at(81, -80), act, expression, 31, SKIN)


def _draw_thorn(feet: Joint, head: Joint, act: Act) -> None:
    """One that is pulled out spins away, and the next is there when it lands."""
    if act.since_hit < FLUNG_TICKS:
        age = act.since_hit
        x, y = act.spot[0] + 7 * age, act.spot[1] - 16 * age + 0.4 * age * age
        flung = feet.at(x, y, 30 * int(age / 2), round(smooth((FLUNG_TICKS - age) / 10) * 4) / 4)
        flung.at(0, THORN).put("thorn")
        flung.put("ring")
    if act.beat in ("reel", "leap", "flee", "friend"):
        return
    sore = head.at(*SORE)
    sore.at(0, 6, size=0.8 + 0.1 * act.stage + 0.08 * act.swing(40)).put("sore")
    ring = sore.at(0, -THORN) if act.beat in ("doze", "wake") else feet.at(*act.spot)
    string = sore.point(0, -38), ring.point(0, 25)
    feet.canvas.lines(INK, string, 8)
    feet.canvas.lines(CREAM, string, 3.5)
    sore.put("thorn")
    ring.put("ring")


LOOKS = looks_for(Flytrap, draw)
