"""The lab's stations. In its map each one begins at a checkpoint, in this order from the left."""

from typing import NamedTuple

from game.errors import InputError
from game.paths import LEVELS
from game.sim.level import Level
from game.sim.units import TILE

LAB_MAP = LEVELS / "lab.tmx"
_PORCH = 5 * TILE
"""A station begins this far before its checkpoint."""


class Station(NamedTuple):
    name: str
    aid: str
    advice: str
    key: str
    """The key of a feel that matters most here."""
    shown_by: tuple[str, ...]
    """The events that show its aid at work."""


STATIONS = (
    Station(
        "Ledge", "Coyote time", "Run off the edge, and only then jump.",
        "coyote_ticks", ("coyote",),
    ),
    Station(
        "Landing", "Jump buffer", "Drop down, and press jump just before you land.",
        "buffer_ticks", ("buffer",),
    ),
    Station(
        "Lip", "Pinch", "Run over the thin books without jumping.",
        "pinch", ("lip", "duck", "step_down"),
    ),
    Station(
        "Gap", "Pinch", "Run straight across the gaps. Do not jump.",
        "pinch", ("lip",),
    ),
    Station(
        "Corner", "Narrow head", "Jump up with a shoulder under a block.",
        "head_width", ("corner",),
    ),
    Station(
        "Enemy", "Stomp first", "Come down on it off-centre, or from the side.",
        "stomp_first", ("stomp_first",),
    ),
    Station(
        "Tacks", "Round hazards", "Jump them as closely as you dare.",
        "round_hazards", ("graze",),
    ),
    Station(
        "Gems", "Magnet", "Run under the gems, and let them come to you.",
        "magnet_radius", ("magnet", "pickup"),
    ),
    Station(
        "Shelf", "Time to stand", "Hold down on top: each shelf stops you first.",
        "drop_ticks", ("drop",),
    ),
    Station(
        "Ring", "Cable", "Jump, and grab the ring too soon or from too far.",
        "grab_buffer_ticks", ("grab_buffer", "stretch"),
    ),
)  # fmt: skip


def checkpoints(level: Level) -> list[int]:
    """Each station's checkpoint, as the index of a toy."""
    found = sorted(level.indices("checkpoint"), key=lambda index: level.toys[index].box.left)
    if len(found) != len(STATIONS):
        cause = f"the lab has {len(found)} checkpoints for its {len(STATIONS)} stations"
        raise InputError(LAB_MAP, cause, "Give each station one.")
    return found


def station_at(level: Level, x: int) -> int:
    """The number, from 0, of the station that `x` lies in."""
    lefts = (level.toys[index].box.left for index in level.indices("checkpoint"))
    return max(sum(left - _PORCH <= x for left in lefts) - 1, 0)


def plain_stations(level: Level) -> dict[int | None, Station]:
    """For any other map: its start, then each checkpoint from the left, by its index as a toy."""
    found = sorted(level.indices("checkpoint"), key=lambda index: level.toys[index].box.left)
    names = {None: "Start"} | {index: f"Checkpoint {n}" for n, index in enumerate(found, 1)}
    return {index: Station(name, "", "", STATIONS[0].key, ()) for index, name in names.items()}
