"""Makes the simulation's things from their placements in a map."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.errors import InputError
from game.sim import things
from game.sim.things import SHAPES, Thing, usual_box
from game.sim.track import STILL, Track, along
from game.sim.units import TICKS_PER_SECOND, TILE, UNIT, Box, Point
from game.tiled import limits
from game.tiled.catalogue import KINDS
from game.tiled.document import MapObject
from game.tiled.problems import quoted
from game.tiled.ruler import Ruler
from game.tiled.survey import Placement
from game.tiled.values import Values

_LINES = ("polyline", "polygon")
_WINDS = {"up": (0, -1), "left": (-1, 0), "right": (1, 0)}

_TYPES: dict[str, type[Thing]] = {
    "goal": things.Goal,
    "checkpoint": things.Checkpoint,
    "sign": things.Sign,
    "gem": things.Pickup,
    "star": things.Pickup,
    "key": things.Key,
    "door": things.Door,
    "saw": things.Hazard,
    "walker": things.Enemy,
    "flyer": things.Enemy,
    "hopper": things.Enemy,
    "spiky": things.Hazard,
    "spring": things.Spring,
    "mover": things.Platform,
    "parcel": things.Parcel,
    "ring": things.Ring,
    "crumble": things.Crumble,
    "conveyor": things.Conveyor,
    "fan": things.Fan,
}

_MEASURES = {
    "speed": UNIT,
    "power": UNIT,
    "reach": TILE,
    "hop": TILE,
    "wait": TICKS_PER_SECOND,
    "period": TICKS_PER_SECOND,
    "holds": TICKS_PER_SECOND,
    "returns": TICKS_PER_SECOND,
    "phase": 100,
}
"""What to multiply each number by, to get the whole number that the simulation counts in."""

_MOTION = ("speed", "wait", "period", "phase", "hop")


class ThingMaker:
    """Knows the map's scale, and its objects so that a `path` can be followed."""

    def __init__(self, ruler: Ruler, objects: Sequence[MapObject]) -> None:
        self._ruler = ruler
        self._linked = {item.name.strip().lower(): item for item in objects}
        self._linked |= {str(item.id): item for item in objects}
        self._tally = limits.Tally(limits.OBJECTS)
        self._corners = limits.Tally(limits.ALL_CORNERS)

    def make(self, placed: Placement, values: Values) -> Iterable[Thing]:
        """The thing, or the many tacks in a bed of them."""
        fields: dict[str, Any] = {
            name: round(float(value) * _MEASURES[name]) if name in _MEASURES else value
            for name, value in values.items()
        }
        fields["object_id"] = placed.item.id if placed.item else 0
        box = self._box(placed, sideways=values.get("direction", "up") != "up")
        if placed.kind == "spikes":
            self._tally.add(max(box.width // TILE, 1) * max(box.height // TILE, 1), placed.where)
            return things.tacks(box, object_id=fields["object_id"], painted=placed.painted)
        if "path" in fields:
            motion = {name: fields.pop(name) for name in _MOTION if name in fields}
            fields["track"] = self._track(placed, fields.pop("path"), motion)
        if "direction" in fields:
            fields["direction"] = _WINDS[fields["direction"]]
        return [_TYPES[placed.kind](placed.kind, box, **fields)]

    def spot(self, placed: Placement, *, stands: bool) -> Point:
        """Its feet or its centre. For a line, the first point."""
        if placed.item and placed.item.shape in _LINES:
            return self._ruler.spot(*placed.item.outline[0], placed.where)
        x, y = placed.area.centre
        return self._ruler.spot(x, placed.area.bottom if stands else y, placed.where)

    def _box(self, placed: Placement, *, sideways: bool) -> Box:
        """The size it was drawn at, if it resizes or has the maker's art; else its usual size."""
        kind = KINDS[placed.kind]
        drawn = self._ruler.box(placed.area, placed.where)
        moves = any(each.name == "path" for each in kind.properties)
        is_path = moves and placed.item is not None and placed.item.shape in _LINES
        own_art = placed.tile is not None and not placed.tile.stand_in
        if (own_art or kind.resizes) and not is_path and min(drawn.width, drawn.height) >= UNIT:
            return drawn
        x, y = self.spot(placed, stands=SHAPES[kind.name].stands)
        box = usual_box(kind.name, x, y)
        return Box.standing(x, y, box.height, box.width) if sideways else box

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
            return along([(0, 0)], **motion) if "hop" in motion else STILL
        self._corners.add(len(line.local), placed.where)
        points = [self._ruler.spot(x, y, line.where) for x, y in line.outline]
        return along(points, loop=line.shape == "polygon", **motion)
