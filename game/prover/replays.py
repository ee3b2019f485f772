"""Writes an outcome to files: its findings as JSON, and each route as an ordinary replay."""

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import msgspec

from game.errors import InputError
from game.feels import SHIPPED_FEELS, load_feel, show_value
from game.files import write_text
from game.prover.outcome import Outcome, Play
from game.prover.store import guide_name, replay_name
from game.replay import Playback, parse_replay
from game.replay.recorder import hold_line, level_name
from game.replay.script import REPLAY_VERSION
from game.sim.feel import TUNABLES, Feel
from game.tiled import LoadedMap


def write_outcome(
    outcome: Outcome, loaded: LoadedMap, feel: Feel, folder: Path, stem: str, mark: str = ""
) -> None:
    """Check each route by replaying its text, and replace the files called `stem` in `folder`.

    `mark` is a comment to end each with.
    """
    files = {}
    for part, play in outcome.plays.items():
        path = folder / replay_name(stem, part)
        files[path] = replay_text(play, level_name(loaded.path, folder), loaded.level.digest, feel)
        files[path] += mark and f"{mark}\n"
    findings = msgspec.json.format(msgspec.json.encode(outcome.findings), indent=0).decode()
    write_text(folder / f"{stem}.json", "proof", findings + "\n")
    for path, text in files.items():
        if failures := Playback(parse_replay(text, path), loaded).finish():
            (folder / f"{stem}.json").unlink()
            raise RuntimeError(f"the prover made a replay that fails: {failures[0]}")
        write_text(path, "proof", text)
    write_guide(outcome, folder, stem)
    _remove_outdated(folder, stem, keep=set(files))


def write_guide(outcome: Outcome, folder: Path, stem: str) -> None:
    write_text(
        folder / guide_name(stem), "guide", msgspec.json.encode(outcome.guide).decode() + "\n"
    )


def replay_text(play: Play, level: str, digest: str | None, feel: Feel) -> str:
    """A feel of the user's own is spelt out, so that the replay does not depend on its file."""
    shipped = feel.name in SHIPPED_FEELS and feel == load_feel(feel.name)
    lines = [f"leeway-replay {REPLAY_VERSION}", f"level {level}"]
    lines += [f"level-digest {digest}"] if digest else []
    lines.append(f"feel {feel.name if shipped else 'standard'}")
    if not shipped:
        lines += [f"set {key} {show_value(feel, key)}" for key in TUNABLES]
    if play.lead_in:
        lines += [*_holds(play.lead_in), "respawn", "1"]
    elif play.checkpoint:
        keys = f" with {' '.join(play.keys)}" if play.keys else ""
        lines.append(f"from checkpoint {play.checkpoint}{keys}")
    lines += _holds(play.buttons)
    if play.ends_with in ("goal", "checkpoint") and not play.hurt:
        lines.append("expect hurt == 0")
    if play.ends_with:
        lines.append(f"expect {play.ends_with} >= 1")
    return "\n".join(lines) + "\n"


def _holds(buttons: Sequence[int]) -> list[str]:
    return [hold_line(len(list(run)), [held]) for held, run in groupby(buttons)]


def _remove_outdated(folder: Path, stem: str, keep: set[Path]) -> None:
    """Remove the prover's own replays of routes that it no longer finds."""
    ours = re.compile(re.escape(stem) + r"(-(checkpoint-\d+|star-\d+|trap-\d+|furthest))?\.replay")
    try:
        for path in folder.iterdir():
            if ours.fullmatch(path.name) and path not in keep:
                path.unlink()
    except OSError as error:
        raise InputError(folder, f"cannot remove an old proof: {error}", "Remove it.") from error
