"""Each sort of particle, and the flurries that several events share."""

from game.view.particles import Kind, Particles
from game.view.reaction import Cue

DUST = Kind("puff", 22, drag=0.14, gravity=-0.05)
SMOKE = Kind("cloud", 24, drag=0.16, gravity=-0.04, in_front=True)
GLINT = Kind("twinkle-mint", 22, drag=0.14)
SPARK = Kind("twinkle-gold", 30, drag=0.1)
STARLET = Kind("starlet", 34, drag=0.05, gravity=0.3)
RIPPLE = Kind("ripple", 16)
HALO = Kind("halo", 16)
POW = Kind("pow", 16)
NUT = Kind("nut", 42, drag=0.01, gravity=0.7, loops=3)
CRUMB = Kind("crumb", 36, drag=0.01, gravity=0.6, loops=2)
FIZZ = Kind("fizz", 26, drag=0.12, gravity=-0.08)
HEART = Kind("heart", 60, drag=0.05, gravity=-0.08)
SNORE = Kind("snore", 90, drag=0.01)
CONFETTI = Kind("confetti", 130, 0.06, 0.17, loops=5, colours=tuple("01234"), in_front=True)


def flash(particles: Particles, x: float, y: float) -> None:
    particles.add(RIPPLE if particles.calm else POW, x, y)


def kick_dust(particles: Particles, x: float, y: float, count: int, speed: float) -> None:
    for side, aim in ((-1, -170), (1, -10)):
        particles.burst(DUST, x + 18 * side, y - 7, count, speed, aim, 24)


def twang(particles: Particles, cue: Cue) -> None:
    """Where the cable catches or lets go."""
    particles.add(RIPPLE, cue.x, cue.y)
    particles.burst(SPARK, cue.x, cue.y, 4, 11, spread=100)


def scatter_over(style: Kind, per_tile: int, particles: Particles, cue: Cue) -> None:
    """Let particles go from all over the toy concerned."""
    box = cue.box
    tiles = max(box.width * box.height // 56**2, 1)
    particles.scatter(style, box.x, box.y, box.width, box.height, min(per_tile * tiles, 20))
