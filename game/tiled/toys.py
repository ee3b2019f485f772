"""Makes the simulation's toys from their placements in a map."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.errors import InputError
from game.sim.channels import RUNS_ON
from game.sim.properties import Link, Number
from game.sim.slope import Part, Slope
from game.sim.toy import Toy
from game.sim.track import STILL, Track, along
from game.sim.units import TILE, UNIT, Box, Point
from game.tiled import limits
from game.tiled.document import MapObject
from game.tiled.inventory import Placement
from game.tiled.problems import Problems, quoted
from game.tiled.released import FIRST_PROPERTIES
from game.tiled.ruler import Ruler
from game.tiled.values import Values

_LINES = ("polyline", "polygon")
_PATHS = (*_LINES, "ellipse")


class ToyMaker:
    """Knows the map's scale, and its objects so that a `path` can be followed."""

    def __init__(self, ruler: Ruler, objects: Sequence[MapObject], problems: Problems) -> None:
        self._ruler, self._problems = ruler, problems
        self._linked = {item.name.strip().lower(): item for item in objects}
        self._linked |= {str(item.id): item for item in objects}
        self._budget = limits.Budget(limits.OBJECTS)
        self._corners = limits.Budget(limits.ALL_CORNERS)

    def make(self, kind: type[Toy], placed: Placement, values: Values) -> Iterable[Toy]:
        """The toy, or the many that it splits into."""
        declared = kind.properties() | ({"channel": RUNS_ON} if kind.motion or kind.machine else {})
        settings: dict[str, Any] = {
            name: each.value(values[each.name]) for name, each in declared.items()
        }
        for name, each in declared.items():
            if isinstance(each, Link) and each.to_line and values[each.name] != "0":
                with self._problems.noting(strict=False):
                    points = self._corners_of(self._path(values[each.name], placed))
                    settings[name] = tuple((x - points[0][0], y - points[0][1]) for x, y in points)
        box = self._box(kind, placed, settings)
        if kind.splits:
            self._budget.add(max(box.width // TILE, 1) * max(box.height // TILE, 1), placed.where)
        if kind.shaped and (parts := self._parts(kind, placed)) != (box,):
            if not parts:
                return ()
            box = Box(
                min(p.left for p in parts),
                min(p.top for p in parts),
                max(p.right for p in parts),
                max(p.bottom for p in parts),
            )
            settings["shape"] = () if parts == (box,) else parts
        if kind.motion:
            settings["track"] = STILL
            with self._problems.noting(strict="path" in FIRST_PROPERTIES.get(placed.kind, ())):
                settings["track"] = self._track(kind, placed, values)
        object_id = placed.item.id if placed.item else 0
        return kind(box, object_id=object_id, painted=placed.painted, **settings).pieces()

    def linked(self, link: str, name: str, placed: Placement, mend: str) -> MapObject:
        """The object that a property refers to."""
        if (item := self._linked.get(link.lower())) is None:
            cause = f"its {name} is object {quoted(link)}, and there is no such object"
            raise InputError(placed.where, cause, mend)
        return item

    def spot(self, placed: Placement, *, stands: bool) -> Point:
        """Its feet or its centre. For a line, the first point."""
        if placed.item and placed.item.shape in _LINES:
            return self._ruler.spot(*placed.item.outline[0], placed.where)
        x, y = placed.area.centre
        return self._ruler.spot(x, placed.area.bottom if stands else y, placed.where)

    def _box(self, kind: type[Toy], placed: Placement, settings: dict[str, Any]) -> Box:
        """The size it was drawn at, if it resizes or has the maker's art; else its usual size."""
        drawn = self._ruler.box(placed.area, placed.where)
        own_art = placed.tile is not None and not placed.tile.stand_in and not kind.roams
        has_size = placed.pieces or min(drawn.width, drawn.height) >= UNIT
        if (own_art or kind.resizes) and has_size and not _own_path(kind, placed):
            return drawn
        return kind.usual_box(*self.spot(placed, stands=kind.stands), **settings)

    def _parts(self, kind: type[Toy], placed: Placement) -> tuple[Part, ...]:
        parts = (self._ruler.part(piece, placed.where) for piece in placed.pieces)
        return tuple(
            part
            for part in parts
            if part.left < part.right
            and not (kind.shelf and isinstance(part, Slope) and part.steep)
        )

    def _track(self, kind: type[Toy], placed: Placement, values: Values) -> Track:
        motion = {
            each.name: each.value(values[each.name])
            for each in kind.motion
            if isinstance(each, Number)
        }
        linked = values["path"] != "0"
        line = self._path(values["path"], placed) if linked else _own_path(kind, placed)
        if line is None:
            return along([(0, 0)], loop=False, **motion)
        return along(self._corners_of(line), loop=line.shape != "polyline", **motion)

    def _path(self, link: str, placed: Placement) -> MapObject:
        mend = "Pick a polyline, a polygon or an ellipse for it."
        line = self.linked(link, "path", placed, mend)
        if line.shape not in _PATHS:
            raise InputError(placed.where, f"its path, object {line.id}, is a {line.shape}", mend)
        return line

    def _corners_of(self, line: MapObject) -> list[Point]:
        contour = line.contour
        self._corners.add(len(contour), line.where)
        return [self._ruler.spot(x, y, line.where) for x, y in contour]


def _own_path(kind: type[Toy], placed: Placement) -> MapObject | None:
    """The object itself, if it is a line to follow rather than a shape to fill."""
    item = placed.item
    return item if kind.motion and item and item.shape in _LINES and not placed.pieces else None
