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
        self._taken = [0] * MOST_PLAYERS
        """Each robot's buttons on the last tick."""
        self._idle = 0

    def reset(self) -> None:
        """Begin a new run. Of what is held, only directions count."""
        self._taken = [0] * MOST_PLAYERS
        self.resume()

    def resume(self) -> None:
        """Carry on with what is held: any direction, and whatever the robot was already holding.

        So a held jump goes on rising, yet the press that closed a menu never becomes a jump.
        """
        self._latches = [ButtonLatch() for _ in range(MOST_PLAYERS)]
        ui = self._ui
        for control in ui.devices.held():
            action = ui.action_of(control)
            player = ui.seats.owner_of(control, action, ui.settings.bindings)
            kept = 0 if player is None else self._taken[ui.seats[player].robot]
            if action in DIRECTIONS or kept & BY_NAME.get(action, 0):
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
            player = seats.owner_of(control, action, self._ui.settings.bindings)
            if player is None:
                player = self._seat_new_device(control.device, action)
            if player is not None:
                self._latches[seats[player].robot].press(holder, BY_NAME[action])
            if control.device == KEYBOARD and not seats.split:
                seats.habits.note(scheme, action, control.name)
        return action

    def buttons(self) -> tuple[int, ...]:
        self._taken = held = [latch.take() for latch in self._latches]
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
