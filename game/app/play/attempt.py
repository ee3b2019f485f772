"""One go at a level, from its beginning to the goal."""

from collections import Counter
from collections.abc import Sequence

from game.app.play.awards import Deeds, count_deeds
from game.app.play.category import Category
from game.replay import Recorder
from game.sim.world import Event


class LevelAttempt:
    """A recorded run, and how it has been played. Only a `whole` one can set a record."""

    def __init__(self, run: Recorder, category: Category, whole: bool = True) -> None:
        self.run = run
        self.category = category
        self.whole = whole
        self.recent_falls = 0
        """Since the last checkpoint."""
        self.deeds: Deeds = Counter()
        self.begun = False
        """Whether anybody has pressed anything."""

    def adopt(self, category: Category) -> None:
        """Note a change of players, feel or help. Until someone moves, the old way is forgotten."""
        self.category = self.category.merged(category) if self.begun else category

    def step(self, buttons: Sequence[int]) -> tuple[Event, ...]:
        self.begun = self.begun or any(buttons)
        events = self.run.step(buttons)
        count_deeds(self.deeds, self.run.world, events)
        for event in events:
            if event.kind == "hurt":
                self.recent_falls += 1
            elif event.kind == "checkpoint":
                self.recent_falls = 0
        return events
