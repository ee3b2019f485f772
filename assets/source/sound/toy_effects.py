"""The recipes for water, ladders, attachments, machines and the enemies that notice."""

from collections.abc import Iterator
from random import Random

from assets.source.sound.effect import CLEAR, FAINT, SOFT, Effect
from assets.source.sound.noises import TIN, knock, puff, ratchet, slide
from assets.source.sound.waves import Wave, layer

TAKES = tuple(enumerate((1.0, 0.92, 1.08), 1))
GLASS = ((1.0, 1.0), (2.76, 0.4), (5.4, 0.15))


def bubbles(count: int, seconds: float, hertz: float, seed: int) -> Wave:
    """Each is a short whistle that rises, as a bubble's ring does when it nears the air."""
    chance = Random(seed)
    pitches = (hertz * chance.uniform(0.7, 1.6) for _ in range(count))
    return layer(
        *(
            (seconds * n / count, (1 - 0.7 * n / count) * slide((f, 1.2 * f, 1.9 * f), 0.055))
            for n, f in enumerate(pitches)
        )
    )


def clatter(hertz: float, seed: int, count: int = 6, seconds: float = 0.3) -> Wave:
    """Small hard things falling."""
    chance = Random(seed)
    times = [0, *sorted(chance.uniform(0.02, seconds) for _ in range(count - 1))]
    return layer(
        *(
            (at, (1 - 0.7 * at / seconds) * knock(hertz * chance.uniform(0.7, 1.5), 0.014))
            for at in times
        )
    )


def water() -> Iterator[Effect]:
    for take, tune in TAKES[:2]:
        spray = layer((0, puff(1500 * tune, 0.07, take)), (0.03, 0.4 * puff(3600, 0.09, take)))
        for name, pitch in (("swim", 330 * tune), ("splash", 210 * tune)):
            plop = slide((pitch, 0.6 * pitch, 1.5 * pitch), 0.13)
            wave = layer((0, 0.6 * spray), (0, plop), (0.1, 0.5 * bubbles(6, 0.3, 2 * pitch, take)))
            yield Effect(f"{name}.{take}", CLEAR - 1, wave, echo=0.18)
    for take, tune in TAKES:
        swirl = 0.5 * puff(650 * tune, 0.05, take, attack=0.02)
        wave = layer((0, swirl), (0, bubbles(3, 0.16, 420 * tune, take)))
        yield Effect(f"stroke.{take}", SOFT - 1, wave, echo=0.18)
        lap = layer(
            (0, puff(1000 * tune, 0.04, take, 0.025)), (0.03, 0.5 * bubbles(2, 0.1, 600, take))
        )
        yield Effect(f"paddle.{take}", FAINT, lap, echo=0.15)


def moves() -> Iterator[Effect]:
    yield Effect("climb", SOFT - 2, layer((0, knock(520, 0.018)), (0.06, knock(690, 0.02))))
    for take, tune in TAKES:
        yield Effect(f"rung.{take}", FAINT, knock(610 * tune, 0.016), echo=0.04)
        chink = layer((0, knock(1500 * tune, 0.018, GLASS)), (0, 0.4 * puff(4200, 0.015, take)))
        yield Effect(f"step-ice.{take}", FAINT - 1, chink, echo=0.12)
        rub = layer((0, puff(420 * tune, 0.05, take, 0.02)), (0, 0.25 * ratchet(5, 0.16, 300, 340)))
        yield Effect(f"scrape.{take}", FAINT + 1, rub, echo=0.04)
        squeal = 0.35 * slide((980 * tune, 900 * tune), 0.17, 0.3)
        yield Effect(
            f"slip.{take}", FAINT - 2, layer((0, puff(2600, 0.04, take, 0.02)), (0, squeal))
        )
        blades = [(n / 30, puff(620 * tune, 0.009, take + n, 0.005)) for n in range(6)]
        yield Effect(f"whirr.{take}", FAINT, layer(*blades), echo=0.04)
        zing = slide((360 * tune, 720 * tune, 940 * tune), 0.16, reed=0.4)
        yield Effect(
            f"wall_jump.{take}", SOFT + 1, layer((0, zing), (0, 0.6 * knock(700, 0.02, TIN)))
        )
    hum = 0.4 * slide((220, 233), 0.16, wobble=0.6, reed=0.9)
    yield Effect("cling", SOFT - 1, layer((0, knock(560, 0.028, TIN)), (0.01, hum)))
    spin_up = [(0.26 * (n / 7) ** 0.75, puff(480 + 50 * n, 0.01, n, 0.004)) for n in range(8)]
    yield Effect(
        "glide", SOFT - 1, layer(*spin_up, (0, 0.3 * slide((260, 420, 520), 0.3, reed=0.5)))
    )
    zip_ = layer(
        (0, 0.7 * ratchet(12, 0.2, 2400, 1100)), (0, slide((420, 1250, 900, 600), 0.26, reed=0.4))
    )
    yield Effect("dash", CLEAR - 1, layer((0, zip_), (0, 0.7 * puff(2000, 0.06, attack=0.02))))
    ready = 0.6 * knock(1760, 0.03, GLASS)
    yield Effect("rewind", SOFT - 4, layer((0, ratchet(4, 0.1, 1200, 1900)), (0.11, ready)))


