"""Checks what a program passes in, so that a wrong argument is an `InputError` that names it."""

from collections.abc import Mapping, Sequence
from numbers import Integral, Real
from os import PathLike, fspath
from pathlib import Path
from reprlib import repr as brief

from game.errors import InputError, suggest
from game.feels import load_feel, with_value
from game.paths import find_level
from game.sim.buttons import BY_NAME
from game.sim.feel import Feel
from game.sim.party import MOST_PLAYERS
from game.tiled import LoadedMap, load_map

Name = str | PathLike[str]
"""A path, or the name of a level or feel."""


def wrong_type(value: object, where: str, wanted: str, mend: str) -> InputError:
    cause = f"{wanted} is needed, but the {type(value).__name__} {brief(value)} was given"
    return InputError(where, cause, mend)


def as_text(name: object, where: str) -> str:
    if not isinstance(name, str | PathLike) or not isinstance(text := fspath(name), str):
        raise wrong_type(name, where, "a name or a path", "Give a str or a Path.")
    return text


def as_path(name: object, where: str) -> Path:
    return Path(as_text(name, where))


def as_level(name: object) -> LoadedMap:
    return load_map(find_level(as_text(name, "level")))


def as_feels(names: object) -> list[Feel]:
    if isinstance(names, Mapping):
        raise wrong_type(names, "feels", "a name or a list of names", "To set keys, use `tune`.")
    try:
        party = [names] if isinstance(names, str | bytes | PathLike) else [*names]  # type: ignore[misc]
    except TypeError:
        party = [names]
    if not 1 <= len(party) <= MOST_PLAYERS:
        mend = f"Give one for each player, of whom there may be 1 to {MOST_PLAYERS}."
        raise InputError("feels", f"{len(party)} were given", mend)
    return [load_feel(as_text(name, "feels")) for name in party]


def tuned(feel: Feel, keys: Mapping[str, object]) -> Feel:
    for key, value in keys.items():
        feel = with_value(feel, key, str(value), "feel")
    return feel


def as_whole(number: object, where: str, least: int, most: int) -> int:
    mend = f"Use a whole number from {least} to {most}."
    if not isinstance(number, Integral):
        raise wrong_type(number, where, "a whole number", mend)
    if not least <= int(number) <= most:
        raise InputError(where, f"{number} is out of range", mend)
    return int(number)


def as_distance(units: object, where: str) -> float:
    mend = "Give a distance in units, of which a tile has 56."
    if not isinstance(units, Real):
        raise wrong_type(units, where, "a number", mend)
    if not float(units) >= 0:
        raise InputError(where, f"{units} is not a distance", mend)
    return float(units)


def as_buttons(held: Sequence[object], players: int) -> list[int]:
    buttons = [_buttons(words) for words in held]
    if len(buttons) > players:
        mend = 'Give a feel for each. One player\'s buttons are one string, as in "right jump".'
        raise InputError("buttons", f"there is no player {len(held)}", mend)
    return buttons + [0] * (players - len(buttons))


def _buttons(words: object) -> int:
    if not isinstance(words, str):
        mend = 'Write step("right jump"), step("right", "left") for two, or step("right", ticks=9).'
        raise wrong_type(words, "buttons", "one string for each player", mend)
    held = 0
    for word in words.lower().split():
        if word in BY_NAME:
            held |= BY_NAME[word]
        elif word != "none":
            raise InputError("buttons", f'there is no button "{word}"', suggest(word, BY_NAME))
    return held
