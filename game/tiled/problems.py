"""Collects a map's mistakes, so that all of them can be told at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.errors import InputError
from game.tiled.limits import PastLimitError


class Problem(NamedTuple):
    """One mistake. A level with only warnings still plays."""

    where: str
    cause: str
    mend: str
    is_warning: bool = False

    def __str__(self) -> str:
        cause = f"warning: {self.cause}" if self.is_warning else self.cause
        return str(InputError(self.where, cause, self.mend))


class Problems:
    """The mistakes found so far, in order, each once."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found)

    def error(self, where: object, cause: str, mend: str) -> None:
        self._found[Problem(str(where), cause, mend)] = None

    def warn(self, where: object, cause: str, mend: str) -> None:
        self._found[Problem(str(where), cause, mend, is_warning=True)] = None

    @contextmanager
    def noting(self, *, strict: bool = True) -> Iterator[None]:
        """Note an InputError raised inside, as a warning unless `strict`, and carry on."""
        try:
            yield
        except PastLimitError:
            raise
        except InputError as error:
            (self.error if strict else self.warn)(error.where, error.cause, error.mend)

    def raise_errors(self) -> None:
        """Raise the first error, if there is one, saying how many more there are."""
        errors = [problem for problem in self if not problem.is_warning]
        if errors:
            where, cause, mend, _ = errors[0]
            more = f" ({len(errors) - 1} more: `leeway check` lists them all.)"
            raise InputError(where, cause, mend + more * (len(errors) > 1))


def quoted(text: str) -> str:
    """A maker's words inside a message: on one line, and not too many."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:80])
    return f'"{shown}{"..." if len(text) > 80 else ""}"'
