"""The recipes for effects. Water, attachments, machines and enemies are in `toy_effects`."""

from collections.abc import Iterator, Sequence

from assets.source.sound import instruments as band
from assets.source.sound import toy_effects
from assets.source.sound.effect import CLEAR, FAINT, PROUD, SOFT, Effect
from assets.source.sound.noises import TIN, knock, puff, ratchet, slide
from assets.source.sound.theory import Key, hertz
from assets.source.sound.waves import Wave, layer
from game.view.sound.names import GEMS

# For each track's floor: the pitch and ring of a footfall, and the pitch and amount of its scuff.
FLOORS = {
    "title": (330, 0.014, 1500, 0.3),
    "playroom": (300, 0.014, 1200, 0.35),
    "kitchen": (620, 0.010, 3000, 0.2),
    "bathroom": (820, 0.013, 1700, 0.5),
    "cellar": (165, 0.012, 2700, 0.45),
    "greenhouse": (230, 0.010, 2200, 0.7),
    "attic": (210, 0.024, 900, 0.3),
}


def common() -> Iterator[Effect]:
    """The effects that suit any key."""
    yield from _movement()
    yield from _toys()
    for part in (toy_effects.water, toy_effects.moves, toy_effects.machines, toy_effects.enemies):
        yield from part()
    yield Effect("move", SOFT - 3, knock(760, 0.018))
    yield Effect("deny", SOFT, layer((0, knock(220, 0.035)), (0.11, knock(196, 0.045))))


def _movement() -> Iterator[Effect]:
    for take, tune in enumerate((1.0, 0.95, 1.06), 1):
        hop = slide((290 * tune, 470 * tune, 640 * tune), 0.15, reed=0.2)
        yield Effect(f"jump.{take}", SOFT, layer((0, hop), (0, 0.3 * knock(900, 0.008, TIN))))
        thump = slide((210 * tune, 120 * tune, 95 * tune), 0.1, reed=0.35)
        rattle = 0.22 * knock(1150 * tune, 0.012, TIN)
        landing = layer((0, thump), (0, 0.4 * puff(800, 0.02, take)), (0.025, rattle))
        yield Effect(f"land.{take}", SOFT - 2, landing)
        squeak = slide((380 * tune, 900 * tune, 1150 * tune, 760 * tune), 0.17, reed=0.3)
        stomp = layer((0, thump), (0, 0.6 * puff(1500, 0.015, take)), (0.03, 0.8 * squeak))
        yield Effect(f"stomp.{take}", CLEAR, stomp)
    scuff = puff(1900, 0.045, attack=0.02)
    yield Effect("skid", FAINT, layer((0, scuff), (0, 0.3 * slide((1250, 950), 0.14, 0.5))))
    yield Effect("bump", SOFT, layer((0, knock(260, 0.035)), (0, 0.3 * knock(640, 0.04, TIN))))
    fall = slide((520, 400, 250), 0.16)
    yield Effect("drop", SOFT - 2, layer((0, fall), (0, 0.4 * puff(1100, 0.04, attack=0.03))))
    # Harm is a spring coming unwound: a mishap, with nothing in it to frighten a child.
    unwinding = slide((620, 540, 400, 250), 0.4, wobble=1.2, reed=0.3)
    clonk, parts = 0.8 * knock(410, 0.04, TIN), 0.35 * ratchet(5, 0.3, 1500, 800)
    yield Effect("hurt", CLEAR, layer((0, clonk), (0.02, unwinding), (0.08, parts)))
    rewind = 0.4 * slide((800, 420, 300, 560), 0.3)
    yield Effect("restart", SOFT, layer((0, ratchet(9, 0.3, 1700, 900)), (0, rewind)))


