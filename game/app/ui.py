"""What every screen needs in order to hear the players and answer them."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.app.input.controls import Control
from game.app.input.devices import Devices
from game.app.input.prompts import control_for, control_picture
from game.app.input.seats import Seat, Seats
from game.app.notices import Notices
from game.app.saves.settings import Settings
from game.view.canvas import Image
from game.view.robots.outfit import Outfit
from game.view.sound import Sound


@dataclass
class Ui:
    """The services that all scenes share. It knows no scene, window, profile or level."""

    settings: Settings
    sound: Sound
    notices: Notices
    devices: Devices
    outfit: Callable[[int], Outfit]
    """What a robot wears."""
    seats: Seats = field(default_factory=Seats)
    ticks: int = 0
    """Since launch."""
    alpha: float = 1
    """How far through the last tick the frame being drawn is."""

    def action_of(self, control: Control) -> str:
        """The action that a control is bound to, or the empty string."""
        return self.settings.bindings.meaning(control.device, control.name)[1]

    @property
    def spare_pads(self) -> list[int]:
        """Those that no player holds."""
        return [pad for pad in self.devices.distinct_pads if self.seats.player_of(pad) is None]

    def prompt(self, action: str, height: int = 56, player: int | None = None) -> Image:
        """A picture of the control for an action, `confirm` or `back`.

        It is on the given player's device, or else on the one used last.
        """
        seat = Seat() if player is None or player >= len(self.seats) else self.seats[player]
        if seat.device is None:
            seat = Seat(self.devices.last)
        control = control_for(action, seat, self.settings.bindings, self.seats.habits)
        return control_picture(*control, height)
