"""Turns a Document into the level that the rules see and the scenery that the view draws."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import compress
from math import ceil
from typing import Any

from game.errors import InputError
from game.sim.level import Level
from game.sim.properties import Link
from game.sim.slope import Part, Slope
from game.sim.toy import Role, Toy
from game.sim.track import STILL
from game.sim.units import TILE, UNIT, Box, Point, body_box
from game.tiled import life, limits
from game.tiled.advice import not_solid
from game.tiled.bare_ground import unshown
from game.tiled.catalogue import CLASSES, GROUND, MAP, MERGING
from game.tiled.document import Document, Properties
from game.tiled.footing import NO_GROUND, danger, settle
from game.tiled.geometry import Area
from game.tiled.ground import joined, joined_across
from game.tiled.inventory import GroundPiece, Inventory, Placement
from game.tiled.merging import Made, merged
from game.tiled.problems import Problems
from game.tiled.released import FIRST_CLASSES
from game.tiled.ruler import Ruler, level_bounds, scale_of
from game.tiled.scenery import Costume, Scenery
from game.tiled.toys import ToyMaker
from game.tiled.values import check_properties

_BURIED = "Move it so that a body 72 wide and 168 high fits above it."


class Builder:
    """Builds all it can whatever is wrong, so that every mistake is found in one go."""

    def __init__(
        self, document: Document, defaults: Mapping[str, Properties], problems: Problems
    ) -> None:
        self._document, self._defaults, self._problems = document, defaults, problems
        self._path = document.path
        self.values = check_properties(MAP, document.properties, str(self._path), problems)
        self.inventory = inventory = Inventory(document, problems)
        contents = [piece.area for piece in inventory.ground] + [
            p.area for p in inventory.placements
        ]
        self._ruler = Ruler(self._scale(), level_bounds(document, contents))
        self._maker = ToyMaker(self._ruler, inventory.objects, problems)
        self._starts = [placed for placed in inventory.placements if placed.kind == "start"]
        self.made = self._make_toys()
        self._check_cover()
        self.level = self._level()
        self._check_toys()
        self.scenery = self._scenery()

    def spots(self) -> dict[int, Point]:
        """For each object's id, the feet of a player put there."""
        spots = {}
        for item in self.inventory.objects:
            area = item.area
            is_ground = item.kind.lower() in GROUND
            x, y = area.centre[0], area.top if is_ground else area.bottom
            x, y = item.outline[0] if item.shape == "polyline" else (x, y)
            spots[item.id] = self._ruler.unchecked(x, y)
        for toy, _ in self.made:
            if toy.roams and not toy.placed:
                continue
            stood_on = (toy.shelf or toy.solid) and (toy.roams or not toy.stands)
            box = toy.box_at(0)
            spots[toy.object_id] = box.feet[0], box.top if stood_on else box.bottom
        spots.pop(0, None)
        return spots

    def _scale(self) -> float:
        if scale := scale_of(self._document, float(self.values["scale"])):
            return scale
        mend = "Give the map a bigger `scale` property."
        self._problems.error(self._path, "its tiles would be under 4 units across", mend)
        return 1

    def _make_toys(self) -> list[Made]:
        made: list[Made] = []
        for placed in self._with_painting(self.inventory.placements):
            typed = {**self._defaults.get(placed.kind, {}), **placed.properties}
            if placed.painted:  # Its tile is scenery too, which may be alive.
                typed = {name: value for name, value in typed.items() if name not in life.NAMES}
            where = placed.tile.where if placed.tile and not placed.item else placed.where
            declared = CLASSES[placed.kind]
            values = check_properties(declared, typed, where, self._problems)
            placed = placed._replace(properties=values)
            with self._problems.noting(strict=placed.kind in FIRST_CLASSES):
                for toy in self._maker.make(declared.toy, placed, values) if declared.toy else ():
                    if made and (longer := _joined_to(made[-1][0], toy, placed)):
                        made[-1] = longer, placed
                    else:
                        made.append((toy, placed))
        return merged(made)

    def _with_painting(self, placements: list[Placement]) -> list[Placement]:
        """Ice, ladders and water that are hidden under the maker's own art need no drawing."""
        hidden = [n for n, each in enumerate(placements) if each.hidden and each.kind in MERGING]
        needed = (
            unshown(
                [(placements[n].area, True) for n in hidden], self.inventory.art, self._document
            )
            if hidden
            else []
        )
        shown = {n for n, is_needed in zip(hidden, needed, strict=True) if not is_needed}
        return [p._replace(painted=True) if n in shown else p for n, p in enumerate(placements)]

    def _check_cover(self) -> None:
        """Refuse a pile of large shapes, each of which would be filed under all that it covers."""
        scale = self._ruler.scale * UNIT
        sizes = [(p.area.width * scale, p.area.height * scale) for p in self.inventory.ground]
        sizes += [(toy.extent.width, toy.extent.height) for toy, _ in self.made]
        tiles = (ceil(width / TILE) * max(ceil(height / TILE), 1) for width, height in sizes)
        limits.COVER.check(sum(min(count, limits.MOST_COVER) for count in tiles), self._path)

    def _parts(self, ground: list[GroundPiece], kind: str) -> list[Part]:
        parts = []
        for each in ground:
            if each.kind == kind:
                try:  # Not `noting`, which costs more than the work it would guard here.
                    parts.append(self._ruler.part(each.piece, self._path))
                except InputError as error:
                    self._problems.error(error.where, error.cause, error.mend)
        boxes = [part for part in parts if not isinstance(part, Slope)]
        square = joined(boxes) if kind == "solid" else joined_across(boxes)
        every: list[Part] = [Box(*each) for each in square]
        every += [part for part in parts if isinstance(part, Slope)]
        return [part for part in every if part.left < part.right]

    def _level(self) -> Level:
        """The level, with every place where a player appears lifted out of the floor."""
        bounds, ground = self._ruler.bounds, self.inventory.ground
        size = self._ruler.spot(bounds.right, bounds.bottom, self._path)
        solids, shelves = self._parts(ground, "solid"), self._parts(ground, "shelf")
        kit = None if self.values["kit"] == "none" else self.values["kit"]

        def level(start: Point = (0, 0)) -> Level:
            return Level(*size, start, solids, shelves, (toy for toy, _ in self.made), kit)

        draft = level()
        if self._unbury(draft):
            draft = level()
        start = self._start(draft)
        checkpoints = limits.Budget(limits.CHECKPOINTS)
        for index, (toy, placed) in enumerate(self.made):
            if toy.role is Role.RESPAWN:
                checkpoints.add(1, self._path)
                (x, y), (was_x, was_y) = self._stand(draft, toy.box.feet, placed), toy.box.feet
                self.made[index] = (
                    replace(toy, box=toy.box.moved(x - was_x, y - was_y)),
                    placed,
                )
        self._follow_links(draft)
        if tuple(toy for toy, _ in self.made) == draft.toys:
            draft.start = start
            return draft
        return level(start)

    def _unbury(self, level: Level) -> bool:
        """Leave out any solid of a later class that buries a start or a checkpoint."""
        later = {
            n for n, (toy, _) in enumerate(self.made) if toy.solid and toy.name not in FIRST_CLASSES
        }
        places = [toy.box.feet for toy in level.toys if toy.role is Role.RESPAWN]
        with suppress(InputError):  # `_start` says so.
            places += [self._maker.spot(start, stands=True) for start in self._starts[:1]]
        left_out = {
            id(placed): placed
            for feet in (places[: limits.CHECKPOINTS.most] if later else ())
            if settle(level, *feet) is None
            for index in later.intersection(level.toys_in(body_box(*feet)))
            if (placed := self.made[index][1]).kind not in FIRST_CLASSES
        }
        for placed in left_out.values():
            cause = f"this {placed.kind} buries a start or a checkpoint, so it is left out"
            self._problems.warn(placed.where, cause, "Move one of them.")
        self.made = [each for each in self.made if id(each[1]) not in left_out]
        return bool(left_out)

    def _follow_links(self, level: Level) -> None:
        """Give each toy that leads to an object the feet of a player who arrives there."""
        links = {
            kind: [n for n, p in kind.properties().items() if isinstance(p, Link) and not p.to_line]
            for kind in {type(toy) for toy in level.toys}
        }
        spots = self.spots() if any(links.values()) else {}
        for index, (toy, placed) in enumerate(self.made):
            for name in links[type(toy)]:
                if (link := placed.properties[name]) == "0":
                    continue
                with self._problems.noting(strict=False):
                    target = self._maker.linked(link, f"`{name}`", placed, "Pick an object for it.")
                    x, y = spots.get(target.id, (-1, -1))
                    inside = 0 <= x <= level.width and -level.height <= y <= level.height
                    if not inside or (feet := settle(level, x, y)) is None:
                        cause = (
                            f"there is no room for a player at object {target.id}, where it leads"
                        )
                        raise InputError(placed.where, cause, _BURIED)
                    arrival: dict[str, Any] = {name: feet}
                    self.made[index] = replace(toy, **arrival), placed

    def _start(self, level: Level) -> Point:
        if not self._starts:
            mend = 'Add a point with the class "start" where the feet go.'
            self._problems.error(self._path, "the level has no start", mend)
            return 0, 0
        first, *spares = self._starts
        for spare in spares:
            self._problems.warn(spare.where, "this second start is not used", "Remove one.")
        with self._problems.noting():
            return self._stand(level, self._maker.spot(first, stands=True), first)
        return 0, 0

    def _stand(self, level: Level, feet: Point, placed: Placement) -> Point:
        if not (0 <= feet[0] <= level.width and feet[1] <= level.height):
            self._problems.error(
                placed.where, f"the {placed.kind} is outside the map", "Move it in."
            )
        elif (settled := settle(level, *feet)) is None:
            self._problems.error(placed.where, f"the {placed.kind} is inside a solid", _BURIED)
        else:
            why = danger(level, *settled)
            if why == NO_GROUND and (advice := not_solid(self._document, self.inventory, placed)):
                self._problems.warn(*advice)
            elif why:
                cause = f"standing still at this {placed.kind} is not safe: {why}"
                self._problems.warn(placed.where, cause, "Move it to quiet, fixed ground.")
            return settled
        return feet

    def _check_toys(self) -> None:
        if not any(_role(placed) is Role.FINISH for placed in self.inventory.placements):
            mend = 'Add a point or a rectangle with the class "goal".'
            self._problems.error(self._path, "the level has no goal", mend)
        powered = {toy.powers for toy in self.level.toys}
        for toy, placed in self.made:
            reach = toy.extent
            if reach.right < 0 or reach.left > self.level.width or reach.top > self.level.height:
                note = self._problems.error if toy.role is Role.FINISH else self._problems.warn
                if toy.role is not Role.RESPAWN:
                    note(placed.where, f"the {placed.kind} is outside the map", "Move it in.")
            if toy.channel and toy.channel not in powered:
                cause = f"no switch turns on this {placed.kind}'s channel"
                self._problems.warn(
                    placed.where, cause, f'Add a switch whose channel is "{toy.channel}".'
                )
            for cause, mend in toy.mistakes(self.level):
                self._problems.warn(placed.where, cause, mend)

    def _scenery(self) -> Scenery:
        document, art = self._document, self.inventory.art
        bare = [piece for piece in self.inventory.ground if not piece.textured]
        plain = list(compress(bare, unshown([(p.area, p.hidden) for p in bare], art, document)))
        split = document.layers.index(self._starts[0].layer) + 1 if self._starts else len(art)
        level = self.level
        solids: Sequence[Part] = (*level.solids, *level.slopes)
        shelves: Sequence[Part] = (*level.shelves, *level.sloped_shelves)
        if len(plain) < len(self.inventory.ground):
            solids, shelves = self._parts(plain, "solid"), self._parts(plain, "shelf")
        return Scenery(
            document=document,
            scale=self._ruler.scale,
            corner=(self._ruler.bounds.left, self._ruler.bounds.top),
            size=(self.level.width / UNIT, self.level.height / UNIT),
            behind=tuple(art[:split]),
            in_front=tuple(art[split:]),
            plain_solids=_areas(solids),
            plain_shelves=_areas(shelves),
            plain_slopes=_outlines(solids),
            plain_sloped_shelves=_outlines(shelves),
            costumes={
                index: Costume(
                    placed.tile, (toy.box.width / UNIT, toy.box.height / UNIT), placed.where
                )
                for index, (toy, placed) in enumerate(self.made)
                if placed.tile and not placed.tile.stand_in and _wears_tile(toy, placed)
            },
        )


