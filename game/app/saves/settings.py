"""The options, which all profiles share."""

from typing import Annotated

from msgspec import Meta, field

from game.app.input.bindings import Bindings
from game.app.saves.save_file import Saved

PROFILES = 3
DEAD_ZONES = (10, 80)

Percent = Annotated[int, Meta(ge=0, le=100)]


class Settings(Saved):
    music: Percent = 80
    effects: Percent = 80
    fullscreen: bool = False
    reduced_motion: bool = False
    rumble: bool = True
    dead_zone: Annotated[int, Meta(ge=DEAD_ZONES[0], le=DEAD_ZONES[1])] = 30
    """How far a stick must move to count, in per cent."""
    timer: bool = True
    ghost: bool = True
    """Whether the best run plays alongside."""
    aid_counts: bool = False
    """Whether the results screen says how often each aid saved you."""
    language: str = ""
    """A code such as `pl`. None, or one that the game lacks, means the system's."""
    profile: Annotated[int, Meta(ge=0, lt=PROFILES)] = 0
    bindings: Bindings = field(default_factory=Bindings)
