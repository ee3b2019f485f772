"""Changing a feel one key at a time. What a key is comes from its declaration, `TUNABLES`."""

from dataclasses import replace
from functools import cache

from game.sim.feel import TUNABLES, Feel, Measure
from game.sim.units import UNIT

AID_KEYS = tuple(key for key, tunable in TUNABLES.items() if tunable.off is not None)


def label_of(key: str) -> str:
    """A key's name in English words."""
    return key.removesuffix("_ticks").replace("_", " ").capitalize()


def with_key(feel: Feel, key: str, value: int) -> Feel:
    """`feel` with one value changed, and kept within its declared range."""
    tunable = TUNABLES[key]
    value = min(max(value, tunable.low), tunable.high)
    return replace(feel, **{key: value})  # type: ignore[arg-type]


def without(feel: Feel, keys: tuple[str, ...] = AID_KEYS) -> Feel:
    """`feel` with these aids off: by default, all of them."""
    return replace(feel, **{key: TUNABLES[key].off for key in keys})  # type: ignore[arg-type]


def is_on(feel: Feel, key: str) -> bool:
    return bool(getattr(feel, key) != TUNABLES[key].off)


def switched(feel: Feel, key: str, before: Feel) -> Feel:
    """`feel` with an aid off if it is on, and otherwise back on as it was in `before`."""
    if is_on(feel, key):
        return without(feel, (key,))
    values = (getattr(each, key) for each in (before, Feel()) if is_on(each, key))
    return with_key(feel, key, next(values, TUNABLES[key].high))


@cache
def notch(key: str) -> int:
    """How far one push moves a value: fine for small numbers, whole units for large ones."""
    if TUNABLES[key].measure in (Measure.TICKS, Measure.SWITCH):
        return 1
    if key in AID_KEYS:
        return UNIT
    usual = getattr(Feel(), key)
    return next(size for size in (UNIT, 50, 10, 1) if size * 15 <= usual or size == 1)


def nudged(feel: Feel, key: str, notches: int) -> Feel:
    return with_key(feel, key, getattr(feel, key) + notches * notch(key))


def share_of(key: str, value: int) -> float:
    """Where a value lies along its slider, from 0 to 1.

    Ranges are far wider than anyone usually wants, so the low end is given more of the room.
    """
    tunable = TUNABLES[key]
    return float(((value - tunable.low) / (tunable.high - tunable.low)) ** (1 / _bend(key)))


def value_at(key: str, share: float) -> int:
    """The value at a place along its slider, to the nearest notch."""
    tunable = TUNABLES[key]
    exact = tunable.low + (tunable.high - tunable.low) * min(max(share, 0), 1) ** _bend(key)
    return min(max(round(float(exact) / notch(key)) * notch(key), tunable.low), tunable.high)


def _bend(key: str) -> int:
    return 2 if getattr(Feel(), key) * 4 < TUNABLES[key].high else 1
