"""The recipes for the story and the rewards, in F major, the key of the music behind both."""

from collections.abc import Iterator

from assets.source.sound import instruments as band
from assets.source.sound.effect import CLEAR, PROUD, SOFT, Effect
from assets.source.sound.noises import TIN, knock, puff, ratchet, slide, voice
from assets.source.sound.prop_effects import BELL, chirps, squeaks
from assets.source.sound.theory import pitch
from assets.source.sound.toy_effects import clatter
from assets.source.sound.waves import Wave, layer


def story() -> Iterator[Effect]:
    chatter = ((0, 1), (0.1, 1.04), (0.19, 1), (0.28, 0.95), (0.37, 0.9))
    chacks = [(at, voice((620 * f, 700 * f, 520 * f), 0.07, (2300, 1600))) for at, f in chatter]
    rasps = [(at, 0.3 * puff(2500, 0.012, n)) for n, (at, _) in enumerate(chatter)]
    cheek = voice((560, 600, 930), 0.2, (1400, 2300))
    yield Effect("magpie", CLEAR - 1, layer(*chacks, *rasps, (0.52, cheek)), echo=0.15)
    beats = [(0.13 * n, 0.82**n * puff(620 + 70 * n, 0.028, n, attack=0.02)) for n in range(5)]
    yield Effect("flap", SOFT, layer(*beats))
    hiccups = [(0.2 * n, voice((520, 560, 470), 0.13, 800)) for n in range(2)]
    wail = voice((540, 590, 500, 380), 0.55, (900, 550), wobble=0.7)
    yield Effect("sob", SOFT + 1, layer(*hiccups, (0.42, wail)), echo=0.15)
    yield Effect("chirp", SOFT + 1, chirps(2600, 3), echo=0.15)
    yield Effect("squeak", SOFT + 1, squeaks(1750, 3))
    call = layer((0, band.ocarina(pitch("C6"), 0.16)), (0.28, band.ocarina(pitch("A5"), 0.32)))
    yield Effect("cuckoo", CLEAR, layer((0, 0.6 * knock(700, 0.012)), (0.03, call)), echo=0.25)
    yawn = voice((300, 430, 460, 380, 270, 230), 1.1, (600, 1150, 1000, 450))
    yield Effect("yawn", SOFT, layer((0, yawn), (0, 0.1 * puff(1200, 0.16, attack=0.3))))
    yield Effect("twinkle", CLEAR - 2, _run(band.music_box, "C6 F6 A6 G6 C7", 0.07), echo=0.35)
    switch = layer((0, knock(1500, 0.005)), (0.04, knock(950, 0.01)))
    dying = layer(
        (0.06, _run(band.celesta, "C6 A5 F5 D5", 0.15)), (0.05, 0.4 * slide((440, 147), 0.8))
    )
    yield Effect("lights-off", CLEAR - 1, layer((0, switch), (0, dying)), echo=0.3)
    waking = _run(band.celesta, "F4 C5 F5 A5 C6 F6", 0.08, 0.6)
    glow = [(0.3, 0.25 * band.ocarina(pitch(note), 0.8)) for note in ("A4", "C5", "F5")]
    yield Effect("lights-on", PROUD - 1, layer((0, switch), (0.08, waking), *glow), echo=0.3)
    blocks = layer((0, clatter(520, 3, 5, 0.35)), (0.3, 0.8 * clatter(380, 4, 7, 0.55)))
    yield Effect("tumble", CLEAR, layer((0, knock(210, 0.04)), (0, blocks)), echo=0.15)
    hug = layer(
        (0, _run(band.celesta, "C5 A5", 0.24, 0.5)), (0, _run(band.kalimba, "A4 F5", 0.24, 0.5))
    )
    yield Effect("hug", CLEAR - 1, hug, echo=0.3)


def rewards() -> Iterator[Effect]:
    till = layer((0, ratchet(4, 0.09, 900, 1400)), (0.1, knock(1397, 0.16, BELL)))
    coins = 0.3 * clatter(2400, 5, 6, 0.25)
    sparkle = 0.7 * _run(band.music_box, "F5 A5 C6 F6", 0.06)
    yield Effect("buy", CLEAR + 1, layer((0, till), (0.14, coins), (0.26, sparkle)), echo=0.2)
    pop = layer((0, slide((260, 440, 700), 0.08)), (0, 0.3 * puff(1100, 0.02)))
    yield Effect("wear", SOFT + 1, layer((0, pop), (0.06, 0.5 * band.kalimba(pitch("C6"), 0.05))))
    sweep = [(0.05 * n, puff(600 * 1.4**n, 0.04, n, attack=0.05)) for n in range(4)]
    yield Effect("zoom", SOFT - 2, layer((0, knock(520, 0.012)), *sweep))
    lamps = [(0.14 * n, 0.4 * knock(1300 + 150 * n, 0.005, TIN)) for n in range(4)]
    yield Effect(
        "lights", CLEAR, layer(*lamps, (0.02, _run(band.celesta, "F5 A5 C6 F6", 0.14, 0.5))), 0.3
    )


def _run(on: band.Instrument, notes: str, gap: float, last: float = 0.25) -> Wave:
    *first, final = map(pitch, notes.split())
    played = [on(note, gap) for note in first] + [on(final, last)]
    return layer(*((gap * n, wave) for n, wave in enumerate(played)))
