"""The spider. It drops on whoever runs at it, and cannot be stomped, so the answer is to wait."""

from dataclasses import dataclass

from game.sim.player.robot import Robot
from game.sim.properties import number
from game.sim.roaming import Roam
from game.sim.tick import Tick
from game.sim.toys.hunter import ASLEEP, WARN, WARN_TICKS, Hunter
from game.sim.units import TILE, UNIT, Box, Point, toward

DROP, HANG, CLIMB = "drop", "hang", "climb"
_SIGHT = 5 * TILE
_DROP_SPEED = 20 * UNIT
_HANG_TICKS = 40
_CLIMB_SPEED = 4 * UNIT


@dataclass(frozen=True)
class Spider(Hunter):
    name = "spider"
    about = "Drops when a player comes near below, then climbs back; cannot be stomped"
    size = 80, 72
    stompable = falls = False
    events = (*Hunter.events, ("plunge", "a spider dropped"))

    reach: int = number(8, 1, 16, "the furthest it drops, in tiles", scale=TILE)

    def watches(self, box: Box) -> Box:
        return Box(box.left - _SIGHT, box.top, box.right + _SIGHT, box.bottom + self.reach)

    def aim_at(self, tick: Tick, me: Roam, robot: Robot) -> Point:
        floor = tick.level.ground_at(tick, me.x, me.y, self.reach)
        return me.x, me.y + self.reach if floor is None else floor

    def think(self, tick: Tick, index: int, me: Roam) -> Roam:
        if me.phase == WARN and me.age >= WARN_TICKS:
            tick.tell("plunge", index)
            me = me.begin(DROP)
        elif me.phase == HANG and me.age >= _HANG_TICKS:
            me = me.begin(CLIMB)
        if me.phase == DROP:
            vy = min(me.aim[1] - me.y, _DROP_SPEED)
            stopped = vy <= 0 or (me.age and not me.vy)
            return me._replace(vy=0).begin(HANG) if stopped else me._replace(vy=vy)
        if me.phase == CLIMB:
            vx, vy = toward(self.home.x - me.x, self.home.y - me.y, _CLIMB_SPEED)
            return me._replace(vx=vx, vy=vy, phase=CLIMB if vx or vy else ASLEEP)
        return me
