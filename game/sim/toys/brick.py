"""The brick. Its state, once it is broken, holds the checkpoint that had been reached."""

from collections.abc import Hashable

from game.sim.feel import Feel
from game.sim.player.robot import Robot
from game.sim.tick import Tick
from game.sim.toy import Matters, Toy
from game.sim.units import BODY_HEIGHT, touches
from game.sim.world import World


class Brick(Toy):
    name = "brick"
    about = "Solid until it is bumped from below or dashed into"
    size = 56, 56
    resizes = splits = True
    solid = vanishes = True
    matters = Matters.NEARBY
    events = (("break", "a brick broke"),)

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        """Every brick over the head breaks, so that the hole is one that a body fits."""
        overhead = robot.y - BODY_HEIGHT == self.box.bottom and touches(
            robot.x, robot.y - 1, self.box
        )
        if overhead and any(event[:2] == ("bump", robot.index) for event in robot.tick.events):
            self.strike(robot.tick, index, robot.index)

    def strike(self, tick: Tick, index: int, player: int = 0) -> None:
        tick.remove(index)
        tick.keep(index, (tick.checkpoint,))
        tick.tell("break", index, player)

    def reset(self, tick: Tick, index: int) -> None:
        """It may have been a floor, so it is back for a retry."""
        if tick.is_retry(*tick.states[index]) and not tick.is_occupied(self.box):
            tick.restore(index)
            tick.keep(index, None)

    def progress(self, world: World, index: int) -> Hashable:
        return index, world.is_gone(index)
