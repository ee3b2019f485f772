"""Explores a level: tries the usual moves from each place, then keeps at whatever is missing."""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from math import inf
from random import Random

from game.prover import moves
from game.prover.agenda import Agenda, News
from game.prover.graph import Graph, Place
from game.prover.ground import unreached
from game.prover.moves import Aim, Move
from game.prover.pilot import Leg, Pilot
from game.prover.places import BEAT, COLUMN, REACH, in_reach
from game.prover.repertoire import is_a_way_on, leaps, usual_moves
from game.sim.grid import Grid
from game.sim.toy import Role
from game.sim.units import Box, Point

_MOMENTS = 12
"""At how many moments of its cycle a place near something that keeps time is tried."""
_MOST_WAITING = 24
_STRIDES = 6
"""So many walks from place to place take a robot past an enemy."""
_SHOVES = 16
_BATCH = 40
_RANDOM_MOVES = 3
_CHANCES = 3
"""The most mid-air presses of one button that are followed up from one arrival, each way."""


@dataclass(slots=True)
class _Work:
    """What is left to try at one place."""

    waiting: list[Leg] = field(default_factory=list)
    """Arrivals not yet moved on from, each in a cell of its own."""
    cells: set[Hashable] = field(default_factory=set)
    fickle: list[Move] = field(default_factory=list)
    """The moves that might go otherwise at another moment."""
    untried: list[Move] = field(default_factory=list)
    waited: bool = False


