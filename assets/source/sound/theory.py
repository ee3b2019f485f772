"""Pitches, chords and keys, counted in MIDI semitones (middle C is 60)."""

import re
from typing import NamedTuple

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus": (0, 5, 7),
    "7": (0, 4, 7, 10),
    "m6": (0, 3, 7, 9),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "dim7": (0, 3, 6, 9),
}
SCALES = {"major": (0, 2, 4, 5, 7, 9, 11), "minor": (0, 2, 3, 5, 7, 8, 10)}
# The degrees of each mode that have no semitone between them, so any may ring on under the next.
PENTATONIC = {"major": (1, 2, 3, 5, 6), "minor": (1, 3, 4, 5, 7)}
LOWEST_TONIC = 69  # effects start in the octave from A4, clear of the harmony


def pitch_class(name: str) -> int:
    """`"F#"` is 6."""
    if not re.fullmatch("[A-G][#b]?", name):
        raise ValueError(f"{name!r} is not a note name such as C, F# or Bb")
    return (LETTERS[name[0]] + name.count("#") - name.count("b")) % 12


def pitch(name: str) -> int:
    """`"C4"` is 60."""
    if not re.fullmatch("[A-G][#b]?[0-8]", name):
        raise ValueError(f"{name!r} is not a note such as C4, F#5 or Bb2")
    return 12 * (int(name[-1]) + 1) + LETTERS[name[0]] + name.count("#") - name.count("b")


def hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


class Chord(NamedTuple):
    tones: tuple[int, ...]  # pitch classes, root first
    bass: int

    @classmethod
    def parse(cls, symbol: str) -> "Chord":
        """Read a symbol such as `Am7` or `D/F#`."""
        match = re.fullmatch("([A-G][#b]?)([^/]*)(?:/(.+))?", symbol)
        if not match or match[2] not in QUALITIES:
            raise ValueError(f"{symbol!r} is not a chord such as C, Am7 or D/F#")
        root = pitch_class(match[1])
        tones = tuple((root + interval) % 12 for interval in QUALITIES[match[2]])
        return cls(tones, pitch_class(match[3] or match[1]))

    def voice(self, number: int, above: int) -> int:
        """The chord's `number`th note counting up from `above`.

        Counting from a fixed floor moves each voice as little as it can from chord to chord.
        A four-note chord leaves out its root, which would rub against its seventh.
        """
        tones = self.tones[-3:]
        return [note for note in range(above, above + 36) if note % 12 in tones][number - 1]


class Key(NamedTuple):
    tonic: int
    mode: str

    @classmethod
    def parse(cls, name: str) -> "Key":
        """Read a name such as `Bb major`."""
        letter, _, mode = name.partition(" ")
        if mode not in SCALES:
            raise ValueError(f"{name!r} is not a key such as Bb major or E minor")
        return cls(LOWEST_TONIC + (pitch_class(letter) - LOWEST_TONIC) % 12, mode)

    def degree(self, number: int) -> int:
        """A note of the scale: 1 is the tonic, 8 its octave and -6 the octave below."""
        octave, step = divmod(number - 1, 7)
        return self.tonic + 12 * octave + SCALES[self.mode][step]

    def pentatonic(self, index: int) -> int:
        """A note of the key's five-note scale, counting from 0 at the tonic."""
        octave, step = divmod(index, 5)
        return self.degree(PENTATONIC[self.mode][step]) + 12 * octave
