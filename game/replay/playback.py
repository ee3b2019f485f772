"""Runs a replay one tick at a time, checking its expectations as it passes them."""

from pathlib import Path
from typing import NamedTuple

from game.errors import InputError
from game.replay import script
from game.replay.expect import judge
from game.replay.parse import read_replay
from game.replay.run import Run
from game.replay.script import Script
from game.sim.level import Level
from game.sim.player.footing import fits
from game.sim.world import Event
from game.tiled import LoadedMap, load_map


class Failure(NamedTuple):
    """An expectation, or a recording's digest, that did not hold."""

    path: Path
    line: int
    tick: int
    problem: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: tick {self.tick}: {self.problem}"


class Playback(Run):
    """Call `advance` until `done`, then read `failures`."""

    def __init__(self, replay: Script, loaded: LoadedMap | None = None) -> None:
        """`loaded` is the replay's level, if the caller has read it already."""
        self.script = replay
        self.loaded = loaded or load_map(replay.level)
        level = self.loaded.level
        for verb, place in (("from", replay.spot), ("start", replay.start)):
            if place and not fits(level, *place):
                cause = f'"{verb}" is inside a solid or outside the level'
                raise InputError(replay.path, cause, "Choose a place where the body fits.")
        if replay.start:
            level = level.starting_at(replay.start)
        if unknown := sorted(set(replay.keys) - set(level.key_bits)):
            raise InputError(replay.path, f"the level has no {unknown[0]} key", 'Correct "from".')
        checkpoint = _checkpoint(replay, level)
        super().__init__(
            level, replay.feels, checkpoint=checkpoint, spot=replay.spot, keys=replay.keys
        )
        self.failures: list[Failure] = []
        self.expectations = 0
        """How many `expect` lines have been checked."""
        self.buttons: tuple[int, ...] = ()
        """What the next tick will hold."""
        self._line = 0
        self._ticks_left = 0
        self._diverged = False
        self._read_on(changes=False)

    @property
    def done(self) -> bool:
        return self.ticks >= self.script.ticks

    def advance(self) -> tuple[Event, ...]:
        """Play the next tick. Joins and leaves wait for the tick that they come before."""
        if not self._ticks_left:
            self._read_on(changes=True)
        events = self.step(self.buttons)
        self._ticks_left -= 1
        if not self._ticks_left:
            self._read_on(changes=False)
        return events

    def finish(self) -> list[Failure]:
        """Play to the end, check whatever follows the last tick, and return every failure."""
        while not self.done:
            self.advance()
        self._read_on(changes=True)
        return self.failures

    def _read_on(self, *, changes: bool) -> None:
        """Obey lines up to the next hold or, without `changes`, the next change of party."""
        lines = self.script.lines
        while not self._ticks_left and self._line < len(lines):
            line = lines[self._line]
            if not changes and isinstance(line, script.Join | script.Leave | script.Respawn):
                return
            self._line += 1
            self._obey(line)

    def _obey(self, line: script.Instruction | None) -> None:
        match line:
            case script.Hold():
                self._ticks_left, self.buttons = line
            case script.Expect():
                self.expectations += 1
                if problem := judge(line, self):
                    self._fail(self.ticks, problem)
            case script.Digest():
                self._compare(line)
            case script.LevelDigest() if line.digest != self.level.digest:
                self._fail(self.ticks, f"{self.script.level} has changed since this was recorded")
            case script.Retune():
                self.retune(line.feels)
            case script.Join():
                self.join(line.feel)
            case script.Leave():
                self.leave(line.player)
            case script.Respawn():
                self.respawn()

    def _compare(self, recorded: script.Digest) -> None:
        total, marks = self.digest.total, self.digest.marks
        self.digest.forget_marks()
        if total != recorded.total and not self._diverged:
            self._diverged = True
            pairs = enumerate(zip(marks, recorded.marks, strict=False), self.ticks - len(marks) + 1)
            tick = next((tick for tick, (ours, theirs) in pairs if ours != theirs), self.ticks)
            digests = f"expected digest {recorded.total}, but it was {total}"
            self._fail(tick, f"play diverges from the recording here: {digests}")

    def _fail(self, tick: int, problem: str) -> None:
        self.failures.append(Failure(self.script.path, self._line, tick, problem))


def open_replay(path: Path) -> Playback:
    """The replay in a file, ready for its first tick."""
    return Playback(read_replay(path))


def _checkpoint(replay: Script, level: Level) -> int | None:
    if replay.checkpoint is None:
        return None
    checkpoints = level.indices("checkpoint")
    if not 1 <= replay.checkpoint <= len(checkpoints):
        mend = f"The level has {len(checkpoints)}, counted from 1."
        raise InputError(replay.path, f"there is no checkpoint {replay.checkpoint}", mend)
    return checkpoints[replay.checkpoint - 1]
