"""Which key or button does what."""

from collections.abc import Sequence
from string import ascii_lowercase, digits
from typing import Literal

from msgspec import Struct, field

from game.app.input.controls import KEYBOARD
from game.app.input.pads import BUTTONS

Scheme = Literal["left", "right", "shared", "pad"]
"""The keyboard's two halves, the keys that belong to neither, and every pad.

Someone alone at the keyboard has both halves.
"""

ControlsByAction = dict[str, list[str]]

DIRECTIONS = ("left", "right", "up", "down")
MOVES = (*DIRECTIONS, "jump", "grab", "restart")
"""The actions that reach the simulation."""

KEY_SCHEMES: tuple[Scheme, ...] = ("left", "right", "shared")
RESERVED = {"escape": "pause", "start": "pause"}
"""These pause whatever is bound, so there is always a way back to the menus."""

_DEFAULTS: dict[Scheme, dict[str, tuple[str, ...]]] = {
    "left": {
        "left": ("a",),
        "right": ("d",),
        "up": ("w",),
        "down": ("s",),
        "jump": ("space", "z"),
        "grab": ("x", "e"),
        "restart": ("r",),
    },
    "right": {
        "left": ("left",),
        "right": ("right",),
        "up": ("up",),
        "down": ("down",),
        "jump": ("k", "return"),
        "grab": ("l", "j"),
        "restart": ("backspace",),
    },
    "shared": {
        "pause": ("p",),
        "show": ("h",),
        "tow": ("g",),
        "join": ("2",),
        "overlay": ("f3",),
        "fullscreen": ("f11",),
    },
    "pad": {
        "left": ("dpleft", "leftx-"),
        "right": ("dpright", "leftx+"),
        "up": ("dpup", "lefty-"),
        "down": ("dpdown", "lefty+"),
        "jump": ("a", "b"),
        "grab": ("x", "righttrigger"),
        "restart": ("back",),
        "pause": ("start",),
        "show": ("y",),
        "tow": ("rightshoulder", "leftshoulder"),
    },
}
_SPARE_KEYS = (*ascii_lowercase, *digits, "f1", "f2", "f4")
_SPARE_BUTTONS = (*BUTTONS, "lefttrigger", "righttrigger", "rightx-", "rightx+", "righty-")
"""More of each than the other actions can hold between them."""
SLOTS = 2
"""How many controls one action can have."""

ACTIONS: dict[Scheme, tuple[str, ...]] = {
    scheme: tuple(table) for scheme, table in _DEFAULTS.items()
}


def _default(scheme: Scheme) -> ControlsByAction:
    return {action: list(names) for action, names in _DEFAULTS[scheme].items()}


class Bindings(Struct):
    """Every action always has a control, and no control has two actions."""

    left: ControlsByAction = field(default_factory=lambda: _default("left"))
    right: ControlsByAction = field(default_factory=lambda: _default("right"))
    shared: ControlsByAction = field(default_factory=lambda: _default("shared"))
    pad: ControlsByAction = field(default_factory=lambda: _default("pad"))

    def __post_init__(self) -> None:
        """Fill in what a saved file leaves out, and refuse one that breaks the rules."""
        for scheme, actions in ACTIONS.items():
            given, default = self._table(scheme), _default(scheme)
            tidy = {
                action: [name.strip().lower() for name in given.get(action, [])[:SLOTS]]
                or default[action]
                for action in actions
            }
            setattr(self, scheme, tidy)
        for family, spares in ((KEY_SCHEMES, _SPARE_KEYS), (("pad",), _SPARE_BUTTONS)):
            self._make_room(family, "tow", spares)
            names = self._names(family)
            if len(set(names)) < len(names):
                raise ValueError("one control is bound to two actions")

    def controls(self, scheme: Scheme, action: str) -> list[str]:
        """The controls bound to an action; prompts show the first."""
        return list(self._table(scheme).get(action, ()))

    def meaning(self, device: int, name: str) -> tuple[Scheme, str]:
        """The scheme and action of a control. The action is empty if it has none."""
        family: tuple[Scheme, ...] = KEY_SCHEMES if device == KEYBOARD else ("pad",)
        if name in RESERVED:
            return family[-1], RESERVED[name]
        for scheme in family:
            for action, names in self._table(scheme).items():
                if name in names:
                    return scheme, action
        return family[-1], ""

    def bind(self, scheme: Scheme, action: str, name: str, slot: int = 0) -> bool:
        """Put a control in one of an action's slots, and say whether that was allowed.

        An action that had the control and no other takes the one replaced. The answer is no
        if that would leave it with nothing, or if the control is reserved.
        """
        if RESERVED.get(name, action) != action:
            return False
        names = self._table(scheme)[action]
        replaced = names[slot : slot + 1]
        old_scheme, old_action = self.meaning(0 if scheme == "pad" else KEYBOARD, name)
        rival = self._table(old_scheme).get(old_action, [])
        if rival is names and name in names:
            if replaced:
                names[names.index(name)], names[slot] = names[slot], name
            return True
        if rival == [name]:
            if not replaced or replaced[0] in RESERVED:
                return False
            rival[:] = replaced
        elif name in rival:
            rival.remove(name)
        names[slot : slot + 1] = [name]
        return True

    def reset(self, scheme: Scheme) -> None:
        """Go back to the defaults for the pad, or for the whole keyboard."""
        for each in KEY_SCHEMES if scheme != "pad" else (scheme,):
            setattr(self, each, _default(each))

    def _make_room(self, family: tuple[Scheme, ...], action: str, spares: Sequence[str]) -> None:
        """A file older than an action may have given its defaults to others, who keep them."""
        table = self._table(family[-1])
        defaults, table[action] = table[action], []
        taken = {*self._names(family), *RESERVED}
        free = [name for name in defaults if name not in taken]
        table[action] = free or [next(name for name in spares if name not in taken)]

    def _names(self, family: tuple[Scheme, ...]) -> list[str]:
        return [name for each in family for held in self._table(each).values() for name in held]

    def _table(self, scheme: Scheme) -> ControlsByAction:
        table: ControlsByAction = getattr(self, scheme)
        return table
