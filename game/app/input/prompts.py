"""Chooses the picture of the very key or button that does something."""

from game.app.input.bindings import MOVES, Bindings, Scheme
from game.app.input.controls import KEYBOARD
from game.app.input.keyboard import Habits
from game.app.input.keys import legend
from game.app.input.seats import Seat
from game.view.canvas import Image
from game.view.ui.prompts import key_cap, pad_button
from game.words import lazy_in

ACTION_LABELS = {
    "left": ("left", lazy_in("action", "Left")),
    "right": ("right", lazy_in("action", "Right")),
    "up": ("up", lazy_in("action", "Up")),
    "down": ("down", lazy_in("action", "Down")),
    "jump": ("jump", lazy_in("action", "Jump")),
    "grab": ("grab", lazy_in("action", "Grab")),
    "restart": ("restart", lazy_in("action", "Restart")),
    "pause": ("pause", lazy_in("action", "Pause")),
    "show": ("ghost", lazy_in("action", "Show me")),
    "tow": ("tow", lazy_in("action", "Take me there")),
    "join": ("join", lazy_in("action", "Join or leave")),
    "overlay": ("lab", lazy_in("action", "Hitboxes")),
    "fullscreen": ("fullscreen", lazy_in("action", "Fullscreen")),
}
"""Each action's picture and name."""

_FIXED_KEYS = {"confirm": "space", "back": "escape", "pause": "escape"}
_FIXED_BUTTONS = {"confirm": "a", "back": "b", "pause": "start"}


def control_picture(scheme: Scheme, name: str, height: int = 56) -> Image:
    """A control as it looks on this keyboard, or on a pad."""
    return pad_button(name, height) if scheme == "pad" else key_cap(legend(name), height)


def control_for(action: str, seat: Seat, bindings: Bindings, habits: Habits) -> tuple[Scheme, str]:
    """The control to show someone in `seat` for an action, or for `confirm` or `back`."""
    schemes: tuple[Scheme, ...]
    if seat.device == KEYBOARD:
        if action in _FIXED_KEYS:
            return "shared", _FIXED_KEYS[action]
        if action in MOVES:
            return seat.half or habits.steering, habits.keys(seat.half, action, bindings)[0]
        schemes = ("shared",)
    elif action in _FIXED_BUTTONS:
        return "pad", _FIXED_BUTTONS[action]
    else:
        schemes = ("pad", "shared")
    return next((s, name) for s in schemes for name in bindings.controls(s, action))
