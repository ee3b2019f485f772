"""The boiler. It is redder in each stage, and its needle falls with each turn of its valve."""

import math

from game.sim.toys.boss_boiler import Boiler
from game.view.easing import lerp
from game.view.particles import FRAMES
from game.view.sprites import sprite
from game.view.toys.bosses.acting import Act
from game.view.toys.bosses.character import draw_held, looks_for
from game.view.toys.bosses.face import (
    Expression,
    draw_eyes,
    draw_feelings,
    draw_mouth,
    expression_of,
)
from game.view.toys.bosses.rig import Joint, blend

HOT, COOL = (240, 112, 96), (143, 208, 232)
VENT_TICKS = 50
EXPRESSIONS = {
    "idle1": Expression("lidded", "frown", 16),
    "idle2": Expression("open", "wobble", 20),
    "idle3": Expression("wide", "grit", -18),
    "wind0": Expression("squeezed", "puffed", 22),
    "wind1": Expression("lidded", "grit", 26),
    "throw0": Expression("wide", "oh", -10),
    "throw1": Expression("open", "grin", 16),
    "reel": Expression("shut", "oh", -18),
    "friend": Expression("happy", "smile"),
}


def draw(feet: Joint, act: Act) -> None:
    """It holds its breath for steam, and leans back with its firebox open for coal."""
    steam, coal = act.winding(0), act.winding(1)
    shiver = (2 * act.fluster * (1 - act.hurt) + 4 * steam) * act.swing(5)
    lean = -6 * coal + 4 * act.throwing(1)
    body = feet.at(shiver, -abs(lean), lean)
    body = body.stretched(act.stretch + 0.08 * steam - 0.08 * act.throwing(0))
    breath = 3 * act.swing(170 if act.asleep or act.peace else 70)

    chimney = body.at(-68, -340 + breath, -8)
    chimney.put("chimney")
    rattle = abs(act.swing(14)) * (4 + 8 * act.fluster + 12 * steam) * (1 - act.asleep - act.peace)
    blown = 60 * (act.throwing(0) + act.hurt + act.startle)
    chimney.at(0, -80 - rattle - blown, rattle * act.swing(28) - blown / 2).rigid().put("cowl")
    valve = feet.at(*act.spot)
    valve.put("pipe")
    _draw_gauge(body.at(20, -408 + breath - 14 * steam).rigid(), act)
    if act.peace < 1:
        body.put(f"tank-{act.stage}")
    if act.peace:
        body.put("tank-cool", opacity=round(act.peace * 8) / 8)
    _draw_firebox(body, act)
    _draw_face(body.at(8, -282 + breath + 8 * act.asleep), act)
    for side in (-1, 1):
        _draw_arm(body, act, side)
    if act.since_hit < VENT_TICKS:
        for aim in (-80, -20, 40):
            _draw_jet(valve.at(turn=aim).at(30, 0), act.since_hit, 220, 1.1)
    if act.throwing(0) > 0.2 or act.hurt:
        _draw_jet(chimney.at(0, -80, -90).rigid(), act.age, 150, 1.2)
    elif act.beat != "friend" and (act.stage > 1 or steam):
        for side in (-20, -160):
            ear = body.at(116 if side > -90 else -116, -300, side).rigid()
            _draw_jet(ear, act.clock / 2, 70 + 50 * steam, 0.6)
    spin = 900 * (1 - math.exp(-act.since_hit / 22)) if act.since_hit < 90 else 0
    stuck = 4 * act.swing(7) * (act.clock % 80 < 24) * (1 - act.peace - act.asleep)
    valve.at(turn=(spin + stuck + 2 * act.peace * act.clock) % 72).put("valve")
    draw_feelings(body.at(0, -290), act, 120)


def _draw_gauge(gauge: Joint, act: Act) -> None:
    pressure = 30 + 22 * act.stage - 12 * min(act.hits, 4) + 40 * act.winding(0)
    pressure += 8 * act.swing(9) - 110 * act.hurt - 90 * act.asleep
    gauge.put("gauge")
    gauge.at(turn=4 * round(lerp(min(pressure, 124), -84, act.peace) / 4)).put("needle")


def _draw_face(face: Joint, act: Act) -> None:
    expression = expression_of(act, EXPRESSIONS)
    if act.beat == "friend" and act.clock % 300 < 120:
        expression = Expression("lidded", "smile")
    draw_eyes(face.at(size=1.1), act, expression, 33, COOL if act.peace > 0.5 else HOT)
    draw_mouth(face.at(0, 62, size=0.85), expression)
    bristle = 18 * (act.wind + act.startle + act.hurt) + 10 * act.peace - 12 * act.asleep
    bristle += 4 * act.swing(170 if act.asleep or act.peace else 24)
    for whisker in (face.at(2, 46), face.at(2, 46).flipped()):
        whisker.at(turn=-bristle).put("whisker")
    face.at(2, 30).put("nose")


def _draw_firebox(body: Joint, act: Act) -> None:
    flicker = 1 + 0.08 * round(act.swing(17) + act.swing(7) / 2) + 0.2 * act.winding(1)
    body.at(12, -60).stretched(flicker).put("pilot" if act.peace > 0.5 or act.asleep else "fire")
    if act.attack:
        draw_held(body.at(14, -100), act, 4 * act.clock)
    door = body.at(-42, -58)
    swung = math.cos(math.pi * round(0.8 * min(act.winding(1) + act.throwing(1), 1), 1))
    door = door._replace(wide=door.wide * max(abs(swung), 0.15))
    (door if swung > 0 else door.flipped()).put("grate")


def _draw_arm(body: Joint, act: Act, side: int) -> None:
    """It fans itself."""
    hand = blend(
        (-160, -230 + 16 * act.swing(20)) if side < 0 else (104, -150),
        (act.asleep + act.peace, (84 * side, -126 + 4 * act.swing(170))),
        (act.winding(0), (156 * side, -100)),
        (act.throwing(0) + act.startle + act.air + act.hurt, (166 * side, -290)),
        (act.winding(1) + act.throwing(1), (-170, -130) if side < 0 else (150, -190)),
    )
    body.limb([(112 * side, -196), (168 * side, -176), hand], 11)
    wrist = body.at(*hand).rigid()
    wrist = wrist if side > 0 else wrist.flipped()
    wrist.at(turn=10 * round(-0.09 * (hand[1] + 250))).put("face/glove")


def _draw_jet(nozzle: Joint, age: float, length: float, size: float) -> None:
    """Harmless puffs, which blow to the joint's right."""
    for number in range(5):
        flown = (age / 16 + number / 5) % 1
        if age >= 16 * flown:
            x, y = nozzle.point(20 + length * flown, 0)
            nozzle.canvas.put(sprite(f"cloud/{int(flown * FRAMES)}"), x, y, wide=size, tall=size)


LOOKS = looks_for(Boiler, draw)
