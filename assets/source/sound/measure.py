"""Measures the shipped sound: `python -m assets.source.sound.measure` prints the figures.

The mix is measured as SDL really makes it, by having its disk driver write to a file.
"""

import os
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np
import soundfile
from pygame import mixer

from assets.source.sound.loudness import loudness, peak
from assets.source.sound.waves import RATE, Wave
from game.paths import ROOM_PIECES, ROOMS
from game.sim.events import EVENTS
from game.sim.world import Event
from game.view.sound import Sound
from game.view.sound.loops import load_loop
from game.view.sound.mood import BLEND_TICKS, Mood
from game.view.sound.names import AIRS, FOLDER, PIECES, air_file, effect_names, layer_files
from game.view.sound.notes import NOTES
from game.view.sound.placing import Placed
from game.view.sound.player import HARD_LANDING
from game.view.sound.soundscape import Soundscape

FRAME_BYTES = 4  # two channels of 16 bits
NEAR = 64  # samples on each side of a seam that count as the seam


def event(kind: str, amount: int = HARD_LANDING) -> Event:
    """An event from nowhere in particular, by default as hard as it can be."""
    return Event(kind, player=0, x=0, y=0, amount=amount)


class Tape:
    """What SDL has played so far."""

    def __init__(self, path: Path, sound: Sound) -> None:
        self._path, self._sound = path, sound

    def stop(self) -> None:
        self._sound.close()
        mixer.quit()

    def seconds(self) -> float:
        return self._path.stat().st_size / FRAME_BYTES / RATE

    def run_to(self, seconds: float) -> None:
        while self.seconds() < seconds:
            time.sleep(0.002)

    def wave(self) -> Wave:
        """This stops the tape, since Windows lets nobody read it while SDL is writing."""
        self.stop()
        data = np.fromfile(self._path, dtype=np.int16)
        return data[: len(data) // 2 * 2].reshape(-1, 2).astype(np.float64) / 32768


@contextmanager
def recording(delay_ms: int) -> Iterator[tuple[Sound, Tape]]:
    """A player whose output goes on tape. SDL rests `delay_ms` after each 12 ms that it mixes."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "mix.raw"
        mixer.quit()
        # On Windows, reading the delay overwrites SDL's copy of the file's name.
        pace = {} if os.name == "nt" else {"SDL_DISKAUDIODELAY": str(delay_ms)}
        with patch.dict(os.environ, pace, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(path)):
            sound = Sound()
        tape = Tape(path, sound)
        try:
            yield sound, tape
        finally:
            tape.stop()


def settle(sound: Sound, ticks: int = 0) -> None:
    """Tick until the piece that was asked for has begun, and then so many times more."""
    while sound.playing != sound.track:
        sound.tick()
        time.sleep(0.001)
    for _ in range(ticks):
        sound.tick()


def read(path: Path) -> Wave:
    wave: Wave = soundfile.read(path)[0]
    return wave


def read_track(track: str) -> Wave:
    return read(FOLDER / "music" / f"{track}.ogg")


def read_loop(path: Path) -> Wave:
    """A chained loop, as the game joins it."""
    with recording(delay_ms=12):
        data = np.frombuffer(load_loop(path).get_raw(), np.int16)
    return data.reshape(-1, 2).astype(np.float64) / 32768


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def click(before: Wave, after: Wave) -> float:
    """The sharpest kink where one wave runs into another: its second difference, in dBFS."""
    return decibels(peak(np.diff(np.concatenate((before[-NEAR:], after[:NEAR])), 2, axis=0)))


def edges(effect: Wave) -> float:
    """The larger of an effect's first sample and its last few, in dBFS."""
    return decibels(max(peak(effect[:1]), peak(effect[-NEAR:])))


def looping_error(track: str) -> float:
    """How far SDL's playing strays from the file twice over, around the seam, in dBFS."""
    loop = read_track(track)
    with recording(delay_ms=0) as (sound, tape):
        sound.music(track)
        settle(sound)
        tape.run_to(tape.seconds() + len(loop) / RATE + 2)
        sound.close()
        played = tape.wave()
    # Line the two up by the first note: then a gap or a lost sample at the seam shows as error.
    about = int(np.argmax(np.abs(played[:, 0]) > 0.05) - np.argmax(np.abs(loop[:, 0]) > 0.05))
    starts = range(max(about - 200, 0), about + 200)
    start = min(starts, key=lambda at: peak(played[at : at + RATE // 4] - loop[: RATE // 4]))
    seam = start + len(loop)
    expected = np.concatenate((loop[-RATE:], loop[:RATE]))
    return decibels(peak(played[seam - RATE : seam + RATE] - expected))


def busiest_mix(track: str, seconds: int) -> Wave:
    """Far more than two players can cause, over the music, with both volumes at their highest.

    There is a gem on every tick, a footstep on every fifth and another event on every fourth,
    with a prop. Once a second every event happens at once. It rains, and a finale is at its height.
    """
    chance = random.Random(track)
    kinds = sorted(EVENTS)
    props = sorted(name for name in (*effect_names(), *NOTES) if name.startswith("prop-"))
    with recording(delay_ms=4) as (sound, tape):
        sound.enter(Soundscape(track, ROOM_PIECES.get(track, ROOMS[0]), rain=True))
        sound.answer(Mood(intensity=1))
        settle(sound, 2 * BLEND_TICKS)
        start = tape.seconds()
        for tick in range(60 * seconds):
            tape.run_to(start + tick / 60)
            happening = kinds if tick % 60 == 59 else ["gem", *chance.sample(kinds, tick % 4 == 0)]
            sound.tick()
            sound.hear(map(event, happening), map(Placed, chance.sample(props, tick % 4 == 2)))
            if tick % 5 == 0:
                sound.play("step")
        return tape.wave()


def main() -> None:
    print("| piece | seconds | LUFS | peak | seam | SDL's loop | busiest mix |")
    print("| --- " * 7 + "|")
    for track in PIECES:
        loop = read_track(track)
        figures: tuple[float, ...] = (
            len(loop) / RATE,
            loudness(loop),
            decibels(peak(loop)),
            click(loop, loop),
            looping_error(track),
            decibels(peak(busiest_mix(track, 30))),
        )
        print(f"| {track} |", " | ".join(f"{figure:.1f}" for figure in figures), "|")
    print("\n| loop | seconds | LUFS | peak | seam |")
    print("| --- " * 5 + "|")
    for path in (*map(air_file, AIRS), *(p for each in PIECES for p in layer_files(each).values())):
        loop = read_loop(path)
        figures = (len(loop) / RATE, loudness(loop), decibels(peak(loop)), click(loop, loop))
        print(f"| {path.stem} |", " | ".join(f"{figure:.1f}" for figure in figures), "|")
    effects = [read(path) for path in (*FOLDER.glob("effects/*/*.ogg"), *FOLDER.glob("notes/*"))]
    print(f"{len(effects)} effect files, loudest edge {max(map(edges, effects)):.0f} dBFS")
    print(f"{sum(path.stat().st_size for path in FOLDER.rglob('*.ogg')) / 1e6:.1f} MB in all")


if __name__ == "__main__":
    main()
