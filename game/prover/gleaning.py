"""Goes back over a survey for whatever it missed, with the slower and less likely moves.

A level with nothing missing pays almost nothing for this.
"""

from collections import defaultdict
from collections.abc import Iterator

from game.prover.graph import Edge, Node
from game.prover.moves import might_reach, standing_room
from game.prover.places import Kind, Place, apart
from game.prover.survey import Survey
from game.prover.traps import can_finish, reached, stuck, visited
from game.sim.units import TILE

_LEAST_EFFORT = 250_000
_SOURCES = 4
"""How many of the nearest places to try hard from, for each aim."""


class Gleaner:
    """`spawns` are the places of the level's checkpoints."""

    def __init__(self, survey: Survey, start: Node, spawns: list[Place]) -> None:
        self.survey = survey
        self.atlas = atlas = survey.atlas
        self.start = start
        self.spawns = spawns
        self.gems = [atlas.prize(index) for index in atlas.level.indices("gem")]
        self._tried: set[tuple[Node, Place, bool]] = set()
        self._widened: set[tuple[Node, Place | None, int | None]] = set()
        self._aims: dict[Place, list[Place]] = {}
        self._deadline = atlas.rig.steps + max(_LEAST_EFFORT, atlas.rig.steps)

    def glean(self) -> None:
        """Search on until nothing is missing, nothing is left to try, or the effort is spent."""
        while True:
            self._touch_gems(thorough=False)
            self._seek_harm()
            if not any(self._try(node, aim) for node, aim in self._leads()):
                break
        self._touch_gems(thorough=True)

    def widen(self, node: Node, edge: Edge) -> bool:
        """Look for kinder ways to do what a tight edge does, and say whether any was found."""
        if (pair := (node, edge.target, edge.prize)) in self._widened:
            return False
        self._widened.add(pair)
        found = self.survey.vary(node, edge)
        if edge.target and edge.prize is None:
            joined = {each.target for each in self.survey.edges[node]}
            between = [aim for aim in self._in_range(node.place) if aim not in joined]
            between.sort(key=lambda aim: apart(aim.extent, (edge.target or aim).extent))
            found |= bool(sum(self._try(node, aim) for aim in between[:2]))
        return found

    def restarts(self) -> list[Node]:
        """Each checkpoint's place, with the fewest keys that a player can come to it with."""
        held: dict[Place, list[int]] = defaultdict(list)
        for place, keys in visited(self.survey, self.start):
            held[place].append(keys)
        nodes = []
        for spawn in self.spawns:
            near = [spawn] if spawn in held else self._in_range(spawn)
            keys = next((min(held[p], key=int.bit_count) for p in near if p in held), 0)
            nodes.append(Node(spawn, keys))
        touched = self.survey.touched
        self.survey.explore(nodes)
        self.survey.touched = touched  # A checkpoint that nobody reaches brings no gem in reach.
        return nodes

    @property
    def untouched_gems(self) -> list[Place]:
        return [gem for gem in self.gems if not self.survey.touched >> (gem.toy or 0) & 1]

    def _try(self, node: Node, aim: Place) -> bool:
        return self._is_new(node, aim, thorough=True) and self.survey.try_harder(node, aim)

    def _is_new(self, node: Node, aim: Place, *, thorough: bool) -> bool:
        if (node, aim, thorough) in self._tried:
            return False
        self._tried.add((node, aim, thorough))
        grace = _LEAST_EFFORT // 2 * (aim in self.gems)
        return not thorough or self.atlas.rig.steps < self._deadline + grace

    def _touch_gems(self, *, thorough: bool) -> None:
        survey, best = self.survey, self._best_nodes()
        for gem in self.untouched_gems:
            for node in self._sources(gem, best)[: _SOURCES if thorough else 2 * _SOURCES]:
                if survey.touched >> (gem.toy or 0) & 1:
                    break
                if self._is_new(node, gem, thorough=thorough):
                    survey.touch(node, gem, thorough=thorough)

    def _seek_harm(self) -> None:
        """A place is no trap if a player there can get hurt, and so respawn."""
        atlas = self.atlas
        for node in stuck(self.survey, self.start):
            near = atlas.level.toys_in(self.survey.surroundings(node.place, 10 * TILE))
            hazards = [atlas.prize(i) for i in near if bool(atlas.level.toys[i].harm_radius)]
            hazards.sort(key=lambda hazard: apart(node.place.extent, hazard.extent))
            if self._is_new(node, node.place, thorough=False):
                for hazard in hazards[:_SOURCES]:
                    self.survey.touch(node, hazard, thorough=False)

    def _leads(self) -> Iterator[tuple[Node, Place]]:
        """Moves worth a second look: first out of dead ends, and then toward what is missing."""
        survey = self.survey
        restarts = self.restarts()
        live = can_finish(survey)
        doomed = stuck(survey, self.start)
        for start in restarts if self.start in live else ():
            doomed += reached(survey, start) if start not in live else ()
        ways_out = [
            (apart(node.place.extent, aim.extent) + 8 * TILE * (to not in live), node, aim)
            for node in dict.fromkeys(doomed)
            for aim in self._in_range(node.place)[:8]
            if (to := Node(aim, node.keys)) in live or to not in survey.edges
        ]
        yield from ((node, aim) for _, node, aim in sorted(ways_out, key=lambda way: way[0]))

        best = self._best_nodes()
        edges = [edge for node in reached(survey, self.start) for edge in survey.edges[node]]
        fetched = {edge.prize for edge in edges if edge.target}
        keys = max(node.keys for node in best.values())
        prizes = [p for p in survey.prizes if p.toy not in fetched and not keys >> (p.toy or 0) & 1]
        missing = prizes + self.untouched_gems
        missing += [p for p in self.spawns if p not in best and p.kind is not Kind.ORIGIN]
        if self.start not in live:
            missing += self.atlas.goals
        if not missing:
            return
        leads = []
        for node in best.values():
            for aim in self._in_range(node.place):
                if aim not in best or node.keys & ~best[aim].keys:
                    leads.append((node, aim))
        leads += [(node, prize) for prize in prizes for node in self._sources(prize, best)]
        tries: dict[Place, int] = {}
        ranked = []
        for node, aim in sorted(leads, key=lambda lead: self._distance(*lead)):
            tries[aim] = rank = tries.get(aim, -1) + 1
            if rank < _SOURCES:
                toward = min(apart(aim.extent, each.extent) for each in missing)
                ranked.append((toward + 6 * TILE * rank, node, aim))
        yield from ((node, aim) for _, node, aim in sorted(ranked, key=lambda lead: lead[0]))

    def _best_nodes(self) -> dict[Place, Node]:
        """Each place reached from the start, with the most keys that it was reached with."""
        nodes = sorted(reached(self.survey, self.start), key=lambda node: node.keys.bit_count())
        return {node.place: node for node in nodes}

    def _in_range(self, place: Place) -> list[Place]:
        if place not in self._aims:
            self._aims[place] = [] if place.kind is Kind.GOAL else self.survey.aims(place)
        return self._aims[place]

    def _sources(self, prize: Place, best: dict[Place, Node]) -> list[Node]:
        area = prize.extent.grown(16 * TILE)._replace(top=prize.extent.top - 40 * TILE)
        places = [*self.atlas.places_in(area), self.start.place]
        nodes = [best[p] for p in dict.fromkeys(places) if p in best and p.kind is not Kind.GOAL]
        nodes = [node for node in nodes if might_reach(self.atlas, node.place, prize)]
        return sorted(nodes, key=lambda node: self._distance(node, prize))

    def _distance(self, node: Node, aim: Place) -> int:
        return apart(standing_room(self.atlas, node.place), aim.extent)
