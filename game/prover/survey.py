"""Explores a whole level from its start, and notes what was reached on the way."""

from game.prover.agenda import News
from game.prover.explore import Explorer
from game.prover.graph import Place
from game.prover.legs import move_of
from game.prover.pilot import Leg, Pilot
from game.prover.places import PlaceKey
from game.prover.progress import Progress, lasting
from game.sim.party import begin
from game.sim.tick import bits
from game.sim.toy import Role
from game.sim.units import TILE, Point

_EFFORT = 1_200_000
_USUAL_TILES = 4000
"""Exploring simulates at most `_EFFORT` ticks, and more in proportion on a map larger than this."""
_ROUNDS = 3
"""That is multiplied by up to this while the usual moves still find new places."""
_SPELL = 10_000
_PATIENCE = 60_000
_PATIENCE_A_PLACE = 500
"""It looks for what is missing for this many ticks, and so many more for each place it knows.

The first is multiplied where things move, since each place then has many moments.
"""
_COAST = 60
"""After the goal a robot flies on by itself, and may still take something."""
_REVISIT = 150
"""Ticks for each place that are spent on looking for easier moments."""


class Survey:
    def __init__(self, pilot: Pilot) -> None:
        self.pilot, self.level = pilot, pilot.level
        self.explorer = Explorer(pilot, self._note)
        self.graph = self.explorer.graph
        self.origin = Leg(begin(self.level))
        self.start: Place = self.explorer.add(self.origin)
        self.finish: Leg | None = None
        """The first leg that finished the level."""
        self.fetched: dict[int, Leg] = {}
        """For each prize, the first leg that took it unhurt or, lacking one, at all."""
        self.checkpoints: dict[int, dict[Progress, Leg]] = {}
        """For each checkpoint, the first leg that reached it in each state of progress."""
        self.deprived: dict[tuple[PlaceKey, int], Leg] = {}
        """The first arrival on its feet at each place, for each set of toys spent around it."""
        self._seen_gone = 0

    def explore(self, known: Leg | None = None) -> None:
        """`known` is a run to the goal, whose moves are taken in with those that are found."""
        explorer, level = self.explorer, self.level
        size = max(level.width * level.height // TILE**2, _USUAL_TILES)
        effort = _EFFORT * size // _USUAL_TILES
        self._spread(effort)
        if known:
            self._learn(known)
            explorer.spread()
        keeps_time = level.lively or any(toy.period > 1 for toy in level.toys)
        patience = _PATIENCE * (4 if keeps_time else 1)
        explorer.persist(self._missing, patience, _PATIENCE_A_PLACE)
        if self.finish:
            explorer.revisit(_REVISIT * len(self.graph.places))

    def untouched(self) -> list[int]:
        """The trinkets that no move has taken."""
        return [i for i in self.level.with_role(Role.TRINKET) if not self._seen_gone >> i & 1]

    def _spread(self, effort: int) -> None:
        """Go everywhere, but rearrange the toys for only a little longer than is needed."""
        explorer, pilot = self.explorer, self.pilot
        most = _ROUNDS * effort
        while self._missing() and explorer.agenda.has(News.CHANGE) and pilot.steps < most:
            explorer.limit = pilot.steps + _SPELL
            explorer.spread()
        explorer.limit = pilot.steps + max(pilot.steps // 4, _SPELL)
        explorer.spread()
        if not self._missing():
            explorer.curiosity = News.STAGE
        explorer.limit = max(effort, pilot.steps + effort // 2)
        explorer.spread()

    def _learn(self, run: Leg) -> None:
        explorer = self.explorer
        explorer.limit += self.pilot.steps
        for leg in run.history()[1:]:
            assert leg.before
            if not leg.before.hurt:
                source = explorer.add(leg.before)
                target = None if leg.hurt or leg.world.finished else explorer.add(leg)
                self.graph.join(source, target, move_of(leg), leg, leg.taken & explorer.prizes)
                self._note(leg)

    def _missing(self) -> list[Point]:
        level = self.level
        wanted = self.untouched() + ([] if self.finish else level.with_role(Role.FINISH))
        prizes = level.with_role(Role.PRIZE)
        wanted += [i for i in prizes if i not in self.fetched or self.fetched[i].hurt]
        return [level.toys[index].box.centre for index in wanted]

    def _note(self, leg: Leg) -> None:
        assert leg.before
        world, places = leg.world, self.pilot.places
        self._seen_gone |= world.gone
        if world.finished and not leg.hurt:
            self.finish = self.finish or leg
            if leg.flew:
                *_, after = self.pilot.replay(world, bytes(_COAST))
                self._seen_gone |= after.gone
        for index in bits(leg.taken & self.explorer.prizes):
            if index not in self.fetched or (self.fetched[index].hurt and not leg.hurt):
                self.fetched[index] = leg
        if world.checkpoint is not None and world.checkpoint != leg.before.world.checkpoint:
            self._note_checkpoint(leg.before, leg.buttons, world.checkpoint)
        spent = places.spent(world) & ~sum(1 << index for index in world.awake)
        if spent and world.players[0].grounded and not world.finished:
            self.deprived.setdefault((places.key(world), spent), leg)

    def _note_checkpoint(self, start: Leg, buttons: bytes, index: int) -> None:
        reached = self.checkpoints.setdefault(index, {})
        if lasting(self.level, start.world) not in reached:
            world = next(
                w for w in self.pilot.replay(start.world, buttons) if w.checkpoint == index
            )
            leg = Leg(world, start, buttons[: world.tick - start.world.tick])
            reached.setdefault(lasting(self.level, world), leg)
