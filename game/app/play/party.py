"""Who is playing and with what feel, kept the same in the seats and in the run."""

from dataclasses import replace
from typing import cast

from game.app.app import App
from game.app.input.controls import KEYBOARD
from game.app.play.category import Category
from game.app.play.place import Place
from game.app.saves.profile import FeelName
from game.feels import load_feel
from game.replay import Recorder, Run
from game.sim.feel import Feel
from game.tiled import LoadedMap


class Party:
    """Feels come from the profile, or are the one `given` until a player picks their own."""

    def __init__(self, app: App, given: Feel | None = None) -> None:
        self._app = app
        self._given = dict.fromkeys((0, 1), given) if given else {}

    @property
    def feels(self) -> tuple[Feel, ...]:
        return tuple(self._feel_of(seat.robot) for seat in self._app.seats)

    @property
    def category(self) -> Category:
        help_ = self._app.profile.help
        names = {seat.robot: self._feel_of(seat.robot).name for seat in self._app.seats}
        return Category(tuple(sorted(names.items())), help_.speed, help_.no_harm)

    def begin(self, loaded: LoadedMap, place: Place) -> Recorder:
        """A new run of a level, for whoever is seated."""
        seats = self._app.seats
        swapped = seats[0].robot == 1
        feels = [self._feel_of(0), self._feel_of(1)] if swapped else self.feels
        run = Recorder(loaded.level, loaded.path, feels, **place._asdict())
        if swapped:  # whoever was left with the second robot keeps it: the first goes at once
            run.leave(0)
            if seats.full:
                run.join(feels[0])
        return run

    def choose_feel(self, player: int, name: str) -> None:
        robot = self._app.seats[player].robot
        self._given.pop(robot, None)
        self._app.profile.feels[robot] = cast(FeelName, name)

    def join(self, run: Run, device: int | None = None) -> None:
        """Add a player on `device` or, lacking one, on a spare pad or else the keyboard."""
        seats, devices = self._app.seats, self._app.devices
        if seats.full:
            return
        if device is None:
            if seats[0].device is None:
                seats.give(0, devices.last)
            spare = (pad for pad in devices.pads if seats.player_of(pad) is None)
            device = next(spare, KEYBOARD)
        seats.join(device)
        run.join(self.feels[1])
        self._app.sound.play("join")

    def leave(self, run: Run, player: int) -> None:
        if self._app.seats.full:
            self._app.seats.leave(player)
            run.leave(player)
            self._app.sound.play("leave")

    def toggle_keyboard(self, run: Run) -> None:
        """The join key: bring a second player in on the keyboard, or send that player away."""
        seats = self._app.seats
        if not seats.full:
            self.join(run, KEYBOARD)
        elif leavers := [n for n, seat in enumerate(seats) if seat.device in (KEYBOARD, None)]:
            self.leave(run, leavers[-1])

    def _feel_of(self, robot: int) -> Feel:
        profile = self._app.profile
        feel = self._given.get(robot) or load_feel(profile.feels[robot])
        return replace(feel, harmless=1) if profile.help.no_harm else feel
