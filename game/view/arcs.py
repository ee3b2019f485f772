"""Where a jump would go, found by playing it through the real `step`."""

from game.sim.buttons import JUMP, LEFT, RIGHT
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.state import Player, World
from game.sim.step import step
from game.sim.units import UNIT

LONGEST = 150
"""An arc is followed for at most this many ticks."""

Arc = list[tuple[float, float]]


def jump_arc(
    level: Level, feel: Feel, world: World, player: Player, way: int, hold: int = LONGEST
) -> Arc:
    """The feet, in units, on each tick from take-off until they land or come to harm.

    The jump is held for `hold` ticks, at top speed to the left (`way` -1) or right (1), or
    straight up (0).
    """
    run = {-1: LEFT, 0: 0, 1: RIGHT}[way]
    jumper = player._replace(vx=way * feel.run_speed, held=0, cable=None, shielded=False)
    world = world._replace(players=(jumper,), chasers=(), finished=0)
    arc = [(player.x / UNIT, player.y / UNIT)]
    for tick in range(LONGEST):
        world, _ = step(level, (feel,), world, (run | (JUMP if tick < hold else 0),))
        jumper = world.players[0]
        arc.append((jumper.x / UNIT, jumper.y / UNIT))
        if jumper.grounded or jumper.away:
            break
    return arc
