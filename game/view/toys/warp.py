"""The warp: a door that comes ajar as a robot nears it. One that leads nowhere has no handle."""

from pygame import Rect

from game.sim.toys.warp import Warp
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.easing import smooth
from game.view.moment import NEVER, Moment
from game.view.particle_styles import SPARK
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction, Rumble
from game.view.sprites import sprite
from game.view.toys.looks import Depth, Looks

HINGE = 42
AJAR, AJAR_FROM = 0.4, 260
OPEN_TICKS = 36
"""The door that was come out of is shut again after this long."""


def draw(canvas: Canvas, moment: Moment, index: int, warp: Warp) -> None:
    _draw_door(canvas, *moment.feet(warp), "in" if warp.to else "out", _opened(moment, index, warp))


def draw_ajar(canvas: Canvas, box: Rect) -> None:
    _draw_door(canvas, *box.midbottom, "in", AJAR)


def _draw_door(canvas: Canvas, x: float, y: float, way: str, opened: float) -> None:
    canvas.put(sprite("warp/beyond"), x, y)
    wide = 1 - 0.84 * round(16 * opened) / 16
    canvas.put(sprite(f"warp/leaf/{way}"), x - HINGE, y, wide=wide)
    canvas.put(sprite(f"warp/frame/{way}"), x, y)


def _opened(moment: Moment, index: int, warp: Warp) -> float:
    if (age := moment.world.states.get(index)) is not None:
        return AJAR + (1 - AJAR) * smooth((age + moment.alpha) / 5)
    x, y = moment.feet(warp)
    when, *arrival = moment.happened.get(("emerge", None), NEVER)
    arrived = abs(arrival[0] - x) + abs(arrival[1] - y) < 2 * HINGE
    closing = smooth((when + OPEN_TICKS - moment.now) / 16) * arrived
    apart = min(abs(each.x / UNIT - x) + abs(each.y / UNIT - y) for each in moment.world.players)
    return max(closing, AJAR * smooth(1.2 - apart / AJAR_FROM) if warp.to else 0)


def _sparkle(particles: Particles, impact: Impact) -> None:
    particles.burst(SPARK, impact.x, impact.y, 10, 11)


LOOKS = Looks(
    {Depth.LANDMARK: draw},
    {"warp": Reaction(_sparkle, rumble=Rumble(0, 0.3, 160))},
    portrait=draw_ajar,
)
