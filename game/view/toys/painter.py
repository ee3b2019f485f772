"""Draws the toys that are in view, in order from back to front."""

from pygame import Rect

from game.sim.level import Level
from game.sim.toy import Toy
from game.view.canvas import Canvas
from game.view.culling import Culler
from game.view.moment import Moment, rect_of
from game.view.scenery import Costumes
from game.view.toys.looks import Painter, looks_of


class ToyPainter:
    """Draws each toy with our sprites or, if its maker gave it a tile of their own, with that."""

    def __init__(self, level: Level, costumes: Costumes) -> None:
        self._costumes = costumes
        self._looks = {name: looks_of(name) for name in {toy.name for toy in level.toys}}
        coats: list[tuple[int, Painter, int, Toy]] = []
        for index, toy in enumerate(level.toys):
            if index in costumes:
                coats.append((0, self._draw_costume, index, toy))
            elif not toy.painted:
                coats += [(*coat, index, toy) for coat in self._looks[toy.name].coats.items()]
        self._coats = sorted(coats, key=lambda coat: (coat[0], coat[3].name))
        self._culler = Culler(self._reach(toy) for *_, toy in self._coats)

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        for number in self._culler.touching(canvas.view):
            _, paint, index, toy = self._coats[number]
            paint(canvas, moment, index, toy)
        for index in moment.world.awake:
            toy = moment.level.toys[index]
            if roaming := self._looks[toy.name].roaming:
                roaming(canvas, moment, index, toy)

    def _draw_costume(self, canvas: Canvas, moment: Moment, index: int, toy: Toy) -> None:
        if not moment.world.is_gone(index):
            (left, top), (dx, dy) = rect_of(toy.box).topleft, moment.offset(toy)
            self._costumes.draw(canvas, index, left + dx, top + dy, int(moment.clock))

    def _reach(self, toy: Toy) -> Rect:
        """Everywhere that a toy is ever drawn."""
        overhang = self._looks[toy.name].overhang
        return rect_of(toy.extent).inflate(2 * overhang, 2 * overhang)
