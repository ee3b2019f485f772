"""The kit. It fits an attachment, and stays for the next player."""

from dataclasses import dataclass

from game.sim.feel import Feel
from game.sim.player.robot import Robot
from game.sim.properties import choice
from game.sim.tick import Tick
from game.sim.toy import Toy
from game.sim.units import touches
from game.sim.world import DASH, GLIDE, KITS, NORMAL, WALL, World


@dataclass(frozen=True)
class Kit(Toy):
    name = "kit"
    about = "Fits an attachment"
    size = 72, 140
    stands = True
    collected = True
    events = (("kit", "was fitted with an attachment"),)

    kind: str = choice(KITS, "wall jump, glide or dash")

    @property
    def gives(self) -> str:
        return self.kind

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        if robot.kit == self.kind or not touches(robot.x, robot.y, self.box, feel.pickup_margin):
            return
        robot.wear(self.kind)
        if robot.mode in (WALL, GLIDE, DASH):
            robot.mode = NORMAL
        robot.tell_of("kit", index)

    def give(self, tick: Tick, index: int) -> None:
        for robot in tick.robots:
            robot.wear(self.kind)

    def is_given(self, world: World, index: int) -> bool:
        return world.players[0].kit == self.kind
