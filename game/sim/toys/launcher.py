"""The launcher. It keeps its own time, and is awake to fire only while a robot is in sight."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.sim.level import Level
from game.sim.properties import choice, number
from game.sim.tick import Tick
from game.sim.toy import Matters, Mistake, Toy
from game.sim.toys.cork import SPEED, Cork
from game.sim.units import DIRECTIONS, TICKS_PER_SECOND, TILE, Box, Point
from game.sim.world import UNTOUCHED, Now

WIND_TICKS = 40
_AIMS = {name: DIRECTIONS[name] for name in ("left", "right", "up", "down")}


@dataclass(frozen=True)
class Launcher(Toy):
    name = "launcher"
    about = "Solid that winds up, then fires a cork to stomp"
    size = 84, 84
    machine = True
    solid = True
    matters = Matters.NEVER
    events = (("wind_up", "a launcher began to wind up"), ("fire", "a launcher fired"))

    direction: Point = choice(_AIMS, "the way it fires", enum="Firing")
    every: int = number(3, 1, 600, "seconds between corks", scale=TICKS_PER_SECOND, name="period")
    phase: int = number(0, 0, 1, "how much of a period is done when the level begins", scale=100)
    reach: int = number(14, 1, 40, "how far a cork flies, in tiles", scale=TILE)

    @property
    def period(self) -> int:
        return self.every

    @property
    def extent(self) -> Box:
        """With its line of fire."""
        dx, dy = self.direction
        return self.box.stretched(dx * self.reach, dy * self.reach)

    def pieces(self) -> Sequence[Toy]:
        """Itself, and as many corks as can be in the air at once."""
        cork = Cork.at_mouth(self.box, self.direction, self.reach, self.object_id)
        return self, *[cork] * self._corks

    def wound(self, now: Now) -> int:
        """For how many ticks it has been winding up."""
        return max(self._time(now) % self.every - (self.every - 1 - WIND_TICKS), 0)

    def stirs(self, level: Level, index: int) -> bool:
        return True

    def rouse(self, tick: Tick, index: int) -> None:
        if tick.is_in_sight(self.extent):
            tick.wake(index, None)

    def act(self, tick: Tick, index: int) -> None:
        shots, moment = divmod(self._time(tick), self.every)
        if not tick.is_in_sight(self.extent):
            tick.sleep(index)
        elif self.is_running(tick) and self.wound(tick) == 1:
            tick.tell("wind_up", index)
        elif self.is_running(tick) and not moment:
            tick.tell("fire", index)
            slot = index + 1 + shots % self._corks
            cork = tick.level.toys[slot]
            assert isinstance(cork, Cork)
            cork.fly(tick, slot, cork.home)

    def mistakes(self, level: Level) -> Sequence[Mistake]:
        walls = level.walls_in(self.pieces()[1].box, UNTOUCHED._replace(gone=-1))
        if not walls:
            return []
        return [Mistake("this launcher fires straight into a solid", "Change its `direction`.")]

    @property
    def _corks(self) -> int:
        return self.reach // SPEED // self.every + 1

    def _time(self, now: Now) -> int:
        """Its head start never cuts the first winding short."""
        return self.time(now) + min(self.every * self.phase // 100, self.every - 1 - WIND_TICKS)
