"""Plays a room's air, or the rain, on a channel of its own."""

from concurrent.futures import Executor, Future

from pygame import mixer

from game.view.sound.loops import load_loop
from game.view.sound.names import air_file

FADE_TICKS = 45


class AirPlayer:
    """One loop fades out before the next fades in."""

    def __init__(self, channel: mixer.Channel, worker: Executor) -> None:
        self._channel, self._worker = channel, worker
        self._wanted: str | None = None
        self._playing: str | None = None
        self._coming: Future[mixer.Sound] | None = None
        self._loop: mixer.Sound | None = None
        self._fade = 0

    def want(self, air: str | None) -> None:
        if air != self._wanted:
            self._wanted, self._coming = air, None
            if air and air != self._playing:
                self._coming = self._worker.submit(load_loop, air_file(air))

    def tick(self, volume: float) -> None:
        if self._loop:
            self._fade = min(self._fade + (1 if self._wanted == self._playing else -1), FADE_TICKS)
            self._loop.set_volume(volume * max(self._fade, 0) / FADE_TICKS)
            if self._fade <= 0:
                self._channel.stop()
                self._loop = self._playing = None
        elif self._coming and self._coming.done():
            self._loop, self._coming = self._coming.result(), None
            self._playing, self._fade = self._wanted, 0
            self._loop.set_volume(0)
            self._channel.play(self._loop, loops=-1)
