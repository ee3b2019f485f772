"""What a room is made of: a ground, a wall and a catalogue of named pieces."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from random import Random
from typing import Literal, NamedTuple

TILE = 56


class Finish(Enum):
    """How one part of a drawing is painted."""

    FORM = auto()  # given a lit edge and a shaded one, and casts a shadow on what is under it
    MARK = auto()  # flat, and only where something is painted already
    LIT = auto()  # flat, and shining: the night does not dim it
    BEAM = auto()  # shining and blurred


class Part(NamedTuple):
    svg: str
    finish: Finish


Drawing = Sequence[str | Part]
"""Parts from back to front; bare SVG is a form. x runs from the middle, y from the top."""

Role = Literal["solid", "ice", "inlay", "prop", "middle", "far", "wall"]
"""Where a piece belongs, from the nearest to the furthest. Inlays decorate the inside of ground."""

UNDERFOOT: tuple[Role, ...] = "solid", "ice"
"""The roles that are also a class of ground."""

Mount = Literal["stands", "hangs", "fixed", "stacks"]
"""What holds a piece: its foot, its top, its back, or a copy of itself underneath."""


Setting = str | float
"""The value of one of the properties that bring scenery to life, such as `motion` or `poke`."""

Wheel = tuple[int, int, int]
"""The x, y and radius of one that the game turns."""


class Piece(NamedTuple):
    name: str
    role: Role
    mount: Mount
    width: int
    height: int
    drawing: Drawing
    frames: Sequence[Drawing] = ()
    """The drawings that follow the first, if it is animated."""
    frame_ms: int = 0
    life: Mapping[str, Setting] = {}
    wheels: Sequence[Wheel] = ()


class Catalogue(list[Piece]):
    """Pieces in the order of their tile ids. Levels hold those ids, so add only at the end."""

    def __init__(self, role: Role) -> None:
        self.role = role

    def add(
        self,
        name: str,
        width: int,
        height: int,
        drawing: Drawing,
        mount: Mount = "stands",
        frames: Sequence[Drawing] = (),
        frame_ms: int = 100,
        **life: Setting,
    ) -> None:
        self.append(Piece(name, self.role, mount, width, height, drawing, frames, frame_ms, life))

    def piece(
        self,
        width: int,
        height: int,
        mount: Mount = "stands",
        frames: Sequence[Drawing] = (),
        frame_ms: int = 100,
        **life: Setting,
    ) -> Callable[[Callable[[], Drawing]], Callable[[], Drawing]]:
        """Add what the decorated function draws, under the function's name."""

        def register(draw: Callable[[], Drawing]) -> Callable[[], Drawing]:
            name = draw.__name__.replace("_", "-")
            self.add(name, width, height, draw(), mount, frames, frame_ms, **life)
            return draw

        return register


class Ground(NamedTuple):
    """The stuff that terrain is made of. Each function draws one tile, x from its left."""

    body: Callable[[Random], str]
    """The filling. Whatever touches the tile's border must be the same in every variation."""
    cap: Callable[[Random], str]
    """The surface that is walked on, `cap_depth` deep at both ends."""
    cap_depth: float
    cap_colour: str
    rim: str
    """The bright line just inside the ink."""
    deep: str
    """What the filling fades towards, away from the air."""
    band: Callable[[Random], str]
    """A stripe to run through big masses of ground, the same at both ends."""
    shelf: Callable[[Random, bool, bool], Drawing]
    """A shelf tile, given whether it is a left end and a right end; x from its middle."""


Creature = tuple[str, Callable[[float], str]]
"""An enemy's class, and what draws it round its middle, that far through its animation."""


class Room(NamedTuple):
    name: str
    gloom: str
    air: str
    """What dark things and light things fade into with distance."""
    moonlight: str
    """What white looks like on scenery."""
    ground: Ground
    wallpaper: Drawing
    """A square of wall that repeats both ways."""
    wall_foot: Drawing
    """What is added to the wallpaper near the floor: light, panelling and the floor itself."""
    catalogues: Sequence[Catalogue]
    creatures: Sequence[Creature] = ()
    small: bool = False
    """Whether its walls and pieces are saved in 256 colours a picture."""
