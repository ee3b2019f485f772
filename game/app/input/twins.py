"""Steam and DS4Windows can show one pad twice. This makes the two count as one."""

from dataclasses import dataclass, field

from game.app.input.controls import Control

ECHO = 0.06
"""Seconds within which a twin repeats a button."""
SLOW_ECHO = 0.25
"""The same for a stick or trigger, to which the two may give different dead zones."""


@dataclass
class _Press:
    """A control that went down lately, and the other pads on which it did."""

    control: Control
    at: float
    echoes: set[int] = field(default_factory=set)
    released_at: float | None = None

    @property
    def is_button(self) -> bool:
        return not self.control.name.endswith(("-", "+", "trigger"))


class Twins:
    """Mutes a pad that has only ever repeated another.

    Two people may happen to begin with the same press. The first button that only one of them
    presses tells their pads apart for good, and is heard, a moment late if it was muted.
    """

    def __init__(self) -> None:
        self._now = 0.0
        self._pads: set[int] = set()
        self._original: dict[int, int] = {}
        """For each twin, the pad that speaks for it."""
        self._confirmed: set[int] = set()
        """The twins that have repeated a button, and not merely a stick."""
        self._apart: set[frozenset[int]] = set()
        self._recent: list[_Press] = []
        self._muted: list[Control] = []
        """What twins are holding."""

    def __contains__(self, device: int) -> bool:
        return device in self._original

    def plug(self, device: int) -> None:
        self._pads.add(device)

    def unplug(self, device: int) -> None:
        """Forget a pad. Its twin, if that stays, speaks for itself from its next press."""
        self._pads.discard(device)
        self._recent = [press for press in self._recent if press.control.device != device]
        for twin, original in list(self._original.items()):
            if device in (twin, original):
                self._separate(twin)

    def hear(self, control: Control) -> bool:
        """Take note of a pad's control, and say whether the game should hear it too."""
        pressed = control._replace(down=True)
        if control.down:
            self._note_press(control)
        else:
            for press in self._recent:
                if press.control == pressed and press.released_at is None:
                    press.released_at = self._now
        if control.down and control.device in self:
            self._muted.append(control)
        elif pressed in self._muted:
            self._muted.remove(pressed)
        else:
            return True
        return False

    def advance(self, seconds: float) -> list[Control]:
        """Let time pass, and return the controls that were muted by mistake."""
        self._now += seconds
        due = [p for p in self._recent if self._now - p.at > (ECHO if p.is_button else SLOW_ECHO)]
        late = []
        for press in due:
            self._recent.remove(press)
            device = press.control.device
            alone = self._pads - press.echoes - {device}
            if press.is_button:
                self._apart.update(frozenset((device, other)) for other in alone)
            for twin, original in list(self._original.items()):
                differ = device in (twin, original) and not alone.isdisjoint((twin, original))
                if differ and (press.is_button or twin not in self._confirmed):
                    held = self._separate(twin)
                    if device == twin and press.control not in held:  # it was only a tap
                        late += [press.control, press.control._replace(down=False)]
                    late += held
        return late

    def _note_press(self, control: Control) -> None:
        press, device = _Press(control, self._now), control.device
        for earlier in self._recent:
            other = earlier.control.device
            if not self._repeats(control, earlier):
                continue
            earlier.echoes.add(device)
            press.echoes.add(other)
            if other not in self and device not in (*self._original, *self._original.values()):
                self._original[device] = other
            if press.is_button:
                self._confirmed |= {device, other} & self._original.keys()
        self._recent.append(press)

    def _repeats(self, control: Control, earlier: _Press) -> bool:
        pair = frozenset((control.device, earlier.control.device))
        overlap = earlier.released_at in (None, self._now)
        same = control.name == earlier.control.name
        return same and overlap and len(pair) == 2 and pair not in self._apart

    def _separate(self, twin: int) -> list[Control]:
        """Let a pad speak for itself, and return what it is holding."""
        del self._original[twin]
        self._confirmed.discard(twin)
        held = [control for control in self._muted if control.device == twin]
        self._muted = [control for control in self._muted if control.device != twin]
        return held
