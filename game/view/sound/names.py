"""What there is to hear. The build makes files for these names, and the player asks for them."""

from pathlib import Path

from game.paths import ASSETS, FINALE, ROOM_PIECES, ROOMS

FOLDER = ASSETS / "sound"
RATE = 44_100
TRACKS = ("title", *ROOMS)
"""The pieces that have a set of effects in their key."""
STORY_PIECES = ("lullaby", "mischief", "friends")
PIECES = {
    "title": "title",
    **ROOM_PIECES,
    FINALE: "attic",
    **dict.fromkeys(STORY_PIECES, "title"),
}
"""Every piece of music, with the track whose effects are in tune with it."""
TONICS = {
    "title": 5, "playroom": 0, "kitchen": -2, "bathroom": -3, "cellar": -2,
    "greenhouse": 2, "attic": -5,
}  # fmt: skip
"""Semitones from C to each track's major scale, which for a minor key is its relative's."""

# The loops that run in step with a level's piece, unheard until the play calls for them.
MOODS = ("water", "secret")
PHASES = ("drive", "descant")
AIRS = (*ROOMS, "rain")

# The notes of a run of gems, lowest first.
GEMS = tuple(f"gem-{note}" for note in range(1, 9))

# What the picture, the menus, the results screen and the story ask for by name.
ACTING = ("step", "step-ice", "skid", "rung", "paddle", "scrape", "slip", "whirr", "firefly")
MENUS = ("move", "choose", "back", "deny", "pause", "resume", "join", "leave")
RESULTS = ("tally-1", "tally-2", "tally-3", "medal", "fanfare")
REWARDS = ("buy", "wear", "zoom", "lights")
STORY = (
    "magpie", "flap", "sob", "chirp", "cuckoo", "squeak", "yawn", "twinkle", "lights-off",
    "lights-on", "tumble", "hug",
)  # fmt: skip
BOSS_CALLS = ("wake", "warn", "attack", "hit", "flee", "friend")
"""What each boss has a voice for."""


def effect_names() -> set[str]:
    """All that must be built. An event but `gem` sounds as the effect of its name; aids do not."""
    from game.sim.events import EVENTS  # not at launch: these bring in every toy
    from game.sim.toys import TOYS
    from game.sim.toys.boss import Boss
    from game.tiled.life import SOUNDS, TUNED

    props = (f"prop-{sound}" for sound in (*SOUNDS, "secret") if sound not in TUNED)
    calls = (f"{toy.name}-{call}" for toy in TOYS if issubclass(toy, Boss) for call in BOSS_CALLS)
    asked = *GEMS, *ACTING, *MENUS, *RESULTS, *REWARDS, *STORY
    return {*(EVENTS.keys() - {"gem"}), *asked, *props, *calls}


def music_file(piece: str | Path) -> Path:
    """The file of one of `PIECES`, or a maker's own."""
    return piece if isinstance(piece, Path) else FOLDER / "music" / f"{piece}.ogg"


def layer_files(piece: str | Path | None) -> dict[str, Path]:
    """The loops that go with a piece. A menu's, a scene's and a maker's own have none."""
    layers = (*MOODS, *PHASES) if piece == FINALE else MOODS if piece in ROOM_PIECES else ()
    return {layer: FOLDER / "layers" / f"{piece}.{layer}.ogg" for layer in layers}


def air_file(air: str) -> Path:
    return FOLDER / "air" / f"{air}.ogg"
