"""Plays the built Ogg files through SDL's mixer."""

import random
from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

import pygame
from pygame import mixer

from game.paths import ROOMS
from game.view.sound.gems import GemRun
from game.view.sound.names import EFFECTS, EVENTS, FOLDER, GEMS, TRACKS

RATE = 44_100
BUFFER = 512  # samples: 12 ms, less than a tick
CHANNELS = 24
FADE_MS = 450
PAUSED_MUSIC = 0.4  # how much of the music's volume is left behind the pause menu

Bank = dict[str, list[mixer.Sound]]


class Event(Protocol):
    @property
    def kind(self) -> str: ...


class Sound:
    """The game's one loudspeaker. Without a sound device every method still works, silently.

    No method waits for a fade, and none needs calling every frame to keep the music going.
    """

    def __init__(self) -> None:
        self.audible = _open_device()
        self.track: str | None = None
        self._music_volume = self._effects_volume = 1.0
        self._paused = False
        self._gems = GemRun()
        self._chance = random.Random(0)
        self._banks: dict[str, Bank] = {}
        self._effects: Bank = {}
        self._tune_effects(TRACKS[0])

    def music(self, name: str | None) -> None:
        """Fade out what is playing, then loop the track `name`, or nothing if it is None.

        Asking for the track that is playing changes nothing. A level from no known room gets
        the first room's music.
        """
        if name is not None and name not in TRACKS:
            name = ROOMS[0]
        if name == self.track:
            return
        self.track = name
        if not self.audible:
            return
        # `load` would wait for the fade to end; `queue` leaves the change to the audio thread.
        mixer.music.fadeout(FADE_MS)
        if name is None:
            return
        path = FOLDER / "music" / f"{name}.ogg"
        mixer.music.queue(path, loops=-1)
        if not mixer.music.get_busy():
            mixer.music.stop()  # forgets the queue
            mixer.music.load(path)
            mixer.music.play(loops=-1)
        self._tune_effects(name)

    def hear(self, events: Iterable[Event]) -> None:
        """Sound one tick's events. Call it on every tick, even with none: it times gem runs."""
        kinds = [event.kind for event in events]
        # Two copies of an effect starting together would only be one effect, twice as loud.
        for kind in dict.fromkeys(kinds):
            if kind in EVENTS and kind != "gem":
                self.play(kind)
        if note := self._gems.tick(kinds.count("gem")):
            self.play(note)

    def play(self, name: str) -> None:
        """Play one of `names.EFFECTS` now. One with several takes never repeats the last."""
        name = GEMS[0] if name == "gem" else name
        if name not in EFFECTS:
            raise ValueError(f"there is no sound effect called {name!r}")
        takes = self._effects.get(name)
        if not takes or not self._effects_volume:
            return
        # With every channel busy a footstep is left out; anything else replaces the oldest sound.
        channel = mixer.find_channel(force=name != "step")
        if channel is None:
            return
        takes.append(takes.pop(self._chance.randrange(max(len(takes) - 1, 1))))
        takes[-1].set_volume(self._effects_volume)
        channel.play(takes[-1])

    def set_volumes(self, music: float, effects: float) -> None:
        """Set both volumes from sliders that run from 0 (silent) to 1."""
        self._music_volume = _gain(music)
        self._effects_volume = _gain(effects)
        self._apply_music_volume()

    def pause(self, paused: bool) -> None:
        """Hush the music while the game is paused. Effects still play, for the menu's sake."""
        self._paused = paused
        self._apply_music_volume()

    def _apply_music_volume(self) -> None:
        if self.audible:
            mixer.music.set_volume(self._music_volume * (PAUSED_MUSIC if self._paused else 1))

    def _tune_effects(self, track: str) -> None:
        """Switch to the effects in `track`'s key, decoding them now rather than in mid-play."""
        if not self.audible:
            return
        for folder in ("common", track):
            if folder not in self._banks:
                self._banks[folder] = _load_bank(FOLDER / "effects" / folder)
        self._effects = self._banks["common"] | self._banks[track]


def _open_device() -> bool:
    try:
        mixer.init(RATE, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)
    except pygame.error:
        return False
    mixer.set_num_channels(CHANNELS)
    return True


def _load_bank(folder: Path) -> Bank:
    """Every effect in a folder. `step.1.ogg` and `step.2.ogg` are two takes of `step`."""
    bank: Bank = {}
    for path in sorted(folder.glob("*.ogg")):
        bank.setdefault(path.name.partition(".")[0], []).append(mixer.Sound(path))
    return bank


def _gain(slider: float) -> float:
    """Curve a slider so that its steps sound roughly even."""
    return float(min(max(slider, 0.0), 1.0) ** 1.5)
