"""The fish. It darts at where a swimmer was, so the answer is to change depth."""

from collections.abc import Sequence

from game.sim.level import Level
from game.sim.player.robot import Robot
from game.sim.roaming import Roam
from game.sim.tick import Tick
from game.sim.toy import Mistake
from game.sim.toys.hunter import ASLEEP, WARN, WARN_TICKS, Hunter
from game.sim.units import HALF_HEIGHT, TILE, UNIT, Box, Point, sign, toward
from game.sim.world import SWIM, Now

BITE, RETURN = "bite", "swim"
_SIGHT = 5 * TILE
_BITE_SPEED = 9 * UNIT
_BITE_TICKS = 60
_SWIM_SPEED = 3 * UNIT
_PAUSE_TICKS = 30


class Fish(Hunter):
    name = "fish"
    about = "Darts at where a swimmer was"
    size = 96, 56
    falls = False
    harm_radius = 22
    events = (*Hunter.events, ("dart", "a fish darted"))

    def watches(self, box: Box) -> Box:
        return box.grown(_SIGHT)

    def aim_at(self, tick: Tick, me: Roam, robot: Robot) -> Point | None:
        if robot.mode == SWIM and self._is_wet(tick.level, tick, me.x, me.y):
            return robot.x, robot.y - HALF_HEIGHT + self.box.height // 2
        return None

    def think(self, tick: Tick, index: int, me: Roam) -> Roam:
        if me.phase == WARN and me.age >= WARN_TICKS:
            tick.tell("dart", index)
            me = me.begin(BITE)
        if me.phase == BITE:
            vx, vy = toward(me.aim[0] - me.x, me.aim[1] - me.y, _BITE_SPEED)
            wet = self._is_wet(tick.level, tick, me.x + vx, me.y + vy)
            if (vx or vy) and wet and me.age < _BITE_TICKS:
                return me._replace(vx=vx, vy=vy)
            return me._replace(vx=0, vy=0).begin(RETURN)
        if me.phase == RETURN and me.age >= _PAUSE_TICKS:
            vx, vy = toward(self.home.x - me.x, self.home.y - me.y, _SWIM_SPEED)
            home = not (vx or vy) or (me.moved_at < tick.number - 1 and me.age > _PAUSE_TICKS)
            me = me._replace(vx=vx, vy=vy, way=sign(vx) or me.way)
            return me._replace(vx=0, vy=0).begin(ASLEEP) if home else me
        return me

    def mistakes(self, level: Level) -> Sequence[Mistake]:
        if any(level.toys[each].liquid for each in level.toys_in(self.box)):
            return super().mistakes(level)
        return [Mistake("this fish is out of water, and will never stir", "Put it in water.")]

    def _is_wet(self, level: Level, now: Now, x: int, y: int) -> bool:
        return self.patches(level).water(now, x, y - self.box.height // 2) is not None
