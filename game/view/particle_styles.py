"""Each sort of particle, and the flurries that several events share."""

from game.view.particles import Particles, ParticleStyle
from game.view.reaction import Impact

DUST = ParticleStyle("puff", 22, drag=0.14, gravity=-0.05)
SMOKE = ParticleStyle("cloud", 24, drag=0.16, gravity=-0.04, in_front=True)
GLINT = ParticleStyle("twinkle-mint", 22, drag=0.14)
SPARK = ParticleStyle("twinkle-gold", 30, drag=0.1)
SHIMMER = ParticleStyle("shimmer", 46, drag=0.08, gravity=-0.04, in_front=True)
STARLET = ParticleStyle("starlet", 34, drag=0.05, gravity=0.3)
RIPPLE = ParticleStyle("ripple", 16)
HALO = ParticleStyle("halo", 16)
POW = ParticleStyle("pow", 16)
SHOCK = ParticleStyle("shock", 18)
SUNBURST = ParticleStyle("sunburst", 26)
NUT = ParticleStyle("nut", 42, drag=0.01, gravity=0.7, loops=3)
CRUMB = ParticleStyle("crumb", 36, drag=0.01, gravity=0.6, loops=2)
FIZZ = ParticleStyle("fizz", 26, drag=0.12, gravity=-0.08)
HEART = ParticleStyle("heart", 60, drag=0.05, gravity=-0.08)
SNORE = ParticleStyle("snore", 90, drag=0.01)
CHIP = ParticleStyle("chip", 44, drag=0.01, gravity=0.7, loops=2)
DROPLET = ParticleStyle("droplet", 30, drag=0.01, gravity=0.6, in_front=True)
WAKE = ParticleStyle("wake", 30, in_front=True)
AIR = ParticleStyle("fizz", 44, drag=0.08, gravity=-0.1, in_front=True)
FROST = ParticleStyle("frost", 24, drag=0.1, gravity=0.12)
STREAK = ParticleStyle("streak", 14)
ZAP = ParticleStyle("zap", 14, drag=0.16, in_front=True)
CONFETTI = ParticleStyle(
    "confetti", 130, 0.06, 0.17, loops=5, colours=tuple("01234"), in_front=True
)


def flash(particles: Particles, x: float, y: float) -> None:
    particles.add(RIPPLE if particles.calm else POW, x, y)


def kick_dust(particles: Particles, x: float, y: float, count: int, speed: float) -> None:
    for side, aim in ((-1, -170), (1, -10)):
        particles.burst(DUST, x + 18 * side, y - 7, count, speed, aim, 24)


def splash(particles: Particles, x: float, y: float, speed: float) -> None:
    """Where something going at `speed` breaks the surface of water."""
    particles.add(WAKE, x, y)
    particles.burst(DROPLET, x, y, 4 + int(speed / 2), 6 + speed / 4, spread=100)


def twang(particles: Particles, impact: Impact) -> None:
    """Where the cable catches or lets go."""
    particles.add(RIPPLE, impact.x, impact.y)
    particles.burst(SPARK, impact.x, impact.y, 4, 11, spread=100)


def scatter_over(style: ParticleStyle, per_tile: int, particles: Particles, impact: Impact) -> None:
    """Let particles go from all over the toy concerned."""
    box = impact.box
    tiles = max(box.width * box.height // 56**2, 1)
    particles.scatter(style, box.x, box.y, box.width, box.height, min(per_tile * tiles, 20))
