"""The one error that bad input raises."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Something a person can put right: where it is, what is wrong, and how to mend it."""

    def __init__(self, where: object, cause: str, mend: str = "") -> None:
        super().__init__(str(where), cause, mend)
        self.where = str(where)
        self.cause = cause
        self.mend = mend

    def __str__(self) -> str:
        told = f"{self.where}: {self.cause}"
        return f"{told}. {self.mend}" if self.mend else told


def suggest(word: str, known: Iterable[str]) -> str:
    """The mend for an unknown word: its nearest known neighbour or, lacking one, the choices."""
    choices = list(known)
    close = get_close_matches(word[:80].lower(), choices, n=1)
    return f'Did you mean "{close[0]}"?' if close else f"Use one of: {', '.join(choices)}."
