"""What changes from tick to tick. All of it is immutable and hashable."""

from typing import NamedTuple

from game.sim.units import Point

# What the feet are on, unless that is a thing, which is given by its index.
AIR = -1
FLOOR = -2
SHELF = -3

# Why the body is rising.
THROWN = 0
"""By a spring, the cable or a full bounce; or it is not rising. Never cut short."""
JUMPED = 1
"""By a jump, which letting go cuts short."""
BOUNCED = 2
"""By a low bounce, which a press in coyote time turns into the full one."""

DROPPING = -1
"""The value of `Player.drop` while falling through shelves."""

# The cable's phases.
REACHING = 0
PULLING = 1
SPENT = 2
"""Reeled in. For a moment it will not grab the ring that it has just left."""

EVENTS = {
    "jump": "left the ground",
    "land": "touched down; amount is the speed of the fall",
    "bump": "hit a ceiling",
    "drop": "dropped through a shelf",
    "stomp": "bounced on an enemy",
    "spring": "was thrown by a spring",
    "hurt": "touched a hazard, or fell out of the level",
    "respawn": "is back after harm",
    "gem": "collected a gem",
    "star": "collected a star",
    "key": "collected a key",
    "door": "opened a door",
    "crack": "stepped on a crumbling block",
    "crumble": "a block gave way",
    "return": "a crumbled block or stomped enemy came back",
    "checkpoint": "reached a checkpoint",
    "grab": "locked a target and threw the cable",
    "latch": "the cable caught its target",
    "fling": "reached a ring and was flung upward",
    "miss": "the cable came back without arriving",
    "bubble": "began to float to the other player",
    "pop": "left the bubble",
    "restart": "held restart long enough",
    "goal": "finished the level",
}

AIDS = {
    "coyote": "a late jump worked; amount is the ticks late",
    "buffer": "an early jump worked; amount is the ticks early",
    "grab_buffer": "an early grab worked; amount is the ticks early",
    "lend": "a stopped platform lent its speed; amount is the ticks since it stopped",
    "lip": "was lifted onto a lip; amount is the nudge in y",
    "duck": "was ducked under an overhang; amount is the nudge in y",
    "corner": "was slid round a corner; amount is the nudge in x",
    "stomp_first": "stomped an enemy that would have hurt, or been missed",
    "graze": "passed through a hazard's art unhurt",
    "pickup": "collected something without touching its art",
    "magnet": "a gem gave chase",
    "stretch": "the cable reached a target that had left its range",
}
"""The events that say an aid changed an outcome."""


class Event(NamedTuple):
    """Something that happened during a tick."""

    kind: str
    """A key of `EVENTS` or `AIDS`."""
    player: int
    """An index into `World.players`; 0 for what happens by itself."""
    x: int
    y: int
    """The centre of the thing concerned or, lacking one, the player's feet."""
    thing: int | None = None
    amount: int = 0


class Cable(NamedTuple):
    target: int
    phase: int
    age: int
    """Ticks spent in this phase."""


class Loan(NamedTuple):
    """The last speed of the platform underfoot, which a jump takes with it."""

    vx: int
    vy: int
    age: int
    """Ticks since the platform last moved the player."""


class Away(NamedTuple):
    """A player who is out of play: hurt, in a bubble, or both."""

    hurt: bool
    bubble: bool
    age: int


class Player(NamedTuple):
    """One robot. (x, y) is the middle of its feet."""

    x: int
    y: int
    vx: int = 0
    """Running speed. `drift`, wind and whatever is underfoot move the body as well."""
    vy: int = 0
    on: int = AIR
    """`AIR`, `FLOOR`, `SHELF`, or the index of the thing stood on."""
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
    """Sideways speed lent by a platform, kept until landing."""
    loan: Loan | None = None
    cable: Cable | None = None
    away: Away | None = None
    grazing: bool = False
    """Inside a hazard's art, but clear of its circle."""
    shielded: bool = False
    """Just respawned, and safe from hazards until a button is held."""
    safe: Point = (0, 0)
    """Where a feel with `safe_respawn` returns to."""
    seat: int = 0
    """Which robot this is. It stays the same when the other player leaves."""

    @property
    def grounded(self) -> bool:
        return self.on != AIR


class Timer(NamedTuple):
    """Ticks since a block was stepped on, or since an enemy that will return was stomped."""

    thing: int
    age: int


class Chaser(NamedTuple):
    """A gem on its way to the player in `seat`. (x, y) is its centre."""

    thing: int
    seat: int
    x: int
    y: int
    age: int


class World(NamedTuple):
    """The whole game at the end of a tick."""

    tick: int
    """Ticks since the level began or was restarted."""
    players: tuple[Player, ...]
    gone: int = 0
    """Bit i is set while thing i is not in its place: taken, opened, crumbled or stomped."""
    timers: tuple[Timer, ...] = ()
    chasers: tuple[Chaser, ...] = ()
    checkpoint: int | None = None
    """The last one reached."""
    finished: int = 0
    """The tick on which the goal was reached, or 0."""

    def is_gone(self, thing: int) -> bool:
        return bool(self.gone >> thing & 1)
