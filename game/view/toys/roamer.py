"""What the looks of the toys that move by their state have in common."""

import math
from typing import NamedTuple

from pygame import Vector2

from game.sim.roaming import Roam
from game.sim.toy import Toy
from game.sim.units import UNIT
from game.sim.world import AIR
from game.view.canvas import Canvas
from game.view.easing import smooth
from game.view.ground import floor_below
from game.view.moment import Moment
from game.view.particle_styles import SMOKE, STARLET, flash
from game.view.particles import Particles
from game.view.reaction import Impact, Reaction
from game.view.sprites import sprite
from game.view.toys.enemy import draw_shadow, upright

FRAMES = 8
RETURN_TICKS = 8
AIM_FROM, AIM_GAP = 76, 44


class Placing(NamedTuple):
    """Where to draw one: its middle, its turn, and its size as it grows back."""

    x: float
    y: float
    turn: float
    size: float

    def put(
        self, canvas: Canvas, name: str, way: int = 1, wide: float = 1, tall: float = 1
    ) -> None:
        """Draw a sprite there, facing `way`."""
        x, y, turn, size = self
        canvas.put(sprite(name), x, y, way * turn, way < 0, wide * size, tall * size)


def placing(moment: Moment, index: int, toy: Toy, roam: Roam) -> Placing:
    """Its box rests on a slope by one corner, so it is drawn lower, and lying along the slope."""
    (x, y), half, turn = moment.roamed(toy, index), toy.box.width // 2, 0
    # One that has no state is at its place, and does not say what it is on.
    resting = roam.on != AIR or (toy.stands and index not in moment.world.states)
    if resting and (floor := floor_below(moment.level, moment.world, *roam[:2], half, 1)):
        turn = 3 * round(floor.tilt(x, half / UNIT * 0.7) / 3)
        y += floor.drop(x)
    grown = 0.4 + 0.6 * smooth(int(min(moment.since("return", index), RETURN_TICKS)) / RETURN_TICKS)
    return Placing(*upright(x, y, toy, turn), turn, grown)


def draw_floor_shadow(canvas: Canvas, at: Placing, toy: Toy, roam: Roam) -> None:
    if (roam.on != AIR or roam.phase == "asleep") and not at.turn:
        draw_shadow(canvas, at.x, at.y + toy.box.height / UNIT / 2, 0)


def way_of(moment: Moment, roam: Roam) -> int:
    """The way it faces: until it has noticed anyone, toward the start."""
    return roam.way or (1 if moment.level.start[0] > roam.x else -1)


def frame_at(cycles: float) -> int:
    return int(cycles * FRAMES) % FRAMES


def tremble(moment: Moment) -> float:
    """How far to the side one is drawn while it warns."""
    return 2.5 * math.sin(moment.clock * 1.3)


def draw_mood(canvas: Canvas, moment: Moment, index: int, toy: Toy, roam: Roam) -> None:
    """Snores over one that is asleep, and a mark of alarm over one that is about to go."""
    if not toy.is_there(moment.world, index):
        return
    x, y = moment.roamed(toy, index)
    y -= toy.box.height / UNIT
    if roam.phase in ("warn", "peek"):
        age = roam.age + moment.alpha
        size = (
            1 if moment.calm or age > 16 else smooth(age / 4) + 0.4 * math.sin(age / 16 * math.pi)
        )
        canvas.put(sprite("alarm"), x, y - 14, wide=max(size, 0.2), tall=max(size, 0.2))
    elif roam.phase == "asleep" and not moment.calm:
        age = (moment.clock + 29 * index) % 96 / 96
        way = way_of(moment, roam)
        canvas.put(sprite(f"snore/{frame_at(age)}"), x + way * (34 + 14 * age), y - 6 - 30 * age)


def draw_aim(canvas: Canvas, moment: Moment, index: int, toy: Toy, roam: Roam) -> None:
    """While it warns, a row of arrows runs out to where it will go."""
    if roam.phase != "warn" or not toy.is_there(moment.world, index):
        return
    middle = Vector2(0, toy.box.height / 2)
    start, end = (Vector2(roam[:2]) - middle) / UNIT, (Vector2(roam.aim) - middle) / UNIT
    length, turn = (end - start).as_polar()
    shown = length * (1 if moment.calm else min((roam.age + 1) / 10, 1))
    for along in range(AIM_FROM, int(shown) + 1, AIM_GAP):
        x, y = start.move_towards(end, along)
        canvas.put(sprite("chevron"), x, y, 5 * round(turn / 5))


def _vanish(particles: Particles, impact: Impact) -> None:
    particles.burst(SMOKE, impact.x, impact.y, 6, 8)


def _knock(particles: Particles, impact: Impact) -> None:
    flash(particles, impact.x, impact.y)
    particles.burst(STARLET, impact.x, impact.y, 5, 10, spread=200)


ROAMING = {
    "lost": Reaction(_vanish),
    "return": Reaction(_vanish),
    "knock": Reaction(_knock, shake=3),
}
"""The reactions of every toy that roams."""
