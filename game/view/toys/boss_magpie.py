"""The magpie: the story's puppet, larger, with the night-light in her beak."""

from game.sim.toys.boss_magpie import Magpie
from game.view.easing import lerp, smooth
from game.view.sprites import sprite
from game.view.story import acting
from game.view.story.acting import Stance
from game.view.story.art import art
from game.view.story.cast import BUILDS
from game.view.story.creature import draw_creature, grip, on_body, on_head
from game.view.toys.bosses.acting import Act
from game.view.toys.bosses.character import draw_held, looks_for
from game.view.toys.bosses.face import draw_drops, draw_feelings
from game.view.toys.bosses.rig import Joint

SIZE = 1.65
BUILD = BUILDS["magpie"]
LAMP = 124
"""From the night-light's ring down to its foot."""
PUFFED_TICKS = 220
"""She pants for this long at the end, before she can smile."""


def draw(feet: Joint, act: Act) -> None:
    stance = _stance(act)
    stance = stance._replace(stretch=stance.stretch * act.stretch)
    draw_creature(feet.canvas, "magpie", stance, (act.x, act.y), act.way, SIZE)
    _draw_night_light(feet, act, stance)
    if act.attack:
        draw_held(feet.at(*(on_body(BUILD, stance, (-120, -90)) * SIZE)), act, -60)
    else:
        draw_held(feet.at(*(on_body(BUILD, stance, (-50, -156)) * SIZE)), act, 10 * act.clock)
    head = feet.at(*(on_head(BUILD, stance, (0, -36)) * SIZE))
    if act.beat == "friend" and act.age < PUFFED_TICKS:
        draw_drops(head, act, 74, 4)
        puff = int(act.clock / 3) % 8
        head.at(116 + 7 * puff, 34, size=1.4).show(sprite(f"puff/{puff}"))
    else:
        draw_feelings(head, act, 80)


def _stance(act: Act) -> Stance:
    clock = act.clock
    if act.beat == "friend":
        rested = smooth((act.age - PUFFED_TICKS) / 40)
        pant = act.swing(24) * (1 - rested) + 0.3 * act.swing(130) * rested
        face = "fretting" if not rested else "love" if clock % 300 < 130 else "happy"
        flop = Stance(face, 0, 24, -8, 0.92 + 0.04 * pant, 16 - 20 * rested - 4 * pant, 84, 80)
        return acting.stand(clock).toward(flop._replace(tail=-4, step=16), act.peace)
    if act.beat in ("leap", "flee"):
        flying = acting.fly(act.age * (1 + act.stage / 4))._replace(face="gasp")
        return acting.stand(clock).toward(flying, act.air)
    rest = (acting.strut(clock), acting.stand(clock), _panting(act))[act.stage - 1]
    rest = rest._replace(face=("sly", "calm", "worried")[act.stage - 1])
    flap = 24 * act.swing(8)
    poses = (
        (act.asleep, acting.sleep(clock)),
        (act.startle, acting.startle(act.age)),
        (act.hurt, Stance("gasp", 30, 0, -14, 1.06, -8, 120 + flap, 110 - flap, 10, 8, 30)),
        (act.winding(0), Stance("sly", 0, 0, -14, 1.06, 10, 156 + flap / 6, 12, 0, 10, 4)),
        (act.throwing(0), Stance("happy", 0, 6, 22, 1, -20, -110, 12, 12, 0, 10)),
        (act.winding(1), Stance("sly", 0, 10, 30, 0.94, -30, 90 + flap, -120, 0, 0, 34 + flap / 3)),
        (act.throwing(1), Stance("happy", 22, 0, -16, 1.06, 8, -80, 100, 0, 6, -8)),
    )
    for amount, pose in poses:
        if amount:
            rest = rest.toward(pose, amount)
    return rest


def _panting(act: Act) -> Stance:
    pant = act.swing(26)
    return Stance("worried", 0, 8, 8, 0.98 + 0.03 * pant, -6 - 3 * pant, 20, 12, tail=-10)


def _draw_night_light(feet: Joint, act: Act, stance: Stance) -> None:
    """At the end she sets it down."""
    x, y = grip(BUILD, stance) * SIZE
    x, y = lerp(x, 290, act.peace), min(lerp(y, -LAMP, act.peace), -LAMP + 300 * act.air)
    swing = (5 * act.swing(70) + 30 * act.air + 20 * act.hurt * act.swing(14)) * (1 - act.peace)
    lamp = feet.at(x, y, swing)
    glow = lamp.point(0, LAMP / 2)
    feet.canvas.put(sprite("glow/lamp"), *glow)
    moods = {"doze": "asleep", "friend": "happy", "reel": "gasp", "leap": "gasp", "flee": "gasp"}
    lamp.show(art(f"night-light/{moods.get(act.beat, 'worried')}"))


LOOKS = looks_for(Magpie, draw)
