"""What changes from tick to tick. All of it is immutable and hashable."""

from collections.abc import Hashable
from typing import Any, NamedTuple, Protocol

from game.sim.channels import NEVER_ON, Channel
from game.sim.strays import Strays
from game.sim.table import Table
from game.sim.units import Point

# What the feet are on, unless that is a toy, which is given by its index.
AIR = -1
FLOOR = -2
SHELF = -3

# The modes: which rules move a robot. Each has a file in `player/modes`.
NORMAL = "normal"
PULLED = "pulled"
AWAY = "away"
CLIMB = "climb"
SWIM = "swim"
PUSH = "push"
WALL = "wall"
GLIDE = "glide"
DASH = "dash"
WARP = "warp"
RIDE = "ride"
HOIST = "hoist"

# The attachments.
MAGNETS = "magnets"
PROPELLER = "propeller"
WINDER = "winder"
KITS = (MAGNETS, PROPELLER, WINDER)

# Why the body is rising.
THROWN = 0
"""By a toy, the cable or a full bounce; or it is not rising. Never cut short."""
JUMPED = 1
"""By a jump, which letting go cuts short."""
BOUNCED = 2
"""By a low bounce, or by water. A press in coyote time gives a full jump, never cut short."""

DROPPING = -1
"""The value of `Player.drop` while falling through shelves."""

# The cable's phases.
REACHING = 0
PULLING = 1
SPENT = 2
"""Reeled in. For a moment it will not grab the target that it has just left."""


class Event(NamedTuple):
    """Something that happened during a tick."""

    kind: str
    """A key of `events.EVENTS` or `events.AIDS`."""
    player: int
    """An index into `World.players`; 0 for what happens by itself."""
    x: int
    y: int
    """The centre of the toy concerned or, lacking one, the player's feet."""
    toy: int | None = None
    amount: int = 0


class Cable(NamedTuple):
    target: int
    phase: int
    age: int
    """Ticks spent in this phase."""


class LentSpeed(NamedTuple):
    """The last speed of whatever carried the player, which a jump takes with it."""

    vx: int
    vy: int
    age: int
    """Ticks since it last moved the player."""


class Flight(NamedTuple):
    """How far a tow has got."""

    calls: tuple[int, ...]
    """The toys still to be flown to. The last is where it ends."""
    age: int = 0
    ticks: int = 0
    """How long it takes to the first of them."""
    origin: Point | None = None


class Away(NamedTuple):
    """Why a player is out of play: hurt, in a bubble, or both."""

    hurt: bool
    bubble: bool
    age: int
    tow: Flight | None = None


class Passed(NamedTuple):
    """A toy that up works at. It still does while the window is above 0."""

    toy: int
    window: int


class Headway(NamedTuple):
    """Where a robot last got somewhere, when, and how many tiles along the party's way that is."""

    x: int
    y: int
    tick: int
    depth: int


class Company(NamedTuple):
    """What is noted of a robot only while it has partners."""

    idle: int = 0
    """Ticks since it held a button."""
    invited: int = 0
    """Ticks that it has stood idle beside offered shoulders."""
    headway: Headway | None = None
    haven: Point | None = None
    """The last fixed ground that it stood safely on."""
    brought: int = 0
    """The tick on which a bubble or a partner last took it along."""


ALONE = Company()


