"""Loudness as ITU-R BS.1770 defines it, in LUFS: energy, weighted as the ear weights it."""

from functools import cache

import numpy as np

from assets.source.sound.waves import RATE, Wave, gain, samples

# The standard's two filters, a high shelf and a high pass, as (numerator, denominator) at 48 kHz.
FILTERS = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1, -1.69065929318, 0.73248077422)),
    ((1.0, -2.0, 1.0), (1, -1.99004745483398, 0.99007225036621)),
)


def loudness(wave: Wave) -> float:
    """How loud a wave is as a whole, leaving out its pauses. Mono counts as on both speakers."""
    blocks = _energies(wave, 0.4)
    blocks = blocks[blocks > 1e-7]
    return _lufs(float(blocks[blocks > blocks.mean() / 10].mean()))


def loudest(wave: Wave, seconds: float = 0.2) -> float:
    """How loud a wave's loudest stretch is: a fair measure of a short effect."""
    return _lufs(float(_energies(wave, seconds).max()))


def at_loudness(wave: Wave, lufs: float) -> Wave:
    return wave * gain(lufs - loudness(wave))


def peak(wave: Wave) -> float:
    return float(np.abs(wave).max())


def _energies(wave: Wave, seconds: float) -> Wave:
    """Mean weighted power in overlapping blocks."""
    block = samples(seconds)
    count = max(len(wave), block)
    size = 1 << count.bit_length()
    channels = wave.reshape(len(wave), -1).T
    weighted = np.fft.irfft(np.fft.rfft(channels, size) * _weights(size), size)[:, :count]
    total = np.concatenate(([0], np.cumsum(2 * np.mean(weighted**2, axis=0))))
    energies: Wave = (total[block:] - total[:-block])[:: block // 4] / block
    return energies


@cache
def _weights(size: int) -> Wave:
    """The filters' gain at each frequency of a transform of `size` samples."""
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(size, 1 / RATE) / 48_000)
    responses = [np.polyval(b, delay) / np.polyval(a, delay) for b, a in FILTERS]
    weights: Wave = np.abs(np.prod(responses, axis=0))
    return weights


def _lufs(energy: float) -> float:
    return float(10 * np.log10(energy) - 0.691)
