"""Who holds what: which keys or pad each player has."""

from typing import NamedTuple

from game.app.input.bindings import Scheme
from game.app.input.controls import KEYBOARD

MOST_PLAYERS = 2


class Seat(NamedTuple):
    """A pad, the keyboard, or (with `half`) one side of it. No device means up for grabs."""

    device: int | None = None
    half: Scheme | None = None


class Seats:
    """One seat for each player, in the simulation's order. They last from level to level."""

    def __init__(self) -> None:
        self._seats = [Seat()]
        self.steering_half: Scheme = "right"
        """The side of the keyboard last steered with, which its player keeps when it is split."""

    def __len__(self) -> int:
        return len(self._seats)

    def __getitem__(self, player: int) -> Seat:
        return self._seats[player]

    @property
    def full(self) -> bool:
        return len(self._seats) == MOST_PLAYERS

    def player_of(self, device: int, scheme: Scheme | None = None) -> int | None:
        """The player, counted from 0, who holds this device or this side of the keyboard."""
        for player, seat in enumerate(self._seats):
            if seat.device == device and (scheme is None or seat.half in (None, scheme)):
                return player
        return None

    def vacant(self) -> int | None:
        """The first player who has nothing to play with."""
        return next((n for n, seat in enumerate(self._seats) if seat.device is None), None)

    def give(self, player: int, device: int | None) -> None:
        self._seats[player] = Seat(device)

    def join(self, device: int) -> None:
        """Seat a second player. If the first has the keyboard too, they take a side each."""
        if device == KEYBOARD and self._seats[0].device in (KEYBOARD, None):
            other: Scheme = "left" if self.steering_half == "right" else "right"
            self._seats = [Seat(KEYBOARD, self.steering_half), Seat(KEYBOARD, other)]
        else:
            self._seats.append(Seat(None if self._seats[0].device == device else device))

    def leave(self, player: int) -> None:
        """Whoever stays becomes the first player, with the whole of their device."""
        del self._seats[player]
        self._seats = [Seat(seat.device) for seat in self._seats]

    def unplug(self, device: int) -> None:
        self._seats = [Seat() if seat.device == device else seat for seat in self._seats]
