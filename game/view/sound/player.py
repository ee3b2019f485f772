"""Plays the built Ogg files through SDL's mixer."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import mixer

from game.paths import ROOMS
from game.sim.units import UNIT
from game.view.sound.gems import GemRun
from game.view.sound.library import Library
from game.view.sound.names import GEMS, TRACKS, music_file

if TYPE_CHECKING:
    from game.sim.world import Event

RATE = 44_100
BUFFER = 512  # samples: 12 ms, less than a tick
CHANNELS = 24
FADE_TICKS = 27
PAUSED_MUSIC = 0.4  # how much of the music's volume is left behind the pause menu

HARD_LANDING = 22 * UNIT  # the speed of fall that lands at full volume

# Events that come thick and fast share the loudness of `CROWD` of them, so the mix cannot clip.
CROWD = 2.5
CROWD_KEPT = 0.85  # from one tick to the next, as their first loud moments pass


class Sound:
    """The game's one loudspeaker. Without a sound device every method still works, silently.

    No method waits for a fade: `tick` moves it on.
    """

    def __init__(self) -> None:
        self.audible = _open_device()
        self.track: str | Path | None = None
        self._music_volume = self._effects_volume = 1.0
        self._playing: str | Path | None = None  # differs from `track` while it fades out
        self._fade = FADE_TICKS
        self._paused = False
        self._gems = GemRun()
        self._crowd = 0.0
        self._library = Library()
        pygame.register_quit(self.close)

    def music(self, name: str | Path | None) -> None:
        """Fade out what is playing, then loop the track `name`, or nothing if it is None.

        Asking for the track that is playing changes nothing. A level from no known room gets
        the first room's music, and so does an Ogg file that will not play.
        """
        if isinstance(name, str) and name not in TRACKS:
            name = ROOMS[0]
        if name == self.track:
            return
        self.track = name
        if not self.audible:
            return
        if name is not None:
            self._library.tune(name if isinstance(name, str) else ROOMS[0])
        if self._playing is None:
            self._change_track()

    def release(self, folder: Path) -> None:
        """Stop any music from this folder, which Windows could not move while it plays."""
        if isinstance(self._playing, Path) and self._playing.is_relative_to(folder):
            self.track = None
            self._change_track()
            mixer.music.unload()

    def tick(self) -> None:
        """Move a fade on by a sixtieth of a second.

        SDL could fade and queue by itself, but pygame then frees and starts music on the audio
        thread with no lock, and a change of track just as a fade ends crashes.
        """
        if not self.audible or (self.track == self._playing and self._fade == FADE_TICKS):
            return
        self._fade += 1 if self.track == self._playing else -1
        if self._fade:
            self._apply_music_volume()
        else:
            self._change_track()

    def hear(self, events: Iterable[Event]) -> None:
        """Sound one tick's events. Call it on every tick, even with none: it times gem runs."""
        # Two copies of an effect starting together would only be one effect, twice as loud.
        forces: dict[str, float] = {}
        gems = 0
        for event in events:
            if event.kind == "gem":
                gems += 1
            elif event.kind in self._library:
                forces[event.kind] = max(_force(event), forces.get(event.kind, 0))
        if note := self._gems.tick(gems):
            forces[note] = 1
        self._crowd = self._crowd * CROWD_KEPT + len(forces)
        for name, force in forces.items():
            self.play(name, force * min(CROWD / self._crowd, 1))

    def play(self, name: str, volume: float = 1) -> None:
        """Play one of `names.effect_names()` now. One with several takes never repeats the last."""
        name = GEMS[0] if name == "gem" else name
        if name not in self._library:
            raise ValueError(f"there is no sound effect called {name!r}")
        if not self.audible or not self._effects_volume:
            return
        # With every channel busy a footstep is left out; anything else replaces the oldest sound.
        channel = mixer.find_channel(force=name != "step")
        if channel is None:
            return
        take = self._library.take(name)
        # Not the channel's volume: playing resets that, and the mixer may run before it is set.
        take.set_volume(volume * self._effects_volume)
        channel.play(take)

    def set_volumes(self, music: float, effects: float) -> None:
        """Set both volumes from sliders that run from 0 (silent) to 1."""
        self._music_volume = _gain(music)
        self._effects_volume = _gain(effects)
        self._apply_music_volume()

    def pause(self, paused: bool) -> None:
        """Hush the music while the game is paused. Effects still play, for the menu's sake."""
        self._paused = paused
        self._apply_music_volume()

    def close(self) -> None:
        """Fall silent for good. `pygame.quit` does this too."""
        self._library.close()
        if self.audible and mixer.get_init():
            mixer.music.stop()
            mixer.stop()
        self.audible = False

    def _change_track(self) -> None:
        mixer.music.stop()
        self._playing, self._fade = self.track, FADE_TICKS
        self._apply_music_volume()
        if self.track:
            try:
                mixer.music.load(music_file(self.track), "ogg")
            except (pygame.error, OSError):
                mixer.music.load(music_file(ROOMS[0]))
            mixer.music.play(loops=-1)

    def _apply_music_volume(self) -> None:
        if self.audible:
            hush = PAUSED_MUSIC if self._paused else 1
            mixer.music.set_volume(self._music_volume * hush * self._fade / FADE_TICKS)


def _open_device() -> bool:
    try:
        mixer.init(RATE, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)
    except pygame.error:
        return False
    mixer.set_num_channels(CHANNELS)
    return True


def _force(event: Event) -> float:
    """How hard an event sounds, up to 1: a hop lands more softly than a plunge."""
    falling = event.kind in ("land", "swim", "thud", "splash")
    return min(0.3 + 0.7 * event.amount / HARD_LANDING, 1) if falling else 1


def _gain(slider: float) -> float:
    """Curve a slider so that its steps sound roughly even."""
    return float(min(max(slider, 0.0), 1.0) ** 1.5)
