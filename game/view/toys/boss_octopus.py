"""The bath octopus. Four arms dangle to its toes, however it bobs, and two hold its toys."""

import math

from game.sim.toys.boss_octopus import Octopus
from game.view.canvas import Point
from game.view.particle_styles import splash
from game.view.particles import Particles
from game.view.reaction import Impact
from game.view.toys.bosses.acting import Act
from game.view.toys.bosses.character import draw_held, looks_for
from game.view.toys.bosses.face import (
    Expression,
    draw_drops,
    draw_eyes,
    draw_feelings,
    draw_mouth,
    expression_of,
)
from game.view.toys.bosses.rig import Joint, blend, part

SKIN = 228, 127, 220
EXPRESSIONS = {
    "idle1": Expression("open", "smile"),
    "idle2": Expression("open", "wobble", -12),
    "idle3": Expression("happy", "wobble", -16),
    "wind0": Expression("lidded", "puffed"),
    "wind1": Expression("squeezed", "grit", 14),
    "throw0": Expression("shut", "oh"),
    "throw1": Expression("wide", "tongue"),
    "reel": Expression("squeezed", "laugh"),
    "leap": Expression("happy", "laugh"),
    "flee": Expression("squeezed", "laugh"),
    "friend": Expression("happy", "laugh"),
}
"""In the later stages it is trying not to laugh."""
FIT_TICKS = 200
"""It is helpless for this long at the end, and has another fit now and then."""


def draw(surface: Joint, act: Act) -> None:
    fit = act.beat == "friend" and (act.age < FIT_TICKS or act.clock % 420 < 130)
    giggle = max(act.hurt, fit * act.peace, 0.25 * act.fluster)
    blow, squirt = act.winding(0), act.winding(1)
    sink = 5 * act.swing(110) + 26 * act.asleep + 44 * squirt - 22 * act.throwing(1)
    sink -= 40 * act.startle + 12 * giggle * abs(act.swing(18))
    rock = 2 * act.swing(150) + 6 * act.asleep - 8 * blow + 8 * act.throwing(0)
    rock += 8 * max(act.hurt, fit * act.peace) * act.swing(36)
    head = surface.at(0, sink, rock).stretched(act.stretch - 0.08 * squirt)

    for number in (0, 3, 1, 2):
        _draw_leg(surface, act, number, sink, giggle)
    hands = [_hand(act, side, sink, giggle) for side in (-1, 1)]
    for side, (x, y) in zip((-1, 1), hands, strict=True):
        curl = 16 * act.swing(90, side / 4)
        guides = [(70 * side, sink + 8), (220 * side, sink + 50), (x + side * 30 + curl, y + 70)]
        _draw_suckers(surface, surface.limb([*guides, (x, y)], 25, 13))
    head.put("head")
    expression = expression_of(act, EXPRESSIONS)
    if act.beat == "friend":
        expression = Expression("squeezed", "laugh") if fit else Expression("love", "grin")
    draw_eyes(head.at(14, -124, size=1.2), act, expression, 32, SKIN)
    draw_mouth(head.at(16, -72), expression)
    cap = head.at(0, -208 - 34 * act.startle - 14 * act.air - 10 * giggle * abs(act.swing(18, 0.1)))
    cap.put("cap")
    hop = 26 * (act.hurt + act.air + act.startle) + 3 * abs(act.swing(60))
    cap.at(-14, -77 - hop, 8 * act.swing(80)).rigid().put("duckling")

    surface.at(*hands[0], -14 + 12 * act.swing(70)).put("brush")
    wand = surface.at(*hands[1], 12 * act.swing(90) * (1 - blow) + 50 * act.throwing(0))
    wand.put("wand")
    draw_held(surface.at(112, act.spot[1]) if act.attack else wand.at(8, -64), act)
    draw_feelings(head.at(0, -150), act._replace(fluster=0), 140)
    if act.beat != "doze":
        tears = 4 if giggle > 0.5 else act.stage - 1 if act.beat != "friend" else 0
        draw_drops(surface.at(14, sink - 90), act, 76, tears)


def _hand(act: Act, side: int, sink: float, giggle: float) -> Point:
    """It blows suds through its wand, and throws up its arms to duck and squirt ink."""
    x, y = blend(
        (186 * side, -96 + 14 * act.swing(90, side / 4)),
        (act.asleep, (200 * side, -34)),
        (act.startle + act.air + act.winding(1), (190 * side, -220)),
        (act.winding(0), (132, -10) if side > 0 else (-210, -60)),
        (act.throwing(0), (200, -40) if side > 0 else (-170, -130)),
    )
    return x, y + sink - 44 * giggle * (1 + act.swing(20, side / 4))


def _draw_leg(surface: Joint, act: Act, number: int, sink: float, giggle: float) -> None:
    across, lag = number - 1.5, number * 0.3
    kick = giggle * act.swing(14, lag)
    x = act.spot[0] + 44 * across + 4 * act.swing(80, lag) + act.hurt * (34 * across) + 8 * kick
    y = act.spot[1] * (1 - 0.5 * act.air) - 6 - 20 * max(kick, 0) - 8 * abs(across)
    wave = 44 * act.swing(120, lag) + 24 * kick
    guides = [(50 * across, sink + 14), (100 * across + wave, y * 0.4), (x - wave, y * 0.7)]
    outer = abs(across) > 1
    beads = surface.limb([*guides, (x, y - 18)], 29, 13, "far-bead" if outer else "bead")
    _draw_suckers(surface, beads)
    surface.at(x, y, 8 * round(1.5 * act.swing(30, lag) + 3 * kick - across)).put("foot")


def _draw_suckers(surface: Joint, beads: list[Point]) -> None:
    places = [beads[math.floor(share * len(beads))] for share in (0.3, 0.44, 0.58, 0.72, 0.85)]
    surface.canvas.put_each(part("boss_octopus/sucker"), places)


def _splash_down(particles: Particles, impact: Impact) -> None:
    for across in (-120, 0, 120):
        splash(particles, impact.x + across, impact.y + impact.box.height / 2, 22)


LOOKS = looks_for(Octopus, draw, landing=_splash_down)