def _toys() -> Iterator[Effect]:
    boing = slide((150, 330, 420, 470, 500), 0.48, wobble=2.6, reed=0.45)
    yield Effect("spring", CLEAR, layer((0, 0.6 * knock(240, 0.02)), (0, boing)))
    reel = 0.3 * slide((600, 1300), 0.14)
    yield Effect("grab", SOFT, layer((0, ratchet(8, 0.13, 1100, 2100)), (0, reel)))
    clasp = layer((0, 0.7 * knock(980, 0.012, TIN)), (0.04, knock(660, 0.035, TIN)))
    yield Effect("latch", SOFT + 1, clasp)
    slack = 0.5 * slide((700, 420), 0.16)
    yield Effect("miss", SOFT - 3, layer((0, ratchet(6, 0.17, 1500, 800)), (0, slack)))
    wind = 0.55 * puff(1700, 0.06, attack=0.08)
    yield Effect("fling", CLEAR - 2, layer((0, wind), (0, slide((330, 700, 1100, 1300), 0.32))))
    for take, tune in enumerate((1.0, 0.88), 1):
        snaps = ((0, 1250), (0.025, 880), (0.075, 1480), (0.1, 990))
        splinters = [(at, (1 - 5 * at) * knock(snap * tune, 0.006)) for at, snap in snaps]
        yield Effect(f"crack.{take}", SOFT - 2, layer((0, 0.3 * puff(2000, 0.02)), *splinters))
        bits = ((0, 520), (0.04, 370), (0.1, 610), (0.14, 300), (0.21, 450), (0.3, 340))
        rubble = [(at, (1 - 2 * at) * knock(bit * tune, 0.016)) for at, bit in bits]
        yield Effect(f"crumble.{take}", SOFT, layer((0, 0.5 * puff(900, 0.09, take)), *rubble))
    swell = layer((0, slide((280, 430, 560), 0.11)), (0.09, 0.6 * knock(560, 0.016)))
    yield Effect("return", FAINT + 1, swell)
    latch = layer((0, knock(1200, 0.01, TIN)), (0.07, knock(800, 0.018, TIN)))
    hinge = 0.35 * slide((250, 300, 390, 360), 0.36, wobble=0.5, reed=0.8)
    yield Effect("door", CLEAR, layer((0, latch), (0.1, hinge), (0.42, knock(170, 0.045))))
    blups = [(0.07 * n, slide((300 + 90 * n, 380 + 110 * n, 700 + 150 * n), 0.1)) for n in range(4)]
    yield Effect("bubble", SOFT, layer(*blups), echo=0.2)
    burst = layer((0, slide((520, 900, 1700), 0.05)), (0, 0.4 * puff(2600, 0.006)))
    yield Effect("pop", SOFT, burst, echo=0.15)


def footsteps(track: str) -> Iterator[Effect]:
    """Tin feet on this track's floor."""
    pitch, ring, scuff_pitch, scuff = FLOORS[track]
    for take, tune in enumerate((1.0, 0.9, 1.09, 0.96), 1):
        wave = layer(
            (0, knock(pitch * tune, ring)),
            (0, scuff * puff(scuff_pitch, 0.012, take)),
            (0.008 + 0.003 * take, 0.12 * knock(1900 / tune, 0.005, TIN)),
        )
        yield Effect(f"step.{take}", FAINT - take % 2, wave, echo=0.03)


