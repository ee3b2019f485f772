"""What every boss has in common. Its state is a `Fight`.

One object is one of a boss's three stages. It stands at each corner of its path in turn, attacks
from there by the clock, and is moved on by a hit on its weak spot. It aims at nobody, so it treats
any number of players alike. Its body is only a picture.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, NamedTuple

from game.sim.channels import CHANNELS
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.player.robot import Robot
from game.sim.properties import choice, corners, number
from game.sim.tick import Tick
from game.sim.toy import Mistake, Toy
from game.sim.toys.fight import BossPiece, Fight
from game.sim.toys.shot import WARN_TICKS, Course, Shot
from game.sim.units import TILE, UNIT, Box, Point, length, scale, sign, touches
from game.sim.world import Now, World

STAGES = 3
WAKE_TICKS = 30
REEL_TICKS = 24
"""After a hit it stays where it is for this long, and then leaps to its next station."""
_LEAP_SPEED = 22 * UNIT
_SHORTEST_LEAP = 30
_LEAP_HEIGHT = 4 * TILE
_PACE = 150, 120, 100
"""The ticks from one attack to the next, in each stage."""
_USUAL_HITS, _MOST_HITS = 3, 12


class Attack(NamedTuple):
    look: str
    """What its shots are."""
    courses: Sequence[Course]


@dataclass(frozen=True)
class Boss(Toy):
    """A subclass says what it throws, and where its weak spot is."""

    stands = True
    notices = 0
    events: ClassVar[tuple[tuple[str, str], ...]] = (
        ("boss_wake", "a boss noticed a robot"),
        ("boss_warn", "a boss began to show an attack"),
        ("boss_attack", "a boss attacked"),
        ("boss_hit", "got at a boss's weak spot; amount is the hits still needed"),
        ("boss_land", "a boss reached its next station"),
        ("boss_beaten", "a boss gave up; amount is its stage"),
    )

    stage: int = number(1, 1, STAGES, "later ones attack more; it stays after the third", scale=1)
    path: tuple[Point, ...] | None = corners("a polyline: it takes one hit at each corner")
    facing: int = choice({"left": -1, "right": 1}, "the side that players come from", "Facing")
    reach: int = number(18, 6, 20, "how far its attacks go, in tiles", scale=TILE)
    channel: str = choice(tuple(CHANNELS), "what it turns on for good when it gives up")

    def attacks(self) -> tuple[Attack, Attack]:
        """The two that it makes by turns in this stage."""
        raise NotImplementedError

    def weak_spot(self, feet: Point, way: int) -> BossPiece:
        """When it stands there, facing that way."""
        raise NotImplementedError

    # Where it is.

    @cached_property
    def stations(self) -> tuple[Box, ...]:
        """Its art at each."""
        offsets = self.path or ((0, 0),) * _USUAL_HITS
        return tuple(self.box.moved(*offset) for offset in offsets[:_MOST_HITS])

    def way(self, station: int) -> int:
        """It faces where it came from, which is where the players are."""
        if not station:
            return self.facing
        back = self.stations[station - 1].left - self.stations[station].left
        return sign(back) or self.way(station - 1)

    def box_in(self, now: Now, index: int) -> Box:
        hits = self.hits(now, index)
        if hits in (0, len(self.stations)):
            return self.stations[max(hits - 1, 0)]
        (_, since, ready), start, end = now.states[index], *self.stations[hits - 1 : hits + 1]
        ticks = ready - since - REEL_TICKS
        done = min(max(now.clock() - since - REEL_TICKS, 0), ticks)
        rise = 4 * _LEAP_HEIGHT * done * (ticks - done) // ticks**2
        dx, dy = end.left - start.left, end.top - start.top
        return start.moved(scale(dx, done, ticks), scale(dy, done, ticks) - rise)

    @cached_property
    def extent(self) -> Box:
        """Its arena. It notices a robot anywhere in this."""
        boxes = [box.stretched(0, -_LEAP_HEIGHT) for box in self.stations]
        boxes += [piece.extent for piece in self._pieces]
        boxes.append(self.box.stretched(self.facing * self.reach, 0))
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    # How the fight stands.

    @property
    def pace(self) -> int:
        return _PACE[self.stage - 1]

    def hits(self, now: Now, index: int) -> int:
        fight: Fight | None = now.states.get(index)
        return fight.hits if fight else 0

    def is_beaten(self, now: Now, index: int) -> bool:
        return self.hits(now, index) == len(self.stations)

    def attacking(self, now: Now, index: int) -> tuple[int, int] | None:
        """Which of its two attacks it is at, and the ticks since it began to show that one."""
        fight: Fight | None = now.states.get(index)
        if fight is None or self.is_beaten(now, index) or now.clock() < fight.ready:
            return None
        made, moment = divmod(now.clock() - fight.ready, self.pace)
        return (made + fight.hits) % 2, moment

    @property
    def powers(self) -> str:
        return self.channel

    @property
    def gives(self) -> str:
        return self.channel

    def is_powering(self, now: Now, index: int) -> bool:
        return self.is_beaten(now, index)

    # Rules.

    def touch(self, robot: Robot, feel: Feel, index: int) -> None:
        tick = robot.tick
        if index in tick.awake or self.is_beaten(tick, index):
            return
        if touches(robot.x, robot.y, self.extent) and not robot.shielded:
            hits = self.hits(tick, index)
            since = tick.states[index].since if hits else tick.number
            tick.wake(index, Fight(hits, since, tick.number + WAKE_TICKS))
            robot.tell_of("boss_wake", index)

    def hit(self, tick: Tick, index: int) -> None:
        """Its weak spot has been got at, by whoever is nearest."""
        hits, (x, y) = self.hits(tick, index), self.box_in(tick, index).centre
        nearest = min(tick.robots, key=lambda robot: length(robot.x - x, robot.y - y))
        left = len(self.stations) - hits - 1
        tick.tell("boss_hit", index + 1 + hits, nearest.index, left)
        if left:
            start, end = self.stations[hits : hits + 2]
            leap = length(end.left - start.left, end.top - start.top) // _LEAP_SPEED
            ready = tick.number + REEL_TICKS + max(leap, _SHORTEST_LEAP)
            tick.wake(index, Fight(hits + 1, tick.number, ready))
        else:
            self._give_up(tick, index, nearest.index)

    def react(self, tick: Tick, index: int) -> None:
        fight = tick.states[index]
        if self.is_beaten(tick, index):
            tick.sleep(index, fight)
            tick.power(self.channel)
        elif attack := self.attacking(tick, index):
            if tick.number == fight.ready and fight.hits:
                tick.tell("boss_land", index)
            if attack[1] in (0, WARN_TICKS):
                tick.tell("boss_attack" if attack[1] else "boss_warn", index)

    def give(self, tick: Tick, index: int) -> None:
        long_ago = -(10**6)
        tick.wake(index, Fight(len(self.stations), long_ago, long_ago))

    def call_at(self, robot: Robot, feel: Feel, index: int) -> None:
        if not self.is_beaten(robot.tick, index):
            self._give_up(robot.tick, index, robot.index)

    def reset(self, tick: Tick, index: int) -> None:
        """Back at the checkpoint, the stage begins again. From anywhere else, the hits are kept."""
        if self.is_beaten(tick, index):
            return
        fight = tick.states[index]
        if not fight.hits or tick.is_retry(tick.checkpoint):
            tick.sleep(index)
        else:
            tick.wake(index, fight._replace(ready=max(fight.ready, tick.number + WAKE_TICKS)))

    def _give_up(self, tick: Tick, index: int, player: int) -> None:
        tick.wake(index, Fight(len(self.stations), tick.number, tick.number))
        tick.tell("boss_beaten", index, player, self.stage)

    # For the tools.

    def is_given(self, world: World, index: int) -> bool:
        return self.is_beaten(world, index)

    def progress(self, world: World, index: int) -> Hashable:
        """Being beaten is told by what it `gives`."""
        hits = self.hits(world, index) % len(self.stations)
        return (index, hits) if hits else None

    def mistakes(self, level: Level) -> Sequence[Mistake]:
        found = []
        if all(level.toys[each].powers for each in level.on_channel[self.channel]):
            mend = f'Add a gate whose channel is "{self.channel}".'
            found.append(Mistake("beating this boss opens nothing", mend))
        if len(self.path or ()) > _MOST_HITS:
            cause = f"only the first {_MOST_HITS} corners of this boss's path are used"
            found.append(Mistake(cause, "Remove the rest."))
        return found

    def pieces(self) -> Sequence[Toy]:
        """Itself, a weak spot for each station, and then every shot."""
        return self, *self._pieces

    @cached_property
    def _pieces(self) -> list[BossPiece]:
        spots = (
            replace(self.weak_spot(box.feet, self.way(station)), station=station)
            for station, box in enumerate(self.stations)
        )
        pieces = enumerate([*spots, *self._shots()], 1)
        return [replace(piece, after=after, object_id=self.object_id) for after, piece in pieces]

    def _shots(self) -> Iterator[Shot]:
        side, every = Shot.size[0] * UNIT, 2 * self.pace
        for station, box in enumerate(self.stations):
            (x, y), way = box.feet, self.way(station)
            for turn, (look, courses) in enumerate(self.attacks(), station):
                leaves = turn % 2 * self.pace + WARN_TICKS
                for course in courses:
                    boxes = tuple(
                        Box.centred(x + way * ahead, y - up, side, side)
                        for ahead, up in course[: every - WARN_TICKS]
                    )
                    yield Shot(
                        boxes[0], station, course=boxes, leaves=leaves, every=every, look=look
                    )
