"""The sign. It does nothing."""

from dataclasses import dataclass

from game.sim.properties import choice
from game.sim.toy import Toy

PICTURES = (
    "right", "left", "up", "down", "jump", "hold-jump", "grab", "drop", "stomp", "danger", "star",
    "key", "slope", "ice", "climb", "swim", "dive", "push", "recall", "switch", "plate", "break",
    "warp", "cork", "wall-jump", "glide", "dash", "dodge", "kick", "wait", "shark", "spring",
    "ride", "machine", "fan", "current", "blink",
)  # fmt: skip


@dataclass(frozen=True)
class Sign(Toy):
    name = "sign"
    about = "A picture that teaches"
    size = 112, 140
    stands = True

    picture: str = choice(PICTURES, "what it shows")

    def facts(self) -> None:
        return None
