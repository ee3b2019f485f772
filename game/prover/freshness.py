"""Whether the proofs stored beside a map are still true of it, without playing them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from game.errors import InputError
from game.feels import load_feel
from game.prover.store import OWN_RUN, PROVED_FEELS, folder_of, refresh_command
from game.replay import Playback, read_replay
from game.sim.feel import Feel
from game.tiled import LoadedMap, Problem

_DIGEST = re.compile(rb"^level-digest (\w+)", re.MULTILINE)
_PART = re.compile(rf"-((checkpoint|star|trap)-\d+|furthest|{OWN_RUN})$")
_FOR_THE_MAKER = re.compile(rf"-(trap-\d+|furthest|{OWN_RUN})$")
_HEAD = 4096


class _Dated(msgspec.Struct):
    """Findings, or a guide."""

    digest: str


def fresh_files(loaded: LoadedMap) -> list[Path]:
    """The stored routes, findings and guides that are of the level as it is now."""
    files = []
    for path in _stored(loaded, "*.replay"):
        if _is_fresh(path, loaded) and not _FOR_THE_MAKER.search(path.stem):
            files.append(path)
    for path in _stored(loaded, "*.json"):
        with suppress(OSError, ValueError, RecursionError):
            if msgspec.json.decode(path.read_bytes(), type=_Dated).digest == loaded.level.digest:
                files.append(path)
    return files


def stale_feels(loaded: LoadedMap) -> list[str]:
    """The feels whose stored route is of an earlier layout."""
    return [path.stem for path in _main_routes(loaded) if not _is_fresh(path, loaded)]


def has_lost_its_proof(loaded: LoadedMap) -> bool:
    """Whether it has been proved, but on no feel since it last changed."""
    return len(stale_feels(loaded)) == len(_main_routes(loaded)) > 0


def stale_warning(loaded: LoadedMap) -> Problem | None:
    if feels := stale_feels(loaded):
        why = 'the level has changed since, so medals and "show me" cannot use it'
    elif loaded.feel and proved_feel(loaded, loaded.feel.name) not in (None, loaded.feel):
        feels = [loaded.feel.name]
        why = 'that feel has changed since, so medals and "show me" go by its old numbers'
    else:
        return None
    cause = f"its proof is stale on {', '.join(feels)}: {why}"
    return Problem(str(loaded.path), cause, f"Renew it: {renewal(loaded, feels)}", True)


def renewal(loaded: LoadedMap, feels: Sequence[str]) -> str:
    """The command that proves the level again on just these feels."""
    is_usual = set(feels) == {feel.name for feel in usual_feels(loaded)}
    return refresh_command(loaded.path, () if is_usual else feels)


def usual_feels(loaded: LoadedMap) -> list[Feel]:
    """Those that a level is proved on unless others are asked for."""
    return [loaded.feel] if loaded.feel else [load_feel(name) for name in PROVED_FEELS]


def proved_feel(loaded: LoadedMap, name: str) -> Feel | None:
    """The numbers that the stored route of this name was played on, stale or not."""
    for path in _main_routes(loaded):
        if path.stem == name:
            with suppress(InputError):
                return replace(Playback(read_replay(path), loaded).feels[0], name=name)
    return None


def no_proof(loaded: LoadedMap) -> Problem:
    cause = 'it has no stored proof, so it has no medals or "show me"'
    return Problem(str(loaded.path), cause, f"Make one: {refresh_command(loaded.path)}", True)


def _main_routes(loaded: LoadedMap) -> list[Path]:
    return [path for path in _stored(loaded, "*.replay") if not _PART.search(path.stem)]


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
