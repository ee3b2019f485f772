"""The real game with throwaway saves, and two simulated players at its keyboard."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.app.app import App
from game.app.input.controls import KEYBOARD
from game.app.input.keys import scancode_of
from game.app.loop import collect_garbage
from game.app.saves.folders import Folders
from game.errors import InputError
from game.sim.buttons import names
from game.sim.party import MOST_PLAYERS
from game.sim.units import TICKS_PER_SECOND


class HeadlessGame:
    """Input goes in as SDL's key events, and each frame is the loop's, less its wait and flip."""

    def __init__(self, home: Path) -> None:
        self.app = App(Folders(home, home))
        self.app.settings.timer = True
        self.app.seats.join(KEYBOARD)
        self._held = [0, 0]

    def enter(self, path: Path) -> None:
        """Open a level as the map of the house does, with both players on standard."""
        app = self.app
        self.hold((0, 0))
        app.update(0)
        app.profile.feels[:] = ["standard"] * MOST_PLAYERS
        if path not in (entry.path for entry in app.campaign.levels):
            app.campaign.set_levels([path])
        entry = next(entry for entry in app.campaign.levels if entry.path == path)
        if not app.router.open_level(entry):
            raise InputError(path, "it cannot be played", "Run `leeway check` on it.")
        self.arrive()

    def arrive(self) -> None:
        """Draw a new screen's first frame, and tidy up after it as the loop does."""
        self.app.draw()
        collect_garbage()

    def hold(self, buttons: Sequence[int]) -> None:
        """Press and release keys until each player holds just these buttons."""
        habits = self.app.seats.habits
        for player, (seat, now) in enumerate(zip(self.app.seats, buttons, strict=True)):
            before, self._held[player] = self._held[player], now
            for kind, changed in ((pygame.KEYUP, before & ~now), (pygame.KEYDOWN, now & ~before)):
                for action in names(changed):
                    key = habits.keys(seat.half, action, self.app.settings.bindings)[0]
                    pygame.event.post(pygame.Event(kind, scancode=scancode_of(key)))

    def tick(self) -> None:
        self.app.update(1 / TICKS_PER_SECOND)

    def frame(self) -> None:
        self.tick()
        self.app.draw()


@contextmanager
def headless_game() -> Iterator[HeadlessGame]:
    with TemporaryDirectory() as home:
        game = HeadlessGame(Path(home))
        try:
            yield game
        finally:
            game.app.close()
