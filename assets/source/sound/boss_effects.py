"""The recipes for the bosses: what any fight sounds like, and a voice for each of the six."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from assets.source.sound import instruments as band
from assets.source.sound.effect import CLEAR, SOFT, Effect
from assets.source.sound.noises import TIN, creak, knock, puff, ratchet, slide, voice
from assets.source.sound.theory import pitch
from assets.source.sound.toy_effects import clatter
from assets.source.sound.waves import Wave, layer


class Throat(NamedTuple):
    hertz: float
    vowel: float
    """Its strongest hertz."""
    wobble: float
    haste: float
    """How much faster than usual it speaks."""

    def say(self, tune: Sequence[float], seconds: float, mouth: Sequence[float] = (1,)) -> Wave:
        """`tune` and `mouth` are multiples of its pitch and its vowel."""
        pitches, vowels = [self.hertz * n for n in tune], [self.vowel * n for n in mouth]
        return voice(pitches, seconds / self.haste, vowels, self.wobble)

    def chatter(self, tune: Sequence[float], gap: float) -> Wave:
        """A syllable on each note."""
        said = (self.say((n, n * 1.08, n * 0.9), gap * 0.8, (1.15, 0.9)) for n in tune)
        return layer(*((gap / self.haste * n, wave) for n, wave in enumerate(said)))


class Noises(NamedTuple):
    """What its body adds to its voice."""

    strain: Wave
    throw: Wave
    hit: Wave


def _repeated(make: Callable[[int], Wave], count: int, gap: float) -> Wave:
    return layer(*((gap * n, make(n)) for n in range(count)))


def fights() -> Iterator[Effect]:
    """One for each event. They have no key, since they are heard in every room."""
    roll = _repeated(lambda n: (0.5 + n / 16) * knock(170 + 6 * n, 0.03), 8, 0.045)
    yield Effect("boss_wake", SOFT + 1, layer((0, roll), (0.38, 1.4 * knock(120, 0.07))))
    yield Effect("boss_warn", SOFT - 3, slide((330, 390, 520, 780), 0.6, wobble=0.4))
    whoosh = _repeated(lambda n: puff(1800 / 1.5**n, 0.035, n, attack=0.012), 3, 0.04)
    yield Effect("boss_attack", SOFT - 2, whoosh)
    bonk = layer((0, knock(420, 0.04)), (0.02, 0.7 * slide((500, 1000, 1500), 0.2)))
    yield Effect("boss_hit", CLEAR - 2, bonk, echo=0.15)
    thud = layer((0, slide((170, 90, 60), 0.26)), (0, 0.4 * puff(400, 0.05)))
    yield Effect("boss_land", SOFT + 1, layer((0, thud), (0.05, 0.2 * clatter(600, 2, 4))))
    pops = _repeated(lambda n: slide((500 * 1.26**n, 900 * 1.26**n), 0.09), 5, 0.08)
    cymbal = 0.3 * puff(5200, 0.16)
    yield Effect("boss_beaten", CLEAR - 2, layer((0, pops), (0.4, cymbal)), 0.25)


def _cast() -> dict[str, tuple[Throat, Noises]]:
    munch = _repeated(lambda n: puff(1500 + 300 * (n % 2), 0.022, n), 4, 0.167)
    bubbles = _repeated(lambda n: slide((300 + 70 * n, 620 + 130 * n), 0.06), 7, 0.085)
    return {
        "boss_jack": (
            Throat(330, 1000, 0.9, 1),
            Noises(ratchet(11, 0.65, 700, 1300), slide((500, 1100), 0.14),
                   slide((150, 330, 240, 300), 0.55, wobble=4, reed=0.5)),
        ),
        "boss_bin": (
            Throat(125, 560, 0.3, 0.9),
            Noises(_repeated(lambda n: knock(310 + 25 * n, 0.018, TIN), 8, 0.08),
                   knock(260, 0.06, TIN), layer((0.2, knock(230, 0.05, TIN)), (0.3, munch))),
        ),
        "boss_octopus": (
            Throat(520, 1500, 1.4, 1.2),
            Noises(bubbles, slide((260, 900), 0.1), slide((1300, 1900, 1500), 0.16, reed=0.4)),
        ),
        "boss_boiler": (
            Throat(105, 420, 0.15, 0.8),
            Noises(slide((700, 1100, 1500, 1650), 0.75, wobble=0.3), puff(900, 0.07),
                   layer((0, ratchet(8, 0.4, 1400, 700)), (0.05, puff(3600, 0.14, attack=0.04)))),
        ),
        "boss_flytrap": (
            Throat(235, 800, 0.7, 0.9),
            Noises(creak(420, 0.6), layer((0, knock(700, 0.008)), (0, puff(2400, 0.025))),
                   slide((300, 520, 1300), 0.08)),
        ),
        "boss_magpie": (
            Throat(620, 2000, 0, 1.4),
            Noises(_repeated(lambda n: puff(620 + 70 * n, 0.028, n), 5, 0.12),
                   knock(2100, 0.05, TIN), _repeated(lambda n: puff(800, 0.025, n), 6, 0.08)),
        ),
    }  # fmt: skip


def _cries(name: str, throat: Throat) -> tuple[Wave, Wave]:
    """What it says when it is hit, and when it is befriended."""
    say, chatter = throat.say, throat.chatter
    match name:
        case "boss_jack":
            yawn = say((1, 1.4, 1.5, 1.2, 0.85, 0.7), 1.5, (0.6, 1.15, 1, 0.45))
            return say((1.5, 1.1, 1.4, 0.9), 0.5, (0.6, 1, 0.6)), layer((0.5, yawn))
        case "boss_bin":
            burp = say((0.6, 0.7, 0.5), 0.3, (0.8, 1.2))
            yum = say((1.2, 1.7, 1.6, 1.1), 0.7, (0.5,))
            return layer((0.3, chatter((1.3, 1.2, 1.4), 0.15))), layer((0, burp), (0.5, yum))
        case "boss_octopus":
            peals = (1.5, 1.42, 1.33, 1.2, 1.1, 1.68, 1.5, 1.42, 1.26, 1.12, 1)
            return chatter((1.2, 1.5, 1.4, 1.3, 1.15), 0.11), chatter(peals, 0.14)
        case "boss_boiler":
            sigh = say((1.7, 1.5, 1.1, 0.9), 1.1, (1.8, 1.6, 1))
            return say((1.8, 1.5, 1), 0.5, (0.8, 1.6)), layer((0, sigh), (0, 0.2 * puff(1800, 0.2)))
        case "boss_flytrap":
            petals = _repeated(lambda n: band.harp(pitch("D5") + (0, 4, 7, 12, 16)[n], 0.3), 5, 0.1)
            relief = say((1.2, 1.6, 1.5, 1), 0.9, (1.2, 1))
            return say((1.3, 2, 1.2), 0.36, (1.2, 0.5)), layer((0, relief), (0.2, 0.6 * petals))
    pants = _repeated(lambda n: 0.5 * puff(1500 - 400 * (n % 2), 0.05, n, attack=0.05), 6, 0.2)
    return say((1, 1.5, 1.1), 0.3), layer((0, pants), (1.25, say((1.1, 1, 0.7), 0.6)))


def voices() -> Iterator[Effect]:
    """A boss reels for 0.7 s before it flees or settles, so those calls begin with its hit."""
    for name, (throat, noises) in _cast().items():
        ouch, content = _cries(name, throat)
        hit = layer((0, 0.3 * knock(throat.vowel, 0.01)), (0, 0.7 * noises.hit), (0.04, ouch))
        away = layer((0, throat.say((1.2, 1.6, 2.2), 0.5)), (0, 0.4 * slide((400, 1800), 0.7)))
        effort = throat.say((0.9, 1, 1.25), 0.5, (0.55, 0.7))
        calls = {
            "wake": (CLEAR - 2, layer((0, throat.say((1, 0.9), 0.16)),
                                      (0.22, throat.say((0.9, 1, 1.6), 0.34, (0.7, 1.2))))),
            "warn": (SOFT, layer((0, noises.strain), (0.1, 0.5 * effort))),
            "attack": (SOFT, layer((0, noises.throw), (0, throat.chatter((1.35,), 0.18)))),
            "hit": (CLEAR - 1, hit),
            "flee": (CLEAR - 1, layer((0, hit), (0.73, away))),
            "friend": (CLEAR - 1, layer((0, hit), (0.85, content))),
        }  # fmt: skip
        for call, (level, wave) in calls.items():
            yield Effect(f"{name}-{call}", level, wave, echo=0.12)
