"""Reads and writes the small text files that people name, telling failures as `InputError`."""

from pathlib import Path

from game.errors import InputError


def read_text(path: Path, what: str, most_bytes: int) -> str:
    """The UTF-8 text of a file that should be a `what` of at most `most_bytes`."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
        if len(data) > most_bytes:
            limit = f"the limit for a {what} is {most_bytes:,} bytes"
            raise InputError(
                path, f"the file is too large: {limit}", "Check that it is the right one."
            )
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(path, f"the {what} is not UTF-8 text", "Save it as UTF-8.") from error
    except (OSError, ValueError) as error:
        cause = f"cannot read the {what}: {_reason(error)}"
        raise InputError(path, cause, "Check the path.") from error


def write_text(path: Path, what: str, text: str) -> None:
    """Write a `what`, making its folder if need be."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    except (OSError, ValueError) as error:
        cause = f"cannot write the {what}: {_reason(error)}"
        raise InputError(path, cause, "Choose another place.") from error


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
