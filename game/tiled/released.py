"""The classes and properties of the first release. Only a mistake in one of these is an error.

Every later name was once a maker's own, which drew at most a warning. A map that loaded must still
load, so a mistake in a later name only warns.
"""

_ON_A_PATH = ("path", "speed", "wait", "period", "phase")

FIRST_PROPERTIES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("solid", "shelf", "passable", "start", "goal", "checkpoint"), ()),
    **dict.fromkeys(("gem", "star", "spikes"), ()),
    **dict.fromkeys(("saw", "walker", "spiky", "mover", "parcel", "ring"), _ON_A_PATH),
    **dict.fromkeys(("key", "door"), ("lock",)),
    "sign": ("picture",),
    "flyer": (*_ON_A_PATH, "returns"),
    "hopper": ("path", "speed", "period", "phase", "hop"),
    "spring": ("power",),
    "crumble": ("holds", "returns"),
    "conveyor": ("speed",),
    "fan": ("direction", "reach", "power"),
    "map": ("title", "room", "idea", "scale"),
}

FIRST_CLASSES = FIRST_PROPERTIES.keys() - {"map"}

LAYER_NAMES = ("solid", "shelf", "spikes", "passable")
"""The names that give a layer a meaning when it has no class."""
