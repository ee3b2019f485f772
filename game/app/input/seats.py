"""Who holds what: which keys or pad each player has."""

from collections.abc import Iterator
from typing import NamedTuple

from game.app.input.bindings import Bindings, Scheme
from game.app.input.controls import KEYBOARD, Control
from game.app.input.keyboard import Habits, other_half
from game.sim.party import MOST_PLAYERS


class Seat(NamedTuple):
    """A pad, the keyboard, or (with `half`) one side of it. No device means up for grabs."""

    device: int | None = None
    half: Scheme | None = None
    robot: int = 0
    """Which robot, and so which of the profile's feels. It stays when another player leaves."""


class Seats:
    """One seat for each player, in the simulation's order. They last from level to level."""

    def __init__(self) -> None:
        self._seats = [Seat()]
        self.habits = Habits()

    def __len__(self) -> int:
        return len(self._seats)

    def __getitem__(self, player: int) -> Seat:
        return self._seats[player]

    def __iter__(self) -> Iterator[Seat]:
        return iter(self._seats)

    @property
    def full(self) -> bool:
        return len(self._seats) == MOST_PLAYERS

    @property
    def together(self) -> bool:
        """Whether more than one is playing."""
        return len(self._seats) > 1

    @property
    def split(self) -> bool:
        """Whether two share the keyboard."""
        return any(seat.half for seat in self._seats)

    @property
    def free_robot(self) -> int:
        """The robot that the next player to join will have."""
        return min(set(range(MOST_PLAYERS)) - {seat.robot for seat in self._seats})

    def player_of(self, device: int) -> int | None:
        """The first player, counted from 0, who holds this device."""
        return next((n for n, seat in enumerate(self._seats) if seat.device == device), None)

    def owner_of(self, control: Control, action: str, bindings: Bindings) -> int | None:
        """The player whose key or button this is, given the move that it is bound to."""
        for player, seat in enumerate(self._seats):
            if seat.device == control.device and (
                not seat.half or control.name in self.habits.keys(seat.half, action, bindings)
            ):
                return player
        return None

    def vacant(self) -> int | None:
        """The first player who has nothing to play with."""
        return next((n for n, seat in enumerate(self._seats) if seat.device is None), None)

    def give(self, player: int, device: int | None) -> None:
        self._seats[player] = Seat(device, robot=self._seats[player].robot)

    def join(self, device: int) -> None:
        """Seat another player. If someone has the whole keyboard too, they take a side each."""
        guest = Seat(device, robot=self.free_robot)
        host = self.player_of(device)
        if device == KEYBOARD and host is None:
            host = self.vacant()
        if host is not None and device == KEYBOARD and not self._seats[host].half:
            self._seats[host] = Seat(KEYBOARD, self.habits.steering, self._seats[host].robot)
            guest = guest._replace(half=other_half(self.habits.steering))
        elif host is not None:
            guest = guest._replace(device=None)
        self._seats.append(guest)

    def leave(self, player: int) -> None:
        """Later players move up. Whoever shared the leaver's device gets the whole of it."""
        device, half, _ = self._seats.pop(player)
        if half and half == self.habits.steering:
            self.habits = Habits(other_half(half))
        for other, seat in enumerate(self._seats):
            if seat.device == device or not self.together:
                self.give(other, seat.device)

    def unplug(self, device: int) -> None:
        if (player := self.player_of(device)) is not None:
            self.give(player, None)
