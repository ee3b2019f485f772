"""Hears a run as the game's loudspeaker would, and mixes that into samples."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

from game.sim.units import TICKS_PER_SECOND
from game.view.sound.library import Library
from game.view.sound.names import GEMS, music_file
from game.view.sound.player import RATE, Sound

_A_TICK = RATE // TICKS_PER_SECOND
_LEVEL = 0.7
"""Of both music and effects: about where a new player's sliders stand."""
_FADE = RATE // 3


class Soundtrack(Sound):
    """Notes each effect at the tick `now`. The mixer is only used to decode."""

    def __init__(self, music: str | Path, room: str) -> None:
        super().__init__()
        self.now = 0
        self._cues: list[tuple[int, str, float]] = []
        self._music, self._room = music, room

    def play(self, name: str, volume: float = 1) -> None:
        self._cues.append((self.now, GEMS[0] if name == "gem" else name, volume))

    def samples(self, first: int, last: int) -> Iterator[bytes]:
        """From the end of one tick to the end of another: 16-bit stereo at `RATE`."""
        mix = np.resize(self._loop(), ((last - first) * _A_TICK, 2)).astype(np.float32)
        library = Library()
        library.tune(self._music if isinstance(self._music, str) else self._room)
        for tick, name, volume in self._cues:
            if tick >= first:
                rest = mix[(tick - first) * _A_TICK :]
                effect = _samples_of(library.take(name))[: len(rest)]
                rest[: len(effect)] += volume * effect
        library.close()
        fade = min(_FADE, len(mix))
        mix[len(mix) - fade :] *= np.linspace(1, 0, fade)[:, np.newaxis]
        for second in range(0, len(mix), RATE):
            yield (mix[second : second + RATE] * _LEVEL).clip(-32768, 32767).astype("<i2").tobytes()

    def _loop(self) -> NDArray[np.int16]:
        try:
            return _samples_of(pygame.Sound(music_file(self._music)))
        except pygame.error:  # As in the game, a file that will not play gives way to a room's.
            return _samples_of(pygame.Sound(music_file(self._room)))


def _samples_of(sound: pygame.Sound) -> NDArray[np.int16]:
    return np.frombuffer(sound.get_raw(), np.int16).reshape(-1, 2)