def machines() -> Iterator[Effect]:
    click = layer((0, knock(1400, 0.006, TIN)), (0.035, knock(330, 0.03)))
    yield Effect("switch", CLEAR, layer((0, click), (0.05, 0.5 * slide((520, 780, 790), 0.2))))
    yield Effect("switch_off", SOFT, layer((0, click), (0.05, 0.5 * slide((620, 420, 390), 0.2))))
    yield Effect("countdown", SOFT - 4, knock(1320, 0.012), echo=0.04)
    rising = layer((0, ratchet(7, 0.18, 520, 980)), (0, 0.35 * slide((240, 480), 0.2, reed=0.6)))
    yield Effect("gate_open", SOFT, layer((0, rising), (0.19, 0.6 * knock(740, 0.02, TIN))))
    clang = layer((0, knock(190, 0.04)), (0, 0.5 * knock(470, 0.05, TIN)))
    yield Effect("gate_shut", SOFT + 1, layer((0, 0.6 * ratchet(3, 0.06, 900, 600)), (0.06, clang)))
    creak = 0.5 * slide((170, 215, 200), 0.2, wobble=0.7, reed=0.9)
    yield Effect("push", SOFT - 1, layer((0, knock(280, 0.022)), (0.02, creak)))
    yield Effect("lost", SOFT - 1, layer((0, puff(900, 0.06)), (0, 0.6 * slide((560, 240), 0.24))))
    winding = layer(
        (0, ratchet(11, 0.6, 600, 1500)), (0, 0.2 * slide((200, 280, 440), 0.62, reed=0.5))
    )
    yield Effect("wind_up", SOFT - 3, winding)
    yield Effect(
        "cork_stop", SOFT - 4, layer((0, knock(430, 0.016)), (0.09, 0.4 * knock(480, 0.01)))
    )
    for take, tune in TAKES[:2]:
        box = layer((0, knock(150 * tune, 0.05)), (0, 0.5 * knock(390 * tune, 0.02)))
        yield Effect(f"thud.{take}", SOFT + 1, layer((0, box), (0, 0.4 * puff(600, 0.03, take))))
        smash = layer((0, knock(230 * tune, 0.03)), (0, 0.8 * puff(1400, 0.05, take)))
        yield Effect(f"break.{take}", CLEAR, layer((0, smash), (0.02, 0.8 * clatter(820, take, 8))))
        pop = slide((240 * tune, 620 * tune, 880 * tune), 0.06, reed=0.3)
        yield Effect(
            f"fire.{take}", SOFT + 2, layer((0, pop), (0, 0.5 * puff(1100, 0.02, take))), 0.15
        )


def enemies() -> Iterator[Effect]:
    """They are toys at play, so each is comic, never fierce."""
    chirp = layer(
        (0, slide((620, 700), 0.06, reed=0.4)), (0.07, slide((880, 1240, 1300), 0.14, reed=0.4))
    )
    yield Effect("notice", SOFT + 2, chirp)
    moo = slide((165, 220, 208, 175), 0.42, wobble=0.4, reed=0.95)
    hooves = [(0.075 * n, 0.5 * knock(420 if n % 2 else 330, 0.014)) for n in range(7)]
    yield Effect("charge", CLEAR - 1, layer((0, moo), *hooves))
    dizzy = 0.45 * slide((900, 760, 820, 640), 0.45, wobble=1.8)
    pan = layer((0, knock(310, 0.08, TIN)), (0, knock(140, 0.04)))
    yield Effect("crash", CLEAR, layer((0, pan), (0.12, dizzy)))
    yield Effect(
        "kick", CLEAR - 1, layer((0, knock(480, 0.022)), (0.01, 0.7 * slide((400, 1100), 0.14)))
    )
    for take, tune in TAKES[:2]:
        yield Effect(
            f"rebound.{take}",
            SOFT,
            layer((0, knock(700 * tune, 0.02)), (0, 0.5 * knock(260, 0.02))),
        )
        squeak = 0.7 * slide((1000 * tune, 1250 * tune, 620 * tune), 0.16, reed=0.3)
        yield Effect(
            f"knock.{take}", CLEAR - 1, layer((0, knock(360 * tune, 0.025)), (0.03, squeak))
        )
    unreel = 0.4 * ratchet(10, 0.3, 2000, 900)
    yield Effect(
        "plunge", SOFT + 1, layer((0, slide((1400, 800, 380), 0.34, wobble=0.4)), (0, unreel))
    )
    snaps = [(at, 0.7 * knock(950, 0.008)) for at in (0, 0.09, 0.18)]
    yield Effect("dart", SOFT + 1, layer(*snaps, (0, 0.7 * bubbles(7, 0.28, 480, 3))), echo=0.18)
