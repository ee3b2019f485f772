"""Reads a score into timed notes. docs/sound.md describes the notation."""

from collections.abc import Iterator
from itertools import accumulate, cycle, islice
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from assets.source.sound.instruments import INSTRUMENTS
from assets.source.sound.noises import KIT
from assets.source.sound.theory import Chord, Key, pitch
from game.errors import InputError
from game.view.sound.names import PHASES

SCORES = Path(__file__).parent / "scores"
BAND = ("melody", "answer", "harmony", "bass", "drums")
ROLES = (*BAND, *PHASES)


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One line, played on one instrument for the length of a section."""

    line: str
    on: str
    level: float = 0  # decibels above its role's usual place in the mix
    above: str = "G3"  # where the chord's notes are counted from
    pedal: bool = False  # whether notes ring until the chord changes


class Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    chords: str
    melody: Part
    harmony: Part
    bass: Part
    answer: Part | None = None
    drums: Part | None = None
    drive: Part | None = None  # these two join in as a finale grows more intense
    descant: Part | None = None

    def parts(self) -> dict[str, Part]:
        """The parts that play, by role."""
        return {role: part for role in ROLES if (part := getattr(self, role))}


class Step(NamedTuple):
    """A word of a line. Times are in beats from the start of the section."""

    start: float
    end: float
    word: str


class Note(NamedTuple):
    start: float
    end: float
    sound: int | str  # a pitch, or the name of a drum


class Score(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    version: Literal[1]
    name: str
    key: str
    metre: str
    pulses: list[int]  # how a bar's beats are grouped; each group starts with an accent
    tempo: float  # beats a minute
    reverb: float  # seconds for the room to fall silent
    lines: dict[str, str]
    sections: list[Section]
    swing: float = 0.5  # where in a beat its second half starts

    @property
    def beats(self) -> int:
        """Beats in a bar."""
        return sum(self.pulses)

    def is_strong(self, beat: float) -> bool:
        return beat % self.beats in (0, *accumulate(self.pulses))

    def seconds(self, beat: float) -> float:
        """When a beat falls, swing included."""
        whole, part = divmod(beat, 1)
        swung = 2 * (min(part, 0.5) * self.swing + max(part - 0.5, 0) * (1 - self.swing))
        return (whole + swung) * 60 / self.tempo

    def length(self, section: Section) -> int:
        """A section's beats. It lasts as long as its chords."""
        return len(self._bars(section.chords)) * self.beats

    def chord_at(self, section: Section, beat: float) -> tuple[Chord, float]:
        """The chord under a beat, and the beat on which it ends."""
        for step in self._steps(section.chords, section):
            if step.start <= beat < step.end:
                return Chord.parse(step.word), step.end
        raise ValueError(f"there is no chord in bar {beat // self.beats + 1:.0f}")

    def notes(self, section: Section, part: Part) -> Iterator[Note]:
        """Everything a part plays in a section."""
        for start, end, word in self._steps(part.line, section):
            chord, change = self.chord_at(section, start)
            for name in word.split("+"):
                sound: int | str
                if part.on == "kit":
                    sound = name
                elif name in ("1", "2", "3", "4", "5", "6"):
                    sound = chord.voice(int(name), pitch(part.above))
                else:
                    sound = pitch(name)
                yield Note(start, change if part.pedal else end, sound)

    def _bars(self, line: str) -> list[list[str]]:
        if line not in self.lines:
            raise ValueError(f"there is no line called {line!r}")
        return [bar.split() for bar in self.lines[line].split("|") if bar.strip()]

    def _steps(self, line: str, section: Section) -> list[Step]:
        """A line's words, repeated to fill the section, with ties joined and rests left out."""
        bars, wanted = self._bars(line), len(self._bars(section.chords))
        if not bars or wanted % len(bars):
            raise ValueError(f"the {len(bars)} bars of {line!r} do not fit into {wanted}")
        steps = [Step(0, 0, ".")]
        for number, bar in enumerate(islice(cycle(bars), wanted)):
            if self.beats % len(bar) and len(bar) % self.beats:
                raise ValueError(f"bar {number + 1} of {line!r} has {len(bar)} words")
            each = self.beats / len(bar)
            for index, word in enumerate(bar):
                start = number * self.beats + index * each
                if word == "-":
                    steps[-1] = steps[-1]._replace(end=start + each)
                else:
                    steps.append(Step(start, start + each, word))
        return [step for step in steps if step.word != "."]


def read_score(path: Path) -> Score:
    """Read a score and check every note of it."""
    try:
        score = msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=Score)
        Key.parse(score.key)
        for section in score.sections:
            for part in section.parts().values():
                sounds = {note.sound for note in score.notes(section, part)}
                unknown = sounds - KIT.keys() if part.on == "kit" else {part.on} - {*INSTRUMENTS}
                if unknown:
                    raise ValueError(f"the band has no {min(map(str, unknown))!r}")
    except (ValueError, msgspec.DecodeError) as error:
        raise InputError(path, str(error), "See the notation in docs/sound.md.") from error
    return score
