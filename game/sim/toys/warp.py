"""The warp. Its state, while the party goes through, is the ticks since it was entered."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.player.footing import appear
from game.sim.player.robot import Robot
from game.sim.properties import link
from game.sim.tick import Tick
from game.sim.toy import Matters, Mistake, Toy
from game.sim.units import Point, touches
from game.sim.world import WARP, Passed

WARP_TICKS = 20


@dataclass(frozen=True)
class Warp(Toy):
    name = "warp"
    about = "Up takes the whole party to another object"
    size = 112, 196
    stands = True
    matters = Matters.BRIEFLY
    events = (("warp", "went into a warp"), ("emerge", "came out at a warp's far end"))

    to: Point | None = link("where it leads; with none, it is only a way in")

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        if self.to and robot.mode != WARP and touches(robot.x, robot.y, self.box, feel.catch_reach):
            robot.pass_by(index, feel)

    def use(self, robot: Robot, feel: Feel, index: int) -> bool:
        robot.tick.wake(index, 0)
        robot.tell_of("warp", index)
        for each in robot.tick.robots:
            if not each.away:
                on = each.on
                each.halt()
                each.mode, each.on, each.passed, each.shielded = WARP, on, Passed(index, 1), True
        return True

    def react(self, tick: Tick, index: int) -> None:
        assert self.to
        if (age := tick.states[index]) < WARP_TICKS:
            return tick.keep(index, age + 1)
        tick.sleep(index)
        for robot in tick.robots:
            if robot.away:
                robot.x, robot.y = self.to
            else:
                appear(robot, self.to)
                robot.up_buffer = 0
                robot.tell("emerge")
        return None

    def reset(self, tick: Tick, index: int) -> None:
        tick.sleep(index)

    def mistakes(self, level: Level) -> Sequence[Mistake]:
        arrivals = (toy.to for toy in level.toys if isinstance(toy, Warp) and toy.to)
        if self.to or any(touches(*feet, self.box) for feet in arrivals):
            return []
        return [
            Mistake("this warp leads nowhere, and none leads to it", "Pick an object for `to`.")
        ]
