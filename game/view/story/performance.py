"""Draws any moment of a scene."""

from math import cos, sin

from pygame import Vector2

from game.sim.units import TICKS_PER_SECOND
from game.view.camera import SIZE
from game.view.canvas import Canvas
from game.view.easing import clamp
from game.view.story import marks
from game.view.story.art import art
from game.view.story.figures import CreatureFigure, Figure, Placing, Posing, ThingFigure
from game.view.story.sets import DARK, FLOOR, WALL_FOOT, SetPainter
from game.view.story.timeline import Timeline

TRAIL = 0.12
"""What dangles swings by how far it has come in this many seconds."""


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
        with canvas.camera(*self.shot(time)):
            self._set.draw(canvas, lit)
            for figure, _, placing in present:
                self._draw_under(canvas, figure, placing)
            for figure, posing, placing in present:
                figure.draw(canvas, posing, placing)
            if lit < 1:
                canvas.fill((*DARK, round(36 * (1 - lit))))
            for figure, posing, placing in present:
                self._draw_marks(canvas, figure, posing, placing, time)

    def shot(self, time: float) -> tuple[float, float, float]:
        """The camera's left, top and zoom. It never looks beyond the set."""
        if not self.timeline.present("camera", time):
            return 0, 0, 1
        zoom = self.timeline.number("camera", "size", time)
        seen = Vector2(SIZE) / zoom
        left, top = self.timeline.place("camera", time) - seen / 2
        return clamp(left, 0, SIZE[0] - seen.x), clamp(top, 0, SIZE[1] - seen.y), zoom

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
        self, canvas: Canvas, figure: Figure, posing: Posing, placing: Placing, time: float
    ) -> None:
        timeline, calm = self.timeline, self.timeline.calm

        def on_stage(point: Vector2) -> Vector2:
            x, y = point.rotate(placing.turn) * placing.size
            return Vector2(placing.at) + Vector2(placing.facing * x, y)

        crown = on_stage(figure.crown(posing))
        if isinstance(figure, CreatureFigure):
            face, clock = figure.stance(posing).face, 0.4 if calm else time
            if face == "cry":
                eyes = on_stage(figure.crown(posing) + Vector2(8, 58))
                marks.draw_tears(canvas, eyes, placing.size, clock)
            elif face == "asleep":
                marks.draw_snores(canvas, crown, clock)
        for cue in timeline.past(figure.name, "mark", time)[-1:]:
            marks.draw_mark(canvas, cue.mark or "", crown, time - cue.at, calm)
        for cue in timeline.past(figure.name, "thinks", time)[-1:]:
            marks.draw_thought(canvas, cue.thinks or "", crown, time - cue.at, calm)
