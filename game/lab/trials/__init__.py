"""A small task for each aid, played through the real simulation.

A trial leaves one thing to the player: the tick of a press, or the place to stand.
"""

from game.lab.trials import basics, moves
from game.lab.trials.basics import gap_slack
from game.lab.trials.trial import AidTrial

__all__ = ["TRIALS", "AidTrial", "gap_slack"]

TRIALS = (*basics.TRIALS, *moves.TRIALS)
