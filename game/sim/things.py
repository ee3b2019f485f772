"""The toys a level holds. They never change: what happens to them is kept in the `World`."""

from dataclasses import KW_ONLY, astuple, dataclass, field, fields
from typing import NamedTuple

from game.sim.track import STILL, Track
from game.sim.units import TILE, UNIT, Box, Point


class Shape(NamedTuple):
    """A kind's usual art box and harm circle, in units."""

    width: int
    height: int
    stands: bool
    """Whether a point in a map marks its feet, rather than its centre."""
    radius: int = 0


SHAPES = {
    "goal": Shape(112, 168, stands=True),
    "checkpoint": Shape(56, 168, stands=True),
    "sign": Shape(112, 140, stands=True),
    "gem": Shape(48, 48, stands=False),
    "star": Shape(72, 72, stands=False),
    "key": Shape(64, 64, stands=False),
    "door": Shape(56, 224, stands=True),
    "spikes": Shape(56, 56, stands=True, radius=14),
    "saw": Shape(112, 112, stands=False, radius=40),
    "walker": Shape(96, 72, stands=True, radius=26),
    "flyer": Shape(88, 72, stands=False, radius=26),
    "hopper": Shape(80, 80, stands=True, radius=26),
    "spiky": Shape(96, 80, stands=True, radius=26),
    "spring": Shape(84, 40, stands=True),
    "mover": Shape(168, 28, stands=False),
    "parcel": Shape(112, 84, stands=False),
    "ring": Shape(64, 64, stands=False),
    "crumble": Shape(56, 56, stands=False),
    "conveyor": Shape(168, 56, stands=False),
    "fan": Shape(112, 56, stands=True),
}


def usual_box(kind: str, x: int, y: int) -> Box:
    """The art box of a `kind` placed at a point."""
    shape = SHAPES[kind]
    place = Box.standing if shape.stands else Box.centred
    return place(x, y, shape.width * UNIT, shape.height * UNIT)


@dataclass(frozen=True, slots=True)
class Thing:
    """Anything in a level besides plain ground. Fields left out of `repr` cannot affect play."""

    kind: str
    """Its class in Tiled: a key of `SHAPES`."""
    box: Box
    """Its art, where it was placed."""
    _: KW_ONLY
    track: Track = STILL
    object_id: int = field(default=0, repr=False)
    painted: bool = field(default=False, repr=False)
    """Whether the scenery already shows it."""
    _boxes: dict[int, Box] = field(default_factory=dict, init=False, repr=False, compare=False)

    def box_at(self, tick: int) -> Box:
        """Its art at the end of `tick`."""
        if self.track is STILL:
            return self.box
        moment = tick % self.track.period
        box = self._boxes.get(moment)
        if box is None:
            box = self._boxes[moment] = self.box.moved(*self.track.at(moment))
        return box

    @property
    def extent(self) -> Box:
        """Everywhere it can ever be, or act."""
        return self.box if self.track is STILL else self.track.sweep(self.box)

    def facts(self) -> list[object]:
        """What it contributes to the level's digest.

        Fields at their default are left out, so adding a field changes no stored digest.
        """
        return [
            (each.name, astuple(value) if isinstance(value, Track) else _bare(value))
            for each in fields(self)
            if each.repr and (value := getattr(self, each.name)) != each.default
        ]


def _bare(value: object) -> object:
    return tuple(value) if isinstance(value, Box) else value


@dataclass(frozen=True, slots=True)
class Hazard(Thing):
    """Tacks, a saw, or the enemy that cannot be stomped."""

    @property
    def radius(self) -> int:
        """Of the harm circle at its centre. It grows and shrinks with the art."""
        shape = SHAPES[self.kind]
        wide = self.box.width * shape.radius // shape.width
        return min(wide, self.box.height * shape.radius // shape.height)


@dataclass(frozen=True, slots=True)
class Enemy(Hazard):
    """A walker, flyer or hopper: a hazard that can be stomped."""

    returns: int = 0
    """Ticks until it is back after a stomp. With 0 it stays away until a respawn."""


@dataclass(frozen=True, slots=True)
class Pickup(Thing):
    """A gem or a star."""


@dataclass(frozen=True, slots=True)
class Key(Pickup):
    """Opens every door with the same lock, for both players."""

    lock: str = "gold"


@dataclass(frozen=True, slots=True)
class Door(Thing):
    """Solid until a player comes to it after its key was taken."""

    lock: str = "gold"


@dataclass(frozen=True, slots=True)
class Spring(Thing):
    """Throws up whoever lands on it or walks into it."""

    power: int = 30 * UNIT


@dataclass(frozen=True, slots=True)
class Platform(Thing):
    """A mover: a shelf on a track. Being a shelf, it cannot crush anyone."""


@dataclass(frozen=True, slots=True)
class Parcel(Platform):
    """A floating shelf that the cable can grab."""


@dataclass(frozen=True, slots=True)
class Ring(Thing):
    """A target for the cable, which flings the player upward on arrival."""


@dataclass(frozen=True, slots=True)
class Crumble(Thing):
    """A solid that gives way `holds` ticks after it is stood on, and is back `returns` later."""

    holds: int = 36
    returns: int = 120


@dataclass(frozen=True, slots=True)
class Conveyor(Thing):
    """A solid whose top carries a player at `speed`, rightward if positive."""

    speed: int = 3 * UNIT


@dataclass(frozen=True, slots=True)
class Fan(Thing):
    """Blows up (0, -1), left (-1, 0) or right (1, 0), as far as `reach` from its face."""

    direction: Point = (0, -1)
    reach: int = 6 * TILE
    power: int = 6 * UNIT
    """The wind's speed: a player rises at this, or is carried sideways at it."""

    @property
    def extent(self) -> Box:
        """The wind, with the fan itself."""
        left, top, right, bottom = self.box
        dx, dy = self.direction
        across = dx * self.reach
        return Box(left + min(across, 0), top + dy * self.reach, right + max(across, 0), bottom)


@dataclass(frozen=True, slots=True)
class Checkpoint(Thing):
    """Where players return after harm: at its feet."""

    @property
    def extent(self) -> Box:
        """What sets it off: tall enough that a jump over it still counts."""
        return Box.standing(*self.box.feet, 2 * TILE, 5 * TILE)


@dataclass(frozen=True, slots=True)
class Goal(Thing):
    """Either player touching it finishes the level."""


@dataclass(frozen=True, slots=True)
class Sign(Thing):
    """A picture that teaches. It does nothing."""

    picture: str = field(default="right", repr=False)


def tacks(box: Box, *, object_id: int = 0, painted: bool = False) -> list[Hazard]:
    """A bed of tacks of any size, cut into equal cells of about a tile."""
    columns = max((box.width + TILE // 2) // TILE, 1)
    rows = max((box.height + TILE // 2) // TILE, 1)
    wide, high = box.width // columns // 2 * 2, box.height // rows
    first = Box(0, 0, wide, high).moved(box.centre[0] - wide * columns // 2, box.top)
    return [
        Hazard("spikes", first.moved(i * wide, j * high), object_id=object_id, painted=painted)
        for j in range(rows)
        for i in range(columns)
    ]
