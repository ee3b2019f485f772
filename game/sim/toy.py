"""What a toy can be and do. Everything outside `toys` asks for these traits, never for a name."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self

from game.sim.feel import MAX_MARGIN, Feel
from game.sim.properties import Choice, Number, Property
from game.sim.track import STILL, Track
from game.sim.units import UNIT, Box, Point
from game.sim.world import World

if TYPE_CHECKING:  # A toy's rules are handed these, and they in turn hold the level's toys.
    from game.sim.level import Level
    from game.sim.player.robot import Robot
    from game.sim.tick import Tick


class Role(Enum):
    """What a toy is to someone who plays the level through."""

    FINISH = auto()
    """Touching it finishes the level."""
    RESPAWN = auto()
    """Players come back to its feet after harm."""
    PRIZE = auto()
    """Worth a detour. Each is given a route of its own, and its event has the toy's name."""
    TRINKET = auto()
    """Gathered on the way. Each is only checked to be within reach."""


class Matters(Enum):
    """Where a change to a toy, being gone or having a state, matters to a search."""

    NEVER = auto()
    BRIEFLY = auto()
    """Nearby, to whether a move works just now. The ways through the level are the same."""
    NEARBY = auto()
    """It opens or shuts a way close to it."""
    EVERYWHERE = auto()
    """It opens or shuts a way anywhere, and outlasts a respawn."""


class Mistake(NamedTuple):
    """Something for `leeway check` to warn of."""

    cause: str
    mend: str


@dataclass(frozen=True)
class Toy:
    """Anything in a level besides plain ground. It never changes: its state is in the `World`.

    A subclass sets the traits that differ, declares its Tiled properties as fields (see
    `properties`), and overrides the rules it needs. Rules are given the toy's index in the level.
    """

    # In Tiled.
    name: ClassVar[str]
    """Its class."""
    about: ClassVar[str]
    size: ClassVar[tuple[int, int]]
    """Its usual width and height, in units."""
    stands: ClassVar[bool] = False
    """Whether a point in a map marks its feet, rather than its centre."""
    resizes: ClassVar[bool] = False
    """Whether it takes the size that it is drawn at."""
    joins: ClassVar[bool] = False
    """Whether tiles of it that are painted side by side make one long toy."""
    splits: ClassVar[bool] = False
    """Whether a large one is really many, of about a tile each."""
    motion: ClassVar[tuple[Property, ...]] = ()
    """The properties that make its `track`, if it can follow a path."""

    # In play.
    events: ClassVar[tuple[tuple[str, str], ...]] = ()
    """Each kind of event that it reports, and what that means."""
    role: ClassVar[Role | None] = None
    solid: ClassVar[bool] = False
    shelf: ClassVar[bool] = False
    """Whether its top is stood on and jumped through. It carries a body along its track."""
    vanishes: ClassVar[bool] = False
    """For a solid, whether it is ever gone."""
    disturbs: ClassVar[bool] = False
    """Whether it moves or drops a robot that stands still at it."""
    harm_radius: ClassVar[int] = 0
    """At its usual size, in units, of the circle at its centre that hurts."""
    stompable: ClassVar[bool] = False
    grabbable: ClassVar[bool] = False
    collected: ClassVar[bool] = False
    """Whether a robot takes it, from as far as the feel's `pickup_margin`."""
    notices: ClassVar[int] = MAX_MARGIN
    """How far outside its `extent`, in units, a robot may be when `touch` has work to do."""
    matters: ClassVar[Matters] = Matters.EVERYWHERE

    box: Box
    """Its art, where it was placed."""
    _: KW_ONLY
    track: Track = STILL
    object_id: int = 0
    painted: bool = False
    """Whether the scenery already shows it."""
    _boxes: dict[int, Box] = field(default_factory=dict, init=False, repr=False, compare=False)

    @classmethod
    def properties(cls) -> Iterator[Number | Choice]:
        """The properties that it declares as fields."""
        for each in fields(cls):
            if declared := each.metadata.get("declared"):
                yield declared._replace(name=each.name)

    @classmethod
    def usual_box(cls, x: int, y: int, **settings: Hashable) -> Box:
        """The art of one that is placed at a point, with these values for its fields."""
        place = Box.standing if cls.stands else Box.centred
        return place(x, y, cls.size[0] * UNIT, cls.size[1] * UNIT)

    @classmethod
    def touches_robots(cls) -> bool:
        return cls.touch is not Toy.touch or bool(cls.harm_radius)

    # Where it is.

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

    @property
    def period(self) -> int:
        """The ticks after which it repeats what it does by itself; 1 if it does nothing."""
        return self.track.period

    # Traits that differ from one to another of its kind.

    @property
    def radius(self) -> int:
        """Of its harm circle, which grows and shrinks with the art."""
        (width, height), radius = self.size, self.harm_radius
        return min(self.box.width * radius // width, self.box.height * radius // height)

    @property
    def surface_speed(self) -> int:
        """How fast its top slides a body rightward, though the toy itself stays put."""
        return 0

    @property
    def wind(self) -> Point:
        """The speed at which it blows a body that is within its `extent`."""
        return 0, 0

    @property
    def opens(self) -> str | None:
        """The lock that is open once this toy is gone."""
        return None

    @property
    def locked_by(self) -> str | None:
        """The lock that must be open for this toy to give way."""
        return None

    def anchor(self, tick: int) -> Point:
        """Where the cable holds it."""
        return self.box_at(tick).centre

    def pulls_to(self, tick: int) -> Point:
        """Where the cable takes a robot's feet."""
        return self.anchor(tick)

    # Rules.

    def touch(self, robot: "Robot", feel: Feel, index: int) -> None:
        """A robot has moved close by, and the toy is not gone. The exact test is the toy's."""

    def stomp(self, tick: "Tick", index: int) -> None:
        """It has been stomped."""

    def arrive(self, robot: "Robot", feel: Feel, index: int, short_by: int) -> bool:
        """A pull to it has ended, `short_by` from the end. Say whether that counts as arriving."""
        return not short_by

    def act(self, tick: "Tick", index: int) -> None:
        """One tick, before the robots move, for as long as it is awake."""

    def react(self, tick: "Tick", index: int) -> None:
        """One tick, after the robots have moved, for as long as it is awake."""

    def reset(self, tick: "Tick", index: int) -> None:
        """The players have respawned, and it is gone or has a state."""

    # For the tools.

    def progress(self, world: World, index: int) -> Hashable:
        """As much as a search should tell apart of what has happened to it."""
        return index, world.is_gone(index), world.states.get(index)

    def facts(self) -> list[tuple[str, Hashable]] | None:
        """Its part of the level's digest, after its place; None if it cannot affect play.

        These are its properties in order, by their names in Tiled, less those at their default,
        so that a new property changes no stored digest.
        """
        values = [(each, getattr(self, each.name)) for each in self.properties()]
        return [(each.name, v) for each, v in values if v != each.value(str(each.default))]

    def mistakes(self, level: "Level") -> Sequence[Mistake]:
        return ()

    def pieces(self) -> Sequence[Self]:
        """The toys that it is really made of, if it `splits`."""
        return (self,)
