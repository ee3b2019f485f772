"""The snail. A stomp leaves its shell, which is a tool, so the answer is to kick."""

from collections.abc import Hashable

from game.sim.feel import Feel
from game.sim.player.robot import Robot
from game.sim.roaming import Roam
from game.sim.tick import Tick
from game.sim.toy import Matters
from game.sim.toys.hunter import ASLEEP, MILD_TICKS, WARN, WARN_TICKS, Hunter
from game.sim.units import TILE, UNIT, Box, sign, touches
from game.sim.world import World

CREEP, SHELL, SLIDE, PEEK = "creep", "shell", "slide", "peek"
SHELL_TICKS = 300
_SIGHT = 5 * TILE
_CREEP_SPEED = 150
_SLIDE_SPEED = 10 * UNIT
_SLIDE_TICKS = 150
_SETTLE_TICKS = 12
"""A shell cannot be kicked so soon after a stomp, or the one contact would do both."""


class Snail(Hunter):
    name = "snail"
    about = "Creeps after a player; stomped, it is a shell to kick at bricks, switches and enemies"
    size = 88, 72
    stands = True
    matters = Matters.NEARBY
    harmless_phases = (SHELL, PEEK)
    events = (*Hunter.events, ("kick", "kicked a shell"), ("rebound", "a shell hit a wall"))

    def watches(self, box: Box) -> Box:
        return Box(box.left - _SIGHT, box.top - 2 * TILE, box.right + _SIGHT, box.bottom)

    def think(self, tick: Tick, index: int, me: Roam) -> Roam:
        if me.phase == WARN and me.age >= WARN_TICKS:
            return me.begin(CREEP)
        if me.phase == CREEP:
            return self._creep(tick, index, me)
        if me.phase == SLIDE:
            return self._slide(tick, index, me)
        if me.phase == SHELL and me.age >= SHELL_TICKS:
            return me.begin(PEEK)
        return me.begin(ASLEEP) if me.phase == PEEK and me.age >= WARN_TICKS else me

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        super().touch(robot, feel, index)
        tick = robot.tick
        me = self.roam(tick, index)
        ready = me.phase == PEEK or (me.phase == SHELL and me.age >= _SETTLE_TICKS)
        if ready and touches(robot.x, robot.y, self.box_of(me), feel.stomp_margin):
            way = sign(me.x - robot.x) or robot.facing or me.way
            kicked = me._replace(way=way, vx=way * _SLIDE_SPEED, mild=MILD_TICKS)
            self.put(tick, index, kicked.begin(SLIDE))
            robot.tell_of("kick", index)

    def stomp(self, tick: Tick, index: int) -> None:
        me = self.roam_at(tick.level, tick, index)
        just_kicked = me.phase == SLIDE and me.age < _SETTLE_TICKS
        if not just_kicked:
            self.put(tick, index, me._replace(vx=0).begin(SHELL))

    def progress(self, world: World, index: int) -> Hashable:
        me = self.roam(world, index)
        if world.is_gone(index) or me.phase not in (SHELL, SLIDE, PEEK):
            return None
        return index, me.way if me.phase == SLIDE else 0

    def _creep(self, tick: Tick, index: int, me: Roam) -> Roam:
        found = self.spotted(tick, me)
        if not found:
            return me._replace(vx=0).begin(ASLEEP)
        if (found[0].x - me.x) * me.way < -TILE:
            return self.warn(tick, index, me, *found)
        return me._replace(vx=0 if self.is_at_ledge(tick, me, me.way) else me.way * _CREEP_SPEED)

    def _slide(self, tick: Tick, index: int, me: Roam) -> Roam:
        """Off a wall it comes back, and is harmless for as long as it takes to see that."""
        if me.age >= _SLIDE_TICKS:
            return me._replace(vx=0).begin(SHELL)
        if not me.vx:
            tick.tell("rebound", index)
            me = me._replace(way=-me.way, mild=MILD_TICKS)
        return self.charge(tick, index, me, _SLIDE_SPEED)
