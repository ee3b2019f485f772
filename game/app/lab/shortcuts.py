"""The lab's own keys and pad buttons. One that the player has bound to a move stays a move."""

from game.app.input.bindings import MOVES, Scheme
from game.app.input.controls import KEYBOARD, Control
from game.app.input.prompts import control_picture
from game.app.ui import Ui
from game.view.canvas import Image

SHORTCUTS: dict[str, tuple[str, str | None]] = {
    # The tool, its key, and its pad button if it has one.
    "back": ("comma", "leftshoulder"),
    "forward": ("period", "rightshoulder"),
    "slow": ("m", "lefttrigger"),
    "ghost": ("g", "leftstick"),
    "tune": ("tab", "y"),
    "fit": ("f", None),
    "test": ("t", "rightstick"),
    "leave": ("escape", None),
    "previous": ("leftbracket", "rightx-"),
    "next": ("rightbracket", "rightx+"),
}

TUNER_STEERS = frozenset(("left", "right", "up", "down", "dpleft", "dpright", "dpup", "dpdown"))
"""While the tuner is open these work it, and WASD or the stick still runs."""
_TUNER_KEY, _TUNER_BUTTON = "return", "x"


def tool_for(ui: Ui, control: Control) -> str | None:
    """The tool that a control is the shortcut to."""
    if control.name != "escape" and ui.action_of(control) in (*MOVES, "pause"):
        return None
    side = control.device != KEYBOARD
    return next((tool for tool, names in SHORTCUTS.items() if names[side] == control.name), None)


def presses_tuner(control: Control) -> bool:
    return control.name == (_TUNER_KEY if control.device == KEYBOARD else _TUNER_BUTTON)


def tuner_prompt(ui: Ui, height: int) -> Image:
    """A picture of the control that `presses_tuner`."""
    if ui.devices.last == KEYBOARD:
        return control_picture("shared", _TUNER_KEY, height)
    return control_picture("pad", _TUNER_BUTTON, height)


def running_prompts(ui: Ui, height: int) -> list[Image]:
    """Pictures of the controls that still run while the tuner has the arrows or the d-pad."""
    schemes: tuple[Scheme, ...] = ("left", "right") if ui.devices.last == KEYBOARD else ("pad",)
    return [
        control_picture(scheme, name, height)
        for scheme in schemes
        for way in ("left", "right")
        for name in ui.settings.bindings.controls(scheme, way)
        if name not in TUNER_STEERS
    ][:2]


def prompt_for(ui: Ui, tool: str, height: int) -> Image | None:
    """A picture of a tool's shortcut on the device used last, if it has one there."""
    device = ui.devices.last
    if tool == "pause" and device == KEYBOARD:  # Escape, which pauses a level, leaves the lab.
        keys = ui.settings.bindings.controls("shared", tool)
        return control_picture("shared", keys[0], height) if keys else None
    if tool in ("pause", "restart"):
        return ui.prompt(tool, height)
    name = SHORTCUTS[tool][device != KEYBOARD] if tool in SHORTCUTS else None
    if name is None or tool_for(ui, Control(device, name, True)) is None:
        return None
    return control_picture("shared" if device == KEYBOARD else "pad", name, height)
