"""A screen that shows a reward, and so must not be skipped by a button that is being mashed."""

from game.app.destinations import Next
from game.app.input.controls import Command
from game.app.menu_scene import STEPS, MenuScene
from game.app.ui import Ui

QUIET_TICKS = 45
"""A press is meant if it comes this long after the last one on its device."""
LONGEST_WAIT = 420
"""This long after the buttons appear, any press counts: some players never stop mashing."""


class RewardScene(MenuScene):
    """Its buttons appear at `input_delay`, once the reward has been counted out."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._pressed_at: dict[int, int] = {}

    @property
    def shows_menu(self) -> bool:
        return self.age >= self.input_delay

    def on_command(self, command: Command) -> Next:
        last = self._pressed_at.get(command.device, -QUIET_TICKS)
        mashed = self.age - last < QUIET_TICKS and self.age < self.input_delay + LONGEST_WAIT
        if command.verb not in STEPS:
            self._pressed_at[command.device] = self.age
        return None if mashed else super().on_command(command)
