"""Explores a level: which places lead to which, and what can be touched on the way.

Its moves begin from stances, so it is a map and not a proof. The driver has the last word.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from game.prover.approach import NOWHERE, approach, stance
from game.prover.atlas import Atlas
from game.prover.graph import Edge, Node
from game.prover.moves import EDGE, between, launch_speed, might_reach, standing_room
from game.prover.pilot import Act, Move, fly
from game.prover.places import FOOTINGS, Kind, Place, apart
from game.prover.trials import Attempt, Trial, arrives
from game.sim.grid import Grid
from game.sim.units import TILE, Box, Point

_USUAL_DROP = 10 * TILE
_LONGEST_DROP = 40 * TILE
_CLOSE = 4 * TILE
_FURTHER_AIMS = 6
"""Besides all that is close, how many places at the same height or lower are tried at first."""


class Survey:
    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self.edges: dict[Node, list[Edge]] = {}
        """For every node reached."""
        self.touched = 0
        """The bits of all that any move has collected."""
        self.respawns: dict[Place, dict[Place | None, None]] = defaultdict(dict)
        """Where harm leads from each place: to a safe footing, or with None to the checkpoint."""
        level = atlas.level
        self.prizes = [atlas.prize(i) for kind in ("key", "star") for i in level.indices(kind)]
        self._prize_grid = Grid(prize.extent for prize in self.prizes)
        self._havens: dict[Place, bool] = {}
        self._known: dict[tuple[Place, Place | None, int, bool], list[Edge]] = {}

    def explore(self, starts: Iterable[Node]) -> None:
        """Add every node that the likely moves lead to."""
        queue = deque(starts)
        while queue:
            node = queue.popleft()
            if node not in self.edges:
                self.edges[node] = edges = self._likely_edges(node)
                queue.extend(to for edge in edges if (to := edge.leads_to(node)))

    def try_harder(self, node: Node, aim: Place) -> bool:
        """Try unlikely moves as well, explore wherever they lead, and say if any was new."""
        known = {(edge.target, edge.gains, edge.prize) for edge in self.edges[node]}
        found = self.join(node, aim, thorough=True)
        new = [edge for edge in found if (edge.target, edge.gains, edge.prize) not in known]
        self.edges[node] += new
        self.explore(to for edge in new if (to := edge.leads_to(node)))
        return bool(new)

    def vary(self, node: Node, edge: Edge) -> bool:
        """Add other ways of making the same move, and say whether any was found."""
        aim = edge.move.via or edge.move.aim
        if aim is None or not (edge.move.via or arrives(aim, edge.target)):
            aim = edge.target
        if aim is None:
            return False
        found: list[Edge] = []

        def judge(trial: Trial) -> bool:
            if hit := arrives(aim, self._note(trial)):
                found.extend(self._edges(trial))
            return hit

        attempt = Attempt(self.atlas, node.place, aim, edge.keys, judge, thorough=True)
        attempt.exhaust(edge.cycle)
        self.edges[node] += found
        self.explore(to for each in found if (to := each.leads_to(node)))
        return bool(found)

    @contextmanager
    def without(self, doubted: list[Edge]) -> Iterator[None]:
        """Leave some edges out for a while."""
        removed = {node: [e for e in edges if e in doubted] for node, edges in self.edges.items()}
        for node, edges in self.edges.items():
            self.edges[node] = [edge for edge in edges if edge not in doubted]
        try:
            yield
        finally:
            for node, edges in removed.items():
                self.edges[node] += edges

    def join(self, node: Node, aim: Place, *, thorough: bool) -> list[Edge]:
        """The edges found while trying for an aim, some of which may lead elsewhere."""
        source = node.place
        keys = node.keys & self.atlas.locks_in(between(source, aim).grown(10 * TILE))
        known = source, aim, keys, thorough
        if known not in self._known:
            self._known[known] = edges = []
            strays: dict[Place, Edge] = {}

            def judge(trial: Trial) -> bool:
                arrival = self._note(trial)
                if not arrives(aim, arrival):
                    if arrival and arrival is not source and arrival not in strays:
                        strays[arrival] = self._edge(trial)
                    return False
                found = self._edges(trial)
                edges.extend(found)
                return any(edge.target for edge in found)

            for _ in Attempt(self.atlas, source, aim, keys, judge, thorough=thorough).successes():
                if aim.kind is Kind.PRIZE and any(e.move.act is not Act.JUMP for e in edges):
                    break
            edges.extend(strays.values())
        return self._known[known]

    def touch(self, node: Node, aim: Place, *, thorough: bool) -> None:
        """Try to collect a gem, or to be hurt by a hazard. It shows in `touched` or `respawns`."""

        def judge(trial: Trial) -> bool:
            return self._note(trial) is aim or (trial.flight.hurt and not is_gem)

        is_gem = self.atlas.level.toys[aim.toy or 0].name == "gem"
        attempt = Attempt(self.atlas, node.place, aim, node.keys, judge, thorough=thorough)
        next(attempt.successes(), None)

    def aims(self, source: Place, deepest: int = _LONGEST_DROP) -> list[Place]:
        """The places that might be in range, nearest first."""
        atlas, here = self.atlas, standing_room(self.atlas, source)
        near = atlas.places_in(self.surroundings(source, deepest))
        near = [aim for aim in near if aim is not source and might_reach(atlas, source, aim)]
        return sorted(near, key=lambda aim: apart(here, aim.extent))

    def surroundings(self, source: Place, deepest: int = _LONGEST_DROP) -> Box:
        """A box round everything in range of a place."""
        rig, here = self.atlas.rig, standing_room(self.atlas, source)
        speed = launch_speed(self.atlas, source)
        pace = 3 * rig.feel.run_speed // 2 + self.atlas.breeze(here.grown(10 * TILE))
        across = (rig.airtime(speed, deepest) + rig.feel.coyote_ticks) * pace
        up = rig.height(speed) + 2 * TILE
        return Box(here.left - across, here.top - up, here.right + across, here.bottom + deepest)

    def _likely_edges(self, node: Node) -> list[Edge]:
        source = node.place
        if source.kind is Kind.GOAL:
            return []
        edges = [e for aim in self._likely_aims(node) for e in self.join(node, aim, thorough=False)]
        edges += self._leaps(node)
        aimed = {
            (edge.target, edge.gains) for edge in edges if _as_aimed(edge) and not edge.move.via
        }
        kept = []
        for edge in edges:
            if _as_aimed(edge) or (edge.target, edge.gains) not in aimed:
                aimed.add((edge.target, edge.gains))
                kept.append(edge)
        return kept

    def _likely_aims(self, node: Node) -> Iterator[Place]:
        source, further = node.place, 0
        here = standing_room(self.atlas, source)
        for aim in self.aims(source, _USUAL_DROP):
            if aim.kind is Kind.ENEMY and self._patrols(aim):
                continue
            there = aim.extent
            if there.top >= here.top and apart(here, there) > _CLOSE:
                further += 1
                if further > _FURTHER_AIMS:
                    continue
            yield aim
        for index in self._prize_grid.within(self.surroundings(source, _USUAL_DROP)):
            prize = self.prizes[index]
            if not node.keys >> (prize.toy or 0) & 1 and might_reach(self.atlas, source, prize):
                yield prize

    def _patrols(self, enemy: Place) -> bool:
        """Whether an enemy keeps to a footing, so that a bounce on it is seldom the way on."""
        toy = self.atlas.level.toys[enemy.toy or 0]
        return enemy.moves and self.atlas.footing_at(*toy.box.feet) is not None

    def _leaps(self, node: Node) -> list[Edge]:
        """What comes of leaving a place with no aim, as a curious player would."""
        source = node.place
        keys = node.keys & self.atlas.locks_in(self.surroundings(source))
        known = source, None, keys, False
        if known not in self._known:
            self._known[known] = edges = []
            tick = source.track.period + (source.spell[0] + 2 if source.spell else 0)
            for move in _aimless(source):
                if start := stance(self.atlas, source, move, tick, keys):
                    worlds = approach(self.atlas, source, start, move)
                    flight = fly(self.atlas, source, worlds[-1], move)
                    cycle = self.atlas.cycle(worlds + flight.worlds, source)
                    trial = Trial(source, move, keys, tick, len(worlds) - 1, flight, cycle)
                    if self._note(trial) not in (None, source):
                        edges.append(self._edge(trial))
        return self._known[known]

    def _edges(self, trial: Trial) -> list[Edge]:
        """The edges made of a trial that came to its aim."""
        fetched = trial.flight.arrival and trial.flight.arrival.kind is Kind.PRIZE
        return self._after_prize(trial) if fetched else [self._edge(trial)]

    def _after_prize(self, trial: Trial) -> list[Edge]:
        """The edges that touch a prize as this trial did, and then land somewhere."""
        source, prize = trial.source, trial.move.aim
        assert prize is not None
        me = trial.flight.end.players[0]
        here = Box(me.x, me.y, me.x, me.y)
        below = Box(me.x - 9 * TILE, me.y - 5 * TILE, me.x + 9 * TILE, me.y + _USUAL_DROP)
        near = sorted(self.atlas.places_in(below), key=lambda place: apart(here, place.extent))
        edges: dict[Place | None, Edge] = {}
        for aim in dict.fromkeys([source, *near[:4]]):
            move = trial.move._replace(aim=aim if aim.kind is not Kind.ORIGIN else None, via=prize)
            flight = fly(self.atlas, source, trial.flight.worlds[0], move._replace(side=0))
            cycle = self.atlas.cycle(flight.worlds, source, aim, prize)
            onward = trial._replace(
                move=move._replace(side=0), flight=flight, cycle=max(cycle, trial.cycle)
            )
            arrival = self._note(onward)
            if flight.end.is_gone(prize.toy or 0) and (arrival is aim or arrival not in edges):
                edges[arrival] = self._edge(onward)
        if len(edges) > 1:
            edges.pop(None, None)
        return list(edges.values())

    def _note(self, trial: Trial) -> Place | None:
        """Remember what a trial touched and where harm led, and return where it arrived."""
        end = trial.flight.end
        self.touched |= end.gone
        if trial.flight.hurt:
            self.respawns[trial.source][self._respawn(trial.source, end.players[0].safe)] = None
        return trial.flight.arrival

    def _respawn(self, source: Place, safe: Point) -> Place | None:
        """Where harm leads. A robot that was put at a stance has not yet walked its footing."""
        if not self.atlas.rig.feel.safe_respawn:
            return None
        if safe != NOWHERE:
            return self.atlas.footing_at(*safe)
        if source not in self._havens:
            xs = range(source.left, source.right, TILE // 4) if source.kind is Kind.GROUND else ()
            worlds = (stance(self.atlas, source, Move(Act.GLIDE, None, x), 1, 0) for x in xs)
            self._havens[source] = any(w and w.players[0].safe != NOWHERE for w in worlds)
        return source if self._havens[source] else None

    def _edge(self, trial: Trial) -> Edge:
        source, move, keys, tick, press, flight, cycle = trial
        start, end, target = flight.worlds[0], flight.end, flight.arrival
        take_off = start.players[0].x - source.shift(start.tick)
        landing = end.players[0].x - (target.shift(end.tick) if target else 0)
        gains = self.atlas.keys_held(end) & ~keys
        ticks = end.tick - start.tick
        return Edge(source, target, move, keys, tick, press, cycle, take_off, landing, ticks, gains)


def _as_aimed(edge: Edge) -> bool:
    aim = edge.move.aim
    return edge.move.via is not None or (aim is not None and arrives(aim, edge.target))


def _aimless(source: Place) -> Iterator[Move]:
    for heading, end in ((1, source.right), (-1, source.left)):
        if source.kind in FOOTINGS:
            station = source.inside(end - heading * TILE // 2, EDGE)
            yield Move(Act.GLIDE, None, station, heading, land=None if source.moves else end)
        else:
            yield Move(Act.GLIDE, None, source.middle, heading)
    if source.kind not in FOOTINGS:
        return
    for left, right in source.shelves:
        yield Move(Act.DROP, None, (left + right) // 2)
