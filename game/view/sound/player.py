"""Plays the built Ogg files through SDL's mixer."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import mixer

from game.paths import ROOMS
from game.sim.units import UNIT
from game.view.sound.air import AirPlayer
from game.view.sound.band import Band
from game.view.sound.gems import GemRun
from game.view.sound.library import Library
from game.view.sound.mood import Blend, Mood
from game.view.sound.names import GEMS, MOODS, PHASES, PIECES, RATE
from game.view.sound.placing import Placed, ears
from game.view.sound.soundscape import Soundscape

if TYPE_CHECKING:
    from game.sim.world import Event

BUFFER = 512  # samples: 12 ms, less than a tick
CHANNELS = 24  # for effects; the loops have their own, after these
AIR_CHANNELS = 2
LOOP_CHANNELS = AIR_CHANNELS + len(MOODS) + len(PHASES)
PAUSED_MUSIC = 0.4  # how much of the music and the air is left behind the pause menu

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
        """The piece last asked for."""
        self._room: str | None = None
        self._music_volume = self._effects_volume = 1.0
        self._hush = 1.0
        self._gems = GemRun()
        self._crowd = 0.0
        self._gem_side = 0.0
        self._library = Library()
        self._blend = Blend()
        self._worker = ThreadPoolExecutor(1, "loops")
        channels = [mixer.Channel(n) for n in range(CHANNELS + LOOP_CHANNELS) if self.audible]
        self._channels, loops = channels[:CHANNELS], channels[CHANNELS:]
        self._airs = [AirPlayer(channel, self._worker) for channel in loops[:AIR_CHANNELS]]
        self._band = Band(loops[AIR_CHANNELS:], self._worker, self._blend)
        pygame.register_quit(self.close)

    @property
    def playing(self) -> str | Path | None:
        """The piece that is heard, which differs from `track` during a change."""
        return self._band.playing

    def music(self, name: str | Path | None) -> None:
        """Fade out what is playing, then loop the piece `name`, or nothing if it is None.

        Asking for the piece that is playing changes nothing. A name that is not known gets
        the first room's music, and so does an Ogg file that will not play.
        """
        self._change(name, None, ())

    def enter(self, soundscape: Soundscape) -> None:
        """Change to a level's music, air and floor."""
        self._change(soundscape.music, soundscape.room, soundscape.airs)

    def answer(self, mood: Mood) -> None:
        """Have the music move towards this mood, and stay there until it is told another."""
        self._blend.mood = mood

    def release(self, folder: Path) -> None:
        """Stop any music from this folder, which Windows could not move while it plays."""
        if isinstance(self.playing, Path) and self.playing.is_relative_to(folder):
            self.music(None)
            self._band.stop()
            mixer.music.unload()

    def tick(self) -> None:
        """Move every fade on by a sixtieth of a second."""
        self._blend.tick()
        if self.audible:
            self._band.tick()
            for air in self._airs:
                air.tick(self._effects_volume * self._hush * self._blend.hush)

    def hear(
        self,
        events: Iterable[Event],
        props: Iterable[Placed] = (),
        side_of: Callable[[float], float] = lambda x: 0,
    ) -> None:
        """Sound one tick's events. Call it on every tick, even with none: it times gem runs.

        `side_of` gives the place on the screen of an x in the level's units.
        """
        heard = [(name, 1.0, side) for name, side in props]
        gems = 0
        for event in events:
            if event.kind == "gem":
                gems, self._gem_side = gems + 1, side_of(event.x / UNIT)
            elif event.kind in self._library:
                heard.append((event.kind, _force(event), side_of(event.x / UNIT)))
        if note := self._gems.tick(gems):
            heard.append((note, 1, self._gem_side))
        # Two copies of an effect starting together would only be one effect, twice as loud.
        copies: dict[str, list[tuple[float, float]]] = {}
        for name, force, side in heard:
            copies.setdefault(name, []).append((force, side))
        self._crowd = self._crowd * CROWD_KEPT + len(copies)
        for name, each in copies.items():
            forces, sides = zip(*each, strict=True)
            self.play(name, max(forces) * min(CROWD / self._crowd, 1), sum(sides) / len(sides))

    def play(self, name: str, volume: float = 1, side: float = 0) -> None:
        """Play an effect now. One with several takes never repeats the last."""
        name = GEMS[0] if name == "gem" else name
        if name not in self._library:
            raise ValueError(f"there is no sound effect called {name!r}")
        if not self.audible or not self._effects_volume:
            return
        # With every channel busy a footstep is left out; anything else replaces the oldest sound.
        channel = next((each for each in self._channels if not each.get_busy()), None)
        if channel is None and name == "step":
            return
        channel = channel or self._channels[0]
        self._channels.remove(channel)
        self._channels.append(channel)
        take = self._library.take(name)
        # Not the channel's volume: playing resets that, and the mixer may run before it is set.
        # The place has to take that chance, and at worst starts in the middle for one buffer.
        take.set_volume(volume * self._effects_volume)
        channel.play(take)
        channel.set_volume(*ears(side))

    def set_volumes(self, music: float, effects: float) -> None:
        """Set both volumes from sliders that run from 0 (silent) to 1. The air is an effect."""
        self._music_volume = _gain(music)
        self._effects_volume = _gain(effects)
        self._apply_music_volume()

    def pause(self, paused: bool) -> None:
        """Hush the music and air while the game is paused. Effects still play, for the menu."""
        self._hush = PAUSED_MUSIC if paused else 1
        self._apply_music_volume()

    def close(self) -> None:
        """Fall silent for good. `pygame.quit` does this too."""
        self._library.close()
        self._worker.shutdown(cancel_futures=True)
        if self.audible and mixer.get_init():
            self._band.want(None)
            self._band.stop()
            mixer.stop()
        self.audible, self._airs = False, []

    def _change(self, piece: str | Path | None, room: str | None, airs: Iterable[str]) -> None:
        if isinstance(piece, str) and piece not in PIECES:
            piece = ROOMS[0]
        is_new, moved = piece != self.track, room != self._room
        self.track, self._room = piece, room
        if is_new or moved:
            self.answer(Mood())
        if not self.audible:
            return
        if is_new:
            self._band.want(piece)
        if piece is not None and (is_new or moved):
            self._library.tune(track_of(piece, room), room)
        for player, air in zip_longest(self._airs, airs):
            player.want(air)

    def _apply_music_volume(self) -> None:
        if self.audible:
            self._band.set_volume(self._music_volume * self._hush)


def track_of(piece: str | Path, room: str | None) -> str:
    """Whose effects go with a piece. The key of a maker's own is not known."""
    return PIECES[piece] if isinstance(piece, str) else room or ROOMS[0]


def _open_device() -> bool:
    try:
        mixer.init(RATE, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)
    except pygame.error:
        return False
    mixer.set_num_channels(CHANNELS + LOOP_CHANNELS)
    return True


def _force(event: Event) -> float:
    """How hard an event sounds, up to 1: a hop lands more softly than a plunge."""
    falling = event.kind in ("land", "swim", "thud", "splash")
    return min(0.3 + 0.7 * event.amount / HARD_LANDING, 1) if falling else 1


def _gain(slider: float) -> float:
    """Curve a slider so that its steps sound roughly even."""
    return float(min(max(slider, 0.0), 1.0) ** 1.5)
