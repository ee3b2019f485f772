"""Sends each key and button to the player who holds it."""

from collections.abc import Callable

from game.app.input.bindings import DIRECTIONS
from game.app.input.controls import KEYBOARD, Control
from game.app.input.latch import ButtonLatch
from game.app.ui import Ui
from game.sim.buttons import BY_NAME
from game.sim.party import MOST_PLAYERS

IDLE_TICKS = 180
"""After this many ticks untouched, a lone player's device counts as put down."""


class PlayerInput:
    """Feed it controls with `hear`, and take everyone's `buttons` once a tick.

    A device that nobody holds goes to a player who has none. Otherwise its jump button asks to
    `join`, and steering with it takes over from a lone player who has put their own down.
    With no `join`, any device simply plays the one robot.
    """

    def __init__(self, ui: Ui, join: Callable[[int], None] | None = None) -> None:
        self._ui = ui
        self._join = join
        self._latches = [ButtonLatch() for _ in range(MOST_PLAYERS)]
        self._idle = 0

    def reset(self) -> None:
        """Forget every press, so that the one which closed a menu never becomes a jump.

        Directions that are still held go on working.
        """
        self._latches = [ButtonLatch() for _ in range(MOST_PLAYERS)]
        for control in self._ui.devices.held():
            if self._ui.action_of(control) in DIRECTIONS:
                self.hear(control)

    def hear(self, control: Control) -> str:
        """Take note of a control, and return the action that it is bound to, if it went down."""
        holder = f"{control.device} {control.name}"
        if not control.down:
            for latch in self._latches:  # it may have changed hands since it went down
                latch.release(holder)
            return ""
        seats = self._ui.seats
        scheme, action = self._ui.settings.bindings.meaning(control.device, control.name)
        if action in BY_NAME:
            player = seats.player_of(control.device, scheme)
            if player is None:
                player = self._seat_new_device(control.device, action)
            if player is not None:
                self._latches[seats[player].robot].press(holder, BY_NAME[action])
            if control.device == KEYBOARD and action in DIRECTIONS:
                seats.steering_half = scheme
        return action

    def buttons(self) -> tuple[int, ...]:
        held = [latch.take() for latch in self._latches]
        self._idle = 0 if any(held) else self._idle + 1
        return tuple(held[seat.robot] for seat in self._ui.seats)

    def _seat_new_device(self, device: int, action: str) -> int | None:
        seats = self._ui.seats
        player = seats.vacant()
        if player is None and not seats.full:
            put_down = self._idle >= IDLE_TICKS and not seats.together
            if action == "jump" and self._join:
                self._join(device)
            elif not self._join or (action in DIRECTIONS and put_down):
                player = 0
        if player is not None:
            seats.give(player, device)
        return player
