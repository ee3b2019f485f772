"""Writes what has just happened in the lab as a replay test that a person can read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import lcm
from typing import NamedTuple

from game.feels import load_feel, show_value
from game.lab.explain import Watch, explain
from game.lab.stations import LAB_MAP
from game.lab.take import Moment, Take
from game.replay import Run
from game.replay.script import REPLAY_VERSION
from game.replay.trace import fields
from game.sim.buttons import names
from game.sim.feel import TUNABLES, Feel
from game.sim.level import Level
from game.sim.state import AIDS
from game.sim.units import UNIT, Point

_EXPECTED = {"jump", "stomp", "hurt", "gem", "grab", "fling", "drop", "bump", "miss", *AIDS}
_MOST_RESTS = 6
"""How many standstills are tried as the beginning, before the whole take is written instead."""


class Clip(NamedTuple):
    """Play that begins at rest, at a checkpoint or else with the feet at `spot`."""

    checkpoint: int | None
    spot: Point | None
    ticks: Sequence[tuple[int, Feel]]

    def begin(self, level: Level) -> Run:
        return Run(level, (load_feel("standard"),), checkpoint=self.checkpoint, spot=self.spot)


def replay_test(take: Take) -> str:
    """The text of a replay of the last thing explained, from the standstill before it to now."""
    clip = _shortest_clip(take)
    if clip.spot:
        start = f"from {_units(clip.spot[0])} {_units(clip.spot[1])}"
    else:
        start = (
            f"from checkpoint {take.level.indices('checkpoint').index(clip.checkpoint or 0) + 1}"
        )
    lines = [f"leeway-replay {REPLAY_VERSION}", f"level {LAB_MAP.stem}", start, "feel standard"]
    for line, repeats in groupby(_body(take.level, clip)):
        if isinstance(line, int):
            lines.append(" ".join([str(len(list(repeats))), *names(line)]))
        else:
            lines.append(line)
    return "\n".join(lines) + "\n"


def _body(level: Level, clip: Clip) -> Iterator[int | str]:
    """Each tick's buttons, among the lines that set the feel and say what must happen."""
    run, watch = clip.begin(level), Watch()
    for buttons, feel in clip.ticks:
        if feel != run.feels[0]:
            changed = (key for key in TUNABLES if getattr(feel, key) != getattr(run.feels[0], key))
            yield from (f"set {key} {show_value(feel, key)}" for key in changed)
            run.retune((feel,))
        before = run.world.players[0]
        events = run.step((buttons,))
        yield buttons
        watch, note = explain(watch, feel, before, run.world.players[0], events)
        kinds = dict.fromkeys(event.kind for event in events if event.kind in _EXPECTED)
        if note:
            yield f"# {note.words}"
            kinds[note.about] = None
        yield from (f"expect {kind} == {run.count(kind)}" for kind in kinds)
    x, y, _, _, grounded = fields(run.world.players[0])
    yield "# Where it ends"
    yield from (f"expect x == {_units(x)}", f"expect y == {_units(y)}")
    yield f"expect grounded == {str(grounded).lower()}"


def _shortest_clip(take: Take) -> Clip:
    """A short clip that is seen to play out as the take did or, lacking one, the whole take."""
    moments = list(take.moments)
    while len(moments) > 1 and moments[-1].rested > 1:
        moments.pop()
    noted = [n for n, moment in enumerate(moments) if moment.note]
    last = noted[-1] if noted else len(moments) - 1
    rests = [n for n in range(last) if moments[n].rested and not moments[n + 1].rested]
    cycle = lcm(*(thing.track.period for thing in take.level.things))
    for rest in reversed(rests[-_MOST_RESTS:]):
        first, played = moments[rest], moments[rest + 1 :]
        ticks = [(moment.player.held, moment.feel) for moment in played]
        place, checkpoint = (first.player.x, first.player.y), first.world.checkpoint
        at_checkpoint = checkpoint is not None and take.level.things[checkpoint].box.feet == place
        checkpoint, spot = (checkpoint, None) if at_checkpoint else (None, place)
        for wait in (0, first.world.tick % cycle):  # Waiting puts moving things where they were.
            clip = Clip(checkpoint, spot, [(0, ticks[0][1])] * wait + ticks)
            if _plays_out(take.level, clip, played):
                return clip
    return Clip(take.checkpoint, None, list(zip(take.presses, take.feels, strict=True)))


def _plays_out(level: Level, clip: Clip, moments: Sequence[Moment]) -> bool:
    run, seen = clip.begin(level), []
    for buttons, feel in clip.ticks:
        run.retune((feel,))
        kinds = Counter(event.kind for event in run.step((buttons,)) if event.kind in _EXPECTED)
        seen.append((fields(run.world.players[0]), kinds))
    return seen[-len(moments) :] == [
        (fields(moment.player), Counter(e.kind for e in moment.events if e.kind in _EXPECTED))
        for moment in moments
    ]


def _units(hundredths: int) -> str:
    return f"{hundredths / UNIT:.2f}".removesuffix(".00")
