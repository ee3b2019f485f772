"""Channels, which switches turn on. Each has a clock that runs only while it is on.

So whatever a channel runs is still a function of time, and stores nothing.
"""

from typing import NamedTuple

from game.sim.properties import Choice

CHANNELS = {"red": "circle", "blue": "square", "green": "triangle", "yellow": "star"}
"""Each colour has a shape too, for players who cannot tell colours apart."""

RUNS_ON = Choice(
    "channel",
    ("none", *CHANNELS),
    "it runs only while this is on; fans, conveyors and launchers take one too",
    {"none": None},
    enum="RunsOn",
)


class Channel(NamedTuple):
    on: bool
    since: int
    """The tick at the end of which it last changed."""
    run: int
    """The ticks for which it had been on by then."""

    def clock(self, tick: int) -> int:
        return self.run + tick - self.since if self.on else self.run


NEVER_ON = Channel(on=False, since=-(10**9), run=0)
