"""The lab's stations. In its two maps each one begins at a checkpoint, in order from the left."""

from pathlib import Path
from typing import Literal, NamedTuple

from game.errors import InputError
from game.paths import LAB_MAPS
from game.sim.level import Level
from game.sim.units import TILE
from game.words import lazy, lazy_in, tr

LAB_MAP, MOVES_MAP = LAB_MAPS
_PORCH = 5 * TILE
"""A station begins this far before its checkpoint."""

Move = Literal["jump", "up", "ladder", "swim", "wall", "glide", "dash"]


class Station(NamedTuple):
    name: str
    aid: str
    advice: str
    key: str
    """The key of a feel that matters most here."""
    shown_by: tuple[str, ...]
    """The events that show its aid at work."""
    move: Move = "jump"
    """Whose windows the timeline shows."""


_AIDS = (
    Station(
        lazy_in("station", "Ledge"), lazy("Coyote time"),
        lazy("Run off the edge, and only then jump."),
        "coyote_ticks", ("coyote",),
    ),
    Station(
        lazy_in("station", "Landing"), lazy("Jump buffer"),
        lazy("Drop down, and press jump just before you land."),
        "buffer_ticks", ("buffer",),
    ),
    Station(
        lazy_in("station", "Lip"), lazy("Pinch"),
        lazy("Run over the thin books without jumping."),
        "pinch", ("lip", "duck", "step_down"),
    ),
    Station(
        lazy_in("station", "Gap"), lazy("Pinch"),
        lazy("Run straight across the gaps. Do not jump."),
        "pinch", ("lip",),
    ),
    Station(
        lazy_in("station", "Corner"), lazy("Narrow head"),
        lazy("Jump up with a shoulder under a block."),
        "head_width", ("corner",),
    ),
    Station(
        lazy_in("station", "Enemy"), lazy("Stomp first"),
        lazy("Come down on it off-centre, or from the side."),
        "stomp_first", ("stomp_first",),
    ),
    Station(
        lazy_in("station", "Tacks"), lazy("Round hazards"),
        lazy("Jump them as closely as you dare."),
        "round_hazards", ("graze",),
    ),
    Station(
        lazy_in("station", "Gems"), lazy("Magnet"),
        lazy("Run under the gems, and let them come to you."),
        "magnet_radius", ("magnet", "pickup"),
    ),
    Station(
        lazy_in("station", "Shelf"), lazy("Time to stand"),
        lazy("Hold down on top: each shelf stops you first."),
        "drop_ticks", ("drop",),
    ),
    Station(
        lazy_in("station", "Ring"), lazy("Cable"),
        lazy("Jump, and grab the ring too soon or from too far."),
        "grab_buffer_ticks", ("grab_buffer", "stretch"),
    ),
)  # fmt: skip

# An attachment is never taken off, so the stations that fit one come last.
_MOVES = (
    Station(
        lazy_in("station", "Ladder"), lazy("Up buffer"),
        lazy("Run at a ladder, and tap up a little too soon."),
        "up_buffer_ticks", ("up_buffer", "up_coyote"), "up",
    ),
    Station(
        lazy_in("station", "Rungs"), lazy("Coyote time"),
        lazy("Climb, step off the side, and only then jump."),
        "coyote_ticks", ("coyote",), "ladder",
    ),
    Station(
        lazy_in("station", "Warp"), lazy("Up coyote time"),
        lazy("Run past the door, and only then tap up."),
        "up_coyote_ticks", ("up_coyote", "up_buffer"), "up",
    ),
    Station(
        lazy_in("station", "Pool"), lazy("Surface reach"),
        lazy("Dive, and jump just before you are back up."),
        "surface_reach", ("reach",), "swim",
    ),
    Station(
        lazy_in("station", "Ice"), lazy("Grip"),
        lazy("Run, let go, and see how far you slide."),
        "ice_grip", ("gem",),
    ),
    Station(
        lazy_in("station", "Crusher"), lazy("Squeeze"),
        lazy("Stand with one shoulder under a block."),
        "squeeze", ("squeeze",),
    ),
    Station(
        lazy_in("station", "Wall"), lazy("Wall reach"),
        lazy("Jump off a wall just before you touch it."),
        "wall_reach", ("reach", "coyote", "buffer"), "wall",
    ),
    Station(
        lazy_in("station", "Glide"), lazy("Glide hold"),
        lazy("Hold jump to glide, and let go for a blink."),
        "glide_hold_ticks", ("glide_hold",), "glide",
    ),
    Station(
        lazy_in("station", "Dash"), lazy("Dash pinch"),
        lazy("Grab to dash, straight at the thick book."),
        "dash_pinch", ("lip", "grab_buffer"), "dash",
    ),
    Station(
        lazy_in("station", "Turn"), lazy("Dash turn"),
        lazy("Dash at the tacks, and at once press left."),
        "dash_turn_ticks", ("dash_turn",), "dash",
    ),
)  # fmt: skip

STATIONS_IN = {LAB_MAP: _AIDS, MOVES_MAP: _MOVES}
STATIONS = (*_AIDS, *_MOVES)


def numbers_in(path: Path) -> range:
    """The numbers, from 0, of the stations in one of the lab's maps."""
    first = STATIONS.index(STATIONS_IN[path][0])
    return range(first, first + len(STATIONS_IN[path]))


def map_of(number: int) -> Path:
    return next(path for path in STATIONS_IN if number in numbers_in(path))


def checkpoints(level: Level, path: Path = LAB_MAP) -> list[int]:
    """Each station's checkpoint in the level of one of the lab's maps, as the index of a toy."""
    found, wanted = _from_the_left(level), len(STATIONS_IN[path])
    if len(found) != wanted:
        cause = f"the lab has {len(found)} checkpoints for its {wanted} stations"
        raise InputError(path, cause, "Give each station one.")
    return found


def station_at(level: Level, x: int) -> int:
    """Which of a map's stations `x` lies in, counting from 0."""
    lefts = (level.toys[index].box.left for index in level.indices("checkpoint"))
    return max(sum(left - _PORCH <= x for left in lefts) - 1, 0)


def plain_stations(level: Level) -> dict[int | None, Station]:
    """For any other map: its start, then each checkpoint from the left, by its index as a toy."""
    found = _from_the_left(level)
    names: dict[int | None, str] = {None: tr("Start")}
    names |= {index: tr("Checkpoint {number}", number=n) for n, index in enumerate(found, 1)}
    return {index: Station(name, "", "", STATIONS[0].key, ()) for index, name in names.items()}


def _from_the_left(level: Level) -> list[int]:
    return sorted(level.indices("checkpoint"), key=lambda index: level.toys[index].box.left)
