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
from game.view.reaction import Cue, Reaction, Rumble
from game.view.toys.looks import looks_of


def _push_off(particles: Particles, cue: Cue) -> None:
    kick_dust(particles, cue.x, cue.y, 2, 3.5)


def _land(particles: Particles, cue: Cue) -> None:
    if cue.amount > 6:
        kick_dust(particles, cue.x, cue.y, 1 + int(cue.amount / 10), 2 + cue.amount / 4)


def _bump(particles: Particles, cue: Cue) -> None:
    particles.burst(STARLET, cue.x, cue.y - 168, 3, 5, aim=90, spread=170)


def _stomp(particles: Particles, cue: Cue) -> None:
    flash(particles, cue.x, cue.y - 20)
    particles.burst(STARLET, cue.x, cue.y - 20, 7, 13, spread=200)
    if not particles.calm:
        particles.add(SHOCK, cue.x, cue.y + 34)
    kick_dust(particles, cue.x, cue.y + 38, 3, 15)


def _secret(particles: Particles, cue: Cue) -> None:
    """Rings that spread one after another, in front of the cover."""
    if not cue.age:
        particles.burst(SPARK._replace(in_front=True), cue.x, cue.y, 10, 22)
    if cue.age % 8 == 0 and not (cue.age and particles.calm):
        particles.add(HALO._replace(in_front=True), cue.x, cue.y)


def _hurt(particles: Particles, cue: Cue) -> None:
    flash(particles, cue.x, cue.y - 104)
    particles.burst(NUT, cue.x, cue.y - 84, 7, 17, spread=150)


def _bubble(particles: Particles, cue: Cue) -> None:
    particles.burst(FIZZ, cue.x, cue.y - 84, 8, 12)


def _pop(particles: Particles, cue: Cue) -> None:
    particles.add(HALO, cue.x, cue.y - 84)
    particles.burst(FIZZ, cue.x, cue.y - 84, 12, 20)


def _board(particles: Particles, cue: Cue) -> None:
    particles.burst(HEART, cue.x, cue.y - 20, 3, 7, spread=160)


def _stroke(particles: Particles, cue: Cue) -> None:
    particles.burst(AIR, cue.x, cue.y - 20, 6, 6, aim=90, spread=140)


def _crackle(particles: Particles, cue: Cue) -> None:
    particles.burst(ZAP, cue.x, cue.y - 76, 5, 13)


def _let_fly(particles: Particles, cue: Cue) -> None:
    particles.add(RIPPLE, cue.x, cue.y - 76)
    particles.burst(DUST, cue.x, cue.y - 70, 5, 8)


def _rewind(particles: Particles, cue: Cue) -> None:
    particles.burst(SPARK, cue.x, cue.y - 70, 4, 9)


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
