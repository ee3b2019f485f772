"""One small task for each aid, played through the real simulation.

A trial leaves one thing to the player: the tick of a press, or the place of a jump.
"""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from game.sim.buttons import GRAB, JUMP, RIGHT
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.party import begin
from game.sim.step import step
from game.sim.toy import Toy
from game.sim.toys.gem import Gem
from game.sim.toys.goal import Goal
from game.sim.toys.mover import Mover
from game.sim.toys.ring import Ring
from game.sim.toys.spikes import Spikes
from game.sim.toys.star import Star
from game.sim.toys.walker import Walker
from game.sim.track import along
from game.sim.units import TILE, UNIT, Box

_FLOOR = 14 * TILE
_WIDTH, _HEIGHT = 30 * TILE, 17 * TILE
_AFTERMATH = 90
"""Ticks after the press by which an attempt has succeeded, if it ever will."""


class AidTrial(NamedTuple):
    aid: str
    title: str
    keys: tuple[str, ...]
    """The keys of a feel that switch this aid off."""
    task: str
    unit: Literal["ticks", "units"]
    choices: range
    """Every tick or place worth trying. Those outside it fail."""
    attempt: Callable[[Feel, int], bool]
    """Whether the task is done, given a feel and a choice."""


def _ground(left: int, right: int, height: int = 0) -> Box:
    """Solid ground between two columns, raised by `height` tiles."""
    return Box(left * TILE, _FLOOR - height * TILE, right * TILE, _HEIGHT)


def _level(solids: Iterable[Box], toys: Iterable[Toy] = (), height: int = 0) -> Level:
    start = (TILE, _FLOOR - height * TILE)
    return Level(_WIDTH, _HEIGHT, start, solids, toys=toys)


def _finish(ground: Box) -> Goal:
    """A goal that only feet standing on this ground can touch."""
    return Goal(Box(ground.left + UNIT, ground.top - UNIT, ground.right, ground.top))


def _spikes(left: int, right: int) -> list[Toy]:
    return [*Spikes(Box(left * TILE, _FLOOR - TILE, right * TILE, _FLOOR)).pieces()]


def _succeeds(
    level: Level, feel: Feel, buttons: Iterable[int], wanted: str, times: int = 1, x: int = 0
) -> bool:
    """Whether the `wanted` event happens so many times before any harm, starting `x` units on."""
    world = begin(level)
    world = world._replace(players=(world.players[0]._replace(x=level.start[0] + x * UNIT),))
    for held in buttons:
        world, events = step(level, (feel,), world, (held,))
        for event in events:
            if event.kind == "hurt":
                return False
            times -= event.kind == wanted
        if times <= 0:
            return True
    return False


def _timed(
    level: Level, wanted: str, times: int = 1, before: int = RIGHT, press: int = RIGHT | JUMP
) -> Callable[[Feel, int], bool]:
    """Hold `before` until the chosen tick, and `press` from then on."""

    def attempt(feel: Feel, tick: int) -> bool:
        buttons = [before] * (tick - 1) + [press] * _AFTERMATH
        return _succeeds(level, feel, buttons, wanted, times)

    return attempt


def _placed(level: Level, wanted: str) -> Callable[[Feel, int], bool]:
    """Jump straight up from the chosen place."""
    return lambda feel, x: _succeeds(level, feel, [JUMP] * 30, wanted, x=x)


def _gap(tiles: int, rise: int = 0) -> Level:
    far = _ground(8 + tiles, 30, rise)
    return _level([_ground(0, 8), far], [_finish(far)])


def gap_slack(feel: Feel, tiles: int) -> int:
    """On how many ticks a player at top speed can press jump and clear a level gap."""
    attempt = _timed(_gap(tiles), "goal")
    return sum(attempt(feel, tick) for tick in range(1, 130))


def _landing() -> Level:
    toys = [*_spikes(9, 10), _finish(_ground(15, 30))]
    return _level([_ground(0, 3, height=5), _ground(3, 30)], toys, height=5)


