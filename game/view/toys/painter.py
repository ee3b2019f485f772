"""Draws the toys that are in view, in order from back to front."""

from pygame import Rect

from game.sim.level import Level
from game.sim.toy import Toy
from game.sim.units import UNIT
from game.view.canvas import Canvas
from game.view.culling import Culler, box_of
from game.view.moment import Moment, rect_of
from game.view.scenery import Costumes
from game.view.toys.badge import draw_badge
from game.view.toys.looks import OVERHANG, Depth, Painter, looks_of


class ToyPainter:
    """Draws each toy with our sprites or, if its maker gave it a tile of their own, with that."""

    def __init__(self, level: Level, costumes: Costumes) -> None:
        self._costumes = costumes
        coats = [
            (depth, paint, index, toy)
            for index, toy in enumerate(level.toys)
            for depth, paint in self._coats_of(index, toy).items()
        ]
        self._coats = sorted(coats, key=lambda coat: (coat[0], coat[3].name))
        self._culler = Culler(_reach(toy) for *_, toy in self._coats)
        self._roamers: dict[int, list[int]] = {}
        """The coats of each toy that may be seen far from its place."""
        for number, (*_, index, toy) in enumerate(self._coats):
            if toy.roams:
                self._roamers.setdefault(index, []).append(number)
        self._in_front: list[int] = []

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        """Draw what is behind the robots. `draw_in_front` then draws the rest."""
        self._in_front = []
        for number in self._seen(canvas.view, moment):
            depth, paint, index, toy = self._coats[number]
            if depth == Depth.WATER:
                self._in_front.append(number)
            else:
                paint(canvas, moment, index, toy)
        for index in moment.world.awake:
            toy = moment.level.toys[index]
            if roaming := looks_of(toy.name).roaming:
                roaming(canvas, moment, index, toy)

    def draw_in_front(self, canvas: Canvas, moment: Moment) -> None:
        for number in self._in_front:
            _, paint, index, toy = self._coats[number]
            paint(canvas, moment, index, toy)

    def _seen(self, view: Rect, moment: Moment) -> list[int]:
        placed = self._culler.touching(view)
        if not moment.world.strays:
            return placed
        strays = moment.world.strays.around(box_of(view.inflate(OVERHANG, OVERHANG)))
        return sorted({*placed, *(n for index in strays for n in self._roamers.get(index, ()))})

    def _coats_of(self, index: int, toy: Toy) -> dict[int, Painter]:
        looks = looks_of(toy.name)
        coats: dict[int, Painter] = dict(looks.coats.items())
        if index in self._costumes or toy.painted:
            coats = {d: paint for d, paint in coats.items() if Depth.BADGE <= d < Depth.WATER}
        if index in self._costumes:
            coats[0] = self._draw_costume
        if toy.channel and looks.badge:
            coats[Depth.BADGE] = draw_badge
        return coats

    def _draw_costume(self, canvas: Canvas, moment: Moment, index: int, toy: Toy) -> None:
        if toy.is_there(moment.world, index):
            (left, top), (x, y) = rect_of(toy.box).topleft, moment.roamed(toy, index)
            dx, dy = x - toy.box.feet[0] / UNIT, y - toy.box.bottom / UNIT
            rolled = 0 if moment.calm else dx
            self._costumes.draw(canvas, index, left + dx, top + dy, int(moment.clock), rolled)


def _reach(toy: Toy) -> Rect:
    """Everywhere that a toy is ever drawn, until it strays."""
    overhang = looks_of(toy.name).overhang
    return rect_of(toy.extent).inflate(2 * overhang, 2 * overhang)
