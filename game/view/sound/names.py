"""What there is to hear. The build makes files for these names, and the player asks for them."""

from game.paths import ASSETS, ROOMS

FOLDER = ASSETS / "sound"
TRACKS = ("title", *ROOMS)

# Simulation events that sound, each as the effect of the same name. Aids work unheard.
EVENTS = frozenset(
    [
        "jump",
        "land",
        "stomp",
        "hurt",
        "respawn",
        "gem",
        "checkpoint",
        "grab",
        "restart",
        "goal",
        "star",
        "key",
        "door",
        "spring",
        "crumble",
        "bump",
        "drop",
        "cable",
        "fling",
        "bubble",
        "pop",
    ]
)

# The notes of a run of gems, lowest first.
GEMS = tuple(f"gem-{note}" for note in range(1, 9))

# What the picture and the menus ask for by name.
CUES = frozenset(
    [
        "step",
        "skid",
        "move",
        "choose",
        "back",
        "deny",
        "pause",
        "resume",
        "join",
        "leave",
        "medal",
        "tally-1",
        "tally-2",
        "tally-3",
        "fanfare",
    ]
)

EFFECTS = (EVENTS - {"gem"}) | CUES | frozenset(GEMS)
