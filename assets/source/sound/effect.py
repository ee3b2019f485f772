"""One effect, and how loud it should be beside the music."""

from typing import NamedTuple

import numpy as np

from assets.source.sound.loudness import loudest, peak
from assets.source.sound.waves import Wave, gain, layer, reverberate, samples, taper

# LUFS over an effect's loudest fifth of a second. The more often it is heard, the softer it is.
FAINT, SOFT, CLEAR, PROUD = -33.0, -26.0, -22.0, -19.5
CEILING = 0.25  # no effect peaks above this, however short it is


class Effect(NamedTuple):
    name: str  # `jump.2` is the second take of `jump`
    level: float
    wave: Wave
    echo: float = 0.08

    def finish(self) -> Wave:
        """The effect in a small room, at its level, starting and ending in silence."""
        wave = layer((0, self.wave), (0, self.echo * reverberate(self.wave, 0.9)))
        end = np.flatnonzero(np.abs(wave) > peak(wave) * gain(-44))[-1]
        wave = taper(wave[: end + samples(0.02)], 0.001, 0.04)
        wave *= min(gain(self.level - loudest(wave)), CEILING / peak(wave))
        # Vorbis smears a sound slightly past its ends, so give it silence to smear into.
        return np.pad(wave, (samples(0.003), samples(0.03)))
