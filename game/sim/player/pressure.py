"""A robot among solids that move. They carry it, push it aside or, lacking room, harm it."""

from game.sim.feel import Feel
from game.sim.physics.squeeze import give_way, ride
from game.sim.player.footing import ESCAPE
from game.sim.player.modes.away import hurt
from game.sim.player.robot import Robot


def yield_to_solids(robot: Robot, feel: Feel) -> None:
    """The toys have moved, and the robot has yet to."""
    tick, patches = robot.tick, robot.tick.level.robot_patches
    ride(robot, feel, patches, tick)
    spare = ESCAPE if feel.harmless or robot.shielded or tick.finished else feel.squeeze
    nudge = give_way(robot, feel, patches, tick, spare, robot.facing)
    if nudge is None:
        hurt(robot)
    elif nudge:
        robot.tell("squeeze", nudge)
