"""Every class a level may use: the ground, the start, and whatever the toys declare.

Checking, the Tiled project, the tileset of toys and the level maker's guide are all made from it.
"""

from typing import NamedTuple

from game.paths import ROOMS
from game.sim.properties import Choice, Number, Property, Words
from game.sim.toy import Toy
from game.sim.toys import TOYS

_GROUND, _MARK, _PRIZE, _HARM, _OTHER = "#e5a662", "#7ddf64", "#4fe3d0", "#ff4560", "#8f9bff"


class TiledClass(NamedTuple):
    name: str
    colour: str
    about: str
    properties: tuple[Property, ...] = ()
    toy: type[Toy] | None = None
    """The toy that it places."""


def class_of(toy: type[Toy]) -> TiledClass:
    return TiledClass(toy.name, _colour(toy), toy.about, (*toy.motion, *toy.properties()), toy)


def _colour(toy: type[Toy]) -> str:
    if toy.harm_radius:
        return _HARM
    if toy.collected:
        return _PRIZE
    return _OTHER if toy.solid or toy.shelf or toy.disturbs or toy.grabbable else _MARK


CLASSES = {
    each.name: each
    for each in (
        TiledClass("solid", _GROUND, "Ground, walls and ceilings"),
        TiledClass("shelf", _GROUND, "Jumped through from below; only its top counts"),
        TiledClass("passable", "#a0a0a4", "Only a picture, whatever its tile is: a secret passage"),
        TiledClass("start", _MARK, "Where the players begin"),
        *map(class_of, TOYS),
    )
}

LAYER_CLASSES = ("solid", "shelf", *(toy.name for toy in TOYS if toy.splits), "passable")
"""The classes that a whole layer, or a tile's collision shape, may have."""

MAP = TiledClass(
    "map",
    "",
    "The map itself",
    (
        Words("title", "the level's name; the file's name if empty"),
        Choice("room", ROOMS, "whose music plays"),
        Words("music", "an Ogg file's path or a room, to play instead"),
        Words("feel", "the feel it is made for: a name, or a feel file's path"),
        Words("idea", "what the level is about, in a line"),
        Number("scale", 0, 0, 1000, "units to one of the map's pixels; 0 makes a tile 56 high"),
    ),
)
