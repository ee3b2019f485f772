"""Fits sixty ticks a second to a screen of any rate."""

from collections import deque
from statistics import median

from game.sim.units import TICKS_PER_SECOND

_TICK = 1_000_000
"""Time is counted in millionths of a tick, so that sums are exact."""
_STALL = 0.25
"""A frame longer than this many seconds was a stall, and the time it lost is not made up."""
_SNAP = 120_000
"""A frame this close to a whole number of ticks counts as that many: 2 ms."""
_FORGIVEN = 50
"""One part in this many of the time owed by snapping is written off each frame."""
_EASE = 10_000

_REMEMBERED = 90
"""The screen's period is judged from this many frames."""
_LATEST = 0.004
"""A frame that begins within this many seconds of its refresh is taken to be on time."""
_CATCH_UP = 0.02
"""The share of the difference from the real clock that is made up each frame."""


class Pacer:
    """Says how many ticks each frame runs, and how far between the last two it is drawn.

    The simulation runs just ahead of the picture, so `alpha` is above 0 and at most 1: every
    frame shows something of the newest tick, and at 60 Hz it shows all of it.
    """

    def __init__(self) -> None:
        self._shown = _TICK
        self._owed = 0

    @property
    def alpha(self) -> float:
        return self._shown / _TICK

    def advance(self, seconds: float, speed: float = 1.0) -> int:
        """Let time pass at a share of full speed, and return the number of ticks now due."""
        passed = _TICK if seconds > _STALL else round(max(seconds, 0) * TICKS_PER_SECOND * _TICK)
        whole = round(passed / _TICK) * _TICK
        self._owed += passed
        if whole and abs(self._owed - whole) < _SNAP:
            passed = whole
            self._owed -= whole
            self._owed -= int(self._owed / _FORGIVEN)
            if speed == 1:  # after a hiccup, creep back to showing the newest tick whole
                self._shown = min(self._shown + _EASE, _TICK)
        else:
            passed = max(self._owed, 0)
            self._owed -= passed
        ticks, shown = divmod(self._shown + round(passed * speed) - 1, _TICK)
        self._shown = shown + 1
        return ticks


class Steadier:
    """Turns the times between frames, as the game measures them, into those that the screen shows.

    A screen refreshes like clockwork, but the game wakes a millisecond or two early or late. At
    144 Hz that is a quarter of a frame, and motion that followed the measured times would judder.
    The period is measured, since SDL rounds a screen's rate and does not say which screen it is.
    """

    def __init__(self) -> None:
        self._recent: deque[float] = deque(maxlen=_REMEMBERED)
        self._owed = 0.0

    def steady(self, seconds: float) -> float:
        """A whole number of refreshes, very nearly. Over time, the answers add up to the truth."""
        if not 0 < seconds < _STALL:
            return seconds
        self._recent.append(seconds)
        typical = median(self._recent)
        period = sum(self._recent) / sum(round(each / typical) for each in self._recent)
        self._owed += seconds
        shown = max(int(self._owed / period + 0.4), 1) * period
        error = self._owed - shown
        shown = shown + error * _CATCH_UP if abs(error) < _LATEST else max(self._owed, 0)
        self._owed -= shown
        return shown


def frame_period(refresh_rate: int, vsync: bool) -> float:
    """The shortest time a frame may take on a screen of this rate (0 if it is not known).

    With `vsync` it is a shade less than the screen's own, so that the screen sets the pace.
    """
    if refresh_rate <= TICKS_PER_SECOND + 1:
        return 1 / (60.06 if vsync else TICKS_PER_SECOND)
    return 1 / (refresh_rate + vsync)
