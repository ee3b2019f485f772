"""The cork that a launcher fires."""

import math

from game.sim.toys.cork import Cork
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.particle_styles import DUST, RIPPLE
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction
from game.view.sprites import sprite
from game.view.toys.enemy import draw_stomped
from game.view.toys.looks import Depth, Looks


def draw(canvas: Canvas, moment: Moment, index: int, cork: Cork) -> None:
    if cork.is_there(moment.world, index):
        (x, y), (dx, dy) = moment.roamed(cork, index), cork.direction
        canvas.put(sprite("cork/flying"), x, y - cork.box.height / UNIT / 2, 90 * dy, dx < 0)


def _trail(particles: Particles, moment: Moment, index: int, cork: Cork) -> None:
    """A puff at the muzzle, and small ones behind it."""
    middle, (dx, dy) = cork.box_in(moment.world, index).centre, cork.direction
    x, y = middle[0] / UNIT - 24 * dx, middle[1] / UNIT - 24 * dy
    if not cork.is_there(moment.before, index):
        particles.add(RIPPLE, x, y)
        particles.burst(DUST, x, y, 6, 9, math.degrees(math.atan2(dy, dx)), 200)
    elif moment.now % 8 == 0:
        particles.add(DUST, x, y)


def _stop(particles: Particles, impact: Impact) -> None:
    particles.burst(DUST, impact.x, impact.y, 6, 7)


LOOKS = Looks(
    {Depth.DANGER: draw, Depth.STOMPED: draw_stomped},
    {"cork_stop": Reaction(_stop)},
    badge=None,
    trail=_trail,
    local=True,
)
