"""Arranges a score as the mono loops with which its piece answers play.

Each is a whole number of the piece's bars, so that once started together they keep one beat.
"""

import numpy as np
from msgspec.structs import replace

from assets.source.sound.loudness import at_loudness
from assets.source.sound.music import LOUDNESS, mix
from assets.source.sound.score import Score
from assets.source.sound.waves import RATE, Wave, samples

LEVELS = {"water": -1.5, "secret": -2.0, "drive": -7.0, "descant": -5.0}
"""Decibels beside the piece itself."""
MUFFLED_ABOVE = 620  # hertz
WAVER = 0.0009  # seconds by which the water bends time
WAVER_HERTZ = 1.3


def perform(layer: str, score: Score) -> Wave:
    if layer == "water":
        wave = _under_water(score)
    elif layer == "secret":
        wave = _in_secret(score)
    else:
        sections = [section for section in score.sections if layer in section.parts()]
        wave = _mono(replace(score, sections=sections), layer)
    return at_loudness(wave, LOUDNESS + LEVELS[layer])


def _under_water(score: Score) -> Wave:
    """The first two sections without drums: muffled, wavering and in a far larger room."""
    sections = [
        replace(section, melody=replace(section.melody, on="celesta", level=4))
        for section in score.sections[:2]
    ]
    wave = _mono(replace(score, sections=sections, reverb=3.2), "melody", "harmony", "bass")
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE)
    wave = np.fft.irfft(np.fft.rfft(wave) / (1 + (hertz / MUFFLED_ABOVE) ** 4), len(wave))
    at = np.arange(len(wave))
    cycles = round(WAVER_HERTZ * len(wave) / RATE)
    bent = at + samples(WAVER) * np.sin(2 * np.pi * cycles * at / len(wave))
    wavering: Wave = np.interp(bent, at, wave)
    return wavering


def _in_secret(score: Score) -> Wave:
    """The opening tune on a music box, with only its chords ringing behind it."""
    first = score.sections[0]
    section = replace(
        first,
        melody=replace(first.melody, on="music-box"),
        harmony=replace(first.harmony, on="celesta", above="C4", pedal=True, level=-3),
    )
    return _mono(replace(score, sections=[section], reverb=3.0), "melody", "harmony")


def _mono(score: Score, *roles: str) -> Wave:
    wave: Wave = mix(score, roles).mean(axis=1)
    return wave
