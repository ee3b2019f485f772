"""The checkpoint. After harm, players return to the feet of the last one reached."""

from game.sim.feel import Feel
from game.sim.player.robot import Robot
from game.sim.toy import Role, Toy
from game.sim.units import TILE, Box, touches


class Checkpoint(Toy):
    name = "checkpoint"
    about = "Where players come back after harm"
    size = 56, 168
    stands = True
    role = Role.RESPAWN
    events = (("checkpoint", "reached a checkpoint"),)

    @property
    def extent(self) -> Box:
        """What sets it off: tall enough that a jump over it still counts."""
        return Box.standing(*self.box.feet, 2 * TILE, 5 * TILE)

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        tick = robot.tick
        if tick.checkpoint == index and robot.kit in (None, tick.checkpoint_kit):
            return
        area = self.extent
        if robot.y <= area.bottom + feel.pinch and touches(robot.x, robot.y, area):
            if tick.checkpoint != index:
                robot.tell_of("checkpoint", index)
            tick.checkpoint, tick.checkpoint_kit = index, robot.kit or tick.checkpoint_kit
            robot.safe, robot.safe_kit = self.box.feet, robot.kit
