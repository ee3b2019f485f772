"""The pedal bin. It gapes at the biscuit above it, and bangs its fork and spoon."""

import math

from pygame import Rect

from game.sim.toys.boss import Boss
from game.sim.toys.boss_bin import Bin
from game.view.canvas import Canvas
from game.view.easing import lerp, smooth
from game.view.moment import Moment, rect_of
from game.view.palette import INK
from game.view.toys.bosses.acting import Act, act_of
from game.view.toys.bosses.character import draw_held, looks_for
from game.view.toys.bosses.face import Expression, draw_eyes, draw_feelings, expression_of
from game.view.toys.bosses.rig import Joint, blend, part
from game.view.toys.weak_spot import draw_arrow, draw_highlight

SKIN, THROAT = (169, 192, 228), "#7a2450"
RIM = -232
DROP_TICKS = 12
"""A biscuit takes this long to reach its mouth, from any height."""
MUNCH_TICKS = 56
SIGHT = 12 * 56
"""How far above itself it looks for a biscuit."""
EXPRESSIONS = {
    "idle1": Expression("lidded", frown=18),
    "idle2": Expression("open", frown=14),
    "idle3": Expression("open", frown=-16),
    "wind0": Expression("squeezed", frown=20),
    "wind1": Expression("lidded", frown=26),
    "throw0": Expression("wide", frown=-8),
    "throw1": Expression("open", frown=20),
    "reel": Expression("happy"),
    "leap": Expression("happy"),
    "flee": Expression("happy"),
}


def draw(feet: Joint, act: Act) -> None:
    """It fills out as it is fed."""
    spit, bowl = act.winding(0), act.winding(1)
    catching = act.since_hit < DROP_TICKS
    stretch = _stretch(act) + 0.08 * spit - 0.08 * act.throwing(0)
    lean = -8 * bowl + 8 * act.throwing(1) + 2 * act.peace * act.swing(110)
    body = feet.at(3 * spit * act.swing(5), -14 * abs(math.sin(math.radians(8 * lean))), lean)
    body = body.stretched(stretch)
    body = body._replace(wide=body.wide * (1 + 0.04 * (act.stage - 1 + (act.beat == "friend"))))
    gape = _gape(act)
    lid = body.at(-110, RIM - 46 * min(gape, 1), -10 * gape - 52 * catching)

    _draw_arm(body, act, -1)
    _draw_throat(body, lid)
    body.at(14 + 10 * act.swing(40), RIM + 22 - 22 * min(gape, 1)).put("tongue")
    body.at(84, -14, -14 + 22 * min(gape, 1)).put("pedal")
    body.put("body")
    lid.put("lid")
    body.at(0, RIM + 12).put("teeth")
    if act.attack == 0:
        draw_held(body.at(50, RIM - 18), act, 20 * act.swing(10))
    expression = Expression("wide") if catching else expression_of(act, EXPRESSIONS)
    if act.beat == "friend" and act.clock % 260 < 110:
        expression = Expression("love")
    hungry = catching or (act.beat == "idle" and act.clock % 120 > 50)
    draw_eyes(lid.at(126, -60), act._replace(gaze=(0, -1)) if hungry else act, expression, 34, SKIN)
    _draw_arm(body, act, 1)
    _draw_crumbs(body.at(10, RIM).rigid(), act.since_hit - DROP_TICKS)
    draw_feelings(body.at(0, -270), act, 120)


def _stretch(act: Act) -> float:
    """It reaches up for a biscuit, and is squashed only when that lands."""
    return 1.08 if act.since_hit < DROP_TICKS else act.stretch - 0.08 * _munch(act)


def _munch(act: Act) -> float:
    age = act.since_hit - DROP_TICKS
    return math.cos(age * math.pi / 10) ** 2 if 0 <= age < MUNCH_TICKS else 0


def _gape(act: Act) -> float:
    if act.since_hit < DROP_TICKS:
        return 0.6
    if act.since_hit < DROP_TICKS + MUNCH_TICKS:
        return 0.4 * (1 - _munch(act))
    busy = min(act.wind + act.throw + act.asleep + act.peace + act.startle, 1)
    return (
        (1 - busy) * (0.3 + 0.3 * act.swing(70))
        + act.asleep * (0.12 + 0.12 * act.swing(170))
        + act.winding(0) * (1.05 + 0.2 * act.swing(8))
        + 1.6 * act.throwing(0)
        + 0.7 * act.throwing(1)
        + 1.3 * act.startle
        + act.peace * (0.7 + 0.08 * act.swing(110))
    )


