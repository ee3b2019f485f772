"""Decides when a ghost offers to show the way, and finds the way that it shows."""

from game.app.play.attempt import LevelAttempt
from game.app.play.category import Category
from game.app.saves.profile import HelpOptions
from game.prover.store import stored_route
from game.replay import Playback
from game.sim.world import World
from game.tiled import LoadedMap

FALLS_BEFORE_OFFER = 3


class Guide:
    def __init__(self, loaded: LoadedMap, wanted: HelpOptions) -> None:
        self._loaded = loaded
        self._wanted = wanted
        self._stuck = False
        self.offering = False

    def route(self, world: World, category: Category) -> Playback | None:
        """The proof from the last checkpoint, if the level has one and is not yet finished."""
        if world.finished:
            return None
        return stored_route(self._loaded, category.kindest, world.checkpoint)

    def review(self, attempt: LevelAttempt, category: Category) -> None:
        """Make or withdraw the offer. The proof is looked for only as a player becomes stuck."""
        stuck = self._wanted.show_me and attempt.recent_falls >= FALLS_BEFORE_OFFER
        if stuck != self._stuck:
            self._stuck = stuck
            self.offering = stuck and self.route(attempt.run.world, category) is not None
