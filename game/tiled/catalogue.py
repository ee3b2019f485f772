"""Every class a level may use: the ground, the start, and whatever the toys declare.

Checking, the Tiled project, the tileset of toys and the level maker's guide are all made from it.
"""

from typing import NamedTuple

from game.paths import ROOMS
from game.sim.channels import RUNS_ON
from game.sim.properties import Choice, Number, Property, Words
from game.sim.toy import Toy
from game.sim.toys import TOYS
from game.sim.toys.moving_shelf import MovingShelf
from game.sim.toys.moving_solid import MovingSolid
from game.sim.world import KITS
from game.tiled.air import OF_A_MAP
from game.tiled.released import LAYER_NAMES

_GROUND, _MARK, _PRIZE, _HARM, _OTHER = "#e5a662", "#7ddf64", "#4fe3d0", "#ff4560", "#8f9bff"


class TiledClass(NamedTuple):
    name: str
    colour: str
    about: str
    properties: tuple[Property, ...] = ()
    toy: type[Toy] | None = None
    """The toy that it places; for ground, when it has a path."""


def class_of(toy: type[Toy]) -> TiledClass:
    channel = (RUNS_ON,) if toy.motion or toy.machine else ()
    properties = *toy.motion, *toy.properties().values(), *channel
    return TiledClass(toy.name, _colour(toy), toy.about, properties, toy)


def _ground(name: str, about: str, moving: type[Toy]) -> TiledClass:
    return class_of(moving)._replace(name=name, colour=_GROUND, about=about)


def _colour(toy: type[Toy]) -> str:
    if toy.harm_radius:
        return _HARM
    if toy.merges:
        return _GROUND
    if toy.collected:
        return _PRIZE
    return _OTHER if toy.solid or toy.shelf or toy.disturbs or toy.grabbable else _MARK


CLASSES = {
    each.name: each
    for each in (
        _ground("solid", "Ground, walls and ceilings", MovingSolid),
        _ground("shelf", "Jumped through from below; only its top counts", MovingShelf),
        TiledClass("passable", "#a0a0a4", "Only a picture, whatever its tile is: a secret passage"),
        TiledClass("start", _MARK, "Where the players begin"),
        *(class_of(toy) for toy in TOYS if toy.placed),
    )
}

GROUND = ("solid", "shelf")
MERGING = tuple(toy.name for toy in TOYS if toy.merges)
"""Ground of other kinds."""
LAYER_CLASSES = (*LAYER_NAMES, *MERGING)
"""The classes that a whole layer, or a tile's collision shape, may have."""

MAP = TiledClass(
    "map",
    "",
    "The map itself",
    (
        Words("title", "the level's name; the file's name if empty"),
        Choice("room", ROOMS, "whose music, air and floor it has"),
        Words("music", "an Ogg file's path, a room or a piece, to play instead"),
        Words("feel", "the feel it is made for: a name, or a feel file's path"),
        Choice("kit", ("none", *KITS), "the attachment worn from the start", enum="WornKit"),
        Words("idea", "what the level is about, in a line"),
        Number("scale", 0, 0, 1000, "units to one of the map's pixels; 0 makes a tile 56 high"),
        *OF_A_MAP,
    ),
)
