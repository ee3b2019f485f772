"""The properties that make a tile or a tile object move, answer a robot, or give light.

They belong to the scenery alone, so a bad value only warns, and is taken as the default.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from game.errors import suggest
from game.sim.properties import Choice, Number, Property, Words
from game.tiled.document import MapObject, Properties, Tile
from game.tiled.geometry import Point

Rgb = tuple[int, int, int]
T = TypeVar("T")

MOTIONS = {
    "sway": 4, "spin": 1, "bob": 8, "breathe": 3, "drift": 40, "travel": 300, "rise": 300,
    "glow": 30,
}  # fmt: skip
"""Each, with its usual size."""
POKES = {
    "swing": "creak", "part": "rustle", "squash": "boing", "press": "note", "hop": "squeak",
    "spin": "whirr", "pop": "pop", "duck": "squeak", "play": "rattle", "hide": "squeak",
    "switch": "click", "stay": "chime",
}  # fmt: skip
"""Each, with its usual sound."""
TUNED = ("note", "chime", "pluck")
NOTES = 15
SOUNDS = (
    *TUNED, "bell", "rustle", "pop", "squeak", "boing", "creak", "clink", "clank", "drum", "whirr",
    "puff", "click", "purr", "chirp", "quack", "drip", "rattle", "tock", "toot",
)  # fmt: skip
THROWS = (
    "notes", "leaves", "petals", "dust", "drops", "bubbles", "sparkles", "feathers", "crumbs",
    "steam", "hearts", "confetti",
)  # fmt: skip
SPOTS = {
    "top": (0.5, 0.0), "bottom": (0.5, 1.0), "left": (0.0, 0.5), "right": (1.0, 0.5),
    "middle": (0.5, 0.5),
}  # fmt: skip
_MOUNTS = {"hangs": "top", "fixed": "middle"}
_SPOT = f"{', '.join(SPOTS)}, or `x,y` in the tile's picture"

LIFE: tuple[Property, ...] = (
    Choice("motion", ("none", *MOTIONS), "how it moves by itself; one or several", several=True),
    Number("motion_size", 0, -5000, 5000, "of the first motion; 0 is the usual"),
    Number("motion_seconds", 0, 0, 600, "one cycle, of at least 0.4; 0 is the usual"),
    Number("motion_phase", -1, -1, 1, "how much of a cycle is done at first; -1 goes by its place"),
    Words("pivot", f"what it turns and swells about: {_SPOT}"),
    Choice("poke", ("none", *POKES), "how it answers a robot"),
    Choice("poke_when", ("usual", "touch", "near", "land"), "what sets it off", enum="PokeWhen"),
    Number("poke_size", 1, 0, 4, "how strongly it answers"),
    Choice("sound", ("usual", "none", *SOUNDS), "what is heard when it is poked"),
    Number(
        "note", 0, 0, NOTES, f"the step of the scale, for {', '.join(TUNED)}; 0 goes by its place"
    ),
    Choice("throws", ("none", *THROWS), "what it throws in the air when it is poked"),
    Words("light", "the colour of the light that it gives"),
    Number("light_radius", 260, 1, 1000, "how far its light reaches"),
    Words("light_at", f"where its light comes from: {_SPOT}"),
)
COLOURS = ("light", "grade")
NAMES = frozenset(each.name for each in LIFE)


class Fault(NamedTuple):
    name: str
    typed: str
    mend: str


class Values:
    """Reads properties by their declarations, and notes the `faults` of those it cannot use."""

    def __init__(self, declared: tuple[Property, ...], typed: Properties) -> None:
        self._declared, self._typed = {each.name: each for each in declared}, typed
        self.faults: list[Fault] = []

    def number(self, name: str) -> float:
        declared = self._declared[name]
        assert isinstance(declared, Number)
        low, high = declared.low, declared.high

        def read(text: str) -> float | None:
            return float(text) if low <= float(text) <= high else None

        value = self._read(name, read, f"Use a number from {low:g} to {high:g}.")
        return declared.default if value is None else value

    def words(self, name: str) -> tuple[str, ...]:
        """The choices made, less the first on offer, which stands for making none."""
        declared, typed = self._declared[name], self._typed.get(name, "")
        assert isinstance(declared, Choice)
        words = re.split(r"[\s,]+", typed.lower()) if declared.several else [typed.lower()]
        words = list(filter(None, dict.fromkeys(words)))[: len(declared.choices)]
        for word in words:
            if word not in declared.choices:
                self.faults.append(Fault(name, word, suggest(word, declared.choices)))
        return tuple(word for word in words if word in declared.choices[1:])

    def word(self, name: str) -> str:
        return "".join(self.words(name))

    def colour(self, name: str) -> Rgb | None:
        """Tiled writes `#AARRGGBB`. The alpha is left out."""

        def read(text: str) -> Rgb | None:
            if not re.fullmatch(r"#?([0-9a-f]{2}){3,4}", text):
                return None
            red, green, blue = bytes.fromhex(text[-6:])
            return red, green, blue

        return self._read(name, read, 'Use a colour, such as "#ffd98c".')

    def spot(self, name: str, size: Point) -> Point | None:
        """A place in a picture of this size, from (0, 0) to (1, 1) if it is inside."""

        def read(text: str) -> Point | None:
            if text in SPOTS:
                return SPOTS[text]
            x, y = (float(part) / side for part, side in zip(text.split(","), size, strict=True))
            return (x, y) if abs(x) <= 100 and abs(y) <= 100 else None

        return self._read(name, read, f'Use {", ".join(SPOTS)}, or a place such as "40,12".')

    def _read(self, name: str, read: Callable[[str], T | None], mend: str) -> T | None:
        typed = self._typed.get(name, "")
        if typed.lower() in ("", "none"):
            return None
        try:
            value = read(typed.lower())
        except ValueError:
            value = None
        if value is None:
            self.faults.append(Fault(name, typed, mend))
        return value


class Glow(NamedTuple):
    """A light that a piece of scenery gives."""

    colour: Rgb
    radius: float
    at: Point


class Life(NamedTuple):
    """Lengths are in the map's pixels, and places in the picture from (0, 0) to (1, 1)."""

    motions: tuple[tuple[str, float], ...]
    """Each with its size."""
    seconds: float
    phase: float | None
    pivot: Point
    poke: str
    when: str
    strength: float
    sound: str
    note: int
    throws: str
    light: Glow | None
    faults: tuple[Fault, ...]

    @property
    def stirs(self) -> bool:
        return bool(self.motions or self.poke)


