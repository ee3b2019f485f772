"""Being out of play: hurt, or floating to another player in a bubble. There are no lives."""

from game.sim.feel import Feel
from game.sim.player.footing import appear
from game.sim.player.robot import Robot
from game.sim.units import Point
from game.sim.world import AWAY, Away

AWAY_TICKS = 24
"""From harm to the respawn, and the length of a bubble's journey."""


def hurt(robot: Robot) -> None:
    robot.tell("hurt")
    _leave_play(robot, Away(hurt=True, bubble=False, age=0))


def bubble(robot: Robot) -> None:
    _leave_play(robot, Away(hurt=False, bubble=True, age=0))
    robot.tell("bubble")


def grow_older(robot: Robot) -> bool:
    """Count a tick out of play, and say whether the robot is due back."""
    assert robot.away
    robot.away = robot.away._replace(age=robot.away.age + 1)
    return robot.away.age > AWAY_TICKS


def _leave_play(robot: Robot, why: Away) -> None:
    robot.halt()
    robot.mode, robot.away = AWAY, why


def respawn_point(robot: Robot, feel: Feel) -> Point:
    """The checkpoint or, if the feel says so, the last safe footing."""
    return robot.safe if feel.safe_respawn else robot.tick.level.spawn_point(robot.tick.checkpoint)


def respawn(robot: Robot, feel: Feel) -> None:
    tick = robot.tick
    if not feel.safe_respawn:
        robot.safe, robot.safe_kit = respawn_point(robot, feel), tick.checkpoint_kit
    robot.wear(robot.safe_kit)
    appear(robot, robot.safe)
    robot.tell("respawn")
    tick.reset_toys()
