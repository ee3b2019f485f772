"""The crate, and the outline of its place while it can be called back there."""

from game.sim.toys.crate import PUSHED, Crate
from game.sim.units import UNIT
from game.sim.world import AIR
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.particle_styles import DUST, kick_dust, splash
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks
from game.view.toys.roamer import ROAMING, placing


def draw(canvas: Canvas, moment: Moment, index: int, crate: Crate) -> None:
    if crate.is_there(moment.world, index):
        placing(moment, index, crate, crate.roam(moment.world, index)).put(canvas, "crate/whole")


def draw_place(canvas: Canvas, moment: Moment, index: int, crate: Crate) -> None:
    world = moment.world
    if not (crate.is_there(world, index) and crate.box_in(world, index).overlaps(crate.extent)):
        canvas.put(sprite("crate/place"), *moment.centre(crate))


def _trail(particles: Particles, moment: Moment, index: int, crate: Crate) -> None:
    roam = crate.roam(moment.world, index)
    dx = crate.velocity(moment.world, index)[0] / UNIT
    if roam.phase == PUSHED and dx and roam.on != AIR and moment.now % 9 == 0:
        particles.add(DUST, roam.x / UNIT - 12 * dx, roam.y / UNIT - 7, -dx / 4, -0.6)


def _thud(particles: Particles, impact: Impact) -> None:
    kick_dust(particles, impact.x, impact.y + impact.box.height / 2, 3, 6 + impact.amount / 3)


def _splash(particles: Particles, impact: Impact) -> None:
    splash(particles, impact.x, impact.y + impact.box.height / 2, impact.amount)


LOOKS = Looks(
    {Depth.GLOW: draw_place, Depth.RIDE: draw},
    {**ROAMING, "thud": Reaction(_thud, shake=2), "splash": Reaction(_splash)},
    trail=_trail,
    local=True,
)
