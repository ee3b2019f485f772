"""What is on the lab's bench: a take, the picture of it, and the flow of time."""

from itertools import islice

import pygame

from game.app.app import App
from game.app.play.feedback import rumble
from game.lab.stations import STATIONS, checkpoints, station_at
from game.lab.take import Moment, Take
from game.sim.feel import Feel
from game.sim.units import UNIT
from game.tiled import LoadedMap
from game.view.camera import Camera
from game.view.stage import Stage

SLOWINGS = (1, 2, 4)
"""How many frames a tick may be made to last."""
_CHEER_TICKS = 150
_RUN_UP = 24
"""Stepping back acts out this many ticks again, so that poses and dust are as they were."""


class AsideCamera(Camera):
    """Looks a little to the right of its subject, who would otherwise go behind the tuner."""

    aside = 0.0

    def frame(self, alpha: float, shake: tuple[float, float] = (0, 0)) -> None:
        super().frame(alpha, (shake[0] + self.aside, shake[1]))


class Bench:
    def __init__(self, app: App, loaded: LoadedMap, feel: Feel) -> None:
        self.app = app
        self.loaded = loaded
        self.starts = checkpoints(loaded.level)
        self.take = Take(loaded.level, feel, self.starts[0])
        self.paused = False
        self.slowing = 1
        self.show_ghost = True
        self.seen: set[int] = set()
        """The stations whose aid has been seen at work."""
        self.camera = AsideCamera(loaded.level.width / UNIT, loaded.level.height / UNIT)
        self.stage = Stage(loaded, self.take.now.world, (feel,))
        self.stage.show_hud = False
        self.stage.camera = self.camera
        self.stage.cut(self.take.now.world)
        self._frame = 0

    @property
    def station(self) -> int:
        return station_at(self.loaded.level, self.starts, self.take.now.player.x)

    def go_to(self, station: int) -> None:
        """Begin a new take at a station, with everything back in its place."""
        self.take = Take(self.loaded.level, self.take.feel, self.starts[station % len(STATIONS)])
        self.stage.cut(self.take.now.world)

    def slow_down(self) -> None:
        self.slowing = SLOWINGS[(SLOWINGS.index(self.slowing) + 1) % len(SLOWINGS)]

    def tick_is_due(self) -> bool:
        """Let a frame pass. Only the game is slowed, so that the controls stay quick."""
        if self.paused:
            return False
        self._frame = (self._frame + 1) % self.slowing
        return self._frame == 0

    def play(self, buttons: int) -> None:
        station = self.station
        self._present(self.take.play(buttons), station)

    def step_forward(self, buttons: int) -> None:
        self.paused, station = True, self.station
        self._present(self.take.forward(buttons), station)

    def step_back(self) -> None:
        self.paused = True
        if not self.take.back():
            return
        first, *run_up = reversed(list(islice(reversed(self.take.moments), _RUN_UP)))
        self.stage.camera = Camera(*self.camera.level_size)  # The real one is left where it is.
        self.stage.cut(first.world)
        for moment in run_up[:-1]:
            self._show(moment)
        self.stage.camera = self.camera
        self._show(self.take.now)

    def alpha(self, frame_alpha: float) -> float:
        """How far through the last tick the picture is."""
        return 1 if self.paused else min((self._frame + frame_alpha) / self.slowing, 1)

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        self.stage.draw(surface, self.alpha(alpha))

    def _present(self, moment: Moment, station: int) -> None:
        kinds, world = {event.kind for event in moment.events}, moment.world
        if "restart" in kinds:
            self.go_to(station)
            return
        if world.finished and world.tick >= world.finished + _CHEER_TICKS:
            self.go_to(0)
            return
        if kinds.intersection(STATIONS[station].shown_by):
            self.seen.add(station)
        self._show(moment)
        self.app.sound.hear(moment.events)
        for name in self.stage.sounds:
            self.app.sound.play(name)
        rumble(self.app, moment.events)

    def _show(self, moment: Moment) -> None:
        if self.show_ghost and moment.ghost.world:
            self.stage.haunt("literal", moment.ghost.world)
        self.stage.tick(moment.world, moment.events, (moment.feel,))
