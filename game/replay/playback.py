"""Runs a replay one tick at a time, checking its expectations as it passes them."""

from pathlib import Path
from typing import NamedTuple, Self

from game.errors import InputError
from game.replay import script
from game.replay.expect import disappointment, holds
from game.replay.parse import read_replay
from game.replay.run import Run
from game.replay.script import Script
from game.sim.channels import CHANNELS
from game.sim.level import Level
from game.sim.player.footing import fits
from game.sim.units import UNIT
from game.sim.world import KITS, Event, World
from game.tiled import LoadedMap, load_map


class Failure(NamedTuple):
    """An expectation, or a recording's digest, that did not hold."""

    path: Path
    line: int
    tick: int
    problem: str
    world: World
    """As it was when the line was checked."""

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: tick {self.tick}: {self.problem}"


class _Round(NamedTuple):
    """How far through its rounds a `repeat` block is."""

    line: int
    number: int
    times: int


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
        _check_keys(replay, level, "from", replay.keys)
        for line in replay.lines:
            if isinstance(line, script.Tow):
                _check_keys(replay, level, "tow", line.keys)
                _numbered(replay, level, line.kind, line.number)
        number = replay.checkpoint
        checkpoint = None if number is None else _numbered(replay, level, "checkpoint", number)
        spot = replay.spot if replay.object_id is None else self.loaded.spot(replay.object_id)
        super().__init__(level, replay.feels, checkpoint=checkpoint, spot=spot, keys=replay.keys)
        self.failures: list[Failure] = []
        self.expectations = 0
        """How many `expect` lines and `until`s have been checked."""
        self.most_ticks = replay.ticks
        """How long it can last. This falls as each `until` comes early."""
        self.buttons: tuple[int, ...] = ()
        """What the next tick will hold."""
        self._line = 0
        self._ticks_left = 0
        self._hold = script.Hold(0, ())
        self._rounds: tuple[_Round, ...] = ()
        self._diverged = False
        self._read_on(changes=False)

    @property
    def done(self) -> bool:
        return self.ticks >= self.most_ticks

    def copy(self) -> Self:
        twin = super().copy()
        twin.failures = self.failures.copy()
        return twin

    def length(self) -> int:
        """How many ticks it lasts. If that depends on an `until`, a copy is played to find out."""
        if not any(isinstance(line, script.Hold) and line.until for line in self.script.lines):
            return self.most_ticks
        twin = self.copy()
        twin.finish()
        return twin.ticks

    def advance(self) -> tuple[Event, ...]:
        """Play the next tick. Joins and leaves wait for the tick that they come before."""
        if not self._ticks_left:
            self._read_on(changes=True)
        events = self.step(self.buttons)
        self._ticks_left -= 1
        if self._hold.until:
            self._await(self._hold.until)
        if not self._ticks_left:
            self._read_on(changes=False)
        return events

    def finish(self) -> list[Failure]:
        """Play to the end, check whatever follows the last tick, and return every failure."""
        while not self.done:
            self.advance()
        self._read_on(changes=True)
        return self.failures

    def _await(self, until: script.Expect | script.Awaited) -> None:
        if holds(until, self):
            self.most_ticks -= self._ticks_left
            self._ticks_left = 0
        elif not self._ticks_left:
            self._fail(
                self.ticks, disappointment(until, self, self._hold.ticks) + self._in_tiled(until)
            )
        self.expectations += not self._ticks_left

    def _read_on(self, *, changes: bool) -> None:
        """Obey lines up to the next hold or, without `changes`, the next change of party."""
        lines = self.script.lines
        while not self._ticks_left and self._line < len(lines):
            line = lines[self._line]
            if not changes and isinstance(line, script.PartyChange):
                return
            self._line += 1
            self._obey(line)

    def _obey(self, line: script.Instruction | None) -> None:
        match line:
            case script.Hold():
                self._hold, self._ticks_left, self.buttons = line, line.ticks, line.buttons
            case script.Expect():
                self.expectations += 1
                if not holds(line, self):
                    self._fail(self.ticks, disappointment(line, self) + self._in_tiled(line))
            case script.Repeat():
                self._rounds += (_Round(self._line, 1, line.times),)
            case script.End():
                self._rounds, last = self._rounds[:-1], self._rounds[-1]
                if last.number < last.times:
                    self._rounds += (last._replace(number=last.number + 1),)
                    self._line = last.line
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
            case script.Tow(kind, number, keys):
                self.tow(_numbered(self.script, self.level, kind, number), keys)

    def _compare(self, recorded: script.Digest) -> None:
        total, marks = self.digest.total, self.digest.marks
        self.digest.forget_marks()
        if total != recorded.total and not self._diverged:
            self._diverged = True
            pairs = enumerate(zip(marks, recorded.marks, strict=False), self.ticks - len(marks) + 1)
            tick = next((tick for tick, (ours, theirs) in pairs if ours != theirs), self.ticks)
            digests = f"expected digest {recorded.total}, but it was {total}"
            self._fail(tick, f"play diverges from the recording here: {digests}")

    def _in_tiled(self, asked: script.Expect | script.Awaited) -> str:
        """What to add after an `x` or a `y`, for a map whose pixels are not units."""
        if not isinstance(asked, script.Expect) or asked.subject not in ("x", "y"):
            return ""
        player = self.world.players[asked.player or 0]
        x, y = player.x / UNIT, player.y / UNIT
        shown = self.loaded.in_tiled(x, y)
        same = shown == (round(x, 1), round(y, 1))
        return "" if same else " units; Tiled shows that place as ({:g}, {:g}) px".format(*shown)

    def _fail(self, tick: int, problem: str) -> None:
        problem += "".join(f" (round {each.number} of {each.times})" for each in self._rounds)
        self.failures.append(Failure(self.script.path, self._line, tick, problem, self.world))


def open_replay(path: Path) -> Playback:
    """The replay in a file, ready for its first tick."""
    return Playback(read_replay(path))


def _check_keys(replay: Script, level: Level, verb: str, keys: tuple[str, ...]) -> None:
    if unknown := sorted(set(keys) - set(level.unlockable)):
        what = "kit" if unknown[0] in KITS else "switch" if unknown[0] in CHANNELS else "key"
        raise InputError(replay.path, f"the level has no {unknown[0]} {what}", f'Correct "{verb}".')


def _numbered(replay: Script, level: Level, kind: str, number: int) -> int:
    """The index of a checkpoint or a goal, which a replay counts from 1."""
    toys = level.indices(kind)
    if not 1 <= number <= len(toys):
        mend = f"The level has {len(toys)}, counted from 1."
        raise InputError(replay.path, f"there is no {kind} {number}", mend)
    return toys[number - 1]
