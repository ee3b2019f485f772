"""Goes to any tick of a replay, earlier or later."""

from game.replay.playback import Failure, Playback

_SPACING = 300
"""Ticks between the copies that are kept, which is the most that one step back has to play."""


class Scrubber:
    """Reads ahead of whoever is watching, to learn the replay's length and its failures."""

    def __init__(self, unplayed: Playback) -> None:
        self._scout = unplayed.copy()
        self._copies = [unplayed.copy()]

    @property
    def length(self) -> int:
        """In ticks. An `until` that has not been read yet is taken at its longest."""
        return self._scout.most_ticks

    @property
    def failures(self) -> list[Failure]:
        """Those read so far."""
        return self._scout.failures

    def read_to(self, tick: int) -> None:
        scout = self._scout
        while scout.ticks < tick and not scout.done:
            scout.advance()
            if scout.ticks % _SPACING == 0:
                self._copies.append(scout.copy())
        if scout.done:
            scout.finish()

    def at(self, tick: int) -> Playback:
        """The replay as that tick ends, or at its nearer end if there is no such tick."""
        self.read_to(tick)
        tick = max(0, min(tick, self.length))
        playback = self._copies[tick // _SPACING].copy()
        while playback.ticks < tick:
            playback.advance()
        return playback
