"""Joins what two copies of the game have each changed since they last agreed on a `base`."""

from typing import Any, Self, TypeVar

from msgspec import Struct, structs

T = TypeVar("T")


class Mergeable(Struct):
    """Its fields are joined one by one. Any other struct is kept or replaced whole."""

    def merged(self, base: Self | None, theirs: Self) -> Self:
        """Both have changed it, or with no `base`, both have made it."""
        base = base or type(self)()
        names = self.__struct_fields__
        fields = {n: merged(getattr(base, n), getattr(self, n), getattr(theirs, n)) for n in names}
        return structs.replace(self, **fields)


def merged(base: T | None, ours: T, theirs: T) -> T:
    """Where both have changed one plain value, ours stands."""
    if theirs == base:
        return ours
    if ours == base:
        return theirs
    joined: Any = ours
    if isinstance(ours, Mergeable) and isinstance(theirs, type(ours)):
        joined = ours.merged(base if isinstance(base, type(ours)) else None, theirs)
    elif isinstance(ours, set) and isinstance(theirs, set) and isinstance(base, set):
        joined = (theirs - (base - ours)) | (ours - base)
    elif isinstance(ours, dict) and isinstance(theirs, dict) and isinstance(base, dict):
        values = {k: merged(base.get(k), ours.get(k), theirs.get(k)) for k in ours | theirs}
        joined = {key: value for key, value in values.items() if value is not None}
    result: T = theirs if ours is None else joined  # What one removed and one changed is kept.
    return result
