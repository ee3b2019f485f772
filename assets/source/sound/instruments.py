"""The toy band. Each instrument turns a pitch and a written length into a mono wave."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from assets.source.sound.theory import hertz
from assets.source.sound.waves import Wave, clock, fall, noise, oscillate, rise, taper

Instrument = Callable[[float, float], Wave]
HIGHEST = 9_000  # hertz; partials above this only make a long listen tiring


class Mode(NamedTuple):
    """One way in which a bar, tine or string vibrates."""

    ratio: float  # to the fundamental
    level: float
    life: float  # seconds to fall to a third, at C5


@dataclass(frozen=True)
class Struck:
    """Anything hit or plucked: decaying modes, and the knock that starts them."""

    modes: tuple[Mode, ...]
    attack: float
    release: float  # how fast the note dies once its written length is over
    knock: float
    knock_hertz: float

    def __call__(self, note: float, held: float) -> Wave:
        frequency = hertz(note)
        stretch = (hertz(72) / frequency) ** 0.4  # low notes ring longer
        time = clock(min(held + 6 * self.release, 7 * self.modes[0].life * stretch))
        wave = np.zeros(len(time))
        for ratio, level, life in self.modes:
            if frequency * ratio < HIGHEST:
                tone = np.sin(2 * np.pi * frequency * ratio * time)
                wave += level * tone * fall(time, life * stretch)
        knock = noise(0.05, self.knock_hertz, seed=round(note)) * fall(clock(0.05), 0.007)
        wave[: len(knock)] += self.knock * knock
        return taper(wave * fall(time - held, self.release), self.attack, 0.03)


def _modes(*rows: tuple[float, float, float]) -> tuple[Mode, ...]:
    return tuple(Mode(*row) for row in rows)


# A tine fixed at one end has its first overtone at 6.27 times the fundamental. A music box has
# two tines for each note, never quite in tune, and they shimmer.
music_box = Struck(
    _modes((1, 0.8, 0.85), (1.002, 0.2, 0.9), (2, 0.2, 0.5), (3, 0.08, 0.3), (6.27, 0.17, 0.13)),
    attack=0.0015,
    release=0.22,
    knock=0.06,
    knock_hertz=3200,
)
celesta = Struck(
    _modes((1, 1, 0.7), (2, 0.26, 0.4), (2.76, 0.04, 0.06), (3, 0.07, 0.25), (4, 0.1, 0.18)),
    attack=0.004,
    release=0.16,
    knock=0.07,
    knock_hertz=700,
)
kalimba = Struck(
    _modes((1, 1, 0.42), (2, 0.16, 0.2), (3, 0.07, 0.12), (5.9, 0.16, 0.04), (8.2, 0.04, 0.02)),
    attack=0.002,
    release=0.1,
    knock=0.16,
    knock_hertz=380,
)
# A marimba's bars are carved until their overtones lie at four and ten times the fundamental.
marimba = Struck(
    _modes((1, 1, 0.24), (2, 0.05, 0.1), (3.99, 0.3, 0.06), (9.9, 0.06, 0.018)),
    attack=0.002,
    release=0.14,
    knock=0.14,
    knock_hertz=1100,
)
toy_piano = Struck(
    _modes(
        (1, 0.75, 0.45),
        (1.004, 0.25, 0.4),
        (2.005, 0.27, 0.26),
        (3.02, 0.17, 0.16),
        (4.23, 0.07, 0.07),
        (6.27, 0.12, 0.06),
    ),
    attack=0.0015,
    release=0.14,
    knock=0.25,
    knock_hertz=900,
)
# Strong second and third harmonics let a laptop, which cannot play the fundamental, imply it.
bass = Struck(
    _modes(
        (1, 1, 0.42),
        (2, 0.7, 0.3),
        (3, 0.38, 0.18),
        (4, 0.2, 0.1),
        (5, 0.11, 0.07),
        (6, 0.06, 0.045),
        (7, 0.03, 0.03),
    ),
    attack=0.006,
    release=0.05,
    knock=0.1,
    knock_hertz=500,
)
pizzicato = Struck(
    _modes((1, 1, 0.13), (2, 0.55, 0.09), (3, 0.3, 0.06), (4, 0.16, 0.04), (5, 0.08, 0.03)),
    attack=0.004,
    release=0.07,
    knock=0.1,
    knock_hertz=450,
)
harp = Struck(
    _modes(*((n, 1 / n**1.3, 0.4 / n**0.8) for n in range(1, 9))),
    attack=0.002,
    release=0.16,
    knock=0.08,
    knock_hertz=1400,
)
# A piano's strings are stiff, which stretches each overtone a little sharp.
piano = Struck(
    _modes(
        (1.002, 0.3, 0.6), *((n * (1 + 0.0003 * n * n), 1 / n, 0.6 / n**0.6) for n in range(1, 8))
    ),
    attack=0.003,
    release=0.11,
    knock=0.14,
    knock_hertz=600,
)
glockenspiel = Struck(
    _modes((1, 1, 0.7), (2.76, 0.25, 0.16), (5.4, 0.1, 0.06)),
    attack=0.001,
    release=0.2,
    knock=0.08,
    knock_hertz=3600,
)
# A pan's octave and twelfth are hammered into tune, nearly, and the octave is as loud as the note.
steel_pan = Struck(
    _modes((1, 1, 0.3), (2, 0.6, 0.26), (2.012, 0.3, 0.3), (3.01, 0.3, 0.13), (4.03, 0.1, 0.07)),
    attack=0.007,
    release=0.12,
    knock=0.1,
    knock_hertz=800,
)
# Plumbing, hit with a spanner: a free tube's overtones, which the brackets soon damp.
pipes = Struck(
    _modes((1, 1, 0.26), (1.006, 0.35, 0.3), (2, 0.2, 0.14), (2.76, 0.4, 0.07), (5.4, 0.16, 0.03)),
    attack=0.0015,
    release=0.12,
    knock=0.22,
    knock_hertz=1700,
)


@dataclass(frozen=True)
class Reed:
    """Anything blown through a reed. Several, a little out of tune, beat against each other."""

    harmonics: tuple[float, ...]
    reeds: tuple[tuple[float, float], ...]  # each one's semitones from the note, and its level

    def __call__(self, note: float, held: float) -> Wave:
        time = clock(held + 0.02)
        harmonics = self.harmonics[: int(HIGHEST / hertz(note))]
        tone = np.zeros(len(time))
        for off, level in self.reeds:
            tone += level * oscillate(np.full(len(time), hertz(note + off)), harmonics)
        breath = 0.04 * noise(held + 0.02, 1800, 1.2, round(note)) * fall(time, 0.06)
        return taper((tone + breath) * (0.7 + 0.3 * fall(time, 0.3)), 0.022, 0.06)


clarinet = Reed((1, 0.05, 0.4, 0.05, 0.16, 0.02, 0.05), ((0, 1),))
squeezebox = Reed((1, 0.5, 0.36, 0.18, 0.12, 0.06, 0.03), ((-0.03, 0.7), (0.08, 0.35)))
# It sounds an octave below what is written. Its fundamental is weaker than the next two harmonics.
bassoon = Reed((0.6, 1, 0.75, 0.3, 0.2, 0.1, 0.05, 0.03), ((-12, 1),))


def bubble(note: float, held: float) -> Wave:
    """A drop falling into water: a round tone that is flicked up to its pitch from far below."""
    time = clock(min(held + 0.25, 1.2))
    tone = oscillate(hertz(note) * 2 ** (-7 / 12 * fall(time, 0.014)), (1, 0.14, 0.04))
    return taper(tone * fall(time, 0.3) * fall(time - held, 0.07), 0.004, 0.05)


def ocarina(note: float, held: float) -> Wave:
    """A breathy, nearly pure tone that slides up to pitch and gains vibrato as it is held."""
    seconds = held + 0.05
    time = clock(seconds)
    vibrato = 0.11 * np.sin(2 * np.pi * 5.1 * time) * rise(time - 0.18, 0.4)
    frequency = hertz(note) * 2 ** ((vibrato - 0.25 * fall(time, 0.025)) / 12)
    tone = oscillate(frequency, (1, 0.1, 0.09, 0.015, 0.012)) * (1 + 0.5 * vibrato)
    breath = noise(seconds, 2 * hertz(note), 1.2, round(note)) * (0.018 + 0.07 * fall(time, 0.05))
    return taper((tone + breath) * (0.6 + 0.4 * fall(time, 0.7)), 0.04, 0.1)


INSTRUMENTS: dict[str, Instrument] = {
    "music-box": music_box,
    "celesta": celesta,
    "kalimba": kalimba,
    "marimba": marimba,
    "toy-piano": toy_piano,
    "bass": bass,
    "ocarina": ocarina,
    "pizzicato": pizzicato,
    "clarinet": clarinet,
    "squeezebox": squeezebox,
    "steel-pan": steel_pan,
    "bubble": bubble,
    "pipes": pipes,
    "bassoon": bassoon,
}