def _draw_throat(body: Joint, lid: Joint) -> None:
    back, top, front = lid.point(6, -6), lid.point(208, -6), body.point(102, RIM + 4)
    corner, low = body.point(-102, RIM + 4), body.point(0, RIM + 30)
    cheek = (top[0] + front[0]) / 2 - 14 * body.way, (top[1] + front[1]) / 2
    if lid.turn - body.turn < -45:
        cheek = body.point(-30, RIM - 50)
    body.canvas.polygon(THROAT, [corner, back, top, cheek, front, low])
    body.canvas.lines(INK, [corner, back], 5)
    body.canvas.lines(INK, [top, cheek, front], 5)


def _draw_arm(body: Joint, act: Act, side: int) -> None:
    bang = max(act.swing(36, side / 4), 0)
    hand = blend(
        (150 * side, -104 - 34 * bang),
        (act.asleep, (132 * side, -26)),
        (act.startle + act.air + act.hurt + act.winding(0), (164 * side, -216)),
        (act.winding(1), (-20, -80) if side > 0 else (-170, -190)),
        (act.throwing(1), (190, -64) if side > 0 else (-150, -90)),
        (act.peace, (44, -84 - 12 * act.swing(40)) if side > 0 else (-160, -200)),
    )
    body.limb([(98 * side, -168), (146 * side, max(hand[1], -168) + 16), hand], 9)
    wrist = body.at(*hand).rigid()
    if side > 0 and (act.peace > 0.5 or (act.attack and act.beat in ("wind", "throw"))):
        wrist.at(turn=60 if act.look else -80).put("face/glove")
        draw_held(wrist.at(-8, -12), act)
    else:
        wave = 14 * act.peace * act.swing(40)
        wrist.at(turn=side * (8 + 62 * act.asleep) + wave).put("spoon" if side > 0 else "fork")


def _draw_crumbs(mouth: Joint, age: float) -> None:
    for number in range(10):
        if 0 <= (flown := age - 10 * (number // 4)) < 26:
            speed = (number % 4 - 1.5) * (3.6 + number % 3)
            x, y = 14 * speed + speed * flown, -(7 + number % 3) * flown + 0.55 * flown**2
            mouth.at(x, y, 60 * (number + int(flown / 4))).put("crumb")


def draw_biscuits(canvas: Canvas, moment: Moment, index: int, boss: Boss) -> None:
    """Its weak spot is reached through the biscuit above it, so that is what is pointed out."""
    act = act_of(moment, index, boss)
    if act is None:
        return
    if act.since_hit < DROP_TICKS:
        body = rect_of(boss.stations[act.hits - 1])
        fell = [at for each, at in _biscuits(moment, body) if moment.world.is_gone(each)]
        x, y = fell[0].center if fell else (body.centerx, body.top - 100)
        done = act.since_hit / DROP_TICKS
        at = lerp(x, act.x, smooth(done)), lerp(y, act.y + RIM - 30, done * (0.5 + 0.5 * done))
        canvas.put(part("boss_bin/biscuit"), *at, 30 * int(act.since_hit / 2))
    elif boss.attacking(moment.world, index):
        body = rect_of(boss.stations[act.hits])
        whole = [at for each, at in _biscuits(moment, body) if not moment.world.is_gone(each)]
        at = whole[0].center if whole else (body.centerx, body.top)
        if whole:
            draw_highlight(canvas, moment, "round" if whole[0].width < 120 else "wide", at)
        draw_arrow(canvas, moment, at, (0, -78 if whole else -20))


def _biscuits(moment: Moment, body: Rect) -> list[tuple[int, Rect]]:
    """The crumbling blocks above it, nearest first."""
    above = body.union(body.move(0, -SIGHT))
    blocks = (
        (each, moment.rect(moment.level.toys[each])) for each in moment.level.indices("crumble")
    )
    found = [(each, at) for each, at in blocks if at.colliderect(above)]
    return sorted(found, key=lambda each: math.dist(each[1].center, body.midtop))


LOOKS = looks_for(Bin, draw, extra=draw_biscuits)
