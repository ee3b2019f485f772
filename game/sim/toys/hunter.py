"""What every enemy that notices a robot has in common. Each warns before it does anything."""

from collections.abc import Hashable, Sequence
from typing import ClassVar

from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.player.robot import Robot
from game.sim.roaming import Roam
from game.sim.tick import Tick, bits
from game.sim.toy import Mistake
from game.sim.toys.enemy import Enemy
from game.sim.toys.roamer import FEEL, LOST, Roamer
from game.sim.units import BODY_HEIGHT, TILE, Box, Point, body_box, sign, touches
from game.sim.world import AIR, FLOOR, SHELF, UNTOUCHED, Now, World

ASLEEP, WARN = "asleep", "warn"
WARN_TICKS = 36
MILD_TICKS = 30


class Hunter(Roamer, Enemy):
    """A subclass says where it looks, and what it does in each phase."""

    resting = ASLEEP
    harmless_phases: ClassVar[tuple[str, ...]] = ()
    events = (*Roamer.events, *Enemy.events, ("notice", "an enemy noticed a robot"))

    def watches(self, box: Box) -> Box:
        """Where it notices a robot, when its art is at `box`."""
        raise NotImplementedError

    def think(self, tick: Tick, index: int, me: Roam) -> Roam:
        """Its phase and speed for this tick, once it is no longer asleep."""
        raise NotImplementedError

    def aim_at(self, tick: Tick, me: Roam, robot: Robot) -> Point | None:
        """Where it would go for a robot that it sees, or None to ignore that one."""
        return robot.x, me.y

    @property
    def extent(self) -> Box:
        return self.watches(self.box)

    def sight(self, now: Now, index: int) -> Box:
        return self.watches(self.box_in(now, index))

    def harms(self, now: Now, index: int) -> bool:
        me = self.roam(now, index)
        return not me.mild and me.phase not in self.harmless_phases

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        tick = robot.tick
        if index not in tick.states and (found := self.spotted(tick, self.home)):
            self.put(
                tick, index, self.warn(tick, index, self.roam_at(tick.level, tick, index), *found)
            )

    def spotted(self, tick: Tick, me: Roam) -> tuple[Robot, Point] | None:
        """The nearest robot that it can see, and its aim. One that has just come back is spared."""
        box = self.box_of(me)
        watched = self.watches(box)
        for robot in sorted(tick.robots, key=lambda each: abs(each.x - me.x)):
            if (
                robot.away
                or robot.shielded
                or tick.finished
                or not touches(robot.x, robot.y, watched)
            ):
                continue
            aim = self.aim_at(tick, me, robot)
            if aim and tick.level.is_in_view(tick, box.centre, body_box(robot.x, robot.y).centre):
                return robot, aim
        return None

    def warn(self, tick: Tick, index: int, me: Roam, robot: Robot, aim: Point) -> Roam:
        tick.tell("notice", index, robot.index)
        way = sign(robot.x - me.x) or me.way or -robot.facing or 1
        return me._replace(way=way, aim=aim, vx=0).begin(WARN)

    def act(self, tick: Tick, index: int) -> None:
        me = tick.states.get(index)
        if me is None:
            return None
        if me.phase == LOST:
            return self.await_return(tick, index, me)
        if not (tick.is_in_sight(self.box_of(me)) or tick.is_in_sight(self.box)):
            return self._leave(tick, index, me)
        me = me._replace(age=me.age + 1, mild=max(me.mild - 1, 0))
        if me.phase != ASLEEP:
            me = self.think(tick, index, me)
        elif found := self.spotted(tick, me):
            me = self.warn(tick, index, me, *found)
        elif me[:2] == self.box.feet and not me.mild and self.is_settled(tick.level, tick, me):
            return self.put(tick, index, None)
        return self._move(tick, index, me)

    def _leave(self, tick: Tick, index: int, me: Roam) -> None:
        """Out of sight, it is back at its place, and costs nothing."""
        if me[:2] == self.box.feet:
            self.put(tick, index, None)
        else:
            self.recall(tick, index, self.box.feet)

    def _move(self, tick: Tick, index: int, me: Roam) -> None:
        near = self.patches(tick.level).near(me.x, me.y)
        if not (me.vx or me.vy or near.shifting) and me.on in (FLOOR, SHELF):
            return tick.keep(index, me)
        body = self.carried(tick, index, me, ())
        if body is None:
            return self.lose(tick, index)
        ground = self.patches(tick.level).ground(tick, body.x, body.y)
        if self.falls:
            body.vy = min(body.vy + FEEL.gravity, FEEL.max_fall)
        dx, dy = self.drift(tick, body) if self.falls else (0, 0)
        return self.go(tick, index, self.moved(me, body, ground, body.vx + dx, body.vy + dy))

    def is_at_ledge(self, tick: Tick, me: Roam, way: int) -> bool:
        """Whether a little way ahead there is no ground, nor a slope or a small step."""
        half = self.box.width // 2
        x, highest, lowest = (
            me.x + way * (half // 2),
            me.y - half,
            me.y + half * 3 // 2 + FEEL.pinch,
        )
        ground = tick.level.patches(2, 2).ground(tick, x, me.y)
        tops = [(left, right, top) for left, top, right, _, _ in ground.columns(x)]
        tops += [shelf[:3] for shelf in ground.shelves_at(x)]
        return me.on != AIR and not any(
            a < x < b and highest <= top <= lowest for a, b, top in tops
        )

    def charge(self, tick: Tick, index: int, me: Roam, speed: int) -> Roam:
        """Go its way at a speed that breaks bricks, presses switches and knocks out enemies.

        A hole that it makes in a wall is high enough for a robot to follow.
        """
        swept, gone = self.box_of(me).stretched(me.way * speed, 0), tick.gone
        tick.strike(swept, but=index)
        if any(tick.level.toys[each].solid for each in bits(tick.gone & ~gone)):
            tick.strike(swept._replace(top=me.y - BODY_HEIGHT), but=index)
        return me._replace(vx=me.way * speed)

    def beat(self, tick: Tick, index: int) -> None:
        """Be gone until the players respawn."""
        old = self.box_in(tick, index)
        tick.remove(index)
        self.put(tick, index, None)
        self.nudge_others(tick, index, old)

    def stomp(self, tick: Tick, index: int) -> None:
        self.beat(tick, index)

    def strike(self, tick: Tick, index: int, player: int = 0) -> None:
        tick.tell("knock", index, player)
        self.beat(tick, index)

    def reset(self, tick: Tick, index: int) -> None:
        self.recall(tick, index, self.box.feet)

    def progress(self, world: World, index: int) -> Hashable:
        me = self.roam(world, index)
        return index, me.phase, me.age // MILD_TICKS, me.x // (2 * TILE), me.y // (2 * TILE)

    def mistakes(self, level: Level) -> Sequence[Mistake]:
        if level.walls_in(self.box.grown(-TILE // 2), UNTOUCHED):
            return [Mistake(f"this {self.name} is inside a solid", "Move it out.")]
        if self.falls and level.ground_at(UNTOUCHED, self.home.x, self.box.top, 3 * TILE) is None:
            return [
                Mistake(f"this {self.name} is in the air, and will fall", "Stand it on the ground.")
            ]
        return []
