"""Sounds with no key: knocks, puffs and slides, and the drum kit that is made of them."""

from collections.abc import Callable, Sequence

import numpy as np

from assets.source.sound.waves import RATE, Wave, clock, fall, layer, noise, oscillate, taper

WOOD = ((1.0, 1.0), (2.4, 0.35), (4.1, 0.12))
TIN = ((1.0, 1.0), (1.59, 0.6), (2.33, 0.45), (3.41, 0.2))


def knock(hertz: float, life: float, body: Sequence[tuple[float, float]] = WOOD) -> Wave:
    """Something small being struck. `body` lists the ratio and level of each of its modes."""
    time = clock(7 * life)
    modes = [
        level * np.sin(2 * np.pi * hertz * ratio * time) * fall(time, life / ratio**0.6)
        for ratio, level in body
    ]
    return taper(np.sum(modes, axis=0), 0.001, life)


def puff(hertz: float, life: float, seed: int = 0, attack: float = 0.002) -> Wave:
    """A burst of air, dust or bristles."""
    seconds = attack + 6 * life
    burst = noise(seconds, hertz, 1.1, seed) * fall(clock(seconds) - attack, life)
    return taper(burst, attack, life)


def slide(path: Sequence[float], seconds: float, wobble: float = 0, reed: float = 0.1) -> Wave:
    """A fading whistle through the frequencies in `path`. `wobble` is in semitones."""
    time = clock(seconds)
    curve = np.interp(time, np.linspace(0, seconds, len(path)), np.log2(path))
    curve += wobble / 12 * np.sin(2 * np.pi * 17 * time) * fall(time, seconds)
    tone = oscillate(2**curve, (1, reed, reed * 0.6, reed * 0.2))
    return taper(tone * fall(time, seconds * 0.7), 0.004, seconds * 0.45)


def voice(
    path: Sequence[float], seconds: float, mouth: float | Sequence[float], wobble: float = 0
) -> Wave:
    """A creature's call through the pitches in `path`. `mouth` is the vowel's strongest hertz."""
    time = clock(seconds)

    def along(points: Wave) -> Wave:
        curve: Wave = np.interp(time, np.linspace(0, seconds, len(points)), np.log2(points))
        return curve

    pitch = along(np.array(path)) + wobble / 12 * np.sin(2 * np.pi * 8 * time)
    vowel, phase = along(np.atleast_1d(mouth)), 2 * np.pi * np.cumsum(2**pitch) / RATE
    harmonics = [
        (0.3 / n**2 + np.exp(-4 * (pitch + np.log2(n) - vowel) ** 2)) / n**0.5 * np.sin(n * phase)
        for n in range(1, 13)
    ]
    return taper(np.sum(harmonics, axis=0), 0.012, seconds * 0.45)


def creak(hertz: float, seconds: float, slips: float = 45) -> Wave:
    """Wood or rope that sticks and slips, about `slips` times a second and quickening."""
    places = np.linspace(0, 1, round(seconds * slips))
    return layer(
        *(
            (
                seconds * at**0.8,
                (0.3 + np.sin(np.pi * at)) * knock(hertz * (1 + 0.25 * at), 0.005),
            )
            for at in places
        )
    )


def ratchet(clicks: int, seconds: float, low: float, high: float) -> Wave:
    """A clockwork key being turned."""
    pitches = np.geomspace(low, high, clicks)
    return layer(
        *(
            (seconds * index / clicks, (0.6 if index % 2 else 1) * knock(hertz, 0.006, TIN))
            for index, hertz in enumerate(pitches)
        )
    )


# Each drum takes a seed, so that no two strokes of a brush are the same.
KIT: dict[str, Callable[[int], Wave]] = {
    "tap": lambda seed: puff(2600, 0.03, seed),
    "swish": lambda seed: 0.4 * puff(3200, 0.08, seed, attack=0.05),
    "shake": lambda seed: 0.45 * puff(5200, 0.018, seed, attack=0.01),
    "thud": lambda seed: slide((150, 80, 65), 0.14),
    "tick": lambda seed: 0.7 * knock(1320, 0.014),
    "tock": lambda seed: 0.8 * knock(880, 0.018),
    "pot": lambda seed: 0.7 * knock(698, 0.06, TIN),
    "pan": lambda seed: 0.7 * knock(466, 0.11, TIN),
    "drip": lambda seed: 0.6 * slide((900 + seed % 4 * 110, 1100 + seed % 4 * 130, 2000), 0.06),
    "quack": lambda seed: 0.8 * voice((440, 494, 415), 0.11, (1500, 1900, 1100)),
    "hiss": lambda seed: 0.35 * puff(4200, 0.13, seed, attack=0.03),
}
