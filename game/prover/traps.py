"""Finds where a player can get to and then be stuck. The graph suspects; real play decides."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from game.prover.agenda import News
from game.prover.explore import Explorer
from game.prover.graph import Edge, Place
from game.prover.pilot import Leg
from game.prover.places import PlaceKey
from game.prover.progress import Progress
from game.prover.survey import Survey
from game.sim.toy import Matters
from game.sim.units import TILE, Box, Point

_EFFORT = 120_000
"""Ticks to simulate, at most, in looking for the way out of one place."""
_PATIENCE = 30_000
_ALL_EFFORT = 600_000
_RESPAWN_TICKS = 120


class Snare(NamedTuple):
    """One footing with no way out."""

    way_in: Leg
    feet: list[Point]
    lacking: Progress
    """What a player who can leave it has, and this one has not."""


def find_traps(survey: Survey) -> list[Snare]:
    graph, pilot = survey.graph, survey.pilot
    brief = pilot.places.masks[Matters.BRIEFLY]
    edges = [edge for place in graph.places.values() for edge in place.edges]
    harms = [edge for edge in edges if edge.hurts]
    explored = [place for place in graph.places.values() if place.explored]
    onward = graph.endings + _into_the_familiar(survey)

    # Harm that leads back to the last safe footing is no way out, though it does bring toys back.
    free = _leading_to(onward + ([] if pilot.feel.safe_respawn else harms))
    unaided = _leading_to(onward + harms, lambda edge: not _uses(survey, edge, brief))
    suspects = [(place.first, free) for place in explored if place.key not in free]
    suspects += [
        (leg, unaided)
        for (key, spent), leg in survey.deprived.items()
        if key in graph.places and not _can_do_without(survey, graph.places[key], spent, unaided)
    ]

    stuck: dict[PlaceKey, Leg] = {}
    limit = pilot.steps + _ALL_EFFORT
    for leg, outside in suspects:
        key = pilot.places.key(leg.world)
        if key in stuck or key in outside or not _is_restful(survey, leg) or pilot.steps > limit:
            continue
        escape = _Escape(survey, outside, leg, any_harm=outside is unaided)
        if not escape.found:
            stuck = {**{place.key: place.first for place in escape.places}, **stuck}
        elif outside is free and not escape.by_harm:
            free |= _leading_to(graph.places[key].entrances)
    return _by_footing(survey, stuck, free)


def _into_the_familiar(survey: Survey) -> list[Edge]:
    """The edges to places that were left unexplored, and are much like one that leads on."""
    places, stages = survey.graph.places, survey.explorer.agenda.stages
    known = {stages[places[key]] for key in _leading_to(survey.graph.endings)}
    left = (place for place in places.values() if not place.explored and stages[place] in known)
    return [edge for place in left for edge in place.entrances]


def _uses(survey: Survey, edge: Edge, toys: int) -> bool:
    """Whether a move sets off from one of these toys, or may have been hurt by one."""
    if (via := edge.source.key.stance.via) >= 0 and toys >> via & 1:
        return True
    near = survey.level.toys_in(Box.centred(*edge.end, 4 * TILE, 4 * TILE)) if edge.hurts else ()
    return any(toys >> index & 1 for index in near)


def _can_do_without(survey: Survey, start: Place, toys: int, outside: set[PlaceKey]) -> bool:
    queue, seen = [start], {start}
    for place in queue:
        for edge in place.edges:
            if edge.target not in seen and not _uses(survey, edge, toys):
                if edge.target is None or edge.target.key in outside:
                    return True
                seen.add(edge.target)
                queue.append(edge.target)
    return False


class _Escape:
    """Explores afresh from one real world, so that no edge made from a luckier one can help."""

    def __init__(
        self, survey: Survey, outside: set[PlaceKey], start: Leg, *, any_harm: bool
    ) -> None:
        self._pilot, self._outside = survey.pilot, outside
        self._harm_frees = any_harm or not self._pilot.feel.safe_respawn
        self.found = self.by_harm = False
        self._explorer = explorer = Explorer(self._pilot, self._note)
        explorer.limit = self._pilot.steps + _EFFORT
        explorer.curiosity = News.MIXTURE
        explorer.add(start)
        explorer.spread()
        all_seen = self._pilot.steps < explorer.limit
        explorer.persist(
            lambda: [place.feet for place in explorer.graph.places.values()], _PATIENCE
        )
        self.found |= not all_seen  # Somewhere so large has not been shown to be a trap.
        self.places = [
            place for place in explorer.graph.places.values() if not _after_harm(place.first)
        ]

    def _note(self, leg: Leg) -> None:
        if leg.hurt and not self._harm_frees:
            leg = self._respawned(leg)
            self._explorer.add(leg)
        key = self._pilot.places.key(leg.world, leg.thrown_by)
        if (
            leg.world.finished
            or leg.hurt
            or (key in self._outside and leg.world.players[0].grounded)
        ):
            self.found, self._explorer.limit = True, 0
            self.by_harm = not self._harm_frees and _after_harm(leg)

    def _respawned(self, leg: Leg) -> Leg:
        world = leg.world
        for world in self._pilot.replay(leg.world, bytes(_RESPAWN_TICKS)):
            if not world.players[0].away:
                break
        return Leg(world, leg, bytes(world.tick - leg.world.tick))


def _after_harm(leg: Leg) -> bool:
    return any(each.hurt for each in leg.history())


def _is_restful(survey: Survey, leg: Leg) -> bool:
    """Whether the robot stands on what neither moves nor gives way."""
    me = leg.world.players[0]
    if me.on < 0:
        return me.grounded
    toy = survey.level.toys[me.on]
    return toy.period == 1 and not toy.disturbs


def _leading_to(
    last: Iterable[Edge], allowed: Callable[[Edge], bool] = lambda edge: True
) -> set[PlaceKey]:
    found: set[Place] = set()
    queue = list(last)
    while queue:
        if (edge := queue.pop()).source not in found and allowed(edge):
            found.add(edge.source)
            queue += edge.source.entrances
    return {place.key for place in found}


def _by_footing(survey: Survey, stuck: dict[PlaceKey, Leg], free: set[PlaceKey]) -> list[Snare]:
    legs: dict[Hashable, list[Leg]] = defaultdict(list)
    for key, leg in stuck.items():
        if _is_restful(survey, leg) and key in survey.graph.places:
            legs[survey.graph.footing(key.stance)].append(leg)
    snares = []
    for each in legs.values():
        way_in = min(each, key=lambda leg: leg.world.tick)
        stance, progress = survey.pilot.places.key(way_in.world)
        richer = [key.progress - progress for key in free if key.stance == stance]
        lacking = min(
            richer, key=lambda more: (len(more), sorted(map(str, more))), default=frozenset()
        )
        snares.append(Snare(way_in, sorted(leg.world.players[0][:2] for leg in each), lacking))
    return sorted(snares, key=lambda snare: snare.feet[0])
