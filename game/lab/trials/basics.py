"""The trials of running, jumping, touching and the cable."""

from game.lab.trials.trial import (
    FLOOR,
    WIDTH,
    AidTrial,
    finish,
    ground,
    placed,
    room,
    spikes,
    timed,
)
from game.sim.buttons import GRAB, RIGHT
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.toy import Toy
from game.sim.toys.gem import Gem
from game.sim.toys.goal import Goal
from game.sim.toys.mover import Mover
from game.sim.toys.ring import Ring
from game.sim.toys.star import Star
from game.sim.toys.walker import Walker
from game.sim.track import along
from game.sim.units import TILE, UNIT, Box


def _gap(tiles: int, rise: int = 0) -> Level:
    far = ground(8 + tiles, 30, rise)
    return room([ground(0, 8), far], [finish(far)])


def gap_slack(feel: Feel, tiles: int) -> int:
    """On how many ticks a player at top speed can press jump and clear a level gap."""
    attempt = timed(_gap(tiles), "goal")
    return sum(attempt(feel, tick) for tick in range(1, 130))


def _landing() -> Level:
    toys = [*spikes(9, 10), finish(ground(15, 30))]
    return room([ground(0, 3, height=5), ground(3, 30)], toys, height=5)


def _hatch() -> Level:
    roof = Box(0, FLOOR - 5 * TILE, 4 * TILE, FLOOR - 4 * TILE)
    above = Goal(Box(0, 0, WIDTH, FLOOR - 6 * TILE))
    return room([ground(0, 30), roof, roof.moved(6 * TILE, 0)], [above])


def _walker() -> Level:
    path = along([(0, 0), (-15 * TILE, 0)], 3 * UNIT)
    return room([ground(0, 30)], [Walker(Walker.usual_box(18 * TILE, FLOOR), track=path)])


def _tack_bed() -> Level:
    return room([ground(0, 30)], [*spikes(8, 12), finish(ground(15, 30))])


def _pickups(kind: type[Toy], *places: tuple[float, float]) -> Level:
    """Pickups over a plain floor, each so many tiles along and up."""
    boxes = [kind.usual_box(round(x * TILE), FLOOR - round(up * TILE)) for x, up in places]
    return room([ground(0, 30)], [kind(box) for box in boxes])


def _ring() -> Level:
    ring = Ring(Ring.usual_box(13 * TILE, FLOOR - 7 * TILE))
    return room([ground(0, 4, height=9)], [ring], height=9)


def _ferry() -> Level:
    path = along([(0, 0), (6 * TILE, 0)], 6 * UNIT, wait=60, period=240, phase=25)
    deck = Mover(Box(0, FLOOR, 2 * TILE, FLOOR + TILE // 2), track=path)
    far = ground(18, 30)
    return room([far], [deck, finish(far)])


_GRAB = RIGHT | GRAB
_ARC = ((8, 5), (10, 7.5), (12, 7.5), (14, 5))

TRIALS = (
    AidTrial(
        "coyote", "Coyote time", ("coyote_ticks",), "Run and jump a gap of 7 tiles",
        "ticks", range(20, 130), timed(_gap(7), "goal"),
    ),
    AidTrial(
        "buffer", "Jump buffer", ("buffer_ticks",), "Drop 5 tiles, then jump the tacks just ahead",
        "ticks", range(30, 130), timed(_landing(), "goal"),
    ),
    AidTrial(
        "pinch", "Pinch", ("pinch",), "Jump a gap of 5 tiles to a ledge 4 higher",
        "ticks", range(20, 130), timed(_gap(5, rise=4), "goal"),
    ),
    AidTrial(
        "corner", "Corner slide", ("head_width",), "Jump up through a hatch 2 tiles wide",
        "units", range(100, 350), placed(_hatch(), "goal"),
    ),
    AidTrial(
        "stomp_first", "Stomp first", ("stomp_first", "stomp_margin"),
        "Run and jump onto an oncoming walker",
        "ticks", range(1, 100), timed(_walker(), "stomp"),
    ),
    AidTrial(
        "round_hazards", "Round hazards", ("round_hazards",), "Run and jump 4 tiles of tacks",
        "ticks", range(10, 100), timed(_tack_bed(), "goal"),
    ),
    AidTrial(
        "magnet", "Magnet", ("magnet_radius",), "Take an arc of 4 gems in one jump",
        "ticks", range(10, 100), timed(_pickups(Gem, *_ARC), "gem", len(_ARC)),
    ),
    AidTrial(
        "cable_stretch", "Cable stretch", ("cable_stretch",), "Grab a far ring while falling past",
        "ticks", range(10, 100), timed(_ring(), "fling", press=_GRAB),
    ),
    AidTrial(
        "grab_buffer", "Grab buffer", ("grab_buffer_ticks",), "Grab a far ring while falling past",
        "ticks", range(10, 100), timed(_ring(), "fling", press=_GRAB),
    ),
    AidTrial(
        "pickup", "Pickup margin", ("pickup_margin",), "Jump up to a star",
        "units", range(100, 350), placed(_pickups(Star, (5, 7)), "star"),
    ),
    AidTrial(
        "lend", "Lent speed", ("lend_ticks",), "Jump 10 tiles from a platform as it stops",
        "ticks", range(10, 110), timed(_ferry(), "goal", before=0),
    ),
)  # fmt: skip
