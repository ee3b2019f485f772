"""Every class a level may use, with its properties and their defaults.

This is the only place they are declared. Checking, the Tiled project, the tileset of things and
the table in the level maker's guide are all made from it.
"""

from typing import NamedTuple

from game.paths import ROOMS


class Number(NamedTuple):
    name: str
    default: float
    low: float
    high: float
    about: str


class Choice(NamedTuple):
    name: str
    choices: tuple[str, ...]
    """The first is the default."""
    about: str

    @property
    def default(self) -> str:
        return self.choices[0]


class Link(NamedTuple):
    """A reference to another object."""

    name: str
    about: str
    default: str = "0"


class Words(NamedTuple):
    name: str
    about: str
    default: str = ""


Property = Number | Choice | Link | Words


class Kind(NamedTuple):
    """A class in Tiled."""

    name: str
    colour: str
    about: str
    properties: tuple[Property, ...] = ()
    resizes: bool = False
    """Whether it takes the size it is drawn at, rather than its usual one."""


def _moving(speed: float, *, waits: bool = True) -> tuple[Property, ...]:
    wait = Number("wait", 0, 0, 60, "seconds of rest at each end, or once a lap")
    return (
        Link("path", "a polyline to go to and fro along, or a polygon to go round"),
        Number("speed", speed, 0, 20, "units a tick; evened so that a trip takes whole seconds"),
        *((wait,) if waits else ()),
        Number("period", 0, 0, 600, "seconds for a round trip; overrides `speed` unless 0"),
        Number("phase", 0, 0, 1, "how much of a round trip is done when the level begins"),
    )


_LOCK = Choice("lock", ("gold", "silver", "copper"), "a key opens the doors with the same lock")
_PICTURES = (
    "right", "left", "up", "down", "jump", "hold-jump", "grab", "drop", "stomp", "danger", "star",
    "key",
)  # fmt: skip
_GROUND, _MARK, _PRIZE, _HARM, _TOY = "#e5a662", "#7ddf64", "#4fe3d0", "#ff4560", "#8f9bff"

_KINDS = (
    Kind("solid", _GROUND, "Ground, walls and ceilings", resizes=True),
    Kind("shelf", _GROUND, "Jumped through from below; only its top counts", resizes=True),
    Kind("passable", "#a0a0a4", "Only a picture, whatever its tile is: a secret passage"),
    Kind("start", _MARK, "Where the players begin"),
    Kind("goal", _MARK, "Touching it finishes the level", resizes=True),
    Kind("checkpoint", _MARK, "Where players come back after harm"),
    Kind("sign", _MARK, "A picture that teaches", (Choice("picture", _PICTURES, "what it shows"),)),
    Kind("gem", _PRIZE, "Chases a player who comes close"),
    Kind("star", _PRIZE, "A hidden prize"),
    Kind("key", _PRIZE, "Opens doors", (_LOCK,)),
    Kind("door", _TOY, "Solid until it is touched with its key", (_LOCK,), resizes=True),
    Kind("spikes", _HARM, "Tacks, one harm circle to a tile", resizes=True),
    Kind("saw", _HARM, "Harms on touch", _moving(3)),
    Kind("walker", _HARM, "An enemy to stomp", _moving(2)),
    Kind(
        "flyer",
        _HARM,
        "An enemy to stomp, which comes back",
        (*_moving(2), Number("returns", 3, 0, 600, "seconds until it is back")),
    ),
    Kind(
        "hopper",
        _HARM,
        "An enemy to stomp, which hops",
        (*_moving(2, waits=False), Number("hop", 3, 0.5, 10, "height of each hop, in tiles")),
    ),
    Kind("spiky", _HARM, "An enemy that cannot be stomped", _moving(2)),
    Kind(
        "spring",
        _TOY,
        "Throws a player up",
        (Number("power", 30, 5, 60, "launch speed; a jump's is 20.5"),),
    ),
    Kind("mover", _TOY, "A moving shelf", _moving(3), resizes=True),
    Kind("parcel", _TOY, "A floating shelf that the cable can grab", _moving(2)),
    Kind("ring", _TOY, "Grabbed with the cable, it flings a player up", _moving(2)),
    Kind(
        "crumble",
        _TOY,
        "Solid that gives way when stood on",
        (
            Number("holds", 0.6, 0.1, 60, "seconds until it falls"),
            Number("returns", 2, 0.1, 600, "seconds until it is back"),
        ),
        resizes=True,
    ),
    Kind(
        "conveyor",
        _TOY,
        "Solid whose top carries a player",
        (Number("speed", 3, -20, 20, "units a tick; negative is leftward"),),
        resizes=True,
    ),
    Kind(
        "fan",
        _TOY,
        "Blows a player along; not solid",
        (
            Choice("direction", ("up", "left", "right"), "the way it blows"),
            Number("reach", 6, 1, 100, "length of the wind, in tiles"),
            Number("power", 6, 0.5, 20, "the wind's speed, in units a tick"),
        ),
    ),
)

KINDS = {kind.name: kind for kind in _KINDS}

LAYER_KINDS = ("solid", "shelf", "spikes", "passable")
"""The classes that a whole layer, or a tile's collision shape, may have."""

MAP = Kind(
    "map",
    "",
    "The map itself",
    (
        Words("title", "the level's name; the file's name if empty"),
        Choice("room", ROOMS, "whose music plays"),
        Words("idea", "what the level is about, in a line"),
        Number("scale", 0, 0, 1000, "units to one of the map's pixels; 0 makes a tile 56 high"),
    ),
)
