"""Turns controls into menu commands: one step for a flick, repeats for a hold."""

from game.app.input.bindings import DIRECTIONS, Bindings
from game.app.input.controls import KEYBOARD, Command, Control, Verb

FIRST_REPEAT = 24
NEXT_REPEAT = 7
REBOUND = 5
"""For this many ticks a stick that was let go may still swing past its middle."""

_KEYS: dict[str, Verb] = {
    "left": "left",
    "right": "right",
    "up": "up",
    "down": "down",
    "return": "confirm",
    "kp_enter": "confirm",
    "space": "confirm",
    "escape": "back",
    "backspace": "back",
}
_PAD: dict[str, Verb] = {
    "dpleft": "left",
    "dpright": "right",
    "dpup": "up",
    "dpdown": "down",
    "leftx-": "left",
    "leftx+": "right",
    "lefty-": "up",
    "lefty+": "down",
    "a": "confirm",
    "b": "back",
    "start": "pause",
}
_BOUND: dict[str, Verb] = {
    "left": "left",
    "right": "right",
    "up": "up",
    "down": "down",
    "jump": "confirm",
    "pause": "pause",
}


class MenuInput:
    """The fixed controls above work whatever is bound; bound ones work where they do not clash."""

    def __init__(self) -> None:
        self._now = 0
        self._steering: tuple[Control, Verb] | None = None
        self._repeat_at = 0
        self._rebound: tuple[Control, int] | None = None

    def read(self, control: Control, bindings: Bindings) -> Command | None:
        if not control.down:
            self.release(control)
            return None
        fixed = _KEYS if control.device == KEYBOARD else _PAD
        _, action = bindings.meaning(control.device, control.name)
        verb = fixed.get(control.name) or _BOUND.get(action)
        if verb is None or self._is_same_flick(control):
            return None
        if verb in DIRECTIONS:
            self._steering = control, verb
            self._repeat_at = self._now + FIRST_REPEAT
        return Command(verb, control.device)

    def release(self, control: Control) -> None:
        if self._steering and self._steering[0] == control._replace(down=True):
            self._steering = None
            if _is_stick(control):
                opposite = control.name[:-1] + ("+" if control.name.endswith("-") else "-")
                self._rebound = Control(control.device, opposite, True), self._now + REBOUND

    def tick(self) -> Command | None:
        """The next step of a held direction, when one is due."""
        self._now += 1
        if self._steering is None or self._now < self._repeat_at:
            return None
        self._repeat_at = self._now + NEXT_REPEAT
        control, verb = self._steering
        return Command(verb, control.device, repeat=True)

    def stop(self) -> None:
        """Stop repeating: a direction held on one screen does not steer the next."""
        self._steering = None

    def _is_same_flick(self, control: Control) -> bool:
        """Whether this is only the slant of a pushed stick, or the rebound of a released one."""
        if not _is_stick(control):
            return False
        if self._steering:
            steering = self._steering[0]
            return steering.device == control.device and _is_stick(steering)
        return bool(self._rebound and self._rebound[0] == control and self._now < self._rebound[1])


def _is_stick(control: Control) -> bool:
    return control.device != KEYBOARD and control.name.endswith(("-", "+"))
