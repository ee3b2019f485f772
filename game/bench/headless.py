"""The real game with throwaway saves, two simulated players at its keyboard, and more on pads."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.app.app import App
from game.app.input.controls import KEYBOARD, Control
from game.app.input.keys import scancode_of
from game.app.input.seats import Seat
from game.app.loop import collect_garbage
from game.app.saves.folders import Folders
from game.errors import InputError
from game.sim.buttons import names
from game.sim.party import MOST_PLAYERS
from game.sim.units import TICKS_PER_SECOND

_FIRST_PAD = 1_000_000
"""No real pad has this number."""


class HeadlessGame:
    """Input goes in as SDL's key events, and each frame is the loop's, less its wait and flip.

    There are no pads to send events, so a third and a fourth player's presses go to the screen.
    """

    def __init__(self, home: Path, players: int) -> None:
        self.app = App(Folders(home, home))
        self.app.settings.timer = True
        self.app.seats.join(KEYBOARD)
        for pad in range(players - 2):
            self.app.seats.join(_FIRST_PAD + pad)
        self._held = [0] * players

    def enter(self, path: Path) -> None:
        """Open a level as the map of the house does, with everyone on standard."""
        app = self.app
        self.hold([0] * len(self._held))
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
        for player, (seat, now) in enumerate(zip(self.app.seats, buttons, strict=True)):
            before, self._held[player] = self._held[player], now
            for down, changed in ((False, before & ~now), (True, now & ~before)):
                for action in names(changed):
                    self._press(seat, action, down)

    def _press(self, seat: Seat, action: str, down: bool) -> None:
        app, bindings = self.app, self.app.settings.bindings
        if seat.half:
            key = scancode_of(app.seats.habits.keys(seat.half, action, bindings)[0])
            pygame.event.post(pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, scancode=key))
        elif seat.device is not None:
            button = bindings.controls("pad", action)[0]
            app.scenes.top.on_control(Control(seat.device, button, down))

    def tick(self) -> None:
        self.app.update(1 / TICKS_PER_SECOND)

    def frame(self) -> None:
        self.tick()
        self.app.draw()


@contextmanager
def headless_game(players: int = 2) -> Iterator[HeadlessGame]:
    with TemporaryDirectory() as home:
        game = HeadlessGame(Path(home), players)
        try:
            yield game
        finally:
            game.app.close()
