"""Who is playing and with what feel, kept the same in the seats and in the run."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import cast

from game.app.input.controls import KEYBOARD
from game.app.play.category import Category
from game.app.play.spawn import Spawn
from game.app.saves.profile import Profile
from game.app.ui import Ui
from game.errors import InputError
from game.feels import OFFERED_FEELS, FeelName, load_feel, saved_feels
from game.replay import Recorder, Run
from game.sim.feel import Feel
from game.sim.party import MOST_PLAYERS
from game.tiled import LoadedMap


class Party:
    """Feels come from the profile, or are the one `given` until a player picks their own."""

    def __init__(self, ui: Ui, profile: Profile, given: Feel | None = None) -> None:
        self._ui = ui
        self._profile = profile
        self._given = dict.fromkeys(range(MOST_PLAYERS), given) if given else {}
        self._level_feel = given

    @property
    def feels(self) -> tuple[Feel, ...]:
        return tuple(self._feel_of(seat.robot) for seat in self._ui.seats)

    @property
    def category(self) -> Category:
        help_ = self._profile.help
        names = {seat.robot: self._feel_of(seat.robot).name for seat in self._ui.seats}
        return Category(tuple(sorted(names.items())), help_.speed, help_.no_harm)

    def begin(self, loaded: LoadedMap, spawn: Spawn) -> Recorder:
        """A new run of a level, for whoever is seated."""
        seated = [seat.robot for seat in self._ui.seats]
        playing = list(range(max(seated) + 1))
        feels = [self._feel_of(robot) for robot in playing]
        run = Recorder(loaded.level, loaded.path, feels, **spawn._asdict())
        # A run begins with its robots in order, but players keep theirs as others come and go.
        # So from the first that is out of order, each robot leaves and joins again at the end.
        in_order = next(
            (n for n in range(1, len(seated)) if seated[n] < seated[n - 1]), len(seated)
        )
        for robot in seated[in_order:]:
            run.leave(playing.index(robot))
            run.join(feels[robot])
            playing.remove(robot)
            playing.append(robot)
        for player in reversed(range(len(playing))):
            if playing[player] not in seated:
                run.leave(player)
        return run

    def choose_feel(self, player: int, name: str) -> None:
        robot = self._ui.seats[player].robot
        self._given.pop(robot, None)
        if name in OFFERED_FEELS:
            self._profile.feels[robot] = cast(FeelName, name)
            self._profile.own_feels.pop(robot, None)
        elif self._level_feel and name == self._level_feel.name:
            self._given[robot] = self._level_feel
        else:
            self._profile.own_feels[robot] = name

    def own_feels(self) -> list[str]:
        """Those that can be chosen besides the usual three: the given one, and the lab's."""
        names = [*([self._level_feel.name] if self._level_feel else []), *self._saved]
        return [name for name in dict.fromkeys(names) if name not in OFFERED_FEELS]

    @cached_property
    def _saved(self) -> dict[str, Feel]:
        feels = {}
        for name, path in saved_feels().items():
            with suppress(InputError):  # `leeway lab --feel NAME` says what is wrong with it.
                feels[name] = load_feel(path)
        return feels

    def join(self, run: Run, device: int | None = None) -> None:
        """Add a player on `device` or, lacking one, on a spare pad or else the keyboard."""
        seats, devices = self._ui.seats, self._ui.devices
        if seats.full:
            return
        if device is None:
            if seats[0].device is None:
                seats.give(0, devices.last)
            device = next(iter(self._ui.spare_pads), KEYBOARD)
        seats.join(device)
        run.join(self.feels[-1])
        self._ui.sound.play("join")

    def leave(self, run: Run, player: int) -> None:
        if self._ui.seats.together:
            self._ui.seats.leave(player)
            run.leave(player)
            self._ui.sound.play("leave")

    def toggle_keyboard(self, run: Run) -> None:
        """The join key: bring another player in on the keyboard, or send that player away."""
        seats = self._ui.seats
        if not (seats.full or any(seat.half for seat in seats)):
            self.join(run, KEYBOARD)
        elif leavers := [n for n, seat in enumerate(seats) if seat.device in (KEYBOARD, None)]:
            self.leave(run, leavers[-1])

    def _feel_of(self, robot: int) -> Feel:
        profile = self._profile
        own = self._saved.get(profile.own_feels[robot]) if robot in profile.own_feels else None
        feel = self._given.get(robot) or own or load_feel(profile.feels[robot])
        return replace(feel, harmless=1) if profile.help.no_harm else feel
