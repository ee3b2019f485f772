"""Whether the proofs stored beside a map are still true of it, without playing them."""

import re
from contextlib import suppress
from pathlib import Path

from game.prover.store import folder_of, read_findings, refresh_command
from game.tiled import LoadedMap, Problem

_DIGEST = re.compile(rb"^level-digest (\w+)", re.MULTILINE)
_PART = re.compile(r"-(checkpoint-\d+|star-\d+|furthest)$")
_HEAD = 4096


def fresh_files(loaded: LoadedMap) -> list[Path]:
    """The stored routes and findings that are of the level as it is now."""
    files = []
    for path in _stored(loaded, "*.replay"):
        if _is_fresh(path, loaded) and not path.stem.endswith("-furthest"):
            files.append(path)
    for path in _stored(loaded, "*.json"):
        if (findings := read_findings(path)) and findings.digest == loaded.level.digest:
            files.append(path)
    return files


def stale_feels(loaded: LoadedMap) -> list[str]:
    """The feels whose stored route is of an earlier layout."""
    routes = (path for path in _stored(loaded, "*.replay") if not _PART.search(path.stem))
    return [path.stem for path in routes if not _is_fresh(path, loaded)]


def stale_warning(loaded: LoadedMap) -> Problem | None:
    if not (feels := stale_feels(loaded)):
        return None
    cause = (
        f"its proof is stale on {', '.join(feels)}: the level has changed since, "
        'which costs it its medals and "show me"'
    )
    return Problem(str(loaded.path), cause, f"Renew it: {refresh_command(loaded.path)}", True)


def no_proof(loaded: LoadedMap) -> Problem:
    cause = 'it has no stored proof, so it has no medals or "show me"'
    return Problem(str(loaded.path), cause, f"Make one: {refresh_command(loaded.path)}", True)


def _stored(loaded: LoadedMap, pattern: str) -> list[Path]:
    with suppress(OSError):
        return sorted(folder_of(loaded.path).glob(f"[!.]{pattern}"))
    return []


def _is_fresh(replay: Path, loaded: LoadedMap) -> bool:
    """One that was written by hand, with no digest, is taken at its word."""
    with suppress(OSError), replay.open("rb") as file:
        found = _DIGEST.search(file.read(_HEAD))
        return not found or found[1].decode() == loaded.level.digest
    return False
