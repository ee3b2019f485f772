"""Decides when the firefly comes out, and when "show me" and "take me there" are offered."""

from functools import cached_property

from game.app.play.attempt import LevelAttempt
from game.app.play.lookout import Lookout
from game.app.saves.profile import HelpOptions
from game.prover.stops import stops_along
from game.prover.store import stored_guide, stored_route
from game.replay import Playback
from game.sim.tow import is_towed
from game.sim.toy import Role
from game.sim.units import TICKS_PER_SECOND, Point
from game.tiled import LoadedMap

FALLS_BEFORE_OFFER = 3
TICKS_BEFORE_FIREFLY = 8 * TICKS_PER_SECOND
TICKS_BEFORE_OFFER = 25 * TICKS_PER_SECOND
"""With no progress. Somebody can be stuck without ever falling."""
ONLY_IF_ASKED = HelpOptions(show_me=False, firefly=False, take_me_there=False)
"""For a challenge, where falling again and again is the game. The pause menu still has it all."""


class Guidance:
    """The help for one attempt. All of it comes from the level's stored proof."""

    def __init__(
        self, loaded: LoadedMap, attempt: LevelAttempt, wanted: HelpOptions, feel: str
    ) -> None:
        self._loaded = loaded
        self._attempt = attempt
        self._run = attempt.run
        self._wanted = wanted
        self._reached = {self._run.world.checkpoint}
        self._lost = self._stuck = self._has_route = False
        self._feel = feel
        self._lookout = self._new_lookout()

    def use_feel(self, feel: str) -> None:
        if feel != self._feel:
            self._feel = feel
            self._lookout = self._new_lookout()

    def tick(self) -> None:
        """Take in the tick that has just been played."""
        world, lookout = self._run.world, self._lookout
        if world.checkpoint not in self._reached:
            self._reached.add(world.checkpoint)
            self._lost = self._stuck = False
        if world.finished or is_towed(world):
            self._lost = self._stuck = False
            return
        if lookout:
            lookout.tick(world)
        stalled = lookout.stalled if lookout else 0
        self._lost |= stalled >= TICKS_BEFORE_FIREFLY
        fallen = self._attempt.recent_falls >= FALLS_BEFORE_OFFER
        stuck = fallen or stalled >= TICKS_BEFORE_OFFER
        if stuck and not self._stuck:
            self._has_route = self.route() is not None
        self._stuck = stuck

    @property
    def way(self) -> list[Point]:
        """What the firefly shows, if it is out. It stays until the next checkpoint."""
        return self._lookout.way() if self._lookout and self._lost and self._wanted.firefly else []

    @property
    def offers(self) -> list[str]:
        """The actions on offer. One player's falls do not let them tow a partner who is busy."""
        if not self._stuck:
            return []
        all_stuck = self._lost or len(self._run.world.players) == 1
        tow = self._wanted.take_me_there and self.can_tow and all_stuck
        return ["show"] * (self._wanted.show_me and self._has_route) + ["tow"] * tow

    def route(self) -> Playback | None:
        """The proof from the last checkpoint, if the level has one and is not yet finished."""
        world = self._run.world
        return None if world.finished else stored_route(self._loaded, self._feel, world.checkpoint)

    def show(self) -> Playback | None:
        """The route for the ghost to play. Falls and time are then counted afresh."""
        if route := self.route():
            self._count_afresh()
        return route

    @property
    def can_tow(self) -> bool:
        world = self._run.world
        return not (world.finished or is_towed(world)) and bool(self._lookout and self._main_route)

    def tow(self) -> None:
        """Set off for the first checkpoint ahead that has not been reached, or else the goal."""
        if not (self._main_route and self._lookout and self.can_tow):
            return
        level, guide, to_go = self._loaded.level, self._lookout.guide, self._lookout.to_go
        for stop in stops_along(self._main_route.copy()):
            ahead = stop.toy not in self._reached and guide.nearest(level, stop.world).ticks < to_go
            if ahead or level.toys[stop.toy].role is Role.FINISH:
                self._run.tow(stop.toy, stop.keys)
                self._attempt.whole = False
                self._count_afresh()
                return

    @cached_property
    def _main_route(self) -> Playback | None:
        return stored_route(self._loaded, self._feel)

    def _count_afresh(self) -> None:
        self._attempt.recent_falls, self._stuck = 0, False
        if self._lookout:
            self._lookout.start_afresh()

    def _new_lookout(self) -> Lookout | None:
        guide = stored_guide(self._loaded, self._feel)
        return Lookout(self._loaded.level, guide) if guide else None
