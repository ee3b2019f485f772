"""What a boss is doing at an instant, as amounts that its puppet adds up into a pose."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

from pygame import Vector2

from game.sim.level import Level
from game.sim.toys.boss import REEL_TICKS, STAGES, WAKE_TICKS, Boss
from game.sim.toys.fight import Fight
from game.sim.toys.shot import WARN_TICKS
from game.sim.units import UNIT, sign
from game.view.easing import clamp, smooth
from game.view.moment import Moment

Beat = Literal["doze", "wait", "wake", "idle", "wind", "throw", "reel", "leap", "flee", "friend"]

THROW_TICKS = 32
SNAP_TICKS = 4
"""A throw begins this long before its shot appears."""
LAST_REEL_TICKS = 44
"""After the last hit of a stage, it reels for this long."""
FLEE_TICKS, ARRIVE_TICKS = 64, 36
GONE_TICKS = LAST_REEL_TICKS + FLEE_TICKS


class Act(NamedTuple):
    """The amounts run from 0 to 1, and none jumps as one beat gives way to the next."""

    beat: Beat
    age: float
    """Ticks into the beat."""
    x: float
    y: float
    way: int
    clock: float = 0
    """For motion that is only ornament. It stands still with reduced motion."""
    stage: int = 1
    hits: int = 0
    fluster: float = 0
    """It grows with every hit of every stage."""
    spot: tuple[float, float] = 0, 0
    """Its weak spot, from its feet, when it faces right."""
    gaze: tuple[float, float] = 1, 0
    """The direction of the nearest robot, likewise."""
    attack: int = 0
    look: str = ""
    """What that attack throws."""
    asleep: float = 0
    startle: float = 0
    wind: float = 0
    throw: float = 0
    hurt: float = 0
    air: float = 0
    peace: float = 0
    stretch: float = 1
    since_hit: float = math.inf

    def winding(self, attack: int) -> float:
        return self.wind if attack == self.attack else 0

    def throwing(self, attack: int) -> float:
        return self.throw if attack == self.attack else 0

    def swing(self, period: float, lag: float = 0) -> float:
        """To and fro between -1 and 1, `lag` of a period late."""
        return math.sin(2 * math.pi * (self.clock / period - lag))


def act_of(moment: Moment, index: int, boss: Boss) -> Act | None:
    """None while it is in another arena."""
    fight: Fight | None = moment.world.states.get(index)
    hits = fight.hits if fight else 0
    station = min(hits, len(boss.stations) - 1)
    (x, y), way = moment.roamed(boss, index), boss.way(station)
    (spot_x, spot_y), feet = moment.centre(boss.pieces()[1 + station]), boss.stations[station].feet
    act = Act(
        "idle", 0, x, y, way, moment.clock, boss.stage, hits,
        fluster=(boss.stage - 1 + hits / len(boss.stations)) / STAGES,
        spot=(way * (spot_x - feet[0] / UNIT), spot_y - feet[1] / UNIT),
    )  # fmt: skip
    now = moment.world.clock() - 1 + moment.alpha
    if fight is None:
        made = _waiting(act, moment, boss, now)
    elif boss.is_beaten(moment.world, index):
        made = _beaten(act, moment.level, boss, max(now - fight.since, 0))
    elif attacking := boss.attacking(moment.world, index):
        made = _attacking(act, boss, attacking[0], max(attacking[1] - 1 + moment.alpha, 0))
        made = made._replace(stretch=_landing(max(now - fight.ready, 0)) if hits else 1)
    elif hits:
        made = _moving_on(act, boss, max(now - fight.since, 0), fight.ready - fight.since)
    else:
        made = _waking(act, max(now - fight.ready + WAKE_TICKS, 0))
    if made is None:
        return None
    stretch = 1 + (made.stretch - 1) * (0.4 if moment.calm else 1)
    return made._replace(stretch=stretch, gaze=_gaze(made, moment, boss))


def in_stage(level: Level, boss: Boss, stage: int) -> tuple[int, Boss] | None:
    """The nearest toy that is the same character in that stage, and its index."""
    found = [
        (index, toy)
        for index in level.indices(boss.name)
        if isinstance(toy := level.toys[index], Boss) and toy.stage == stage
    ]
    return min(found, key=lambda each: math.dist(each[1].box.feet, boss.box.feet), default=None)


def _waiting(act: Act, moment: Moment, boss: Boss, now: float) -> Act | None:
    """In a later stage it drops in once it has fled the last, so it is never seen twice at once."""
    if boss.stage == 1:
        return act._replace(beat="doze", asleep=1)
    earlier = in_stage(moment.level, boss, boss.stage - 1)
    if not earlier or (fight := moment.world.states.get(earlier[0])) is None:
        return act._replace(beat="wait")
    age = now - fight.since - GONE_TICKS
    if age < 0 or not earlier[1].is_beaten(moment.world, earlier[0]):
        return None
    if (left := ARRIVE_TICKS - age) > 0:
        return act._replace(beat="leap", y=act.y - 30 * left, air=smooth(left / 8), stretch=1.08)
    return act._replace(beat="wait", stretch=_landing(-left))


def _waking(act: Act, age: float) -> Act:
    startle = smooth(age / 6) * smooth((WAKE_TICKS - age) / 14)
    asleep = (1 - smooth(age / 6)) * (act.stage == 1)
    return act._replace(
        beat="wake", age=age, asleep=asleep, startle=startle, stretch=1 + 0.08 * startle
    )


def _attacking(act: Act, boss: Boss, attack: int, age: float) -> Act:
    snap = smooth((age - WARN_TICKS + SNAP_TICKS) / SNAP_TICKS)
    after = age - WARN_TICKS
    return act._replace(
        beat="wind" if after < 0 else "throw" if after < THROW_TICKS else "idle",
        age=age if after < 0 else after,
        attack=attack,
        look=_thrown_by(boss)[attack],
        wind=smooth(age / (0.6 * WARN_TICKS)) * (1 - snap),
        throw=snap * smooth((THROW_TICKS - after) / (0.7 * THROW_TICKS)),
    )


def _reeling(act: Act, age: float, ticks: int) -> Act:
    """Squashed by the hit, it wobbles, and at the end it crouches to leap."""
    crouch = 0.14 * smooth((age - ticks + 8) / 6)
    stretch = 1 - 0.2 * math.cos(age * 0.5) * math.exp(-age / 8) - crouch
    hurt = smooth((ticks - age) / 6)
    return act._replace(beat="reel", age=age, hurt=hurt, stretch=stretch, since_hit=age)


def _moving_on(act: Act, boss: Boss, age: float, ticks: int) -> Act:
    """It looks where it is going, and turns round just before it lands."""
    if age < REEL_TICKS:
        return _reeling(act._replace(way=boss.way(act.hits - 1)), age, REEL_TICKS)
    done = clamp((age - REEL_TICKS) / (ticks - REEL_TICKS), 0, 1)
    start, end = boss.stations[act.hits - 1 : act.hits + 1]
    going = sign(end.left - start.left) if done < 0.75 else 0
    return act._replace(
        beat="leap",
        age=age - REEL_TICKS,
        way=going or act.way,
        air=smooth(5 * min(done, 1 - done)),
        stretch=1 + 0.12 * abs(1 - 2 * done),
        since_hit=age,
    )


def _beaten(act: Act, level: Level, boss: Boss, since: float) -> Act | None:
    age = since - LAST_REEL_TICKS
    if age < 0:
        return _reeling(act, since, LAST_REEL_TICKS)
    if boss.stage == STAGES:
        peace = smooth(age / 40)
        return act._replace(
            beat="friend", age=age, peace=peace, fluster=1 - peace, stretch=_landing(age)
        )
    if age > FLEE_TICKS:
        return None
    later = in_stage(level, boss, boss.stage + 1)
    way = (later and sign(later[1].box.left - boss.stations[-1].left)) or -boss.facing
    return act._replace(
        beat="flee",
        age=age,
        x=act.x + way * 9 * age,
        y=act.y - 9 * age - 0.32 * age * age,
        way=way,
        air=smooth(age / 6),
        stretch=1.12,
        since_hit=since,
    )


def _landing(age: float) -> float:
    return 1 - 0.2 * math.cos(age * 0.42) * math.exp(-age / 7)


def _gaze(act: Act, moment: Moment, boss: Boss) -> tuple[float, float]:
    eyes = Vector2(act.x, act.y - 0.7 * boss.box.height / UNIT)
    robots = (Vector2(each.x / UNIT, each.y / UNIT - 100) - eyes for each in moment.world.players)
    toward = min(robots, key=Vector2.length, default=Vector2())
    far = max(toward.length(), 120)
    return act.way * toward.x / far, toward.y / far


@lru_cache(maxsize=8)
def _thrown_by(boss: Boss) -> tuple[str, ...]:
    """The look of each attack. Working out their courses is too slow to do in every frame."""
    return tuple(attack.look for attack in boss.attacks())
