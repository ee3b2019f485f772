"""Makes a boss's `Looks` from its puppet."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.sim.toys.boss import Boss
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.particle_styles import CONFETTI, HALO, SHOCK, SMOKE, SUNBURST, kick_dust
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction, Rumble
from game.view.sprites import sprite
from game.view.toys.bosses.acting import Act, act_of
from game.view.toys.bosses.rig import Joint
from game.view.toys.looks import Depth, Looks, Painter, Trail

Puppet = Callable[[Joint, Act], None]
"""Draws a boss, given the joint between its feet."""

OVERHANG = 900
"""Enough for it to flee out of sight."""


def _wake(particles: Particles, impact: Impact) -> None:
    particles.add(HALO, impact.x, impact.y - impact.box.height / 4)


def _land(particles: Particles, impact: Impact) -> None:
    ground = impact.y + impact.box.height / 2
    if not particles.calm:
        particles.add(SHOCK, impact.x, ground)
    kick_dust(particles, impact.x, ground, 4, 26)
    for side in (-1, 1):
        particles.add(
            SMOKE._replace(in_front=False), impact.x + 110 * side, ground - 20, 9 * side, -1
        )


def _beaten(particles: Particles, impact: Impact) -> None:
    """There is more confetti after each stage."""
    top = impact.y - impact.box.height / 2
    if not impact.age:
        particles.add(SUNBURST, impact.x, top - 130)
    if impact.age % 20 == 0 and impact.age < 20 * round(impact.amount * UNIT):
        particles.burst(CONFETTI, impact.x, top, 24, 30, spread=170)


REACTIONS = {
    "boss_wake": Reaction(_wake, shake=4, rumble=Rumble(0.4, 0.2, 260, everyone=True)),
    "boss_attack": Reaction(shake=1.5),
    "boss_land": Reaction(_land, shake=3, rumble=Rumble(0.6, 0.1, 160, everyone=True), thump=14),
    "boss_beaten": Reaction(
        _beaten, lasts=40, shake=6, delight=110, rumble=Rumble(0.6, 0.8, 420, everyone=True)
    ),
}


def looks_for(
    kind: type[Boss],
    puppet: Puppet,
    *,
    extra: Painter | None = None,
    trail: Trail | None = None,
    landing: Callable[[Particles, Impact], None] | None = None,
) -> Looks:
    """`extra` is drawn in front of the toys. With a `landing` of its own, it casts no shadow."""
    coats: dict[Depth, Painter] = {Depth.BOSS: partial(_draw, puppet, landing is None)}
    if extra:
        coats[Depth.WARNING] = extra
    reactions = {
        **REACTIONS,
        "boss_land": REACTIONS["boss_land"]._replace(throws=landing or _land),
    }
    portrait = partial(_draw_portrait, kind, puppet)
    return Looks(coats, reactions, OVERHANG, portrait=portrait, badge=None, trail=trail, local=True)


def draw_held(hand: Joint, act: Act, turn: float = 0) -> None:
    """What it is about to throw, which swells into being as it winds up."""
    if act.beat == "wind":
        size = min(int(act.age / 2) / 6, 1)
        hand.rigid().at(turn=15 * round(turn / 15), size=size).show(sprite(f"shot/{act.look}"))


def _draw(
    puppet: Puppet, shadow: bool, canvas: Canvas, moment: Moment, index: int, boss: Boss
) -> None:
    act = act_of(moment, index, boss)
    if act is None or not canvas.view.inflate(800, 1300).collidepoint(act.x, act.y):
        return
    if shadow and act.beat not in ("leap", "flee"):
        canvas.put(sprite("shadow/0"), act.x, act.y + 2, wide=3.4, tall=1.6)
    puppet(Joint(canvas, boss.name, act.x, act.y, act.way), act)


def _draw_portrait(kind: type[Boss], puppet: Puppet, canvas: Canvas, box: Rect) -> None:
    boss = kind(kind.usual_box(0, 0))
    x, y = boss.weak_spot((0, 0), 1).box.centre
    act = Act("idle", 0, *box.midbottom, boss.facing, spot=(x / UNIT, y / UNIT))
    with canvas.clipped(box.inflate(400, 200).move(0, -100)):
        puppet(Joint(canvas, boss.name, act.x, act.y, act.way), act)
