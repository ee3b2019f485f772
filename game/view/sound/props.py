"""The effect that each of the living scenery's sounds is played with."""

from game.tiled.life import TUNED
from game.view.sound.names import GEMS

_EFFECTS = {
    "secret": "checkpoint", "bell": "tally-1", "rustle": "scrape", "pop": "pop", "squeak": "notice",
    "boing": "rebound", "creak": "slip", "clink": "rung", "clank": "knock", "drum": "thud",
    "whirr": "whirr", "puff": "glide", "click": "switch", "purr": "push", "chirp": "firefly",
    "quack": "notice", "drip": "paddle", "rattle": "wind_up", "tock": "knock", "toot": "notice",
}  # fmt: skip


def effect_for(sound: str, note: int) -> str:
    return GEMS[(note - 1) % len(GEMS)] if sound in TUNED else _EFFECTS[sound]