class Explorer:
    """Every world in its graph was reached by real play from a world given to `add`."""

    def __init__(self, pilot: Pilot, on_leg: Callable[[Leg], None] | None = None) -> None:
        self.pilot, self.level = pilot, pilot.level
        self.graph = Graph(pilot.places, pilot.feel.run_speed)
        self.limit = 0
        """It does nothing more once the pilot has simulated this many ticks."""
        self.curiosity = News.CHANGE
        """A place with less about it that is new is left until it persists."""
        self._on_leg = on_leg
        self._work: dict[Place, _Work] = {}
        self.agenda = Agenda()
        self._watched: set[Hashable] = set()
        """Each state of progress in which toys have been left to do what they will."""
        self._fresh: set[Leg] = set()
        """The arrivals that were first in their cell."""
        self._dice = Random(0)
        self.prizes = sum(1 << index for index in self.level.with_role(Role.PRIZE))

    def add(self, leg: Leg) -> Place:
        places = self.pilot.places
        place = self.graph.place(places.key(leg.world, leg.thrown_by), leg)
        if (work := self._work.get(place)) is None:
            work = self._work[place] = _Work()
            self.agenda.add(place, places.changes(leg.world))
        if (cell := places.cell(leg.world, BEAT)) not in work.cells:
            work.cells.add(cell)
            self._fresh.add(leg)
            if leg is not place.first and len(work.waiting) < _MOST_WAITING:
                work.waiting.append(leg)
        return place

    def spread(self) -> None:
        """Try the usual moves from each new place that it is curious about."""
        while self.agenda.has(self.curiosity) and self.pilot.steps < self.limit:
            self._first_visit(self.agenda.pop())

    def revisit(self, effort: int) -> None:
        """Spend some ticks on other moments, to find the easy way as well as a lucky one."""
        until = self.pilot.steps + effort
        for _ in range(_MOMENTS):
            fickle = [place for place, work in self._work.items() if work.fickle]
            for place in self._dice.sample(fickle, len(fickle)):
                if self.pilot.steps < until:
                    self._visit(place, wild=False)

    def persist(
        self, missing: Callable[[], list[Point]], patience: int, per_place: int = 0
    ) -> None:
        """Go on, with moves of any shape, until no points are `missing`.

        It gives up once it has simulated `patience` ticks, and `per_place` for each place, and
        found hardly anywhere new. Its effort is shared between places near those points, places
        near the frontier, and any at all.
        """
        pilot, efforts = self.pilot, [0, 0, 0]
        known, fewest, until = 0, inf, self.limit
        while pilot.steps < self.limit and (wanted := missing()):
            if len(wanted) < fewest or len(self._work) > known + known // 30:
                known, fewest = len(self._work), len(wanted)
                until = pilot.steps + patience + per_place * known
            elif pilot.steps > until:
                return
            pool, began = efforts.index(min(efforts)), pilot.steps
            near = self._near(self.frontier() if pool else wanted) if pool < 2 else []
            chosen = near or list(self._work)
            for place in self._dice.sample(chosen, min(len(chosen), _BATCH)):
                self._visit(place, wild=True)
            efforts[pool] += (pilot.steps - began) * (1 + pool // 2)

    def try_moves(self, start: Leg, tried: Iterable[Move]) -> list[tuple[Move, Leg]]:
        """Play each move and those that its outcome suggests, and put them all in the graph."""
        source, played = self.add(start), []
        queue, followed = deque(tried), Counter[tuple[int, int]]()
        while queue:
            move = queue.popleft()
            if not (leg := self.pilot.play(start, move, probing=not move.press)):
                continue
            played.append((move, leg))
            target = None if leg.hurt or leg.world.finished else self.add(leg)
            self.graph.join(source, target, move, leg, leg.taken & self.prizes)
            if self._on_leg:
                self._on_leg(leg)
            if leg.flew:
                queue += moves.other_falls(move)
            later = leg.chances[1:]
            for button, tick in (*leg.chances[:1], *self._dice.sample(later, len(later))):
                if followed[button, way := move.air[0] & moves.WAYS] < _CHANCES:
                    followed[button, way] += 1
                    queue.append(move._replace(press=button, after=tick))
        return played

    def _first_visit(self, place: Place) -> None:
        work, start, stance = self._work[place], place.first, place.key.stance
        place.explored = True
        usual = usual_moves(self.pilot, start)
        jumps = [move for move in usual if move.opens]
        if riding := self.graph.moves(stance) and place.grounded:
            played = self.try_moves(start, [m for m in usual if m.lead_ticks or m.press])
            work.untried = jumps
            if (stance.column + stance.row) % 2 == 0:
                work.untried = jumps[3:]
                played += self.try_moves(start, jumps[:3] + leaps(self.pilot, start)[:2])
        else:
            played = self.try_moves(start, [move for move in usual if not move.opens])
            if self._is_covered(place) and all(self._is_plain(place, *each) for each in played):
                work.untried = jumps
            elif place.grounded or not self.pilot.is_held_up(start.world):
                played += self.try_moves(start, jumps)
            else:  # Deep in a hold, one jump is much like another.
                played += (first := self.try_moves(start, jumps[:1]))
                if any(leg.flew for _, leg in first):
                    played += self.try_moves(start, jumps[1:])
                else:
                    work.untried = jumps[1:]
        if self.pilot.places.is_unfolding(start.world) and place.key.progress not in self._watched:
            self._watched.add(place.key.progress)
            self.try_moves(start, [moves.wait(moves.WATCH)])
        if self.agenda.news[place] < News.CHANGE:
            for move, leg in played:
                if move.lead & moves.WAYS and leg.hurt and not leg.flew:
                    self._slip_past(leg, move)
                elif move.lead & moves.WAYS and not (move.opens or leg.flew):
                    self._see_it_through(leg, move)
        cycle = self.pilot.places.clocks_in_reach.at(*start.world.players[0][:2])
        if not (riding and cycle == self.level.toys[stance.via].period):
            fickle = {move for move, leg in played if self._is_chancy(leg)}
            work.fickle = [move for move in usual if move in fickle or (move.press and fickle)]
        work.waited = bool(riding) or not place.grounded

    def _slip_past(self, failed: Leg, walk: Move) -> None:
        """Whatever hurt it may only have been roused. Wait a step or two back, and try again."""
        pilot, toys = self.pilot, self.level.toys
        if not any(toys[index].roams for index in failed.world.awake):
            return
        for waiting in failed.history()[-2:-5:-1]:
            for _ in range(_MOMENTS):
                if waiting.hurt or not pilot.is_held_up(waiting.world):
                    break
                (_, waiting), *_ = self.try_moves(waiting, [moves.wait(BEAT)])
                if not self._walked(waiting, walk, _STRIDES).hurt:
                    return

    def _see_it_through(self, leg: Leg, walk: Move) -> None:
        """If a walk has moved a toy, go on with it: a whole row of crates may have to go."""
        assert leg.before
        changes = self.pilot.places.changes
        if not changes(leg.world) - changes(leg.before.world):
            return
        end = self._walked(leg, walk, _SHOVES)
        if not (end.hurt or end.world.finished):
            self.try_moves(end, [move for move in usual_moves(self.pilot, end) if move.opens])

    def _walked(self, leg: Leg, walk: Move, strides: int) -> Leg:
        for _ in range(strides):
            if leg.hurt or leg.world.finished or not self.pilot.is_held_up(leg.world):
                break
            (_, leg), *_ = self.try_moves(leg, [walk])
        return leg

    def _is_chancy(self, leg: Leg) -> bool:
        """Whether it might have gone otherwise at another moment."""
        return leg.clocked or bool(self.pilot.places.roused(leg.world))

    def _is_covered(self, place: Place) -> bool:
        """Whether, in the middle of a floor, its jumps would go where those of others do."""
        if place.key.stance.column % 2:
            return True
        is_familiar = self.agenda.news[place] >= News.CHANGE
        return is_familiar and not self.pilot.places.is_beside_a_change(place.first.world)

    def _is_plain(self, place: Place, move: Move, leg: Leg) -> bool:
        if leg.flew or leg.hurt or leg.world.finished:
            return False
        return not (move.lead & moves.WAYS and self.add(leg) is place)

    def _visit(self, place: Place, wild: bool) -> None:
        """Move on from one more arrival at a place."""
        if self.pilot.steps >= self.limit:
            return
        if not place.explored:
            self._first_visit(place)
            self.spread()
            return
        work, dice = self._work[place], self._dice
        if work.fickle and not work.waited:
            work.waited = True
            self._wait(place)
        start, tried = place.first, []
        if work.waiting:
            start = work.waiting.pop(dice.randrange(len(work.waiting)))
            tried = [move for move in work.fickle if move.lead_ticks or move.press]
            others = [move for move in work.fickle if move not in tried]
            tried += leaps(self.pilot, start)[:1] + dice.sample(others, min(len(others), 1))
        elif wild and place.entrances:
            entrance = dice.choice(place.entrances)
            start = self.pilot.play(entrance.start, entrance.move) or start
        if wild:
            tried += work.untried + [self._any_move(start) for _ in range(_RANDOM_MOVES)]
            work.untried = []
        for move, leg in self.try_moves(start, tried):
            if move.lead_ticks == moves.STROLL and move.lead:
                self._keep_going(leg, move)
        self.spread()

    def _keep_going(self, leg: Leg, move: Move) -> None:
        """Walk on for as long as each place is come to at a new moment, as when following a saw."""
        while leg in self._fresh and self._is_chancy(leg) and not leg.flew:
            (_, leg), *_ = self.try_moves(leg, [move])

    def _wait(self, place: Place) -> None:
        """Stand through a whole cycle of what is in reach, so as to be there at every moment."""
        leg = place.first
        cycle = self.pilot.places.clocks_in_reach.at(*leg.world.players[0][:2])
        pause = moves.wait(max(cycle // _MOMENTS, BEAT // 2) | 1)
        for _ in range(cycle // pause.lead_ticks):
            (_, leg), *_ = self.try_moves(leg, [pause])
            if leg.hurt or leg.world.finished or self.add(leg) is not place:
                return

    def _any_move(self, start: Leg) -> Move:
        dice, aim = self._dice, None
        nearby = self.level.toys_about(start.world, in_reach(start.world))
        if nearby and dice.random() < 0.5:
            aim = Aim(dice.randint(-COLUMN, COLUMN) // 2, dice.choice(sorted(nearby)))
        return moves.any_move(dice, self.pilot.is_held_up(start.world), aim)

    def frontier(self) -> list[Point]:
        """Ground that has not been stood on, and toys that might lead on but have not been used."""
        used = {key.stance.via for key in self.graph.places}
        toys = (toy for index, toy in enumerate(self.level.toys) if index not in used)
        return [toy.box.centre for toy in toys if is_a_way_on(toy)] + unreached(
            self.level, self.graph
        )

    def _near(self, points: list[Point]) -> list[Place]:
        grid = Grid(Box.centred(x, y, 2 * REACH, 2 * REACH) for x, y in points)
        return [place for place in self._work if grid.within(Box.centred(*place.feet, 2, 2))]
