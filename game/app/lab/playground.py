"""The lab's playground: a run, the picture of it, and the flow of time."""

from itertools import islice

from game.app.play.feedback import rumble, sound_stage
from game.app.ui import Ui
from game.lab.run import LabRun, Snapshot
from game.lab.stations import (
    STATIONS,
    STATIONS_IN,
    checkpoints,
    map_of,
    numbers_in,
    plain_stations,
    station_at,
)
from game.sim.feel import Feel
from game.sim.units import UNIT
from game.tiled import LoadedMap, load_map
from game.view.camera import Camera
from game.view.canvas import Canvas
from game.view.stage import Stage

SLOWINGS = (1, 2, 4)
"""How many frames a tick may be made to last."""
_CHEER_TICKS = 150
_RUN_UP = 24
"""Stepping back acts out this many ticks again, so that poses and dust are as they were."""


class AsideCamera(Camera):
    """Looks a little to the right of its subject, who would otherwise go behind the tuner."""

    aside = 0.0

    def frame(self, alpha: float, shake: tuple[float, float] = (0, 0), scale: float = 1) -> None:
        super().frame(alpha, (shake[0] + self.aside, shake[1]), scale)


class Playground:
    def __init__(self, ui: Ui, loaded: LoadedMap, feel: Feel) -> None:
        self.ui = ui
        self.loaded = loaded
        self.path = loaded.path.resolve()
        self.is_lab = self.path in STATIONS_IN
        """Whether the level is one of the lab's own, whose stations have signs."""
        self._maps = {self.path: loaded}
        plain = plain_stations(loaded.level)
        self.stations = list(STATIONS if self.is_lab else plain.values())
        self.starts = self._lab_starts() if self.is_lab else dict(enumerate(plain))
        """The checkpoint of each station that is in the present map, by its number."""
        self.run = LabRun(loaded.level, feel, self.starts[min(self.starts)])
        self.paused = False
        self.slowing = 1
        self.show_ghost = True
        self.seen: set[int] = set()
        """The stations whose aid has been seen at work."""
        self.camera = AsideCamera(loaded.level.width / UNIT, loaded.level.height / UNIT)
        self.stage = Stage(loaded, self.run.now.world, (feel,))
        self.stage.show_hud = False
        self.stage.camera = self.camera
        self.stage.cut(self.run.now.world)
        self._frame = 0

    @property
    def station(self) -> int:
        if self.is_lab:
            return min(self.starts) + station_at(self.loaded.level, self.run.now.player.x)
        return list(self.starts.values()).index(self.run.now.world.checkpoint)

    def go_to(self, station: int) -> None:
        """Begin a new run at a station, with everything back in its place."""
        station %= len(self.stations)
        elsewhere = station not in self.starts
        if elsewhere:
            path = map_of(station)
            self.loaded = self._maps[path] = self._maps.get(path) or load_map(path)
            self.path = path
            self.starts = self._lab_starts()
        self.run = LabRun(self.loaded.level, self.run.feel, self.starts[station])
        if elsewhere:
            self.stage.reload(self.loaded, self.run.now.world)
        self.stage.cut(self.run.now.world)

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
        self._present(self.run.play(buttons), station)

    def step_forward(self, buttons: int) -> None:
        self.paused, station = True, self.station
        self._present(self.run.forward(buttons), station)

    def step_back(self) -> None:
        self.paused = True
        if not self.run.back():
            return
        first, *run_up = reversed(list(islice(reversed(self.run.snapshots), _RUN_UP)))
        self.stage.camera = Camera(*self.camera.level_size)  # The real one is left where it is.
        self.stage.cut(first.world)
        for snapshot in run_up[:-1]:
            self._show(snapshot)
        self.stage.camera = self.camera
        self._show(self.run.now)

    def alpha(self, frame_alpha: float) -> float:
        """How far through the last tick the picture is."""
        return 1 if self.paused else min((self._frame + frame_alpha) / self.slowing, 1)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        self.stage.draw(canvas, self.alpha(alpha))

    def _lab_starts(self) -> dict[int, int | None]:
        found = checkpoints(self.loaded.level, self.path)
        return dict(zip(numbers_in(self.path), found, strict=True))

    def _present(self, snapshot: Snapshot, station: int) -> None:
        kinds, world = {event.kind for event in snapshot.events}, snapshot.world
        if "restart" in kinds:
            self.go_to(station)
            return
        if world.finished and world.tick >= world.finished + _CHEER_TICKS:
            self.go_to(max(self.starts) + 1)
            return
        if kinds.intersection(self.stations[station].shown_by):
            self.seen.add(station)
        self._show(snapshot)
        sound_stage(self.ui.sound, self.stage)
        rumble(self.ui, snapshot.events)

    def _show(self, snapshot: Snapshot) -> None:
        if self.show_ghost and snapshot.ghost.world:
            self.stage.show_ghost("literal", snapshot.ghost.world)
        self.stage.tick(snapshot.world, snapshot.events, (snapshot.feel,))
