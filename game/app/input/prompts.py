"""Chooses the picture of the very key or button that does something."""

from game.app.input.bindings import MOVES, Bindings, Scheme
from game.app.input.controls import KEYBOARD
from game.app.input.keyboard import Habits
from game.app.input.keys import legend
from game.app.input.seats import Seat
from game.view.canvas import Image
from game.view.ui.prompts import key_cap, pad_button

ACTION_LABELS = {
    "left": ("left", "Left"),
    "right": ("right", "Right"),
    "up": ("up", "Up"),
    "down": ("down", "Down"),
    "jump": ("jump", "Jump"),
    "grab": ("grab", "Grab"),
    "restart": ("restart", "Restart"),
    "pause": ("pause", "Pause"),
    "show": ("ghost", "Show me"),
    "tow": ("tow", "Take me there"),
    "join": ("join", "Join or leave"),
    "overlay": ("lab", "Hitboxes"),
    "fullscreen": ("fullscreen", "Fullscreen"),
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
