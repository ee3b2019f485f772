"""Writes what has just happened in the lab as a replay test that a person can read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import lcm
from typing import NamedTuple

from game.feels import load_feel, show_value
from game.lab.explain import PressMemory, explain
from game.lab.run import LabRun, Snapshot
from game.lab.stations import LAB_MAP
from game.replay import Run
from game.replay.script import REPLAY_VERSION
from game.replay.trace import fields
from game.sim.buttons import names
from game.sim.events import AIDS
from game.sim.feel import TUNABLES, Feel
from game.sim.level import Level
from game.sim.units import UNIT, Point

_EXPECTED = {
    "jump", "stomp", "hurt", "gem", "grab", "fling", "drop", "bump", "miss",
    "climb", "warp", "stroke", "wall_jump", "glide", "dash", "kit", *AIDS,
}  # fmt: skip
_MOST_RESTS = 6
"""How many standstills are tried as the beginning, before the whole run is written instead."""


class Clip(NamedTuple):
    """Play that begins at rest, at the start, at a checkpoint or with the feet at `spot`."""

    checkpoint: int | None
    spot: Point | None
    ticks: Sequence[tuple[int, Feel]]
    keys: tuple[str, ...] = ()
    """The attachment that it begins with, if that came from a kit."""

    def begin(self, level: Level) -> Run:
        feels = (load_feel("standard"),)
        return Run(level, feels, checkpoint=self.checkpoint, spot=self.spot, keys=self.keys)


def replay_test(original: LabRun, level: str = LAB_MAP.stem) -> str:
    """The text of a replay of the last thing explained, from the standstill before it to now."""
    clip = _shortest_clip(original)
    lines = [f"leeway-replay {REPLAY_VERSION}", f"level {level}"]
    wearing = "".join(f" with {key}" for key in clip.keys)
    if clip.spot:
        lines.append(f"from {_units(clip.spot[0])} {_units(clip.spot[1])}{wearing}")
    elif clip.checkpoint is not None:
        number = original.level.indices("checkpoint").index(clip.checkpoint) + 1
        lines.append(f"from checkpoint {number}{wearing}")
    lines.append("feel standard")
    for line, repeats in groupby(_body(original.level, clip)):
        if isinstance(line, int):
            lines.append(" ".join([str(len(list(repeats))), *names(line)]))
        else:
            lines.append(line)
    return "\n".join(lines) + "\n"


def _body(level: Level, clip: Clip) -> Iterator[int | str]:
    """Each tick's buttons, among the lines that set the feel and say what must happen."""
    run, memory = clip.begin(level), PressMemory()
    for buttons, feel in clip.ticks:
        if feel != run.feels[0]:
            changed = (key for key in TUNABLES if getattr(feel, key) != getattr(run.feels[0], key))
            yield from (f"set {key} {show_value(feel, key)}" for key in changed)
            run.retune((feel,))
        before = run.world.players[0]
        events = run.step((buttons,))
        yield buttons
        memory, note = explain(memory, feel, before, run.world.players[0], events)
        kinds = dict.fromkeys(event.kind for event in events if event.kind in _EXPECTED)
        if note:
            yield f"# {note.words}"
            kinds[note.about] = None
        yield from (f"expect {kind} == {run.count(kind)}" for kind in kinds)
    x, y, _, _, grounded = fields(run.world.players[0])
    yield "# Where it ends"
    yield from (f"expect x == {_units(x)}", f"expect y == {_units(y)}")
    yield f"expect grounded == {str(grounded).lower()}"


def _shortest_clip(original: LabRun) -> Clip:
    """A short clip that is seen to play out as the run did or, lacking one, the whole run."""
    snapshots = list(original.snapshots)
    while len(snapshots) > 1 and snapshots[-1].rested > 1:
        snapshots.pop()
    noted = [n for n, snapshot in enumerate(snapshots) if snapshot.note]
    last = noted[-1] if noted else len(snapshots) - 1
    rests = [n for n in range(last) if snapshots[n].rested and not snapshots[n + 1].rested]
    cycle = lcm(*(toy.track.period for toy in original.level.toys))
    for rest in reversed(rests[-_MOST_RESTS:]):
        first, played = snapshots[rest], snapshots[rest + 1 :]
        ticks = [(snapshot.player.held, snapshot.feel) for snapshot in played]
        place, checkpoint = (first.player.x, first.player.y), first.world.checkpoint
        at_checkpoint = checkpoint is not None and original.level.toys[checkpoint].box.feet == place
        checkpoint, spot = (checkpoint, None) if at_checkpoint else (None, place)
        kit = first.player.kit
        keys = (kit,) if kit and kit != original.level.kit else ()
        for wait in (0, first.world.tick % cycle):  # Waiting puts moving toys where they were.
            clip = Clip(checkpoint, spot, [(0, ticks[0][1])] * wait + ticks, keys)
            if _plays_out(original.level, clip, played):
                return clip
    return Clip(original.checkpoint, None, list(zip(original.presses, original.feels, strict=True)))


def _plays_out(level: Level, clip: Clip, snapshots: Sequence[Snapshot]) -> bool:
    run, seen = clip.begin(level), []
    for buttons, feel in clip.ticks:
        run.retune((feel,))
        kinds = Counter(event.kind for event in run.step((buttons,)) if event.kind in _EXPECTED)
        seen.append((fields(run.world.players[0]), kinds))
    return seen[-len(snapshots) :] == [
        (fields(snapshot.player), Counter(e.kind for e in snapshot.events if e.kind in _EXPECTED))
        for snapshot in snapshots
    ]


def _units(hundredths: int) -> str:
    return f"{hundredths / UNIT:.2f}".removesuffix(".00")
