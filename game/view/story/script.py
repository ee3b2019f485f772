"""What a scene is written in. A script is only data: `timeline.py` says what it comes to."""

from typing import NamedTuple

from game.view.canvas import Point

LEFT, RIGHT = -1, 1
LAST = "last"


class Cue(NamedTuple):
    """At a time in seconds, somebody does something. Whatever it leaves out stays as it was.

    `who` is one of the script's cast, `camera`, `lights`, or a group: `robots`, `leader`,
    `followers`, `all but last`, `friends` or `first friend`.
    """

    at: float
    who: str
    pose: str | None = None
    """For a thing, which of its pictures is shown."""
    face: str | None = None
    """Instead of the pose's own, until the next pose."""
    to: Point | None = None
    """Where its feet go, or what the camera looks at."""
    over: float = 0
    """Seconds taken by `to`, `size`, `turn` and `opacity`."""
    arc: float = 0
    """How far above the straight way it passes."""
    then: str | None = None
    """The pose that it takes on arriving."""
    held_by: str | None = None
    """Makes `to` count from somebody's hand or beak, and follow that."""
    on: str | None = None
    """The same, from their feet."""
    facing: int | None = None
    size: float | None = None
    """For the camera, its zoom."""
    turn: float | None = None
    opacity: float | None = None
    """For the lights, how bright they are. The cast are either there or not."""
    mark: str | None = None
    """Shown over its head for a moment: startled, puzzled, idea, love or song."""
    thinks: str | None = None
    """A picture, shown in a bubble."""
    sound: str | None = None
    gap: Point = (0, 0)
    """From each of a group to the next."""
    lag: float = 0.08
    """Seconds by which each of a group follows the one before."""


class Thing(NamedTuple):
    """One of the cast that is not a puppet. The first of its cues brings it on."""

    name: str
    picture: str
    """In assets/story or, with `frames`, in assets/sprites. `{}` stands for its pose or frame."""
    frames: int = 0
    glow: float = 0
    """The size of the light that it gives."""
    shines_at: float = 0
    """How far below its handle that light is."""
    dangles: bool = False
    """Whether it swings behind whoever carries it."""
    hovers: bool = False
    furniture: bool = False
    """Large and never resized, so it is rendered at just the size that each shot shows it."""
    distant: bool = False
    """Whether it is drawn with the set, behind everyone and as softly."""


class SetPiece(NamedTuple):
    """A picture in `levels/tilesets/ROOM/backdrop`, and where the middle of its foot is."""

    name: str
    x: float
    y: float


class Set(NamedTuple):
    """A room's wall and furniture, or with no room, a painting of the sky above the roof."""

    room: str = ""
    floor: str = ""
    pieces: tuple[SetPiece, ...] = ()
    sky: str = ""


class Script(NamedTuple):
    name: str
    """What it is saved under, once seen."""
    after: str
    """The level of its room that earns it: the end of that level's name, or `LAST`."""
    set: Set
    music: str
    seconds: float
    poster: float
    """The moment that stands for it in the gallery."""
    cast: tuple[str | Thing, ...]
    """From back to front: creatures by name, `robots`, `friends`, and things."""
    cues: tuple[Cue, ...]