def life_of(tile: Tile | None, item: MapObject | None = None) -> Life | None:
    """That of a painted tile, or of an object, whose own properties overrule its tile's."""
    own, inherited = item.properties if item else {}, tile.properties if tile else {}
    if NAMES.isdisjoint(own) and NAMES.isdisjoint(inherited):
        return None
    return _life(tuple({**inherited, **own}.items()), tile.size if tile else (1, 1))


@lru_cache(maxsize=512)
def _life(entries: tuple[tuple[str, str], ...], size: Point) -> Life:
    typed = dict(entries)
    values = Values(LIFE, typed)
    motions, poke = values.words("motion"), values.word("poke")
    first, phase = values.number("motion_size"), values.number("motion_phase")
    spins, sound = "spin" in (*motions, poke), values.word("sound")
    held = "middle" if spins else _MOUNTS.get(typed.get("mount", "").lower(), "bottom")
    colour, radius = values.colour("light"), values.number("light_radius")
    source = values.spot("light_at", size) or SPOTS["middle"]
    return Life(
        motions=tuple((name, (not n and first) or MOTIONS[name]) for n, name in enumerate(motions)),
        seconds=max(values.number("motion_seconds") or (8 if "spin" in motions else 3), 0.4),
        phase=None if phase < 0 else phase,
        pivot=values.spot("pivot", size) or SPOTS[held],
        poke=poke,
        when=values.word("poke_when") or ("near" if poke in ("duck", "hide") else "touch"),
        strength=values.number("poke_size"),
        sound="" if sound == "none" else sound or POKES.get(poke, ""),
        note=round(values.number("note")),
        throws=values.word("throws"),
        light=Glow(colour, radius, source) if colour else None,
        faults=tuple(values.faults),
    )
