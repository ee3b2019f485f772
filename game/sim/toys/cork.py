"""The cork, which a launcher fires. It is there only while it has a state."""

from collections.abc import Hashable
from dataclasses import dataclass

from game.sim.level import Level
from game.sim.roaming import Roam
from game.sim.tick import Tick
from game.sim.toy import Matters
from game.sim.toys.roamer import Roamer
from game.sim.units import UNIT, Box, Point
from game.sim.world import Now

SPEED = 6 * UNIT


@dataclass(frozen=True)
class Cork(Roamer):
    name = "cork"
    about = "Flies straight until it meets a solid, or is stomped"
    size = 56, 40
    placed = False
    harm_radius = 16
    stompable = True
    falls = False
    resting = "flying"
    matters = Matters.NEVER
    events = (("cork_stop", "a cork's flight ended"),)

    direction: Point = (-1, 0)
    reach: int = 0

    @classmethod
    def at_mouth(cls, launcher: Box, direction: Point, reach: int, object_id: int) -> "Cork":
        (dx, dy), (x, y) = direction, launcher.centre
        width, height = (side * UNIT for side in cls.size[:: -1 if dy else 1])
        x += dx * ((launcher.width + width + 1) // 2)
        y += dy * ((launcher.height + height + 1) // 2)
        return cls(Box.centred(x, y, width, height), direction, reach, object_id=object_id)

    @property
    def extent(self) -> Box:
        return self.box.stretched(self.direction[0] * self.reach, self.direction[1] * self.reach)

    @property
    def radius(self) -> int:
        return self.harm_radius * UNIT

    def is_there(self, now: Now, index: int) -> bool:
        return index in now.states

    def stirs(self, level: Level, index: int) -> bool:
        return False

    def act(self, tick: Tick, index: int) -> None:
        if me := tick.states.get(index):
            dx, dy = self.direction
            self.fly(
                tick, index, me._replace(x=me.x + dx * SPEED, y=me.y + dy * SPEED, age=me.age + 1)
            )

    def fly(self, tick: Tick, index: int, me: Roam) -> None:
        """Be there, if there is room and it has not flown its whole way."""
        if me.age * SPEED <= self.reach and self._fits(tick, me):
            self.go(tick, index, me._replace(way=self.direction[0]))
        else:
            self._stop(tick, index)

    def jostle(self, tick: Tick, index: int) -> None:
        if not self._fits(tick, tick.states[index]):
            self._stop(tick, index)

    def stomp(self, tick: Tick, index: int) -> None:
        old = self.box_in(tick, index)
        self.put(tick, index, None)
        self.nudge_others(tick, index, old)

    def strike(self, tick: Tick, index: int, player: int = 0) -> None:
        self._stop(tick, index)

    def reset(self, tick: Tick, index: int) -> None:
        self.stomp(tick, index)

    def facts(self) -> list[tuple[str, Hashable]] | None:
        return None

    def _fits(self, tick: Tick, me: Roam) -> bool:
        return self.patches(tick.level).ground(tick, me.x, me.y).fits(me.x, me.y)

    def _stop(self, tick: Tick, index: int) -> None:
        tick.tell("cork_stop", index)
        self.stomp(tick, index)
