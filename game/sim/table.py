"""The mapping that a `World` is made of."""

from typing import Self, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Table(dict[Key, Value]):
    """A dict that is never changed once made, and so can be hashed."""

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def changed(self, key: Key, value: Value | None) -> Self:
        """A copy in which one key has another value or, given None, has none."""
        table = type(self)(self)
        if value is None:
            table.pop(key, None)
        else:
            table[key] = value
        return table
