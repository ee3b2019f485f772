"""Hears a run as the game's loudspeaker would, and mixes that into samples."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

from game.sim.units import TICKS_PER_SECOND
from game.view.sound.library import Library
from game.view.sound.loops import load_loop
from game.view.sound.mood import Mood
from game.view.sound.names import GEMS, RATE, air_file, layer_files, music_file
from game.view.sound.placing import ears
from game.view.sound.player import Sound, track_of
from game.view.sound.soundscape import Soundscape

_A_TICK = RATE // TICKS_PER_SECOND
_LEVEL = 0.7
"""Of both music and effects: about where a new player's sliders stand."""
_FADE = RATE // 3


class Soundtrack(Sound):
    """Notes each effect and mood at the tick `now`. The mixer is only used to decode."""

    def __init__(self, soundscape: Soundscape) -> None:
        super().__init__()
        self.now = 0
        self._soundscape = soundscape
        self._layers = layer_files(soundscape.music)
        self._cues: list[tuple[int, str, float, float]] = []
        self._gains = {0: self._gains_now()}

    def play(self, name: str, volume: float = 1, side: float = 0) -> None:
        self._cues.append((self.now, GEMS[0] if name == "gem" else name, volume, side))

    def answer(self, mood: Mood) -> None:
        super().answer(mood)
        self._blend.tick()
        self._gains[self.now] = self._gains_now()

    def samples(self, first: int, last: int) -> Iterator[bytes]:
        """From the end of one tick to the end of another: 16-bit stereo at `RATE`."""
        mix = np.zeros(((last - first) * _A_TICK, 2), np.float32)
        for name, loop in self._loops():
            gains = [each[name] for each in self._gains.values()]
            by_tick = np.interp(np.arange(first, last), list(self._gains), gains).astype(np.float32)
            mix += np.resize(_samples_of(loop), mix.shape) * by_tick.repeat(_A_TICK)[:, np.newaxis]
        music, room, _ = self._soundscape
        library = Library()
        library.tune(track_of(music, room), room)
        for tick, name, volume, side in self._cues:
            if tick >= first:
                rest = mix[(tick - first) * _A_TICK :]
                effect = _samples_of(library.take(name))[: len(rest)]
                rest[: len(effect)] += volume * effect * np.array(ears(side))
        library.close()
        fade = min(_FADE, len(mix))
        mix[len(mix) - fade :] *= np.linspace(1, 0, fade)[:, np.newaxis]
        for second in range(0, len(mix), RATE):
            yield (mix[second : second + RATE] * _LEVEL).clip(-32768, 32767).astype("<i2").tobytes()

    def _gains_now(self) -> dict[str, float]:
        return self._blend.gains(set(self._layers)) | {"air": self._blend.hush}

    def _loops(self) -> Iterator[tuple[str, pygame.Sound]]:
        yield "piece", _piece(self._soundscape.music, self._soundscape.room)
        for name, path in self._layers.items():
            yield name, load_loop(path)
        for air in self._soundscape.airs:
            yield "air", load_loop(air_file(air))


def _piece(music: str | Path, room: str) -> pygame.Sound:
    try:
        return pygame.Sound(music_file(music))
    except pygame.error:  # As in the game, a file that will not play gives way to a room's.
        return pygame.Sound(music_file(room))


def _samples_of(sound: pygame.Sound) -> NDArray[np.int16]:
    return np.frombuffer(sound.get_raw(), np.int16).reshape(-1, 2)