class Player(NamedTuple):
    """One robot. (x, y) is the middle of its feet."""

    x: int
    y: int
    vx: int = 0
    """Running speed. `drift`, wind and whatever is underfoot move the body as well."""
    vy: int = 0
    on: int = AIR
    """`AIR`, `FLOOR`, `SHELF`, or the index of the toy stood on."""
    mode: str = NORMAL
    facing: int = 0
    """The last direction held: -1, 1, or 0 before any."""
    held: int = 0
    """The buttons of the tick just ended."""
    coyote: int = 0
    buffer: int = 0
    grab_buffer: int = 0
    """Each window is open while above 0."""
    rise: int = THROWN
    lifted: int = 0
    """Height gained from lips during this rise, which the rest of the rise pays back."""
    drop: int = 0
    """Grounded ticks that down has been held, or `DROPPING`."""
    restart: int = 0
    """Ticks that restart has been held."""
    drift: int = 0
    """Sideways speed that a jump took from whatever carried it, kept until landing."""
    lent: LentSpeed | None = None
    cable: Cable | None = None
    away: Away | None = None
    """Set exactly while the mode is `AWAY`."""
    grazing: bool = False
    """Inside a hazard's art, but clear of its circle."""
    shielded: bool = False
    """Just respawned, and safe from hazards until a button is held."""
    safe: Point = (0, 0)
    """Where a feel with `safe_respawn` returns to."""
    seat: int = 0
    """Which robot this is. It stays the same when another player leaves."""
    kit: str | None = None
    """The attachment that it wears."""
    safe_kit: str | None = None
    """The one that it wore at `safe`."""
    gear: Hashable = None
    """What the attachment must remember, which only its mode reads. None is at rest."""
    veer: int = 0
    """Ticks for which a wall jump or a spring still steers: rightward, if positive."""
    ladder: int | None = None
    """The one held or, until the jump from it has peaked, the one just left."""
    up_buffer: int = 0
    passed: Passed | None = None
    carrier: int | None = None
    """The seat of the robot that it rides, or is being hoisted to."""
    company: Company = ALONE

    @property
    def grounded(self) -> bool:
        return self.on != AIR

    @property
    def wound(self) -> bool:
        """Whether it wears a winder that is ready to dash."""
        return self.kit == WINDER and self.gear is None

    @property
    def progress(self) -> Hashable:
        """As much as a search should tell apart of what it can do, besides its place and mode."""
        return self.kit, self.wound


class States(Table[int, Any]):
    """The state of each toy that has any, by its index."""

    __slots__ = ()


class Now(Protocol):
    """A `World`, or the `Tick` that is making one: enough to say where any toy is."""

    @property
    def gone(self) -> int: ...
    @property
    def states(self) -> States: ...
    @property
    def channels(self) -> Table[str, Channel]: ...
    @property
    def strays(self) -> Strays: ...
    def clock(self, channel: str | None = None) -> int: ...


class World(NamedTuple):
    """The whole game at the end of a tick. A toy that nothing has happened to takes no room."""

    tick: int
    """Ticks since the level began or was restarted."""
    players: tuple[Player, ...]
    gone: int = 0
    """Bit i is set while toy i is not in its place: taken, opened, crumbled or stomped."""
    states: States = States()
    awake: tuple[int, ...] = ()
    """The toys that act on each tick, in the order that they woke."""
    checkpoint: int | None = None
    """The last one reached."""
    finished: int = 0
    """The tick on which the goal was reached, or 0."""
    channels: Table[str, Channel] = Table()
    """Those that have ever been on."""
    strays: Strays = Strays()
    checkpoint_kit: str | None = None
    """The attachment with which the checkpoint, or else the start, was last left."""
    trodden: Table[Point, int] = Table()
    """For each square that a party has stood in since its last key, how far along its way it is."""

    @property
    def progress(self) -> Hashable:
        """As much as a search should tell apart of what is in no toy's state."""
        return frozenset([name for name, channel in self.channels.items() if channel.on])

    def clock(self, channel: str | None = None) -> int:
        """The tick or, given a channel, the ticks for which that has been on."""
        return self.channels.get(channel, NEVER_ON).clock(self.tick) if channel else self.tick

    def is_on(self, channel: str) -> bool:
        return self.channels.get(channel, NEVER_ON).on

    def is_gone(self, toy: int) -> bool:
        return bool(self.gone >> toy & 1)


UNTOUCHED = World(0, ())
"""Any level's toys, as it begins."""
