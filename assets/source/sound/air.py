"""The air of each room, and rain: quiet stereo loops, far below the music."""

from collections.abc import Callable
from random import Random

import numpy as np

from assets.source.sound import instruments as band
from assets.source.sound.loudness import at_loudness
from assets.source.sound.music import add_round, placed
from assets.source.sound.noises import TIN, creak, knock, puff, slide, voice
from assets.source.sound.theory import hertz, pitch
from assets.source.sound.toy_effects import GLASS
from assets.source.sound.waves import (
    Wave,
    clock,
    layer,
    noise,
    oscillate,
    reverberate,
    samples,
    taper,
)

SECONDS = 14
ROOM_LOUDNESS, RAIN_LOUDNESS = -40.0, -34.0

Happening = tuple[float, float, Wave]
"""When, where from left (-1) to right (1), and what."""


def perform(name: str) -> Wave:
    return at_loudness(_RECIPES[name](), RAIN_LOUDNESS if name == "rain" else ROOM_LOUDNESS)


def _playroom() -> Wave:
    """Somebody asleep next door, a rocking horse settling, and a mobile that stirs."""
    breath = _hiss(520, 1.3, 1) * _swell(3, 0.9, power=3)
    tinkles = ((2.1, "G6"), (2.5, "E6"), (3.2, "A6"), (9.4, "D6"), (9.75, "G6"))
    mobile = [(at, 0.7, 0.5 * band.music_box(pitch(note), 0.3)) for at, note in tinkles]
    horse = [(6 + 0.8 * n, -0.7, 0.3 * 0.7**n * creak(420 - 50 * (n % 2), 0.3)) for n in range(3)]
    return 0.05 * _hiss(170, 1.5, 2) + 0.14 * breath + _scatter([*mobile, *horse], 0.5)


def _kitchen() -> Wave:
    """The refrigerator, humming the music's keynote, and a tap that drips."""
    cycles = round(hertz(pitch("Bb2")) * SECONDS)
    hum = oscillate(np.full(samples(SECONDS), cycles / SECONDS), (1, 0.6, 0.25, 0.12))
    drips = [
        (at, 0.6, slide((f, 1.15 * f, 2 * f), 0.06))
        for at, f in ((1.2, 820), (4.3, 900), (7.1, 780), (7.45, 1100), (11.2, 860))
    ]
    pipes = [(at, -0.8, 0.3 * knock(540, 0.02)) for at in (5.6, 5.85, 12.7)]
    fridge = 0.07 * placed(hum, -0.3) * _swell(2, 0.3)
    return fridge + 0.06 * _hiss(380, 1.8, 3) + _scatter([*drips, *pipes], 0.5)


def _bathroom() -> Wave:
    """Water lapping in the tub, foam that crackles, a plughole's gurgle and a rubber duck."""
    chance = Random("bathroom")
    foam = [
        (
            chance.uniform(0, SECONDS),
            chance.uniform(-0.9, 0.2),
            0.1 * chance.random() ** 2 * knock(chance.uniform(1800, 3400), 0.003),
        )
        for _ in range(9 * SECONDS)
    ]
    glugs = ((2.4, "E4"), (2.62, "A4"), (2.77, "F#4"), (3.0, "C#5"), (10.6, "A4"), (10.8, "E5"))
    plughole = [(at, 0.7, 0.4 * band.bubble(pitch(note), 0.02)) for at, note in glugs]
    duck = [(7.1 + 0.24 * n, -0.6, 0.1 * voice((880, 990, 830), 0.13, 1900)) for n in range(2)]
    lapping = _hiss(640, 1.1, 12) * _swell(5, 0.85, power=2) * _swell(2, 0.5)
    return 0.16 * lapping + 0.04 * _hiss(240, 1.4, 13) + _scatter([*foam, *plughole, *duck], 0.8)


