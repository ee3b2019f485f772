"""The places that a route passes through. Some are stood on; at others the robot is in mid-air."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from game.sim.track import STILL, Track
from game.sim.units import Box, length
from game.sim.world import World

Span = tuple[int, int]


class Kind(Enum):
    GROUND = auto()
    """Level, fixed ground that can be walked from end to end, but for whatever patrols it."""
    CRUMBLE = auto()
    RIDE = auto()
    """A platform, for as much of its journey as a rider can stand still."""
    SPRING = auto()
    RING = auto()
    ENEMY = auto()
    WIND = auto()
    ORIGIN = auto()
    """A start or checkpoint that is not on a footing."""
    GOAL = auto()
    PARCEL = auto()
    """Only ever aimed at, with the cable. The robot arrives on the parcel's ride."""
    PRIZE = auto()
    """Only ever aimed at: something to touch on the way."""


FOOTINGS = (Kind.GROUND, Kind.CRUMBLE, Kind.RIDE)
GRABBED = (Kind.RING, Kind.PARCEL)


@dataclass(frozen=True, eq=False)
class Place:
    """Feet between `left` and `right`, and no lower than `y`, can arrive here.

    For something that moves, these are as it was placed, and `track` gives its offset.
    """

    kind: Kind
    left: int
    right: int
    y: int
    toy: int | None = None
    track: Track = STILL
    top: int | None = None
    """The highest that feet can be and still be here, if that is not `y`."""
    solid: bool = False
    """Whether coming from below means going round it."""
    shelves: tuple[Span, ...] = ()
    """The parts that can be dropped through."""
    spell: Span | None = None
    """If it is only one part of a toy's journey, the first tick and the length of that part."""
    world: World | None = None
    """For an origin, the world in which play begins."""

    @property
    def middle(self) -> int:
        return (self.left + self.right) // 2

    @property
    def moves(self) -> bool:
        return self.track is not STILL

    @property
    def restful(self) -> bool:
        """Whether a player can wait here, and back up for a run."""
        return self.kind is Kind.GROUND or (self.kind is Kind.RIDE and self.spell is None)

    @cached_property
    def extent(self) -> Box:
        """Everywhere that feet can be while here."""
        top = self.y if self.top is None else self.top
        box = Box(self.left, top - 1, self.right, self.y + 1)
        if self.spell is None:
            return self.track.sweep(box)
        first, lasts = self.spell
        xs, ys = zip(*map(self.track.at, range(first, first + lasts)), strict=True)
        return Box(box.left + min(xs), box.top + min(ys), box.right + max(xs), box.bottom + max(ys))

    @cached_property
    def fastest_rise(self) -> int:
        track = self.track
        return max(0, *(-track.velocity(tick)[1] for tick in range(0, track.period, 10)))

    def at(self, tick: int) -> tuple[int, int, int]:
        """Its `left`, `right` and `y` at the end of `tick`."""
        if self.track is STILL:
            return self.left, self.right, self.y
        dx, dy = self.track.at(tick)
        return self.left + dx, self.right + dx, self.y + dy

    def shift(self, tick: int) -> int:
        """How far it is, at the end of `tick`, to the right of where it was placed."""
        return 0 if self.track is STILL else self.track.at(tick)[0]

    def inside(self, x: int, inset: int) -> int:
        """The nearest point to `x` that is `inset` from both ends, or else the middle."""
        return within(x, self.left, self.right, inset)

    def lasts_at(self, tick: int) -> bool:
        return self.spell is None or (tick - self.spell[0]) % self.track.period < self.spell[1]


def within(x: int, left: int, right: int, inset: int) -> int:
    if right - left <= 2 * inset:
        return (left + right) // 2
    return min(max(x, left + inset), right - inset)


def apart(a: Box, b: Box) -> int:
    """The distance between two boxes."""
    across = max(a.left - b.right, b.left - a.right, 0)
    return length(across, max(a.top - b.bottom, b.top - a.bottom, 0))


def sign(value: int) -> int:
    return (value > 0) - (value < 0)
