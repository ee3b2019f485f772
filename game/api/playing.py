"""A game for a program to play."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from game.api import arguments, sights
from game.api.arguments import Name
from game.api.sights import Ground, PlayerState, PlayerStatus, Thing
from game.errors import InputError, suggest
from game.feels import show_value
from game.files import check_not_source, write_picture
from game.replay import Recorder
from game.replay.script import MOST_TICKS
from game.sim.events import AIDS, EVENTS
from game.sim.feel import TUNABLES
from game.sim.toy import Role
from game.sim.units import UNIT

if TYPE_CHECKING:
    import pygame

    from game.view.stage import Stage

NEAR = 840
"""About half the width of the screen."""


class Game:
    """A level played without a window, by one player for each feel. Players count from 0."""

    def __init__(self, level: Name, feels: Name | Sequence[Name] = "standard") -> None:
        party, self._loaded = arguments.as_feels(feels), arguments.as_level(level)
        self._run = Recorder(self._loaded.level, self._loaded.path, party)
        self._stages: list[Stage] = []
        """The one that pictures are drawn on, once made. Copies share it."""

    def step(self, *held: str, ticks: int = 1) -> list[str]:
        """Hold each player's buttons, such as "right jump", and return the events, in order."""
        buttons = arguments.as_buttons(held, len(self._run.feels))
        return [
            event.kind
            for _ in range(arguments.as_whole(ticks, "ticks", 0, MOST_TICKS))
            for event in self._run.step(buttons)
            if event.kind in EVENTS
        ]

    def copy(self) -> Self:
        """A game that goes on from here without affecting this one."""
        twin = object.__new__(type(self))
        twin.__dict__ |= {**self.__dict__, "_run": self._run.copy()}
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def tune(self, player: int | None = None, **keys: float | bool) -> None:
        """Change keys of one player's feel, or of everyone's, from the next tick on."""
        chosen = None if player is None else self._index(player)
        feels = enumerate(self._run.feels)
        self._run.retune([arguments.tuned(f, keys) if chosen in (None, n) else f for n, f in feels])

    def feel(self, player: int = 0) -> dict[str, float | bool]:
        """Every key of a player's feel, as a feel file writes it."""
        feel = self._run.feels[self._index(player)]
        return {key: json.loads(show_value(feel, key)) for key in TUNABLES}

    # What has happened.

    @property
    def tick(self) -> int:
        """How many ticks have been played."""
        return self._run.ticks

    @property
    def players(self) -> tuple[PlayerState, ...]:
        return tuple(map(sights.state_of, self._run.world.players))

    @property
    def finished(self) -> bool:
        """Whether the goal has been reached."""
        return bool(self._run.world.finished)

    def status(self, player: int = 0) -> PlayerStatus:
        return sights.status_of(self._run, self._index(player))

    def count(self, event: str, player: int | None = None) -> int:
        """How often an event or an aid has happened so far, to one player or to anyone."""
        if not isinstance(event, str):
            raise arguments.wrong_type(event, "event", "a name", 'Give one such as "jump".')
        if event not in (known := EVENTS | AIDS):
            raise InputError("event", f'there is no "{event}"', suggest(event, known))
        return self._run.count(event, None if player is None else self._index(player))

    # What there is.

    @property
    def size(self) -> tuple[float, float]:
        """The level's width and height."""
        return self._run.level.width / UNIT, self._run.level.height / UNIT

    @property
    def goal(self) -> Thing:
        """The goal or, if there are several, the nearest to the first player."""
        level, world = self._run.level, self._run.world
        goals = (sights.thing(level, world, index) for index in level.with_role(Role.FINISH))
        return min(goals, key=lambda goal: sights.distance(goal, world.players[0]))

    def ground(self, player: int = 0, within: float = NEAR) -> tuple[Ground, ...]:
        """The fixed solids and shelves near a player, nearest first."""
        robot = self._run.world.players[self._index(player)]
        return sights.ground_near(self._run.level, robot, arguments.as_distance(within, "within"))

    def things(self, player: int = 0, within: float = NEAR) -> tuple[Thing, ...]:
        """Everything else near a player that has not been taken or beaten, nearest first."""
        run, within = self._run, arguments.as_distance(within, "within")
        return sights.things_near(
            run.level, run.world, run.world.players[self._index(player)], within
        )

    def picture(self, width: int = 1672) -> pygame.Surface:
        """The stage as it is now, with the camera settled on the players."""
        import pygame

        from game.view.canvas import SurfaceCanvas
        from game.view.stage import SIZE, Stage

        run, scale = self._run, arguments.as_whole(width, "width", 16, 3840) / SIZE[0]
        if not self._stages:
            self._stages.append(Stage(self._loaded, run.world, run.feels, calm=True))
        stage = self._stages[0]
        stage.cut(run.world)
        stage.tick(run.world, (), run.feels)
        picture = pygame.Surface((width, round(SIZE[1] * scale)), 0, 32)
        stage.draw(SurfaceCanvas(picture, scale, SIZE))
        return picture

    def save_picture(self, path: Name, width: int = 1672) -> None:
        """Write `picture` in the format that the name ends with."""
        file = arguments.as_path(path, "path")
        if file.suffix.lower() not in (".png", ".jpg", ".jpeg", ".bmp"):
            raise InputError(file, "this is not a picture's name", "End it with .png.")
        check_not_source(file, self._loaded.files)
        write_picture(file, self.picture(width))

    def save_replay(self, path: Name) -> None:
        """Write everything played so far as a recording."""
        self._run.save(arguments.as_path(path, "path"))

    def _index(self, player: object) -> int:
        return arguments.as_whole(player, "player", 0, len(self._run.feels) - 1)
