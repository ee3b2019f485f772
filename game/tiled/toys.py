"""Makes the simulation's toys from their placements in a map."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.errors import InputError
from game.sim.properties import Choice, Number, Property
from game.sim.toy import Toy
from game.sim.track import Track, along
from game.sim.units import TILE, UNIT, Box, Point
from game.tiled import limits
from game.tiled.document import MapObject
from game.tiled.problems import quoted
from game.tiled.ruler import Ruler
from game.tiled.survey import Placement
from game.tiled.values import Values

_LINES = ("polyline", "polygon")


class ToyMaker:
    """Knows the map's scale, and its objects so that a `path` can be followed."""

    def __init__(self, ruler: Ruler, objects: Sequence[MapObject]) -> None:
        self._ruler = ruler
        self._linked = {item.name.strip().lower(): item for item in objects}
        self._linked |= {str(item.id): item for item in objects}
        self._tally = limits.Tally(limits.OBJECTS)
        self._corners = limits.Tally(limits.ALL_CORNERS)

    def make(self, kind: type[Toy], placed: Placement, values: Values) -> Iterable[Toy]:
        """The toy, or the many that it splits into."""
        settings = _in_whole_numbers(kind.properties(), values)
        box = self._box(kind, placed, settings)
        if kind.splits:
            self._tally.add(max(box.width // TILE, 1) * max(box.height // TILE, 1), placed.where)
            settings["painted"] = placed.painted
        if kind.motion:
            motion = _in_whole_numbers(kind.motion, values)
            settings["track"] = self._track(placed, values["path"], motion)
        return kind(box, object_id=placed.item.id if placed.item else 0, **settings).pieces()

    def spot(self, placed: Placement, *, stands: bool) -> Point:
        """Its feet or its centre. For a line, the first point."""
        if placed.item and placed.item.shape in _LINES:
            return self._ruler.spot(*placed.item.outline[0], placed.where)
        x, y = placed.area.centre
        return self._ruler.spot(x, placed.area.bottom if stands else y, placed.where)

    def _box(self, kind: type[Toy], placed: Placement, settings: dict[str, Any]) -> Box:
        """The size it was drawn at, if it resizes or has the maker's art; else its usual size."""
        drawn = self._ruler.box(placed.area, placed.where)
        is_path = kind.motion and placed.item is not None and placed.item.shape in _LINES
        own_art = placed.tile is not None and not placed.tile.stand_in
        if (own_art or kind.resizes) and not is_path and min(drawn.width, drawn.height) >= UNIT:
            return drawn
        return kind.usual_box(*self.spot(placed, stands=kind.stands), **settings)

    def _track(self, placed: Placement, link: str, motion: dict[str, Any]) -> Track:
        line = placed.item if placed.item and placed.item.shape in _LINES else None
        if link != "0":
            line = self._linked.get(link.lower())
            mend = "Pick a polyline or a polygon for it."
            if line is None:
                cause = f"its path is object {quoted(link)}, and there is no such object"
                raise InputError(placed.where, cause, mend)
            if line.shape not in _LINES:
                raise InputError(
                    placed.where, f"its path, object {line.id}, is a {line.shape}", mend
                )
        if line is None:
            return along([(0, 0)], **motion)
        self._corners.add(len(line.local), placed.where)
        points = [self._ruler.spot(x, y, line.where) for x, y in line.outline]
        return along(points, loop=line.shape == "polygon", **motion)


def _in_whole_numbers(declared: Iterable[Property], values: Values) -> dict[str, Any]:
    """The numbers and choices among some properties, as the simulation holds them."""
    return {
        each.name: each.value(values[each.name])
        for each in declared
        if isinstance(each, Number | Choice)
    }
