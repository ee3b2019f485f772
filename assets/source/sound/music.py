"""Performs a score and mixes it into a seamless stereo loop."""

import random
from collections.abc import Collection
from functools import lru_cache

import numpy as np

from assets.source.sound.instruments import INSTRUMENTS
from assets.source.sound.loudness import at_loudness, loudness
from assets.source.sound.noises import KIT
from assets.source.sound.score import BAND, Part, Score, Section
from assets.source.sound.waves import Wave, gain, layer, reverberate, samples

LOUDNESS = -22.0  # LUFS, for every track; leaves room for the effects on top
LEAD_IN = 0.05  # seconds before the first beat, in which the loop's seam lies
LOOSENESS = 0.004  # seconds by which a note may come early or late

# For each role: loudness beside the melody in decibels, place from left (-1) to right (1), and
# how much of it the room echoes. Parts are levelled by measurement, so any instrument fits.
MIX = {
    "melody": (0.0, -0.12, 0.30),
    "answer": (-6.5, 0.45, 0.38),
    "harmony": (-6.0, -0.4, 0.30),
    "bass": (-4.5, 0.0, 0.05),
    "drums": (-17.0, 0.35, 0.22),
    "drive": (0.0, 0.0, 0.12),
    "descant": (0.0, 0.0, 0.30),
}


def perform(score: Score) -> Wave:
    """The piece as it ships."""
    loop = mix(score)
    return turned(loop, still_point(loop))


def mix(score: Score, roles: Collection[str] = BAND) -> Wave:
    """The whole loop of these roles. Whatever rings on past its end is heard at its start."""
    beats = sum(score.length(section) for section in score.sections)
    dry = np.zeros((samples(score.seconds(beats)), 2))
    echoed = np.zeros(len(dry))
    chance = random.Random(score.name)
    beat = 0
    for section in score.sections:
        start = samples(score.seconds(beat))
        for role, part in section.parts().items():
            if role not in roles:
                continue
            level, place, echo = MIX[role]
            wave = _play_part(score, section, part, chance)
            wave *= gain(LOUDNESS + level + part.level - loudness(wave))
            add_round(dry, start, placed(wave, place))
            add_round(echoed, start, wave * echo * np.sqrt(0.5))
        beat += score.length(section)
    for side in (0, 1):
        add_round(dry[:, side], 0, reverberate(echoed, score.reverb, seed=side))
    return at_loudness(dry, LOUDNESS)


def _play_part(score: Score, section: Section, part: Part, chance: random.Random) -> Wave:
    """One part, with a player's accents, phrasing and slight unevenness."""
    timed = []
    phrase = 4 * score.beats
    before = None
    for note in score.notes(section, part):
        start = score.seconds(note.start)
        if isinstance(note.sound, str):
            wave = KIT[note.sound](chance.randrange(1000))
        else:
            wave = _play_note(part.on, note.sound, round(score.seconds(note.end) - start, 2))
        accent = 0 if score.is_strong(note.start) else -1.5 if note.start % 1 == 0 else -2.5
        swell = 1.5 * np.sin(np.pi * (note.start % phrase) / phrase)
        # The notes of a chord are rolled a little, as fingers would.
        late = 0.007 * (note.start == before) + chance.uniform(-LOOSENESS, LOOSENESS)
        force = gain(accent + swell + chance.uniform(-0.7, 0.7))
        timed.append((LEAD_IN + start + late, force * wave))
        before = note.start
    return layer(*timed)


@lru_cache(maxsize=256)
def _play_note(instrument: str, note: int, held: float) -> Wave:
    return INSTRUMENTS[instrument](note, held)


def add_round(loop: Wave, start: int, wave: Wave) -> None:
    """Add a wave into a loop, carrying what does not fit round to the beginning."""
    while len(wave):
        fits = len(loop) - start
        loop[start : start + len(wave)] += wave[:fits]
        wave, start = wave[fits:], 0


def placed(wave: Wave, place: float) -> Wave:
    """A mono wave in stereo, from left (-1) to right (1)."""
    angle = (place + 1) * np.pi / 4
    return np.outer(wave, (np.cos(angle), np.sin(angle)))


def still_point(loop: Wave) -> int:
    """Where both channels cross zero just before the first beat.

    A loop is seamless wherever it is cut, but only there can it also start from silence.
    """
    return int(np.abs(loop[: samples(LEAD_IN - 2 * LOOSENESS)]).max(axis=1).argmin())


def turned(loop: Wave, start: int) -> Wave:
    """The same loop, beginning at another sample."""
    return np.roll(loop, -start, axis=0)
