"""The scripts. A room's are the `SCRIPTS` of the module that has its name."""

from importlib import import_module
from importlib.util import find_spec

from game.view.story.script import Script


def scripts_of(room: str) -> tuple[Script, ...]:
    """In the order that they are shown. A room need have none."""
    name = f"{__name__}.{room}"
    return getattr(import_module(name), "SCRIPTS", ()) if find_spec(name) else ()
