"""The trials of ladders, warps, water, crushers and the attachments."""

from game.lab.trials.trial import (
    AFTERMATH,
    FLOOR,
    HEIGHT,
    WIDTH,
    AidTrial,
    Attempt,
    finish,
    ground,
    placed,
    room,
    spikes,
    succeeds,
    timed,
)
from game.sim.buttons import GRAB, JUMP, LEFT, RIGHT, UP
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.toys.goal import Goal
from game.sim.toys.ladder import Ladder
from game.sim.toys.moving_solid import MovingSolid
from game.sim.toys.warp import Warp
from game.sim.toys.water import Water
from game.sim.track import along
from game.sim.units import TILE, UNIT, Box
from game.sim.world import MAGNETS, PROPELLER, WINDER

Holds = tuple[tuple[int, int], ...]
"""Buttons held in turn, each as (ticks, buttons)."""

_LEAP = RIGHT | JUMP


def _pressed(
    level: Level, wanted: str, press: int, holds: Holds, ticks: int = AFTERMATH, x: int = 0
) -> Attempt:
    """Play `holds`, staying on the last, and add `press` for `ticks` from the chosen one."""
    script = [buttons for length, buttons in holds for _ in range(length)]

    def attempt(feel: Feel, tick: int) -> bool:
        buttons = (
            script[min(now, len(script)) - 1] | (press if 0 <= now - tick < ticks else 0)
            for now in range(1, tick + AFTERMATH)
        )
        return succeeds(level, feel, buttons, wanted, x=x)

    return attempt


def _ladder(column: int) -> Ladder:
    return Ladder(Box(column * TILE, FLOOR - 8 * TILE, (column + 1) * TILE, FLOOR))


def _lone_ladder() -> Level:
    return room([ground(0, 30)], [_ladder(8)], kit=WINDER)


def _warp() -> Level:
    warp = Warp(Warp.usual_box(8 * TILE, FLOOR), to=(TILE, FLOOR))
    return room([ground(0, 30)], [warp], kit=WINDER)


def _rungs() -> Level:
    far = ground(8, 30, height=5)
    return room([ground(0, 2), far], [_ladder(1), finish(far)])


def _pool() -> Level:
    """It begins on the bottom, and the tacks lie on the surface."""
    water = Water(Box(0, FLOOR - 5 * TILE, WIDTH, FLOOR))
    beyond = Goal(Box(10 * TILE, 0, WIDTH, HEIGHT))
    return room([ground(0, 30)], [water, *spikes(8, 9, height=5), beyond])


def _crushers() -> Level:
    path = along([(0, 0), (0, 4 * TILE)], 8 * UNIT)
    first = Box(0, FLOOR - 6 * TILE, 4 * TILE, FLOOR - 4 * TILE)
    crushers = [MovingSolid(box, track=path) for box in (first, first.moved(6 * TILE, 0))]
    return room([ground(0, 30)], crushers)


def _waits(level: Level) -> Attempt:
    """Stand at the chosen place until the crushers have come down, and still be able to jump."""
    return lambda feel, x: succeeds(level, feel, [0] * 40 + [JUMP], "jump", x=x)


def _chimney() -> Level:
    """A wall to jump at, and a high ledge behind whoever does."""
    ledge = Box(0, FLOOR - 8 * TILE, 5 * TILE, FLOOR - 7 * TILE)
    return room([ground(0, 10), ground(10, 30, height=13), ledge], [finish(ledge)], kit=MAGNETS)


def _wall_over_a_pit() -> Level:
    bank = ground(0, 2, height=4)
    return room([bank, ground(9, 30, height=13)], [finish(bank)], height=8, kit=MAGNETS)


def _wide_gap() -> Level:
    far = ground(20, 30)
    return room([ground(0, 8), far], [finish(far)], kit=PROPELLER)


def _slips(level: Level) -> Attempt:
    """Run, jump on the chosen tick and glide, with a thumb that slips three times."""
    flight = [_LEAP] * 24 + ([_LEAP] * 10 + [RIGHT] * 4) * 3 + [_LEAP] * 40
    return lambda feel, tick: succeeds(level, feel, [RIGHT] * (tick - 1) + flight, "goal")


def _high_ledge() -> Level:
    far = ground(15, 30, height=4)
    return room([ground(0, 8), far], [finish(far)], kit=WINDER)


def _post() -> Level:
    bank = ground(0, 3)
    return room([bank, ground(7, 8)], [finish(bank)], kit=WINDER)


_RUN_AND_DASH = (34, RIGHT), (1, RIGHT | GRAB)

TRIALS = (
    AidTrial(
        "up_buffer", "Up buffer", ("up_buffer_ticks",), "Tap up while dashing past a ladder",
        "ticks", range(1, 90), _pressed(_lone_ladder(), "climb", UP, _RUN_AND_DASH, ticks=1),
    ),
    AidTrial(
        "up_coyote", "Up coyote", ("up_coyote_ticks",), "Tap up while dashing past a warp",
        "ticks", range(1, 90), _pressed(_warp(), "warp", UP, _RUN_AND_DASH, ticks=1),
    ),
    AidTrial(
        "catch_reach", "Catch reach", ("catch_reach",), "Stand at a ladder, and hold up",
        "units", range(300, 540), placed(_lone_ladder(), "climb", UP),
    ),
    AidTrial(
        "ladder_coyote", "Ladder coyote", ("coyote_ticks",), "Step off a ladder, and jump 6 tiles",
        "ticks", range(10, 100), _pressed(_rungs(), "goal", JUMP, ((40, UP), (1, RIGHT))),
    ),
    AidTrial(
        "surface_reach", "Surface reach", ("surface_reach",),
        "Float up, and leap tacks on the water",
        "ticks", range(1, 110), timed(_pool(), "goal"),
    ),
    AidTrial(
        "squeeze", "Squeeze", ("squeeze",), "Wait between crushers 2 tiles apart",
        "units", range(100, 350), _waits(_crushers()),
    ),
    AidTrial(
        "wall_reach", "Wall reach", ("wall_reach",), "Jump at a wall, and off it to a high ledge",
        "ticks", range(48, 100),
        _pressed(_chimney(), "goal", JUMP, ((32, RIGHT), (14, _LEAP), (28, RIGHT), (1, LEFT))),
    ),
    AidTrial(
        "wall_coyote", "Wall coyote", ("coyote_ticks",), "Steer off a wall, and jump 7 tiles back",
        "ticks", range(1, 90),
        _pressed(_wall_over_a_pit(), "goal", JUMP, ((24, RIGHT), (1, LEFT)), x=280),
    ),
    AidTrial(
        "glide_hold", "Glide hold", ("glide_hold_ticks",),
        "Glide 12 tiles, with three 4-tick slips",
        "ticks", range(20, 90), _slips(_wide_gap()),
    ),
    AidTrial(
        "dash_pinch", "Dash pinch", ("dash_pinch",), "Jump, and dash 7 tiles to a ledge 4 higher",
        "ticks", range(50, 110), _pressed(_high_ledge(), "goal", GRAB, ((55, RIGHT), (1, _LEAP))),
    ),
    AidTrial(
        "dash_turn", "Dash turn", ("dash_turn_ticks",), "Turn on a post, and dash back 4 tiles",
        "ticks", range(1, 70), _pressed(_post(), "goal", LEFT, ((39, 0), (1, GRAB)), x=364),
    ),
)  # fmt: skip
