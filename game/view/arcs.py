"""Where a jump would go, found by playing it through the real `step`."""

from game.sim.buttons import JUMP, LEFT, RIGHT
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.step import step
from game.sim.units import UNIT, Point
from game.sim.world import NORMAL, Player, World

LONGEST = 150
"""An arc is followed for at most this many ticks."""

Arc = list[tuple[float, float]]


def jump_arc(
    level: Level, feel: Feel, world: World, player: Player, way: int, hold: int = LONGEST
) -> Arc:
    """The feet, in units, on each tick of a `play_jump`."""
    path, _ = play_jump(level, feel, world, player, way, hold, LONGEST)
    return [(x / UNIT, y / UNIT) for x, y in path]


def play_jump(
    level: Level, feel: Feel, world: World, player: Player, way: int, hold: int, most_ticks: int
) -> tuple[list[Point], bool]:
    """The feet on each tick from take-off until they land or come to harm, and whether they land.

    The jump is held for `hold` ticks, at top speed to the left (`way` -1) or right (1), or
    straight up (0).
    """
    run = {-1: LEFT, 0: 0, 1: RIGHT}[way]
    jumper = player._replace(
        vx=way * feel.run_speed, held=0, mode=NORMAL, cable=None, shielded=False
    )
    world = world._replace(players=(jumper,), finished=0)
    path = [(player.x, player.y)]
    for tick in range(most_ticks):
        world, _ = step(level, (feel,), world, (run | (JUMP if tick < hold else 0),))
        jumper = world.players[0]
        path.append((jumper.x, jumper.y))
        if jumper.grounded or jumper.away:
            break
    return path, jumper.grounded
