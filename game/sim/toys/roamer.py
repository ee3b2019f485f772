"""What every toy that moves by its state has in common. That state is a `Roam`.

One that has none is at its place. One that falls out or is crushed is lost, and comes back.
"""

from collections.abc import Collection
from functools import cached_property
from typing import ClassVar

from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.physics.body import Body
from game.sim.physics.near import Patches
from game.sim.physics.slopes import travel
from game.sim.physics.squeeze import give_way, ride
from game.sim.physics.zones import Ground
from game.sim.roaming import Roam
from game.sim.tick import Tick
from game.sim.toy import Toy
from game.sim.track import STILL
from game.sim.units import TILE, Box, Point
from game.sim.world import AIR, FLOOR, SHELF, UNTOUCHED, Now

FEEL = Feel(head_width=10**9)
"""How toys fall, and take lips, whatever the players' feels."""

LOST = "lost"
LOST_TICKS = 45


class Roamer(Toy):
    roams = True
    resting: ClassVar[str]
    """Its phase at its place."""
    falls: ClassVar[bool] = True
    events: ClassVar[tuple[tuple[str, str], ...]] = (
        ("lost", "a toy went, to come back at its place"),
    )

    @cached_property
    def home(self) -> Roam:
        return Roam(*self.box.feet, phase=self.resting)

    def roam(self, now: Now, index: int) -> Roam:
        return now.states.get(index) or self.home

    def box_in(self, now: Now, index: int) -> Box:
        me = now.states.get(index)
        return self.box_of(me) if me else self.box

    def box_of(self, me: Roam) -> Box:
        return self.box.moved(me.x - self.home.x, me.y - self.home.y)

    def velocity(self, now: Now, index: int) -> Point:
        me = self.roam(now, index)
        return me.moved if me.moved_at == now.clock() else (0, 0)

    def patches(self, level: Level) -> Patches:
        return level.patches(self.box.width, self.box.height)

    # Sleeping and waking.

    def stirs(self, level: Level, index: int) -> bool:
        return not self.is_settled(level, UNTOUCHED, self.roam_at(level, UNTOUCHED, index))

    def rouse(self, tick: Tick, index: int) -> None:
        if not tick.is_in_sight(self.box_in(tick, index)):
            return
        if not tick.is_gone(index) or self.roam(tick, index).phase == LOST:
            self.put(tick, index, self.roam_at(tick.level, tick, index))

    def roam_at(self, level: Level, now: Now, index: int) -> Roam:
        """Its state. At its place, that is with whatever it stands on there."""
        if me := now.states.get(index):
            return me  # type: ignore[no-any-return]
        return self.home._replace(on=self.patches(level).footing(now, *self.box.feet))

    def is_settled(self, level: Level, now: Now, me: Roam) -> bool:
        """Whether nothing but a robot, or another that roams, could ever move it from there."""
        box, toys = self.box_of(me), level.toys
        for index in self.patches(level).near(me.x, me.y).toys:
            toy = toys[index]
            moves = toy.track is not STILL and (toy.solid or (toy.shelf and self.falls))
            if (moves or (toy.liquid and self.solid)) and toy.extent.overlaps(box.grown(1)):
                return False
        if not self.falls or me.on in (FLOOR, SHELF):
            return True
        if me.on < 0:
            return False
        under = toys[me.on]
        return not (under.vanishes or under.surface_speed or (under.slippery and under.shape))

    def jostle(self, tick: Tick, index: int) -> None:
        """Wake, and get out of any crate that has come into it."""
        me = self.roam_at(tick.level, tick, index)
        body = Body(self.box.width, me.x, me.y)
        patches = self.patches(tick.level)
        if give_way(body, FEEL, patches, tick, FEEL.squeeze, me.way, (index,)) is None:
            self.lose(tick, index)
        elif (body.x, body.y) != me[:2] or index not in tick.awake:
            self.put(tick, index, me._replace(x=body.x, y=body.y))

    # Moving.

    def put(self, tick: Tick, index: int, me: Roam | None) -> None:
        """Wake it in a new state or, given None, have it sleep at its place."""
        was, old = self.roam(tick, index), self.box_in(tick, index)
        new = self.box_of(me) if me else self.box
        tick.strays = tick.strays.refiled(index, old if index in tick.states else None, me and new)
        if me is None:
            tick.sleep(index)
        elif new == old or LOST in (was.phase, me.phase):
            tick.wake(index, me._replace(moved=was.moved, moved_at=was.moved_at))
        else:
            dx, dy = self.velocity(tick, index)
            moved = dx + me.x - was.x, dy + me.y - was.y
            tick.wake(index, me._replace(moved=moved, moved_at=tick.number))

    def go(self, tick: Tick, index: int, me: Roam | None) -> None:
        """`put` it, and tell whatever it has left or come against."""
        old = self.box_in(tick, index)
        self.put(tick, index, me)
        if (new := self.box_in(tick, index)) != old:
            self.nudge_others(tick, index, old, new)

    def nudge_others(self, tick: Tick, index: int, *boxes: Box) -> None:
        if not (self.solid or tick.level.weighed):
            return
        toys, patches = tick.level.toys, self.patches(tick.level)
        areas = [box.grown(1) for box in boxes]
        for other in sorted({each for box in boxes for each in patches.toys(tick, *box.feet)}):
            toy = toys[other]
            if other == index or (toy.roams and not (self.solid and toy.is_there(tick, other))):
                continue
            if any(map(toy.box_in(tick, other).overlaps, areas)):
                toy.jostle(tick, other)

    def carried(self, tick: Tick, index: int, me: Roam, but: Collection[int]) -> Body | None:
        """Its body, once moving solids have had their way. None if it is crushed, or out."""
        body, patches = Body(self.box.width, *me[:5]), self.patches(tick.level)
        if body.y > tick.level.height + self.box.height:
            return None
        if not patches.is_pressed(tick, me.x, me.y):
            return body
        if me.on >= 0 and not tick.level.toys[me.on].roams:  # A crate moves its own riders.
            ride(body, FEEL, patches, tick, but)
        crushed = give_way(body, FEEL, patches, tick, FEEL.squeeze, me.way, but) is None
        return None if crushed else body

    def drift(self, tick: Tick, body: Body) -> Point:
        """How far the belt or the moving shelf underfoot takes it."""
        if body.on < 0:
            return 0, 0
        toy = tick.level.toys[body.on]
        dx, dy = (0, 0) if toy.solid else toy.velocity(tick, body.on)
        return dx + toy.flow(tick), max(dy, 0)

    def moved(self, me: Roam, body: Body, ground: Ground, dx: int, dy: int) -> Roam:
        travel(body, FEEL, ground, dx, dy)
        return Roam(body.x, body.y, body.vx, body.vy, body.on, *me[5:])

    # Being lost.

    def lose(self, tick: Tick, index: int) -> None:
        tick.tell("lost", index)
        self.send(tick, index, self.box.feet)

    def send(self, tick: Tick, index: int, feet: Point) -> None:
        """Take it away, to come back with its feet there."""
        old = self.box_in(tick, index)
        tick.remove(index)
        self.put(tick, index, Roam(*feet, phase=LOST, checkpoint=tick.checkpoint))
        self.nudge_others(tick, index, old)

    def recall(self, tick: Tick, index: int, feet: Point) -> None:
        """`send` it, and have it back at once and unannounced if there is room."""
        self.send(tick, index, feet)
        self.come_back(tick, index)

    def await_return(self, tick: Tick, index: int, me: Roam) -> None:
        if me.age < LOST_TICKS:
            tick.keep(index, me._replace(age=me.age + 1))
        elif self.come_back(tick, index):
            tick.tell("return", index)
        elif not tick.is_in_sight(self.box_of(me)):
            tick.sleep(index, me)

    def come_back(self, tick: Tick, index: int) -> bool:
        me = tick.states[index]
        box = self.box_of(me)
        fits = self.patches(tick.level).ground(tick, me.x, me.y).fits(me.x, me.y)
        if not (fits and self.clear_robots(tick, index, box)):
            return False
        tick.restore(index)
        on = self.patches(tick.level).footing(tick, me.x, me.y) if self.falls else AIR
        self.put(tick, index, me._replace(on=on).begin(self.resting))
        self.nudge_others(tick, index, box)
        return True

    def clear_robots(self, tick: Tick, index: int, box: Box) -> bool:
        """Whether no robot is in the way of its coming back."""
        return not tick.has_robot_in(box.grown(TILE))
