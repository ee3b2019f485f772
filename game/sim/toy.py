"""What a toy can be and do. Everything outside `toys` asks for these traits, never for a name."""

from collections.abc import Hashable, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from game.sim.channels import NEVER_ON
from game.sim.feel import MAX_MARGIN, Feel
from game.sim.properties import Choice, Flag, Link, Number, Property
from game.sim.slope import Part
from game.sim.track import STILL, Track
from game.sim.units import TILE, UNIT, Box, Point
from game.sim.world import Now, World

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
    merges: ClassVar[bool] = False
    """Whether it is ground of a kind: a layer may be of it, and like pieces that meet are one."""
    shaped: ClassVar[bool] = False
    """Whether it takes any shape that it is drawn in."""
    placed: ClassVar[bool] = True
    """Whether a map can hold one, rather than its being a piece of another toy."""
    motion: ClassVar[tuple[Property, ...]] = ()
    """The properties that make its `track`, if it can follow a path."""
    machine: ClassVar[bool] = False
    """Whether a channel can run it, as one can whatever follows a path."""

    # In play.
    events: ClassVar[tuple[tuple[str, str], ...]] = ()
    """Each kind of event that it reports, and what that means."""
    role: ClassVar[Role | None] = None
    solid: ClassVar[bool] = False
    shelf: ClassVar[bool] = False
    """Whether its top is stood on and jumped through. It carries a body along its track."""
    vanishes: ClassVar[bool] = False
    """For a solid, whether it is ever gone."""
    slippery: ClassVar[bool] = False
    climbable: ClassVar[bool] = False
    """Whether holding up or down uses it, as well as a press of up."""
    liquid: ClassVar[bool] = False
    frames: ClassVar[bool] = False
    """Whether it holds the camera while the players are inside."""
    roams: ClassVar[bool] = False
    """Whether it moves by its state, and so may be found outside its `extent`."""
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
    channel: str | None = None
    """What must be on for its clock to run."""
    shape: tuple[Part, ...] = ()
    """What it is made of within its box, if it is `shaped` and does not fill that."""
    object_id: int = 0
    painted: bool = False
    """Whether the scenery already shows it."""
    _boxes: dict[int, Box] = field(default_factory=dict, init=False, repr=False, compare=False)

    @classmethod
    def properties(cls) -> dict[str, Number | Choice | Flag | Link]:
        """The properties that it declares as fields, by the field's name."""
        declared = {each.name: each.metadata.get("declared") for each in fields(cls)}
        return {name: d._replace(name=d.name or name) for name, d in declared.items() if d}

    @classmethod
    def usual_box(cls, x: int, y: int, **settings: Hashable) -> Box:
        """The art of one that is placed at a point, with these values for its fields."""
        place = Box.standing if cls.stands else Box.centred
        return place(x, y, cls.size[0] * UNIT, cls.size[1] * UNIT)

    @classmethod
    def touches_robots(cls) -> bool:
        return cls.touch is not Toy.touch or bool(cls.harm_radius)

    @classmethod
    def is_lively(cls) -> bool:
        """Whether one may have to be roused."""
        return cls.stirs is not Toy.stirs

    # Where it is.

    def box_in(self, now: Now, index: int) -> Box:
        """Its art, wherever it has got to."""
        return self.box if self.track is STILL else self.box_at(now.clock(self.channel))

    def parts_in(self, now: Now, index: int) -> Sequence[Part]:
        box = self.box_in(now, index)
        if not self.shape:
            return (box,)
        return [part.moved(box.left - self.box.left, box.top - self.box.top) for part in self.shape]

    def velocity(self, now: Now, index: int) -> Point:
        """The move that it made during the last tick."""
        if self.track is STILL or (self.channel and not self.is_running(now)):
            return 0, 0
        return self.track.velocity(now.clock(self.channel))

    def is_there(self, now: Now, index: int) -> bool:
        return not now.gone >> index & 1

    def time(self, now: Now) -> int:
        """Its own clock, which stops while its channel is off."""
        return now.clock(self.channel)

    def time_before(self, now: Now) -> int:
        """Its own clock a tick ago."""
        return self.time(now) - self.is_running(now)

    def is_running(self, now: Now) -> bool:
        """Whether its clock ran during the last tick."""
        if not self.channel:
            return True
        channel = now.channels.get(self.channel, NEVER_ON)
        return channel.on != (channel.since == now.clock())

    def box_at(self, tick: int) -> Box:
        """Its art along its track, when its own clock reads `tick`."""
        if self.track is STILL:
            return self.box
        moment = tick % self.track.period
        box = self._boxes.get(moment)
        if box is None:
            box = self._boxes[moment] = self.box.moved(*self.track.at(moment))
        return box

    @property
    def parts(self) -> Sequence[Part]:
        """Its shape, where it was placed."""
        return self.shape or (self.box,)

    @property
    def shifts(self) -> bool:
        """For a solid or a shelf, whether it takes more than the tick and `gone` to place it."""
        if self.shelf:
            return bool(self.channel or self.shape)
        return self.roams or self.track is not STILL

    @property
    def extent(self) -> Box:
        """Everywhere it can ever be, or act; if it `roams`, until it leaves its place."""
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
        """How fast it slides a body on it, or in it, rightward, though the toy itself stays put."""
        return 0

    def flow(self, now: Now) -> int:
        """Its `surface_speed`, while it is running."""
        return self.surface_speed if not self.channel or self.is_running(now) else 0

    def harms(self, now: Now, index: int) -> bool:
        """Whether its harm circle hurts just now."""
        return True

    @property
    def wind(self) -> Point:
        """The speed at which it blows a body that is within its `extent`."""
        return 0, 0

    @property
    def opens(self) -> str | None:
        """The lock that is open once this toy is gone."""
        return None

    @property
    def gives(self) -> str | None:
        """The name of what it gives for good, and which a run can so begin with."""
        return self.opens

    @property
    def powers(self) -> str | None:
        """The channel that it can turn on."""
        return None

    def is_powering(self, now: Now, index: int) -> bool:
        return bool(self.powers) and index in now.states

    @property
    def redirects(self) -> bool:
        """Whether, once it has been dealt with, the way on may well be the way back."""
        return bool(self.opens)

    @property
    def shut_by(self) -> str | None:
        """The channel that, by coming on, makes this toy bar the way."""
        return None

    @property
    def locked_by(self) -> str | None:
        """The lock that must be open for this toy to give way."""
        return None

    def anchor(self, tick: int) -> Point:
        """Where the cable holds it, when its own clock reads `tick`."""
        return self.box_at(tick).centre

    def pulls_to(self, tick: int) -> Point:
        """Where the cable takes a robot's feet."""
        return self.anchor(tick)

    # Rules.

    def touch(self, robot: "Robot", feel: Feel, index: int) -> None:
        """A robot has moved close by, and the toy is not gone. The exact test is the toy's."""

    def use(self, robot: "Robot", feel: Feel, index: int) -> bool:
        """Up is pressed by a robot that has just `passed` it. Say whether that did anything."""
        return False

    def stomp(self, tick: "Tick", index: int) -> None:
        """It has been stomped."""

    def strike(self, tick: "Tick", index: int, player: int = 0) -> None:
        """Something fast and hard has run into it."""

    def jostle(self, tick: "Tick", index: int) -> None:
        """A toy that `roams` has come, gone or moved against it."""

    def make_way(self, tick: "Tick", index: int) -> None:
        """A robot has appeared where it is."""

    def before_turn(self, tick: "Tick", index: int) -> None:
        """Its channel is about to be turned on or off."""

    def stirs(self, level: "Level", index: int) -> bool:
        """Whether, left alone at its place, it has something to do once a robot is in sight."""
        return False

    def rouse(self, tick: "Tick", index: int) -> None:
        """It is asleep, and has strayed or `stirs`. A robot may be in sight."""

    def give(self, tick: "Tick", index: int) -> None:
        """A run begins with what it `gives`."""
        tick.remove(index)

    def call_at(self, robot: "Robot", feel: Feel, index: int) -> None:
        """A tow has brought a robot to it, to finish there or to gain what it `gives`."""
        self.touch(robot, feel, index)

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

    def is_given(self, world: World, index: int) -> bool:
        """Whether the first player has what it `gives`."""
        return world.is_gone(index)

    def progress(self, world: World, index: int) -> Hashable:
        """As much as a search should tell apart of what has happened to it."""
        return index, world.is_gone(index), world.states.get(index)

    def facts(self) -> list[tuple[str, Hashable]] | None:
        """Its part of the level's digest, after its place; None if it cannot affect play.

        These are its properties in order, by their names in Tiled, less those at their default,
        so that a new property changes no stored digest.
        """
        values = [(each, getattr(self, name)) for name, each in self.properties().items()]
        return [(each.name, v) for each, v in values if v != each.value(str(each.default))]

    def mistakes(self, level: "Level") -> Sequence[Mistake]:
        return ()

    def pieces(self) -> Sequence["Toy"]:
        """The toys that it is really made of. A level holds them one after another."""
        if not self.splits:
            return (self,)
        box = self.box
        columns = max((box.width + TILE // 2) // TILE, 1)
        rows = max((box.height + TILE // 2) // TILE, 1)
        wide, high = box.width // columns // 2 * 2, box.height // rows
        first = Box(0, 0, wide, high).moved(box.centre[0] - wide * columns // 2, box.top)
        cells = (first.moved(i * wide, j * high) for j in range(rows) for i in range(columns))
        return [replace(self, box=cell) for cell in cells]
