"""The crate. A push sets its `way`, which it spends on its next move."""

from collections.abc import Hashable, Sequence
from functools import partial

from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.physics.body import Body
from game.sim.physics.floating import buoyed, dragged
from game.sim.physics.near import Wet
from game.sim.physics.slopes import downhill_pull
from game.sim.physics.squeeze import shove
from game.sim.physics.zones import Ground, Zone
from game.sim.player.modes.normal import held_way
from game.sim.player.robot import Robot
from game.sim.roaming import Roam
from game.sim.tick import Tick
from game.sim.toy import Matters, Mistake
from game.sim.toys.roamer import FEEL, LOST, Roamer
from game.sim.units import TILE, UNIT, Box, Point, body_box, limit, scale, touches
from game.sim.world import AIR, NORMAL, PUSH, SWIM, UNTOUCHED, World

REST, LOOSE, PUSHED = "rest", "loose", "pushed"

PUSH_SPEED = 4 * UNIT
_DRAUGHT = 70 * UNIT
_RISING = 3 * UNIT
_ICE_FRICTION = 98
_FASTEST_SLIDE = 10 * UNIT
_HEAD = -4
"""What a crate is on when that is a robot."""
_HEAD_TICKS = 30
"""It then goes back to its place, since a robot in a pit could never get out from under it."""
_RECALL_DEPTH = 4 * TILE


