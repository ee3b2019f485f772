"""The few operations on samples that every instrument and effect is made of."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

# Samples between -1 and 1: one column for mono, or shaped (samples, 2) for stereo.
Wave = NDArray[np.float64]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rise(time: Wave, seconds: float) -> Wave:
    """A smooth step from 0 at time 0 to 1 at `seconds`."""
    return np.sin(np.clip(time / seconds, 0, 1) * np.pi / 2) ** 2


def fall(time: Wave, seconds: float) -> Wave:
    """A natural decay from time 0, to about a third every `seconds`."""
    return np.exp(-np.maximum(time, 0) / seconds)


def taper(wave: Wave, attack: float, release: float) -> Wave:
    """Start and end a mono wave on exactly zero, so that neither edge clicks."""
    time = clock(len(wave) / RATE)
    return wave * rise(time, attack) * rise(time[::-1], release)


def oscillate(frequency: Wave, harmonics: Iterable[float] = (1,)) -> Wave:
    """A tone that follows a frequency given for each sample."""
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    tone: Wave = np.sum([level * np.sin(n * phase) for n, level in enumerate(harmonics, 1)], axis=0)
    return tone


def noise(seconds: float, centre: float, octaves: float = 1, seed: int = 0) -> Wave:
    """A band of noise around `centre` hertz, about as strong as a full sine wave."""
    count = samples(seconds)
    white = np.fft.rfft(np.random.default_rng(seed).standard_normal(count))
    distance = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / centre) / octaves
    band = np.fft.irfft(white * np.exp(-2 * distance**2), count)
    return band * (0.5 / float(band.std()))


def layer(*timed: tuple[float, Wave]) -> Wave:
    """Mix mono waves, each starting at its own time in seconds."""
    mix = np.zeros(max(samples(start) + len(wave) for start, wave in timed))
    for start, wave in timed:
        mix[samples(start) :][: len(wave)] += wave
    return mix


def reverberate(wave: Wave, seconds: float, seed: int = 0) -> Wave:
    """Only the echo of a mono wave in a soft room, where high notes die away first."""
    time = clock(seconds)
    bands = ((300, 0.6, 0.9), (900, 1.0, 1.0), (2500, 0.9, 0.65), (6000, 0.5, 0.35))
    room = np.zeros(len(time))
    for index, (centre, level, life) in enumerate(bands):
        band = noise(seconds, centre, 1.5, 10 * seed + index)
        room += level * band * fall(time, seconds * life / 6.9)
    room *= rise(time - 0.012, 0.02)
    count = len(wave) + len(room)
    size = 1 << count.bit_length()
    response = np.fft.rfft(room, size)
    # Scaled so that the octaves the tunes lie in come back as loud as they went in.
    middle = response[size * 250 // RATE : size * 2000 // RATE]
    response /= np.sqrt(np.mean(np.abs(middle) ** 2))
    return np.fft.irfft(np.fft.rfft(wave, size) * response, size)[:count]