def tuned(key: Key) -> Iterator[Effect]:
    """The effects that are little tunes, and so must be in the music's key."""

    def run(on: band.Instrument, degrees: Sequence[int], gap: float, last: float = 0.2) -> Wave:
        lengths = [gap] * (len(degrees) - 1) + [last]
        notes = zip(degrees, lengths, strict=True)
        return layer(*((gap * n, on(key.degree(d), held)) for n, (d, held) in enumerate(notes)))

    def chime(note: int, held: float) -> Wave:
        """Brighter than anything in the band, so that it is never taken for the tune."""
        bright = 0.45 * band.celesta(note + 12, held / 2)
        return layer((0, band.toy_piano(note, held)), (0.025, bright))

    for index, name in enumerate(GEMS):
        yield Effect(name, CLEAR - 1.5, chime(key.pentatonic(index), 0.04), echo=0.15)
    for number, degree in enumerate((1, 5, 8), 1):
        stamp = layer((0, 0.6 * knock(260, 0.025)), (0, chime(key.degree(degree), 0.2)))
        yield Effect(f"tally-{number}", CLEAR, stamp, echo=0.2)

    yield Effect("choose", SOFT + 2, run(band.marimba, (1, 5), 0.06, 0.05))
    yield Effect("back", SOFT, run(band.marimba, (1, -2), 0.06, 0.05))
    yield Effect("pause", SOFT, run(band.kalimba, (5, 3, 1), 0.06, 0.05))
    yield Effect("resume", SOFT, run(band.kalimba, (1, 3, 5), 0.06, 0.05))
    winding = 0.7 * ratchet(6, 0.18, 1000, 1700)
    yield Effect("join", CLEAR, layer((0, winding), (0.16, run(band.toy_piano, (1, 5, 8), 0.08))))
    yield Effect(
        "board", SOFT, layer((0, knock(520, 0.02, TIN)), (0.05, run(band.kalimba, (3, 5, 8), 0.06)))
    )
    yield Effect("leave", SOFT, run(band.toy_piano, (8, 5, 1), 0.1))
    yield Effect("respawn", SOFT, layer((0, winding), (0.14, run(band.kalimba, (1, 5), 0.07))))
    fitting = layer((0, knock(660, 0.025, TIN)), (0.04, winding))
    fitted = run(band.toy_piano, (1, 5, 3, 8), 0.075, 0.3)
    yield Effect("kit", CLEAR + 1, layer((0, fitting), (0.18, fitted)), echo=0.2)
    for name, degrees in (("warp", (1, 3, 5, 8, 12)), ("emerge", (12, 8, 5, 8))):
        whoosh = 0.25 * puff(2400, 0.06, attack=0.12)
        yield Effect(
            name, CLEAR - 2, layer((0, run(band.celesta, degrees, 0.05, 0.1)), (0, whoosh)), 0.3
        )
    # The firefly calls "this way!": a flutter of wings, and two rising pairs of notes.
    flutter = layer(*((0.045 * n, 0.12 * puff(3200, 0.008, n + 1)) for n in range(7)))
    calls = ((0.0, run(band.music_box, (5, 8), 0.09)), (0.32, run(band.music_box, (8, 12), 0.09)))
    yield Effect("firefly", CLEAR - 2, layer((0, flutter), *calls), echo=0.3)
    rising = run(band.music_box, (1, 3, 5, 3, 5, 8, 5, 8, 10, 12), 0.085, 0.4)
    swell = 0.4 * slide((hertz(key.tonic - 12), hertz(key.tonic)), 0.25)
    yield Effect("tow", CLEAR, layer((0, swell), (0, flutter), (0.12, rising)), echo=0.3)
    jingle = 0.3 * ratchet(4, 0.1, 2100, 2700)
    yield Effect("key", CLEAR, layer((0, jingle), (0.03, run(band.celesta, (5, 8, 12), 0.08))), 0.2)
    lamp = 0.3 * slide((hertz(key.tonic - 12), hertz(key.tonic)), 0.16)
    lit = layer((0, lamp), (0.05, run(band.celesta, (1, 3, 5, 8), 0.085, 0.3)))
    yield Effect("checkpoint", CLEAR + 1, lit, echo=0.25)
    sparkle = run(band.music_box, (1, 3, 5, 8, 10, 12), 0.055, 0.3)
    yield Effect("star", PROUD, layer((0, sparkle), (0.36, chime(key.degree(8), 0.3))), 0.3)
    hush = 0.2 * puff(3800, 0.12, attack=0.1)
    found = layer((0, run(band.celesta, (5, 6, 8, 9, 12), 0.1, 0.35)), (0, hush))
    yield Effect("prop-secret", CLEAR, found, echo=0.4)
    ribbon = run(band.celesta, (1, 5, 8, 10), 0.02, 0.6)
    yield Effect("medal", PROUD, layer((0, run(band.toy_piano, (5, 5), 0.09)), (0.2, ribbon)), 0.3)

    arrival = layer(
        (0, run(band.toy_piano, (1, 3, 5, 8), 0.1)),
        (0.5, run(band.toy_piano, (5, 8), 0.13, 0.5)),
        (0.63, 0.5 * run(band.celesta, (-2, 1, 3, 10), 0.015, 0.6)),
        (0, 0.6 * band.bass(key.degree(-9), 0.4)),
        (0.63, 0.7 * band.bass(key.degree(-13), 0.6)),
    )
    yield Effect("goal", PROUD, arrival, echo=0.25)
    fanfare = layer(
        (0, run(band.toy_piano, (-2, 1, 3, 5), 0.13, 0.3)),
        (0.78, run(band.toy_piano, (4, 6, 8), 0.13)),
        (1.17, run(band.toy_piano, (5, 7, 9), 0.13)),
        (1.56, chime(key.degree(8), 0.9)),
        (1.56, 0.5 * band.ocarina(key.degree(3), 0.9)),
        (1.62, 0.4 * run(band.music_box, (1, 3, 5, 8, 10, 12, 15), 0.06, 0.5)),
        (0, 0.7 * run(band.bass, (-13, -11, -10, -9, -13), 0.39, 0.9)),
        (1.3, 0.2 * puff(4200, 0.15, attack=0.26)),
    )
    yield Effect("fanfare", PROUD, fanfare, echo=0.25)
