"""Turns a Document into the level that the rules see and the scenery that the view draws."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import compress
from math import ceil

from game.errors import InputError
from game.sim.level import Level
from game.sim.toy import Role, Toy
from game.sim.units import TILE, UNIT, Box, Point
from game.tiled import limits
from game.tiled.catalogue import CLASSES, MAP
from game.tiled.document import Document, Properties
from game.tiled.footing import danger, settle
from game.tiled.geometry import Area
from game.tiled.ground import joined, joined_across
from game.tiled.problems import Problems
from game.tiled.ruler import Ruler, level_bounds, scale_of
from game.tiled.scenery import Costume, Scenery
from game.tiled.survey import Ground, Placement, Survey
from game.tiled.texture import unshown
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
        self._survey = survey = Survey(document, problems)
        contents = [piece.area for piece in survey.ground] + [p.area for p in survey.placements]
        self._ruler = Ruler(self._scale(), level_bounds(document, contents))
        self._maker = ToyMaker(self._ruler, survey.objects)
        self._starts = [placed for placed in survey.placements if placed.kind == "start"]
        self._made = self._make_toys()
        self._check_cover()
        self.level = self._level()
        self._check_toys()
        self.scenery = self._scenery()

    def spots(self) -> dict[int, Point]:
        """For each object's id, the feet of a player put there."""
        spots = {}
        for item in self._survey.objects:
            area = item.area
            is_ground = item.kind.lower() in ("solid", "shelf")
            x, y = area.centre[0], area.top if is_ground else area.bottom
            x, y = item.outline[0] if item.shape == "polyline" else (x, y)
            spots[item.id] = self._ruler.unchecked(x, y)
        for toy in self.level.toys:
            stood_on = toy.shelf or (toy.solid and toy.disturbs)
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

    def _make_toys(self) -> list[tuple[Toy, Placement]]:
        made: list[tuple[Toy, Placement]] = []
        for placed in self._survey.placements:
            typed = {**self._defaults.get(placed.kind, {}), **placed.properties}
            where = placed.tile.where if placed.tile and not placed.item else placed.where
            declared = CLASSES[placed.kind]
            values = check_properties(declared, typed, where, self._problems)
            with self._problems.noting():
                for toy in self._maker.make(declared.toy, placed, values) if declared.toy else ():
                    if made and (longer := _joined_to(made[-1][0], toy, placed)):
                        made[-1] = longer, placed
                    else:
                        made.append((toy, placed))
        return made

    def _check_cover(self) -> None:
        """Refuse a pile of large shapes, each of which would be filed under all that it covers."""
        scale = self._ruler.scale * UNIT
        sizes = [(p.area.width * scale, p.area.height * scale) for p in self._survey.ground]
        sizes += [(toy.extent.width, toy.extent.height) for toy, _ in self._made]
        tiles = (ceil(width / TILE) * max(ceil(height / TILE), 1) for width, height in sizes)
        limits.COVER.check(sum(min(count, limits.MOST_COVER) for count in tiles), self._path)

    def _boxes(self, ground: list[Ground], kind: str) -> list[Box]:
        boxes = []
        for piece in ground:
            if piece.kind == kind:
                try:  # Not `noting`, which costs more than the work it would guard here.
                    left, top, right, bottom = self._ruler.box(piece.area, self._path)
                except InputError as error:
                    self._problems.error(error.where, error.cause, error.mend)
                else:
                    boxes.append((left, top, right, max(bottom, top + UNIT)))
        merged = joined(boxes) if kind == "solid" else joined_across(boxes)
        return [
            Box(left, top, right, bottom) for left, top, right, bottom in merged if left < right
        ]

    def _level(self) -> Level:
        """The level, with its start and checkpoints lifted out of the floor."""
        bounds, ground = self._ruler.bounds, self._survey.ground
        size = self._ruler.spot(bounds.right, bounds.bottom, self._path)
        solids, shelves = self._boxes(ground, "solid"), self._boxes(ground, "shelf")
        draft = Level(*size, (0, 0), solids, shelves, (toy for toy, _ in self._made))
        start = self._start(draft)
        checkpoints = limits.Tally(limits.CHECKPOINTS)
        for index, (toy, placed) in enumerate(self._made):
            if toy.role is Role.RESPAWN:
                checkpoints.add(1, self._path)
                (x, y), (was_x, was_y) = self._stand(draft, toy.box.feet, placed), toy.box.feet
                self._made[index] = (
                    replace(toy, box=toy.box.moved(x - was_x, y - was_y)),
                    placed,
                )
        toys = tuple(toy for toy, _ in self._made)
        if toys == draft.toys:
            draft.start = start
            return draft
        return Level(*size, start, solids, shelves, toys)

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
            if why := danger(level, *settled):
                cause = f"standing still at this {placed.kind} is not safe: {why}"
                self._problems.warn(placed.where, cause, "Move it to quiet, fixed ground.")
            return settled
        return feet

    def _check_toys(self) -> None:
        if not any(_role(placed) is Role.FINISH for placed in self._survey.placements):
            mend = 'Add a point or a rectangle with the class "goal".'
            self._problems.error(self._path, "the level has no goal", mend)
        for toy, placed in self._made:
            reach = toy.extent
            if reach.right < 0 or reach.left > self.level.width or reach.top > self.level.height:
                note = self._problems.error if toy.role is Role.FINISH else self._problems.warn
                if toy.role is not Role.RESPAWN:
                    note(placed.where, f"the {toy.name} is outside the map", "Move it in.")
            for cause, mend in toy.mistakes(self.level):
                self._problems.warn(placed.where, cause, mend)

    def _scenery(self) -> Scenery:
        document, art = self._document, self._survey.art
        bare = [piece for piece in self._survey.ground if not piece.textured]
        plain = list(compress(bare, unshown([(p.area, p.hidden) for p in bare], art, document)))
        split = document.layers.index(self._starts[0].layer) + 1 if self._starts else len(art)
        if len(plain) == len(self._survey.ground):
            boxes: Iterable[Iterable[Box]] = self.level.solids, self.level.shelves
        else:
            boxes = self._boxes(plain, "solid"), self._boxes(plain, "shelf")
        solids, shelves = (tuple(Area(*box).scaled(1 / UNIT) for box in each) for each in boxes)
        return Scenery(
            document=document,
            scale=self._ruler.scale,
            corner=(self._ruler.bounds.left, self._ruler.bounds.top),
            size=(self.level.width / UNIT, self.level.height / UNIT),
            behind=tuple(art[:split]),
            in_front=tuple(art[split:]),
            plain_solids=solids,
            plain_shelves=shelves,
            costumes={
                index: Costume(
                    placed.tile, (toy.box.width / UNIT, toy.box.height / UNIT), placed.where
                )
                for index, (toy, placed) in enumerate(self._made)
                if placed.tile and not placed.tile.stand_in and not toy.splits
            },
        )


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
