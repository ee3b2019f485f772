"""Draws any moment of a scene."""

from math import cos, sin

from pygame import Vector2

from game.sim.units import TICKS_PER_SECOND
from game.view.canvas import Canvas
from game.view.easing import clamp
from game.view.story.art import art
from game.view.story.figures import CreatureFigure, Figure, Placing, Posing, ThingFigure
from game.view.story.marks import MarkPainter
from game.view.story.sets import DARK, FLOOR, WALL_FOOT, SetPainter
from game.view.story.timeline import Timeline

TRAIL = 0.12
"""What dangles swings by how far it has come in this many seconds."""

Present = tuple[Figure, Posing, Placing]


class Performance:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self._set = SetPainter(timeline.script.set)

    def draw(self, canvas: Canvas, time: float) -> None:
        """Cover the canvas with the scene as it is after this many seconds."""
        timeline = self.timeline
        lit = timeline.number("lights", "opacity", time)
        present = [
            (figure, timeline.posing(name, time), self._placing(figure, time))
            for name, figure in timeline.figures.items()
            if timeline.present(name, time)
        ]
        left, top, zoom = timeline.shot(time)
        # The set and the light may be soft in a close shot, and so may the cast while it closes in.
        # Once the zoom is steady they are drawn at their full size, outside the canvas's own zoom.
        steady = zoom == timeline.shot(time + 0.001)[2]
        with canvas.camera(left, top, zoom):
            self._set.draw(canvas, lit)
            for figure, posing, placing in present:
                self._draw_under(canvas, figure, placing)
                if _is_distant(figure):
                    figure.draw(canvas, posing, placing)
            if not steady:
                self._draw_cast(canvas, present, time, 1)
        if steady:
            with canvas.camera(left * zoom, top * zoom):
                self._draw_cast(canvas, present, time, zoom)

    def _draw_cast(self, canvas: Canvas, present: list[Present], time: float, zoom: float) -> None:
        for figure, posing, placing in (each for each in present if not _is_distant(each[0])):
            (x, y), size = placing.at, placing.size * zoom
            figure.draw(canvas, posing, placing._replace(at=(x * zoom, y * zoom), size=size))
        if dark := 1 - self.timeline.number("lights", "opacity", time):
            canvas.fill((*DARK, round(36 * dark)))
        painter = MarkPainter(canvas, zoom, self.timeline.calm)
        for each in present:
            self._draw_marks(painter, *each, time)

    def _placing(self, figure: Figure, time: float) -> Placing:
        timeline, name = self.timeline, figure.name
        at, facing = timeline.place(name, time), timeline.facing(name, time)
        size, turn, opacity = (timeline.number(name, f, time) for f in ("size", "turn", "opacity"))
        clock = time * TICKS_PER_SECOND
        if isinstance(figure, ThingFigure):
            if timeline.calm:
                clock = 0
            elif figure.thing.dangles and timeline.present(name, time - TRAIL):
                turn += facing * clamp((at - timeline.place(name, time - TRAIL)).x / 4, -26, 26)
            elif figure.thing.hovers:
                phase = sum(map(ord, name)) * 1.7
                at += Vector2(14 * cos(2.1 * time + phase), 12 * sin(3.3 * time + phase)) * size
        return Placing((at.x, at.y), facing, size, turn, opacity, clock)

    def _draw_under(self, canvas: Canvas, figure: Figure, placing: Placing) -> None:
        """A thing's light, or the shadow of whoever is near the floor."""
        (x, y), size = placing.at, placing.size
        if isinstance(figure, ThingFigure):
            if glow := figure.thing.glow:
                y += figure.thing.shines_at * size
                canvas.put(art("glow"), x, y, wide=glow, tall=glow, opacity=placing.opacity)
        elif self.timeline.script.set.room and y > WALL_FOOT - 60:
            nearness = clamp(1 - (FLOOR - y) / 130, 0, 1)
            canvas.put(art("shadow"), x, max(y, FLOOR), wide=size, tall=size, opacity=nearness)

    def _draw_marks(
        self, painter: MarkPainter, figure: Figure, posing: Posing, placing: Placing, time: float
    ) -> None:
        timeline = self.timeline

        def on_stage(point: Vector2) -> Vector2:
            x, y = point.rotate(placing.turn) * placing.size
            return Vector2(placing.at) + Vector2(placing.facing * x, y)

        crown = on_stage(figure.crown(posing))
        if isinstance(figure, CreatureFigure):
            face = figure.stance(posing).face
            if face == "cry":
                eyes = on_stage(figure.crown(posing) + Vector2(8, 58))
                painter.tears(eyes, placing.size, time)
            elif face == "asleep":
                painter.snores(crown, time)
        for cue in timeline.past(figure.name, "mark", time)[-1:]:
            painter.mark(cue.mark or "", crown, time - cue.at)
        for cue in timeline.past(figure.name, "thinks", time)[-1:]:
            painter.thought(cue.thinks or "", crown, time - cue.at)


def _is_distant(figure: Figure) -> bool:
    return isinstance(figure, ThingFigure) and figure.thing.distant