def _areas(parts: Sequence[Part]) -> tuple[Area, ...]:
    return tuple(Area(*part).scaled(1 / UNIT) for part in parts if isinstance(part, Box))


def _outlines(parts: Sequence[Part]) -> tuple[tuple[tuple[float, float], ...], ...]:
    slopes = (part for part in parts if isinstance(part, Slope))
    return tuple(tuple((x / UNIT, y / UNIT) for x, y in slope.corners) for slope in slopes)


def _wears_tile(toy: Toy, placed: Placement) -> bool:
    """Whether the maker's tile is drawn as the toy, rather than as scenery or not at all."""
    if toy.merges:
        return toy.track is not STILL and placed.item is not None
    return type(toy) is CLASSES[placed.kind].toy and (toy.vanishes or not toy.splits)


def _role(placed: Placement) -> Role | None:
    kind = CLASSES[placed.kind].toy
    return kind.role if kind else None


def _joined_to(last: Toy, toy: Toy, placed: Placement) -> Toy | None:
    """One toy in place of two, if `toy` is a stand-in cell that carries `last` on."""
    if not (toy.joins and placed.tile and placed.tile.stand_in):
        return None
    left, top, right, bottom = toy.box
    touching = (last.box.top, last.box.bottom) == (
        top,
        bottom,
    ) and last.box.left < left <= last.box.right
    if touching and replace(toy, box=last.box) == last:
        return replace(last, box=last.box._replace(right=right))
    return None