def _cellar() -> Wave:
    """The boiler breathing, a pipe that ticks as it cools, a far drip, and a mole digging."""
    boiler = _hiss(130, 0.9, 14) * _swell(4, 0.55) + 0.1 * _hiss(2600, 1, 15) * _swell(1, 1, 14)
    ticks = [(1.3 + 0.2 * n**1.4, -0.7, 0.2 * 0.8**n * knock(784, 0.03, TIN)) for n in range(5)]
    drips = [
        (at, 0.8, 0.35 * slide((f, 1.2 * f, 2 * f), 0.07)) for at, f in ((4.9, 520), (12, 590))
    ]
    scrapes = (9.2, 9.36, 9.52, 10.1, 10.26)
    mole = [(at, 0.3, 0.2 * puff(900, 0.03, n, attack=0.02)) for n, at in enumerate(scrapes)]
    return 0.2 * boiler + _scatter([*ticks, *drips, *mole], 1)


def _greenhouse() -> Wave:
    """Two crickets, leaves in a draught, and a frog."""
    crickets = []
    for side, note, bouts in ((-0.7, 3520, (0.4, 7.6)), (0.8, 2960, (3.9, 10.3))):
        pulse = taper(oscillate(np.full(samples(0.022), float(note))), 0.008, 0.012)
        chirp = layer(*((0.036 * n, pulse) for n in range(3)))
        crickets += [(at + 0.47 * n, side, 0.2 * chirp) for at in bouts for n in range(5)]
    frog = [(6.6 + 0.28 * n, 0.3, 0.35 * creak(520, 0.15, 70)) for n in range(2)]
    leaves = _hiss(1900, 1.4, 4) * _swell(2, 0.85, power=2) * _swell(5, 0.4)
    return 0.07 * leaves + 0.035 * _hiss(260, 1.5, 5) + _scatter([*crickets, *frog], 0.35)


def _attic() -> Wave:
    """Wind under the slates, beams that creak, and an owl a long way off."""
    gusts = (
        _hiss(330, 0.5, 6) * _swell(2, 0.8, power=2)
        + 0.6 * _hiss(494, 0.2, 7) * _swell(3, 0.95, power=3)
        + 0.25 * _hiss(988, 0.15, 8) * _swell(1, 1, power=6)
    )
    beams = [(3.1, -0.7, 0.5 * creak(260, 0.7, 26)), (11.4, 0.5, 0.4 * creak(340, 0.45, 34))]
    hoots = ((7.4, 0.22), (8.0, 0.6))
    owl = [(at, 0.8, 0.22 * voice((370, 400, 392, 360), held, 400)) for at, held in hoots]
    return 0.28 * gusts + 0.06 * _hiss(150, 1.4, 9) + _scatter([*beams, *owl], 0.6)


def _rain() -> Wave:
    """A steady wash, with the nearer drops tapping on the panes."""
    chance = Random("rain")
    drops = [
        (
            chance.uniform(0, SECONDS),
            chance.uniform(-1, 1),
            chance.uniform(0.3, 1) ** 3
            * (puff(2200, 0.004, n) if n % 3 else knock(chance.uniform(900, 2200), 0.005, GLASS)),
        )
        for n in range(30 * SECONDS)
    ]
    wash = _hiss(2000, 2, 10) * _swell(3, 0.25) + 0.6 * _hiss(420, 2, 11) * _swell(2, 0.3)
    return 0.19 * wash + _scatter(drops, 0.3)


def _hiss(centre: float, octaves: float, seed: int) -> Wave:
    """Noise that differs between the ears. Made by one transform, it loops by nature."""
    return np.column_stack([noise(SECONDS, centre, octaves, 2 * seed + side) for side in (0, 1)])


def _swell(times: int, depth: float, power: float = 1) -> Wave:
    """A gain that rises and falls so many times in the loop, a little later on the right."""
    turn = times * clock(SECONDS)[:, np.newaxis] / SECONDS - (0, 0.06)
    gain: Wave = 1 - depth + depth * np.abs(np.sin(np.pi * turn)) ** (2 * power)
    return gain


def _scatter(happenings: list[Happening], echo: float) -> Wave:
    loop = np.zeros((samples(SECONDS), 2))
    for at, place, wave in happenings:
        add_round(loop, samples(at), placed(wave, place))
    dry = loop.mean(axis=1)
    for side in (0, 1):
        add_round(loop[:, side], 0, echo * reverberate(dry, 1.6, side))
    return loop


_RECIPES: dict[str, Callable[[], Wave]] = {
    "playroom": _playroom,
    "kitchen": _kitchen,
    "bathroom": _bathroom,
    "cellar": _cellar,
    "greenhouse": _greenhouse,
    "attic": _attic,
    "rain": _rain,
}
