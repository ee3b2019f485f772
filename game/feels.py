"""Feels as people write them: TOML files, and single values in units."""

import os
import tomllib
from dataclasses import replace
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from game.errors import InputError, suggest
from game.files import natural_order, read_text
from game.paths import ASSETS, LAB_FILES, check_reach, installed_pack, is_file, user_folders
from game.sim.feel import TUNABLES, Feel, Measure, Tunable
from game.sim.units import UNIT

FeelName = Literal["gentle", "standard", "sharp", "literal"]

SHIPPED_FEELS: tuple[FeelName, ...] = get_args(FeelName)
"""From the most forgiving to the least."""
OFFERED_FEELS = tuple(name for name in SHIPPED_FEELS if name != "literal")
"""Those that the pause menu offers. Literal has no aids, and is there to be compared with."""
FEEL_VERSION = 1
_MOST_BYTES = 100_000


def load_feel(name: str | Path, folder: Path = Path()) -> Feel:
    """A shipped feel by name, or the one in the file that `find_feel` finds."""
    if (shipped := str(name).lower()) in SHIPPED_FEELS:
        return _shipped(shipped)
    return _read(find_feel(name, folder), _shipped("standard"))


def find_feel(name: str | Path, folder: Path = Path()) -> Path:
    """A path from `folder`, or else the name of a feel saved from the lab."""
    path, pack = folder / name, installed_pack(folder)
    check_reach(pack, path, name)
    if is_file(path):
        return Path(os.path.normpath(path))
    saved = {} if pack else saved_feels()
    if found := {key.lower(): file for key, file in saved.items()}.get(str(name).lower()):
        return found
    if path.suffix:
        return path
    mend = f"{suggest(str(name), [*SHIPPED_FEELS, *saved])} A path to a feel file works too."
    raise InputError(name, "there is no such feel", mend)


def saved_feels() -> dict[str, Path]:
    """The feel files in the player's lab folder, by name."""
    try:
        files = {path.stem: path for path in (user_folders()[1] / LAB_FILES).glob("[!.]*.toml")}
    except OSError:
        return {}
    names = (name for name in files if name.isprintable() and name.lower() not in SHIPPED_FEELS)
    return {name: files[name] for name in sorted(names, key=natural_order)}


def feel_toml(feel: Feel) -> str:
    """The text of a feel file that holds every value of `feel`."""
    lines = [f"version = {FEEL_VERSION}", ""]
    lines += [f"{key} = {show_value(feel, key)}  # {t.about}" for key, t in TUNABLES.items()]
    return "\n".join(lines) + "\n"


def show_value(feel: Feel, key: str) -> str:
    """One value, as a feel file or a replay writes it."""
    return _show(TUNABLES[key], getattr(feel, key))


def with_value(feel: Feel, key: str, text: str, where: object) -> Feel:
    """`feel` with one key set from text, such as "0.88", "6" or "true"."""
    tunable = TUNABLES.get(key.lower())
    if tunable is None:
        raise InputError(where, f'a feel has no key "{key}"', suggest(key, TUNABLES))
    value = _parse(tunable, text.lower())
    if value is None:
        cause = f'{tunable.key} cannot be "{text}"'
        raise InputError(where, cause, f"Use {_allowed(tunable)}.")
    return replace(feel, **{tunable.key: value})  # type: ignore[arg-type]


@cache
def _shipped(name: str) -> Feel:
    base = Feel() if name == "standard" else _shipped("standard")
    return _read(ASSETS / "feels" / f"{name}.toml", base)


def _read(path: Path, base: Feel) -> Feel:
    text = read_text(path, "feel file", _MOST_BYTES)
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        mend = "Write one key = value on each line, such as: gravity = 0.88"
        raise InputError(path, f"this is not TOML: {error}", mend) from error
    keys = [key.lower() for key in table]
    values = dict(zip(keys, table.values(), strict=True))
    if len(values) < len(keys):
        twice = next(key for key in keys if keys.count(key) > 1)
        raise InputError(path, f"{twice} is given twice", "Remove one.")
    if (version := str(values.pop("version", FEEL_VERSION))).removesuffix(".0") != str(
        FEEL_VERSION
    ):
        cause = f"this is a version {version} feel, and this game reads version {FEEL_VERSION}"
        raise InputError(path, cause, "Update Leeway, or correct the version.")
    feel = replace(base, name=path.stem)
    for key, value in values.items():
        feel = with_value(feel, key, str(value), path)
    return feel


def _parse(tunable: Tunable, text: str) -> int | None:
    if tunable.measure is Measure.SWITCH:
        return {"true": 1, "false": 0, "1": 1, "0": 0}.get(text)
    try:
        number = Decimal(text) * (1 if tunable.measure is Measure.TICKS else UNIT)
        if tunable.low <= number <= tunable.high and number == int(number):
            return int(number)
    except ArithmeticError:
        pass
    return None


def _show(tunable: Tunable, value: int) -> str:
    if tunable.measure is Measure.SWITCH:
        return "true" if value else "false"
    return str(value) if tunable.measure is Measure.TICKS else f"{value / UNIT:g}"


def _allowed(tunable: Tunable) -> str:
    if tunable.measure is Measure.SWITCH:
        return "true or false"
    span = f"from {_show(tunable, tunable.low)} to {_show(tunable, tunable.high)}"
    if tunable.measure is Measure.TICKS:
        return f"a whole number {span}"
    return f"a number {span}, with at most two decimal places"