class Crate(Roamer):
    name = "crate"
    about = "Solid that is pushed, falls and floats; up at its empty place brings it back"
    size = 112, 112
    stands = True
    solid = True
    resting = REST
    matters = Matters.NEARBY
    events = (
        *Roamer.events,
        ("push", "began to push a crate"),
        ("thud", "a crate landed; amount is the speed of the fall"),
        ("splash", "a crate fell into water"),
    )

    @property
    def extent(self) -> Box:
        """Its place, and as far below as it can be recalled from."""
        return self.box.stretched(0, _RECALL_DEPTH)

    # What robots do to it.

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        tick = robot.tick
        box, way = self.box_in(tick, index), held_way(robot)
        leaning = (
            way and touches(robot.x + way, robot.y, box) and not touches(robot.x, robot.y, box)
        )
        if leaning and (robot.mode == SWIM or (robot.mode == NORMAL and robot.on != AIR)):
            if self.roam(tick, index).phase != PUSHED:
                robot.tell_of("push", index)
            self._push(tick, index, way)
            robot.vx = way * PUSH_SPEED
            robot.mode = PUSH if robot.mode == NORMAL else SWIM
        elif not (way or robot.passed or box.overlaps(self.extent)) and self._is_at_place(
            robot, feel
        ):
            robot.pass_by(index, feel)

    def _is_at_place(self, robot: Robot, feel: Feel) -> bool:
        borne = robot.on != AIR or robot.mode == SWIM
        return borne and touches(robot.x, robot.y, self.extent, feel.catch_reach)

    def use(self, robot: Robot, feel: Feel, index: int) -> bool:
        if robot.tick.is_gone(index):
            return False
        self.lose(robot.tick, index)
        return True

    def make_way(self, tick: Tick, index: int) -> None:
        if not tick.is_gone(index) and tick.has_robot_in(self.box_in(tick, index)):
            self.lose(tick, index)

    def reset(self, tick: Tick, index: int) -> None:
        """For a retry, be where it was when the checkpoint was reached."""
        me = tick.states[index]
        feet = me.kept or self.box.feet
        if me.phase != LOST and me[:2] != feet and tick.is_retry(me.checkpoint):
            self.recall(tick, index, feet)
            tick.keep(index, tick.states[index]._replace(kept=me.kept))

    def clear_robots(self, tick: Tick, index: int, box: Box) -> bool:
        """Whoever is at its place is lifted onto it, if there is room."""
        patches = tick.level.robot_patches
        robots = [each for each in tick.robots if not each.away and touches(each.x, each.y, box)]
        if not all(patches.ground(tick, each.x, box.top).fits(each.x, box.top) for each in robots):
            return False
        for robot in robots:
            robot.y, robot.on = box.top, AIR
        return True

    def _push(self, tick: Tick, index: int, way: int) -> None:
        self.put(tick, index, self.roam_at(tick.level, tick, index)._replace(phase=PUSHED, way=way))

    # What it does.

    def rouse(self, tick: Tick, index: int) -> None:
        """One that was left on a moving platform has gone along with it, unseen."""
        me = self.roam_at(tick.level, UNTOUCHED if index not in tick.states else tick, index)
        if index in tick.states and me.phase == REST:
            return
        if me.on >= 0 and (under := tick.level.toys[me.on]).motion:
            was_x, was_y = me.aim if index in tick.states else under.box_at(0).feet
            x, y = under.box_at(under.time_before(tick)).feet
            there = me._replace(x=me.x + x - was_x, y=me.y + y - was_y, phase=LOOSE)
            box, before = self.box_of(there), tick.later(-1)
            if not tick.is_in_sight(box):
                return
            ground = self.patches(tick.level).ground(before, there.x, there.y, (index,))
            if ground.fits(there.x, there.y) and not tick.has_robot_in(box):
                self.go(tick, index, there)
                tick.keep(index, tick.states[index]._replace(moved=(0, 0)))
                return
        super().rouse(tick, index)

    def act(self, tick: Tick, index: int) -> None:
        me = tick.states.get(index)
        if me is None or index not in tick.awake:
            return
        box = self.box_of(me)
        if me.phase == LOST:
            self.await_return(tick, index, me)
        elif not tick.is_in_sight(box):
            under = tick.level.toys[max(me.on, 0)]
            tick.sleep(
                index, me._replace(phase=LOOSE, aim=under.box_at(under.time_before(tick)).feet)
            )
        else:
            self._move(tick, index, me, self._riders(tick, box))

    def _move(self, tick: Tick, index: int, me: Roam, riders: list[int]) -> None:
        level, patches, but = tick.level, self.patches(tick.level), (index, *riders)
        body = self.carried(tick, index, me, but)
        if body is None or me.mild >= _HEAD_TICKS:
            return self.lose(tick, index)
        ground = patches.ground(tick, body.x, body.y, but)
        wet = patches.water(tick, body.x, body.y - 1) if patches.near(me.x, me.y).waters else None
        self._speed_up(level, body, me.way, ground, wet)
        dx, dy = wet.flow if wet and body.on == AIR else self.drift(tick, body)
        dx, dy = _into_gap(ground, body, dx + body.vx), dy + body.vy
        ground = ground._replace(solids=ground.solids + self._robots(tick, index, body, dx, dy))
        new = self.moved(me, body, ground, dx, dy)

        if me.on == AIR and new.on != AIR and dy > _RISING:
            tick.tell("thud", index, amount=dy)
        elif not wet and dy > _RISING and patches.water(tick, new.x, new.y - 1):
            tick.tell("splash", index, amount=dy)
        if new.on == AIR and me.on != AIR and not wet and not _is_ice(level, me.on):
            new = new._replace(vx=0)
        self._arrive(tick, index, me, new, riders, perched=new.on == _HEAD and not wet)
        return None

    def _arrive(
        self, tick: Tick, index: int, me: Roam, new: Roam, riders: list[int], *, perched: bool
    ) -> None:
        phase, mild = PUSHED if me.way else LOOSE, me.mild + 1 if perched else 0
        new = new._replace(phase=phase, way=0, mild=mild)
        if new[:2] != me[:2]:
            self._take(tick, index, new, riders)
        elif not (me.way or new.vx) and self.is_settled(tick.level, tick, new):
            if new[:2] == self.box.feet and not new.kept and not self.stirs(tick.level, index):
                self.put(tick, index, None)
            else:
                tick.sleep(index, new._replace(phase=REST))
        else:
            tick.keep(index, new)
        if me.way:
            for other in tick.roamers_in(self.box_of(new).moved(me.way, 0)):
                if other != index and isinstance(toy := tick.level.toys[other], Crate):
                    toy._push(tick, other, me.way)

    def _take(self, tick: Tick, index: int, new: Roam, riders: list[int]) -> None:
        """Go to a new place, with whatever is on top."""
        was, old = self.roam(tick, index), self.box_in(tick, index)
        if was.checkpoint != tick.checkpoint:
            kept = was[:2] if was.on != AIR and was[:2] != self.box.feet else None
            new = new._replace(checkpoint=tick.checkpoint, kept=kept)
        self.put(tick, index, new)
        for rider in riders:
            toy = tick.level.toys[rider]
            if isinstance(toy, Roamer) and toy.is_there(tick, rider):
                self._carry(tick, index, rider, toy, (new.x - was.x, new.y - was.y))
        self.nudge_others(tick, index, old, self.box_in(tick, index))

    def _carry(self, tick: Tick, index: int, rider: int, toy: Roamer, move: Point) -> None:
        me = toy.roam_at(tick.level, tick, rider)
        above = self._riders(tick, toy.box_of(me)) if toy.solid else []
        body, but = Body(toy.box.width, me.x, me.y), (index, rider, *above)
        shove(body, FEEL, partial(toy.patches(tick.level).ground, tick, but=but), *move)
        if isinstance(toy, Crate):
            toy._take(tick, rider, me._replace(x=body.x, y=body.y), above)
        else:
            toy.go(tick, rider, me._replace(x=body.x, y=body.y))

    def _riders(self, tick: Tick, box: Box) -> list[int]:
        """The toys that stand with their middles on this box."""
        toys = tick.level.toys
        return [
            each
            for each in self.patches(tick.level).toys(tick, *box.feet)
            if isinstance(toy := toys[each], Roamer) and toy.falls and toy.is_there(tick, each)
            if (me := toy.roam(tick, each)).y == box.top and box.left < me.x < box.right
        ]

    def _speed_up(
        self, level: Level, body: Body, way: int, ground: Ground, wet: Wet | None
    ) -> None:
        if wet:
            body.vy = buoyed(body.vy, wet.depth + 1 - _DRAUGHT, _RISING, FEEL.max_fall)
        else:
            body.vy = min(body.vy + FEEL.gravity, FEEL.max_fall)
        if way and (wet or body.on != AIR):
            body.vx = way * PUSH_SPEED
        elif wet:
            body.vx = dragged(body.vx, 0)
        elif _is_ice(level, body.on):
            pull = downhill_pull(ground, body.x, body.y, FEEL.gravity)
            body.vx = limit(scale(body.vx, _ICE_FRICTION, UNIT) + pull, _FASTEST_SLIDE)
        elif body.on != AIR:
            body.vx = 0

    def _robots(self, tick: Tick, index: int, body: Body, dx: int, dy: int) -> tuple[Zone, ...]:
        """The robots that stop it: those beneath it, and those with no room to give way."""
        zones, half, height = [], body.half_width, self.box.height
        reach = Box.standing(body.x, body.y, 2 * half, height).grown(2 * TILE)
        for robot in tick.robots:
            box = body_box(robot.x, robot.y)
            if robot.away or not box.overlaps(reach):
                continue
            x, y = (
                (robot.x, robot.y + dy) if robot.y <= body.y - height else (robot.x + dx, robot.y)
            )
            ground = tick.level.robot_patches.ground(tick, x, y, (index,))
            if box.top >= body.y or not ground.fits(x, y):
                zones.append(
                    (box.left - half, box.top, box.right + half, box.bottom + height, _HEAD)
                )
        return tuple(zones)

    # For the tools.

    def progress(self, world: World, index: int) -> Hashable:
        me = self.roam(world, index)
        return index, None if me.phase == LOST else (me.x // TILE, (me.y - 1) // TILE)

    def mistakes(self, level: Level) -> Sequence[Mistake]:
        if len(level.walls_in(self.box.grown(-TILE // 2), UNTOUCHED)) < 2:
            return []
        return [Mistake("this crate is inside a solid", "Move it to where 112 by 112 is clear.")]


def _is_ice(level: Level, on: int) -> bool:
    return on >= 0 and level.toys[on].slippery


def _into_gap(ground: Ground, body: Body, dx: int) -> int:
    """As much of a move as takes it to a hole of just its own width, rather than across."""
    x, y = body.x, body.y
    floors = [(left, right) for left, top, right, _, _ in ground.solids if top == y]
    for left, right in floors:
        edge = right if dx > 0 else left
        if 0 < (edge - x) * dx < dx * dx and not any(a < edge < b for a, b in floors):
            return edge - x
    return dx
