"""A screen that shows a reward, and so must not be skipped by a button that is being mashed."""

from game.app.destinations import Next
from game.app.input.controls import Command
from game.app.menu_scene import STEPS, MenuScene
from game.app.ui import Ui

QUIET_TICKS = 45
"""A press is meant if it comes this long after the last one on its device."""
LONGEST_WAIT = 420


class RewardScene(MenuScene):
    """Its buttons appear at `input_delay`, once the reward has been counted out."""

    longest_wait: float = LONGEST_WAIT
    """This long after the buttons appear, any press counts: some players never stop mashing."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._pressed_at: dict[int, int] = {}

    @property
    def shows_menu(self) -> bool:
        return self.age >= self.input_delay

    def is_mashed(self, command: Command) -> bool:
        """Whether this press is not meant. Asking counts as hearing it."""
        last = self._pressed_at.get(command.device, -QUIET_TICKS)
        mashed = self.age - last < QUIET_TICKS and self.age < self.input_delay + self.longest_wait
        if command.verb not in STEPS:
            self._pressed_at[command.device] = self.age
        return mashed

    def on_command(self, command: Command) -> Next:
        return None if self.is_mashed(command) else super().on_command(command)
