"""Turns gems taken one after another into a climbing tune."""

from game.view.sound.names import GEMS

RUN_TICKS = 75  # longer than a full jump, so a trail of gems over a gap stays one run
NOTE_TICKS = 4  # gems taken together are spread this far apart, as an arpeggio
MOST_WAITING = 4  # a heap of gems must not go on ringing long after it is gone
TOP_NOTES = 3  # a run that reaches the top circles round this many notes


class GemRun:
    """Counts a run of gems. All players feed the same one, so they play one tune together."""

    def __init__(self) -> None:
        self._waiting = 0
        self._next = 0
        self._quiet_ticks = RUN_TICKS

    def tick(self, taken: int) -> str | None:
        """The effect to play on a tick in which `taken` gems were picked up, if any."""
        self._waiting = min(self._waiting + taken, MOST_WAITING)
        self._quiet_ticks += 1
        if not self._waiting or self._quiet_ticks < NOTE_TICKS:
            return None
        note = 0 if self._quiet_ticks > RUN_TICKS else self._next
        self._next = note + 1 if note + 1 < len(GEMS) else len(GEMS) - TOP_NOTES
        self._waiting -= 1
        self._quiet_ticks = 0
        return GEMS[note]
