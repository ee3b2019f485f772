"""How a robot moves in each mode. A rule changes the mode by setting `Robot.mode`."""

from collections.abc import Callable

from game.sim.feel import Feel
from game.sim.physics.space import Near
from game.sim.player.modes import normal, pulled
from game.sim.player.robot import Robot
from game.sim.world import NORMAL, PULLED

MOVES: dict[str, Callable[[Robot, Feel, Near, int], None]] = {
    NORMAL: normal.move,
    PULLED: pulled.move,
}
"""One tick of each mode, given the buttons just pressed. A robot that is `away` has no move of its
own: the party brings it back, once the others have moved."""
