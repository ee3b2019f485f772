"""The recipes for living scenery. What rings is on D, G or A, which every track's key has."""

from collections.abc import Iterator

import numpy as np

from assets.source.sound import instruments as band
from assets.source.sound.effect import FAINT, SOFT, Effect
from assets.source.sound.noises import TIN, creak, knock, puff, ratchet, slide, voice
from assets.source.sound.theory import pitch
from assets.source.sound.toy_effects import GLASS, clatter
from assets.source.sound.waves import Wave, clock, layer, noise, taper

BELL = ((1.0, 1.0), (1.003, 0.4), (2.0, 0.5), (3.01, 0.25), (4.17, 0.12))
_TUNED = {
    "note": (band.piano, "C4"),
    "chime": (band.glockenspiel, "C5"),
    "pluck": (band.harp, "C4"),
}


def note(instrument: str, octave: int) -> Effect:
    """A C, from which the game makes the notes around it."""
    play, lowest = _TUNED[instrument]
    return Effect(instrument, SOFT + 2, play(pitch(lowest) + 12 * octave, 0.22), echo=0.12)


def props() -> Iterator[Effect]:
    for effect in (*_things(), *_creatures()):
        yield effect._replace(name=f"prop-{effect.name}")


def _things() -> Iterator[Effect]:
    yield Effect("bell", SOFT, layer((0, knock(1175, 0.16, BELL)), (0.16, knock(1175, 0.2, BELL))))
    for take, tune in enumerate((1.0, 0.86), 1):
        leaves = [(0.045 * n, 0.8**n * puff(2900 * tune, 0.025, 7 * take + n)) for n in range(5)]
        yield Effect(f"rustle.{take}", FAINT + 1, layer(*leaves))
        burst = slide((640 * tune, 1150 * tune, 2100 * tune), 0.04)
        yield Effect(f"pop.{take}", SOFT - 2, layer((0, burst), (0, 0.3 * puff(3000, 0.004, take))))
        yield Effect(f"creak.{take}", FAINT + 2, creak(620 * tune, 0.36, 48 * tune))
        drip = slide((760 * tune, 880 * tune, 1700 * tune), 0.07)
        yield Effect(f"drip.{take}", SOFT - 2, drip, echo=0.3)
    yield Effect("boing", SOFT - 1, slide((190, 300, 250, 290, 270), 0.36, wobble=3.2, reed=0.4))
    glasses = layer((0, knock(1760, 0.05, GLASS)), (0.07, 0.6 * knock(2349, 0.06, GLASS)))
    yield Effect("clink", SOFT - 2, glasses, echo=0.15)
    yield Effect(
        "clank", SOFT - 1, layer((0, knock(392, 0.08, TIN)), (0.09, 0.4 * knock(587, 0.05, TIN)))
    )
    skin = layer((0, slide((230, 155, 147), 0.22, reed=0.4)), (0, 0.45 * puff(2300, 0.04)))
    yield Effect("drum", SOFT, skin)
    hum = 0.35 * slide((440, 590, 520, 392), 0.5, wobble=0.5)
    yield Effect("whirr", SOFT - 4, layer((0, ratchet(16, 0.45, 1900, 1000)), (0, hum)))
    yield Effect("puff", FAINT + 2, puff(900, 0.07, attack=0.02))
    yield Effect("click", SOFT - 3, layer((0, knock(1700, 0.004)), (0.045, knock(1100, 0.009))))
    yield Effect(
        "rattle", SOFT - 3, layer((0, clatter(1500, 1, 7, 0.12)), (0.17, clatter(1300, 2, 7, 0.12)))
    )
    yield Effect(
        "tock", SOFT - 1, layer((0, knock(587, 0.025)), (0.2, 0.7 * knock(440, 0.03))), 0.2
    )
    toots = ((0, 0.11), (0.17, 0.3))
    whistle = [
        (at, voice((0.96 * f, f, f, f), held, 900)) for at, held in toots for f in (587, 784)
    ]
    yield Effect("toot", SOFT, layer(*whistle), echo=0.2)


def _creatures() -> Iterator[Effect]:
    for take, tune in enumerate((1.0, 1.12), 1):
        yield Effect(f"squeak.{take}", SOFT - 2, squeaks(1500 * tune, 2))
        yield Effect(f"chirp.{take}", SOFT - 2, chirps(2300 * tune, 1 + take), echo=0.15)
    quacks = ((0, 1.0), (0.2, 0.9))
    yield Effect(
        "quack",
        SOFT,
        layer(
            *(
                (at, voice((270 * f, 300 * f, 220 * f), 0.15, (1000, 1700, 1100)))
                for at, f in quacks
            )
        ),
    )
    yield Effect(
        "purr", SOFT - 3, layer((0, _purr(0.5, 26, 330)), (0.5, 0.6 * _purr(0.45, 22, 260)))
    )


def squeaks(hertz: float, count: int) -> Wave:
    squeak = (hertz, 1.45 * hertz, 1.2 * hertz)
    return layer(
        *((0.11 * n, slide([f * 1.06**n for f in squeak], 0.08, 0.4)) for n in range(count))
    )


def chirps(hertz: float, count: int) -> Wave:
    chirp = slide((hertz, 1.4 * hertz, 1.3 * hertz, 0.85 * hertz), 0.07, reed=0.03)
    return layer(*((0.12 * n, 0.88**n * chirp) for n in range(count)))


def _purr(seconds: float, beats: float, hertz: float) -> Wave:
    flutter = np.cos(np.pi * beats * clock(seconds)) ** 6
    return taper(noise(seconds, hertz, 1.4) * flutter, 0.004, seconds / 2)
