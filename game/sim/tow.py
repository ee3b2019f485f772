"""Take me there: the party is towed in bubbles to a checkpoint or a goal, by way of any keys."""

from collections.abc import Sequence

from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.player.footing import appear
from game.sim.player.robot import Robot
from game.sim.table import Table
from game.sim.units import TILE, UNIT, Point, length, scale
from game.sim.world import ALONE, AWAY, Away, Flight, World

_SPEED = 16 * UNIT
_FEWEST_TICKS, _MOST_TICKS = 50, 300
"""From one call to the next."""
_ARC = 2 * TILE
_ABREAST = 3 * TILE // 2


def begin_tow(level: Level, world: World, to: int, keys: Sequence[str] = ()) -> World:
    """Have everyone set off for a toy on the next tick. `keys` names what to gain on the way."""
    if world.finished:
        return world
    at: Point = world.players[0][:2]
    calls: list[int] = []
    for name in keys:
        givers = level.unlockable[name]
        if not any(level.toys[index].is_given(world, index) for index in givers):
            calls.append(min((_distance(at, level.toys[i].box.feet), i) for i in givers)[1])
            at = level.toys[calls[-1]].box.feet
    away = Away(hurt=False, bubble=True, age=0, tow=Flight((*calls, to)))
    return world._replace(players=tuple(p._replace(mode=AWAY, away=away) for p in world.players))


def is_towed(world: World) -> bool:
    away = world.players[0].away
    return bool(away and away.tow)


def tow(robots: Sequence[Robot], feels: Sequence[Feel], shared: Flight) -> None:
    """One tick of the flight. Whoever joins meanwhile is taken too."""
    tick, (calls, age, ticks, _) = robots[0].tick, shared
    toy = tick.level.toys[calls[0]]
    x, y = toy.box_in(tick, calls[0]).feet
    if not age:
        furthest = max(_distance((robot.x, robot.y), (x, y)) for robot in robots)
        ticks = min(_FEWEST_TICKS + furthest // _SPEED, _MOST_TICKS)
    age += 1
    eased, swell = (
        (age * age * (3 * ticks - 2 * age), ticks**3),
        (4 * age * (ticks - age), ticks**2),
    )
    for robot in robots:
        away = robot.away
        assert away
        if not (away.age or robot.index):
            robot.tell("tow")
        origin = (away.tow and away.tow.origin) or (robot.x, robot.y)
        aside = _ABREAST * (2 * robot.index + 1 - len(robots)) // 2
        robot.halt()
        robot.x = origin[0] + scale(x - origin[0], *eased) + scale(aside, *swell)
        robot.y = origin[1] + scale(y - origin[1], *eased) - scale(_ARC, *swell)
        onward = Flight(calls, age, ticks, origin) if age < ticks else Flight(calls[1:])
        robot.mode, robot.away = AWAY, Away(False, True, away.age + 1, onward)
    if age < ticks:
        return
    for robot, feel in zip(robots, feels, strict=True):
        robot.wear(robots[0].kit)
        if not tick.is_gone(calls[0]):
            toy.call_at(robot, feel, calls[0])
        if len(calls) == 1:
            _set_down(robot, (x, y))


def _set_down(robot: Robot, feet: Point) -> None:
    appear(robot, feet)
    robot.safe, robot.safe_kit = feet, robot.kit
    robot.company, robot.tick.trodden = ALONE, Table()  # Who led before says nothing here.
    robot.tell("pop")


def _distance(one: Point, other: Point) -> int:
    return length(other[0] - one[0], other[1] - one[1])
