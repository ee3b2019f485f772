"""Plays one piece of music: SDL's stream, and the loops that run in step with it."""

from collections.abc import Sequence
from concurrent.futures import Executor, Future
from pathlib import Path

import pygame
from pygame import mixer

from game.paths import ROOMS
from game.view.sound.loops import load_loop
from game.view.sound.mood import Blend
from game.view.sound.names import layer_files, music_file

FADE_TICKS = 27


class Band:
    """A piece's loops start with it and never stop, so whichever is turned up is on the beat.

    SDL could fade and queue by itself, but pygame then frees and starts music on the audio thread
    with no lock, and a change of piece just as a fade ends crashes.
    """

    def __init__(self, channels: Sequence[mixer.Channel], worker: Executor, blend: Blend) -> None:
        self.playing: str | Path | None = None
        self._wanted: str | Path | None = None
        self._channels, self._worker, self._blend = channels, worker, blend
        self._heard: float | None = None
        self._layers: dict[str, mixer.Sound] = {}
        self._coming: dict[str, Future[mixer.Sound]] = {}
        self._fade = FADE_TICKS
        self._volume = 1.0

    def want(self, piece: str | Path | None) -> None:
        """Change to a piece once the last has faded out and its own loops are decoded."""
        self._wanted = piece
        for unwanted in self._coming.values():
            unwanted.cancel()
        files = {} if piece == self.playing else layer_files(piece)
        self._coming = {name: self._worker.submit(load_loop, path) for name, path in files.items()}
        if self.playing is None:
            self._start()

    def tick(self) -> None:
        if self._wanted == self.playing:
            self._fade = min(self._fade + 1, FADE_TICKS)
        elif self.playing is not None and self._fade > 1:
            self._fade -= 1
        else:
            self.stop()
            self._start()
        self.set_volume(self._volume)

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        volume *= self._fade / FADE_TICKS
        gains = self._blend.gains(set(self._layers))
        heard = volume * gains["piece"]
        if heard != self._heard:  # Setting it waits for whatever is being decoded.
            self._heard = heard
            mixer.music.set_volume(heard)
        for name, loop in self._layers.items():
            loop.set_volume(volume * gains[name])

    def stop(self) -> None:
        mixer.music.stop()
        for channel in self._channels:
            channel.stop()
        self.playing, self._layers = None, {}

    def _start(self) -> None:
        if self._wanted is None or not all(loop.done() for loop in self._coming.values()):
            return
        self._layers = {name: loop.result() for name, loop in self._coming.items()}
        self.playing, self._fade, self._coming = self._wanted, FADE_TICKS, {}
        self.set_volume(self._volume)
        try:
            mixer.music.load(music_file(self.playing), "ogg")
        except (pygame.error, OSError):
            mixer.music.load(music_file(ROOMS[0]))
        mixer.music.play(loops=-1)
        for channel, loop in zip(self._channels, self._layers.values(), strict=False):
            channel.play(loop, loops=-1)
