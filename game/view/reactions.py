"""The reaction to every kind of event: the robot's own, and those in each toy's looks."""

from functools import partial

from game.sim.toys import TOYS
from game.view.particle_styles import (
    AIR,
    DUST,
    FIZZ,
    HALO,
    HEART,
    NUT,
    RIPPLE,
    SHOCK,
    SPARK,
    STARLET,
    ZAP,
    flash,
    kick_dust,
    scatter_over,
    twang,
)
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction, Rumble
from game.view.toys.looks import looks_of


def _push_off(particles: Particles, impact: Impact) -> None:
    kick_dust(particles, impact.x, impact.y, 2, 3.5)


def _land(particles: Particles, impact: Impact) -> None:
    if impact.amount > 6:
        kick_dust(particles, impact.x, impact.y, 1 + int(impact.amount / 10), 2 + impact.amount / 4)


def _bump(particles: Particles, impact: Impact) -> None:
    particles.burst(STARLET, impact.x, impact.y - 168, 3, 5, aim=90, spread=170)


def _stomp(particles: Particles, impact: Impact) -> None:
    flash(particles, impact.x, impact.y - 20)
    particles.burst(STARLET, impact.x, impact.y - 20, 7, 13, spread=200)
    if not particles.calm:
        particles.add(SHOCK, impact.x, impact.y + 34)
    kick_dust(particles, impact.x, impact.y + 38, 3, 15)


def _secret(particles: Particles, impact: Impact) -> None:
    """Rings that spread one after another, in front of the cover."""
    if not impact.age:
        particles.burst(SPARK._replace(in_front=True), impact.x, impact.y, 10, 22)
    if impact.age % 8 == 0 and not (impact.age and particles.calm):
        particles.add(HALO._replace(in_front=True), impact.x, impact.y)


def _hurt(particles: Particles, impact: Impact) -> None:
    flash(particles, impact.x, impact.y - 104)
    particles.burst(NUT, impact.x, impact.y - 84, 7, 17, spread=150)


def _bubble(particles: Particles, impact: Impact) -> None:
    particles.burst(FIZZ, impact.x, impact.y - 84, 8, 12)


def _pop(particles: Particles, impact: Impact) -> None:
    particles.add(HALO, impact.x, impact.y - 84)
    particles.burst(FIZZ, impact.x, impact.y - 84, 12, 20)


def _board(particles: Particles, impact: Impact) -> None:
    particles.burst(HEART, impact.x, impact.y - 20, 3, 7, spread=160)


def _stroke(particles: Particles, impact: Impact) -> None:
    particles.burst(AIR, impact.x, impact.y - 20, 6, 6, aim=90, spread=140)


def _crackle(particles: Particles, impact: Impact) -> None:
    particles.burst(ZAP, impact.x, impact.y - 76, 5, 13)


def _let_fly(particles: Particles, impact: Impact) -> None:
    particles.add(RIPPLE, impact.x, impact.y - 76)
    particles.burst(DUST, impact.x, impact.y - 70, 5, 8)


def _rewind(particles: Particles, impact: Impact) -> None:
    particles.burst(SPARK, impact.x, impact.y - 70, 4, 9)


SECRET = Reaction(_secret, lasts=8, delight=70, thump=5)

REACTIONS = {
    **{kind: each for toy in TOYS for kind, each in looks_of(toy.name).reactions.items()},
    "jump": Reaction(_push_off),
    "drop": Reaction(_push_off),
    "land": Reaction(_land),
    "bump": Reaction(_bump),
    "stomp": Reaction(_stomp, shake=2, delight=24, rumble=Rumble(0.5, 0.5, 110), thump=13),
    "hurt": Reaction(_hurt, shake=7, rumble=Rumble(0.7, 0.4, 220)),
    "bubble": Reaction(_bubble),
    "tow": Reaction(_bubble),
    "pop": Reaction(_pop),
    "board": Reaction(_board, delight=40, rumble=Rumble(0.2, 0.3, 80)),
    "latch": Reaction(twang, rumble=Rumble(0, 0.4, 50)),
    "swim": Reaction(rumble=Rumble(0.2, 0.2, 90)),
    "stroke": Reaction(_stroke),
    "cling": Reaction(_crackle, rumble=Rumble(0, 0.3, 50)),
    "wall_jump": Reaction(_crackle),
    "dash": Reaction(_let_fly, rumble=Rumble(0.2, 0.5, 110)),
    "rewind": Reaction(_rewind),
    "return": Reaction(partial(scatter_over, DUST, 4)),
}
