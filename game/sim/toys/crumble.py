"""The crumbling block. Its state, until it is back, is the ticks since it was stepped on."""

from dataclasses import dataclass

from game.sim.feel import Feel
from game.sim.player.robot import Robot
from game.sim.properties import number
from game.sim.tick import Tick
from game.sim.toy import Matters, Toy
from game.sim.units import TICKS_PER_SECOND, touches
from game.sim.world import AIR


@dataclass(frozen=True)
class Crumble(Toy):
    name = "crumble"
    about = "Solid that gives way when stood on"
    size = 56, 56
    resizes = True
    solid = vanishes = disturbs = True
    matters = Matters.BRIEFLY
    events = (("crack", "stepped on a crumbling block"), ("crumble", "a block gave way"))

    holds: int = number(0.6, 0.1, 60, "seconds until it falls", scale=TICKS_PER_SECOND)
    returns: int = number(2, 0.1, 600, "seconds until it is back", scale=TICKS_PER_SECOND)

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        stood_on = robot.y == self.box.top and touches(robot.x, robot.y + 1, self.box)
        if stood_on and robot.on != AIR and index not in robot.tick.states:
            robot.tick.wake(index, 0)
            robot.tell_of("crack", index)

    def act(self, tick: Tick, index: int) -> None:
        due = self.holds + self.returns
        age = min(tick.states[index] + 1, due)
        tick.keep(index, age)
        if age >= self.holds and not tick.is_gone(index):
            tick.remove(index)
            tick.tell("crumble", index)
        elif age == due and not tick.is_occupied(self.box):
            tick.restore(index)
            tick.sleep(index)
            tick.tell("return", index)

    def reset(self, tick: Tick, index: int) -> None:
        """Mend if it is cracked, and come back as soon as there is room if it has fallen."""
        if tick.is_gone(index):
            tick.keep(index, self.holds + self.returns)
        else:
            tick.sleep(index)
