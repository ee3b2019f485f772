"""Tiled maps to levels and their scenery. The only package that imports pytmx.

A map is read into a `Document`, which is what Tiled shows. An `Inventory` sorts that by what the
classes in the `catalogue` mean, and the `Builder` makes a `Level` and its `Scenery` of it.
"""

from game.tiled.loading import MAP_SUFFIXES, LoadedMap, inspect_map, load_map, read_map, title_of
from game.tiled.problems import Problem

__all__ = [
    "MAP_SUFFIXES",
    "LoadedMap",
    "Problem",
    "inspect_map",
    "load_map",
    "read_map",
    "title_of",
]
