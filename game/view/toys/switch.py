"""The switch: a big button, or a plate in the floor."""

from game.sim.toys.switch import Switch
from game.view.canvas import Canvas
from game.view.moment import Moment
from game.view.particle_styles import RIPPLE, SPARK
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction, Rumble
from game.view.sprites import sprite
from game.view.toys.badge import draw_channel
from game.view.toys.looks import Depth, Looks
from game.view.toys.standing import stood

DOWN = 3
"""The last of its frames."""


def draw(canvas: Canvas, moment: Moment, index: int, switch: Switch) -> None:
    if index in moment.world.states:
        frame = min(1 + int(moment.since("switch", index) / 1.5), DOWN)
    else:
        frame = max(DOWN - 1 - int(moment.since("switch_off", index) / 2), 0)
    shape = "plate" if switch.plate else "switch"
    canvas.put(sprite(f"{shape}/{switch.channel}/{frame}"), *stood(moment, switch))


def draw_mark(canvas: Canvas, moment: Moment, index: int, switch: Switch) -> None:
    """Its lamp is set in the floor under it, where neither a robot nor a crate hides it."""
    x, y, _ = stood(moment, switch)
    draw_channel(canvas, moment, switch.channel, x, y + (38 if switch.lasts else 28))


def _click(particles: Particles, impact: Impact) -> None:
    particles.add(RIPPLE, impact.x, impact.y)
    particles.burst(SPARK, impact.x, impact.y, 6, 13, spread=160)


LOOKS = Looks(
    {Depth.RIDE: draw, Depth.BADGE: draw_mark},
    {"switch": Reaction(_click, delight=30, rumble=Rumble(0.2, 0.4, 70))},
    badge=None,
)
