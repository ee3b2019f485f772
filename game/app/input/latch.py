"""Turns presses that come at any moment into one snapshot of buttons for each tick."""

from collections import defaultdict

from game.sim.buttons import LEFT, RIGHT

_MOST_WAITING = 4
"""Changes of one button that may queue for a tick each. More would be felt as lag."""


class ButtonLatch:
    """One player's buttons. Every press and release gets a tick to itself, however brief."""

    def __init__(self) -> None:
        self._holders: dict[str, int] = {}
        self._waiting: defaultdict[int, int] = defaultdict(int)
        self._buttons = 0
        self._later = RIGHT

    def press(self, control: str, button: int) -> None:
        if button not in self._holders.values():
            self._flip(button)
        self._holders[control] = button
        if button in (LEFT, RIGHT):
            self._later = button

    def release(self, control: str) -> None:
        """Let go of a control. One that was pressed before this latch was made is ignored."""
        button = self._holders.pop(control, 0)
        if button and button not in self._holders.values():
            self._flip(button)

    def take(self) -> int:
        """The buttons for the next tick. Of left and right together, the later press wins."""
        for button, changes in self._waiting.items():
            if changes:
                self._buttons ^= button
                self._waiting[button] -= 1
        if self._buttons & LEFT and self._buttons & RIGHT:
            return self._buttons & ~(LEFT | RIGHT) | self._later
        return self._buttons

    def _flip(self, button: int) -> None:
        self._waiting[button] += 1 if self._waiting[button] < _MOST_WAITING else -1
