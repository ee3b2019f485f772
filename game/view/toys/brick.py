"""The brick, which is already cracked."""

from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.particle_styles import CHIP, DUST
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction, Rumble
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks
from game.view.toys.sizing import CELL


def draw(canvas: Canvas, moment: Moment, index: int, brick: Toy) -> None:
    if not moment.world.is_gone(index):
        box = moment.rect(brick)
        canvas.put(sprite("brick"), *box.topleft, wide=box.width / CELL, tall=box.height / CELL)


def _shatter(particles: Particles, impact: Impact) -> None:
    particles.burst(DUST, impact.x, impact.y, 2, 6)
    particles.burst(CHIP, impact.x, impact.y, 4, 14, spread=200)


LOOKS = Looks(
    {Depth.FIXTURE: draw},
    {"break": Reaction(_shatter, shake=3, rumble=Rumble(0.4, 0.3, 80))},
    overhang=0,
)
