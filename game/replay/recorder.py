"""A run that writes its own replay."""

import json
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from game.errors import InputError
from game.feels import show_value
from game.files import write_text
from game.paths import LAB_MAPS, is_file, shipped_levels
from game.replay.run import Run
from game.replay.script import REPLAY_VERSION
from game.sim.buttons import names
from game.sim.feel import TUNABLES, Feel
from game.sim.level import Level
from game.sim.units import TICKS_PER_SECOND, UNIT, Point
from game.sim.world import Event


class Recorder(Run):
    """Play it as any `Run`; `text` and `save` give the recording so far, at any time."""

    def __init__(
        self,
        level: Level,
        level_path: Path,
        feels: Sequence[Feel],
        *,
        checkpoint: int | None = None,
        spot: Point | None = None,
        keys: Sequence[str] = (),
        start: Point | None = None,
    ) -> None:
        level = level.starting_at(start) if start else level
        super().__init__(level, feels, checkpoint=checkpoint, spot=spot, keys=keys)
        self.level_path = level_path.absolute()
        self._lines = [f"level-digest {level.digest}"]
        self._held: tuple[int, ...] = ()
        self._held_for = 0
        holding = _with(keys)
        if start:
            self._lines.append(f"start {start[0] / UNIT} {start[1] / UNIT}")
        if spot:
            self._lines.append(f"from {spot[0] / UNIT} {spot[1] / UNIT}{holding}")
        if checkpoint is not None:
            number = level.indices("checkpoint").index(checkpoint) + 1
            self._lines.append(f"from checkpoint {number}{holding}")
        self._lines.append("recorded")
        self._write_feels()

    def step(self, buttons: Sequence[int]) -> tuple[Event, ...]:
        # The tick is written before it is played, so the replay of a crash includes its cause.
        if (held := tuple(buttons)) != self._held:
            self._write()
            self._held = held
        self._held_for += 1
        events = super().step(buttons)
        if self.ticks % TICKS_PER_SECOND == 0:
            self._write(*self._digest_line())
            self.digest.forget_marks()
        return events

    def copy(self) -> Self:
        twin = super().copy()
        twin._lines = self._lines.copy()
        return twin

    def retune(self, feels: Sequence[Feel]) -> None:
        before = [(feel, feel.name) for feel in self.feels]
        super().retune(feels)
        if before != [(feel, feel.name) for feel in feels]:
            self._write_feels()

    def join(self, feel: Feel) -> None:
        super().join(feel)
        self._write(f"join {_quoted(feel.name)}")
        self._write_values()

    def leave(self, player: int) -> None:
        super().leave(player)
        self._write(f"leave {player + 1}")

    def respawn(self) -> None:
        super().respawn()
        self._write("respawn")

    def tow(self, to: int, keys: Sequence[str] = ()) -> None:
        super().tow(to, keys)
        kind = self.level.toys[to].name
        self._write(f"tow {kind} {self.level.indices(kind).index(to) + 1}{_with(keys)}")

    def note(self, line: str) -> None:
        """Put a line of one's own, such as an `expect` or a comment, after the last tick."""
        self._write(line)

    def text(self, folder: Path) -> str:
        """The recording, as a file in `folder` would hold it."""
        head = [f"leeway-replay {REPLAY_VERSION}", f"level {level_name(self.level_path, folder)}"]
        return "\n".join([*head, *self._lines, *self._hold_line(), *self._digest_line(), ""])

    def save(self, path: Path) -> None:
        check_recording(path)
        write_text(path, "recording", self.text(path.parent))

    def _write(self, *lines: str) -> None:
        self._lines += [*self._hold_line(), *lines]
        self._held_for = 0

    def _hold_line(self) -> list[str]:
        return [hold_line(self._held_for, self._held)] if self._held_for else []

    def _digest_line(self) -> list[str]:
        marks = self.digest.marks
        return [f"digest {self.digest.total} {marks}"] if marks else []

    def _write_feels(self) -> None:
        self._write("feel " + " ".join(_quoted(feel.name) for feel in self.feels))
        self._write_values()

    def _write_values(self) -> None:
        for key in TUNABLES:
            values = [show_value(feel, key) for feel in self.feels]
            self._write(f"set {key} {' | '.join(values if len(set(values)) > 1 else values[:1])}")


def check_recording(path: Path) -> None:
    """Refuse to record over anything but a replay."""
    head = b""
    if is_file(path):  # Reading a pipe or a terminal would wait.
        with suppress(OSError), path.open("rb") as file:
            head = file.read(4096)
    if head.strip() and not re.search(rb"(?im)^\W*leeway-replay", head):
        raise InputError(path, "this file exists and is not a replay", "Record to another name.")


def hold_line(ticks: int, buttons: Sequence[int]) -> str:
    """The line of a replay that holds each player's buttons for so many ticks."""
    columns = " | ".join(" ".join(names(held)) for held in buttons)
    return " ".join(f"{ticks} {columns}".split())


def level_name(level_path: Path, folder: Path | None = None) -> str:
    """What the `level` line of a replay in `folder`, or else anywhere, calls a map."""
    path = level_path.resolve()
    if path in (*shipped_levels(), *LAB_MAPS):
        return path.stem
    if folder and path.anchor == folder.resolve().anchor:  # No path leads between drives.
        path = Path(os.path.relpath(path, folder.resolve()))
    return _quoted(path.as_posix())


def _with(keys: Sequence[str]) -> str:
    return " ".join([" with", *map(_quoted, keys)]) if keys else ""


def _quoted(name: str) -> str:
    if re.fullmatch(r"[\w./:-]+", name):
        return name
    return json.dumps(name, ensure_ascii=not name.isprintable())
