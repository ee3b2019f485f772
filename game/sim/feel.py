"""A feel: one player's numbers. Each is declared once, here, with its range and its purpose.

A default in this file never changes. It is what a recording that lacks the key gets, so a new
key's default must be how the game behaved before the key existed. Retune in `assets/feels`.
"""

from dataclasses import dataclass, field, fields
from enum import Enum
from typing import Any, NamedTuple

from game.sim.units import UNIT

MAX_MARGIN = 48
"""The most, in units, by which a feel may widen a stomp box or a pickup."""
MAX_MAGNET = 168
MAX_PINCH = 40
MAX_NUDGE = 56
"""The furthest, in units, that any aid moves a body or reaches for a wall."""


class Measure(Enum):
    """How a number is written by people. `Feel` holds the first two in hundredths."""

    UNITS = "units"
    RATIO = "ratio"
    TICKS = "ticks"
    SWITCH = "switch"


class Tunable(NamedTuple):
    """One key of a feel. `low`, `high` and `off` are held as `Feel` holds them."""

    key: str
    measure: Measure
    low: int
    high: int
    about: str
    off: int | None
    """The value that switches this aid off, or None if the key is not an aid."""


def _tunable(
    measure: Measure, default: float, low: float, high: float, about: str, off: float | None = None
) -> Any:
    per = UNIT if measure in (Measure.UNITS, Measure.RATIO) else 1
    held_off = None if off is None else round(off * per)
    declared = (measure, round(low * per), round(high * per), about, held_off)
    return field(default=round(default * per), metadata={"declared": declared})


def _units(default: float, low: float, high: float, about: str, off: float | None = None) -> Any:
    return _tunable(Measure.UNITS, default, low, high, about, off)


def _ratio(default: float, low: float, high: float, about: str) -> Any:
    return _tunable(Measure.RATIO, default, low, high, about)


def _ticks(default: int, low: int, high: int, about: str, off: int | None = None) -> Any:
    return _tunable(Measure.TICKS, default, low, high, about, off)


def _switch(default: bool, about: str, off: bool | None = None) -> Any:
    return _tunable(Measure.SWITCH, default, 0, 1, about, off)


@dataclass(frozen=True, slots=True)
class Feel:
    """Lengths, speeds and ratios are in hundredths, times in ticks, and switches are 0 or 1."""

    name: str = field(default="standard", compare=False)

    gravity: int = _units(0.88, 0.01, 10, "Speed gained downward each tick")
    fall_gravity_scale: int = _ratio(1, 0.1, 5, "Gravity is multiplied by this when falling")
    max_fall: int = _units(26, 1, 60, "Fastest fall")
    run_speed: int = _units(7.6, 0.1, 60, "Fastest run")
    run_accel: int = _units(1.6, 0.01, 60, "Speed gained each tick that a direction is held")
    friction: int = _ratio(0.78, 0, 1, "Share of speed kept each tick that none is held")
    stop_speed: int = _units(0.1, 0, 10, "Below this, a slide stops")
    jump_speed: int = _units(20.5, 0, 60, "Upward speed of a jump")
    cut_speed: int = _units(9, 0, 60, "Upward speed kept once jump is let go")

    coyote_ticks: int = _ticks(8, 0, 60, "A jump still works this long after a ledge", off=0)
    buffer_ticks: int = _ticks(8, 0, 60, "A jump may be pressed this long before landing", off=0)
    grab_buffer_ticks: int = _ticks(12, 0, 60, "A grab may be pressed this much too soon", off=0)
    lend_ticks: int = _ticks(10, 0, 60, "A stopped platform still lends a jump its speed", off=0)
    pinch: int = _units(20, 0, MAX_PINCH, "Lips and overhangs up to this do not stop you", off=0)
    head_width: int = _units(2, 0, 72, "Only this much of the head stops at a ceiling", off=72)

    stomp_first: int = _switch(
        True, "Feet above an enemy's middle stomp, not just its top", off=False
    )
    stomp_margin: int = _units(16, 0, MAX_MARGIN, "A stomp box exceeds the art by this", off=0)
    bounce_speed: int = _units(13, 0, 60, "Upward speed of a stomp made without jump")
    round_hazards: int = _switch(True, "Only a circle inside a hazard's art hurts", off=False)
    harm_scale: int = _ratio(1, 0.1, 1, "Harm circles are multiplied by this")
    pickup_margin: int = _units(12, 0, MAX_MARGIN, "A pickup exceeds its art by this", off=0)
    magnet_radius: int = _units(72, 0, MAX_MAGNET, "Gems this near the body give chase", off=0)

    cable_range: int = _units(336, 0, 840, "How far from the chest a target can be grabbed")
    cable_stretch: int = _switch(True, "The cable reaches a target that left its range", off=False)
    cable_speed: int = _units(22, 4, 60, "Speed of the pull; the throw is twice as fast")
    fling_speed: int = _units(18, 0, 60, "Upward speed on reaching a ring")

    drop_ticks: int = _ticks(12, 1, 120, "Hold down this long to drop through a shelf")
    restart_ticks: int = _ticks(18, 1, 240, "Hold restart this long to restart")
    safe_respawn: int = _switch(False, "Harm returns you to your last safe footing", off=False)
    harmless: int = _switch(False, "Hazards and enemies cannot hurt you", off=False)
    apex_gravity_scale: int = _ratio(1, 0.1, 1, "Gravity is multiplied by this atop a held jump")
    ice_grip: int = _ratio(0.15, 0.01, 1, "Share of run_accel that is left on ice")
    ice_friction: int = _ratio(0.93, 0, 1, "Share of speed kept each tick on ice")
    squeeze: int = _units(36, 0, MAX_NUDGE, "A crusher pushes you aside by up to this", off=0)

    climb_speed: int = _units(5, 1, 20, "Speed on a ladder")
    catch_reach: int = _units(16, 0, MAX_MARGIN, "A ladder or warp works from this far off", off=0)
    up_buffer_ticks: int = _ticks(
        8, 0, 60, "Up may be pressed this long before reaching one", off=0
    )
    up_coyote_ticks: int = _ticks(6, 0, 60, "Up still works this long after passing one", off=0)
    swim_speed: int = _units(5, 1, 20, "Fastest swim, and fastest dive")
    stroke_speed: int = _units(10, 1, 30, "Speed of a stroke under water")
    surface_reach: int = _units(28, 0, 56, "A leap works from this far below floating", off=0)

    slide_speed: int = _units(3, 0.5, 26, "Fastest slide down a wall, with magnets")
    wall_reach: int = _units(28, 0, MAX_NUDGE, "A wall jump works this far from the wall", off=0)
    wall_push_ticks: int = _ticks(24, 0, 60, "A wall jump steers itself for this long")
    glide_speed: int = _units(4, 0.5, 26, "Fastest fall with the propeller turning")
    glide_hold_ticks: int = _ticks(4, 0, 60, "A glide outlasts the button by this long", off=0)
    dash_speed: int = _units(20, 8, 56, "Speed of a dash, which always goes 5 tiles")
    dash_pinch: int = _units(42, 0, MAX_NUDGE, "A dash pops over corners up to this", off=0)
    dash_turn_ticks: int = _ticks(4, 0, 60, "A direction pressed this late turns a dash", off=0)

    carrying: int = _switch(False, "Partners can ride on your shoulders, and you on theirs")


TUNABLES = {
    each.name: Tunable(each.name, *each.metadata["declared"])
    for each in fields(Feel)
    if each.metadata
}
"""Every key of a feel, in the order declared."""