def _hatch() -> Level:
    roof = Box(0, _FLOOR - 5 * TILE, 4 * TILE, _FLOOR - 4 * TILE)
    above = Goal(Box(0, 0, _WIDTH, _FLOOR - 6 * TILE))
    return _level([_ground(0, 30), roof, roof.moved(6 * TILE, 0)], [above])


def _walker() -> Level:
    path = along([(0, 0), (-15 * TILE, 0)], 3 * UNIT)
    return _level([_ground(0, 30)], [Walker(Walker.usual_box(18 * TILE, _FLOOR), track=path)])


def _tack_bed() -> Level:
    return _level([_ground(0, 30)], [*_spikes(8, 12), _finish(_ground(15, 30))])


def _pickups(kind: type[Toy], *places: tuple[float, float]) -> Level:
    """Pickups over a plain floor, each so many tiles along and up."""
    boxes = [kind.usual_box(round(x * TILE), _FLOOR - round(up * TILE)) for x, up in places]
    return _level([_ground(0, 30)], [kind(box) for box in boxes])


def _ring() -> Level:
    ring = Ring(Ring.usual_box(13 * TILE, _FLOOR - 7 * TILE))
    return _level([_ground(0, 4, height=9)], [ring], height=9)


def _ferry() -> Level:
    path = along([(0, 0), (6 * TILE, 0)], 6 * UNIT, wait=60, period=240, phase=25)
    deck = Mover(Box(0, _FLOOR, 2 * TILE, _FLOOR + TILE // 2), track=path)
    far = _ground(18, 30)
    return _level([far], [deck, _finish(far)])


_GRAB = RIGHT | GRAB
_ARC = ((8, 5), (10, 7.5), (12, 7.5), (14, 5))

TRIALS = (
    AidTrial(
        "coyote", "Coyote time", ("coyote_ticks",), "Run and jump a gap of 7 tiles",
        "ticks", range(20, 130), _timed(_gap(7), "goal"),
    ),
    AidTrial(
        "buffer", "Jump buffer", ("buffer_ticks",), "Drop 5 tiles, then jump the tacks just ahead",
        "ticks", range(30, 130), _timed(_landing(), "goal"),
    ),
    AidTrial(
        "pinch", "Pinch", ("pinch",), "Jump a gap of 5 tiles to a ledge 4 higher",
        "ticks", range(20, 130), _timed(_gap(5, rise=4), "goal"),
    ),
    AidTrial(
        "corner", "Corner slide", ("head_width",), "Jump up through a hatch 2 tiles wide",
        "units", range(100, 350), _placed(_hatch(), "goal"),
    ),
    AidTrial(
        "stomp_first", "Stomp first", ("stomp_first", "stomp_margin"),
        "Run and jump onto an oncoming walker",
        "ticks", range(1, 100), _timed(_walker(), "stomp"),
    ),
    AidTrial(
        "round_hazards", "Round hazards", ("round_hazards",), "Run and jump 4 tiles of tacks",
        "ticks", range(10, 100), _timed(_tack_bed(), "goal"),
    ),
    AidTrial(
        "magnet", "Magnet", ("magnet_radius",), "Take an arc of 4 gems in one jump",
        "ticks", range(10, 100), _timed(_pickups(Gem, *_ARC), "gem", len(_ARC)),
    ),
    AidTrial(
        "cable_stretch", "Cable stretch", ("cable_stretch",), "Grab a far ring while falling past",
        "ticks", range(10, 100), _timed(_ring(), "fling", press=_GRAB),
    ),
    AidTrial(
        "grab_buffer", "Grab buffer", ("grab_buffer_ticks",), "Grab a far ring while falling past",
        "ticks", range(10, 100), _timed(_ring(), "fling", press=_GRAB),
    ),
    AidTrial(
        "pickup", "Pickup margin", ("pickup_margin",), "Jump up to a star",
        "units", range(100, 350), _placed(_pickups(Star, (5, 7)), "star"),
    ),
    AidTrial(
        "lend", "Lent speed", ("lend_ticks",), "Jump 10 tiles from a platform as it stops",
        "ticks", range(10, 110), _timed(_ferry(), "goal", before=0),
    ),
)  # fmt: skip
