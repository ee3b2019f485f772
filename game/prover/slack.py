"""Measures slack: on how many consecutive ticks a press would have worked."""

from collections.abc import Callable
from typing import NamedTuple

from game.prover.approach import approach, is_stalled, stance
from game.prover.atlas import Atlas
from game.prover.graph import Edge
from game.prover.moves import EDGE
from game.prover.pilot import FULL, Act, Flight, Move, fly
from game.prover.places import FOOTINGS, GRABBED, Kind, Place
from game.sim.world import World

UNTIMED = 1_000_000
"""The slack of a press that works whenever it is made."""

_STRIDE = 6
_LATEST_GRAB = 90
_MOMENTS = 12
_WAIT_STRIDE = 10
LONGEST_WAIT = 60
"""A chance to set off is counted up to this many ticks."""


class Slack(NamedTuple):
    """Of each press in one move."""

    jump: int = UNTIMED
    grab: int = UNTIMED
    go: int = UNTIMED
    """Of the moment to set off."""
    take_offs: tuple[int, int] | None = None
    """The first and last x from which a running jump works."""

    @property
    def least(self) -> int:
        return min(self.jump, self.grab, self.go)


def window(
    works: Callable[[int], bool], known: int, first: int, last: int, stride: int = _STRIDE
) -> tuple[int, int]:
    """The ends of the run of ticks that work, around one that is `known` to, within limits.

    It strides outward to a failure and then bisects, so it can step over a narrower hole.
    """

    def end(limit: int, way: int) -> int:
        good = known
        while good != limit:
            bad = good + way * min(stride, abs(limit - good))
            if not works(bad):
                while abs(bad - good) > 1:
                    middle = (good + bad) // 2
                    good, bad = (middle, bad) if works(middle) else (good, middle)
                break
            good = bad
        return good

    return end(first, -1), end(last, 1)


def achieves(atlas: Atlas, edge: Edge, flight: Flight) -> bool:
    """Whether a flight does all that an edge does."""
    if edge.prize is not None and not flight.end.is_gone(edge.prize):
        return False
    has_keys = not edge.gains & ~atlas.keys_held(flight.end)
    target, arrival = edge.target, flight.arrival
    if target and arrival and target.kind in (Kind.RING, Kind.ENEMY):
        return has_keys and arrival.toy == target.toy  # A stage has no real ends.
    return has_keys and (target is None or arrival is target)


def fly_somehow(atlas: Atlas, edge: Edge, world: World, move: Move) -> Flight | None:
    """A flight from this world that achieves an edge, with a longer or shorter hold if need be."""
    flight = fly(atlas, edge.source, world, move)
    if achieves(atlas, edge, flight):
        return flight
    if move.act is Act.JUMP and (flight.hurt or flight.arrival or move.hold != FULL):
        for hold in (FULL, 9, 2) if flight.hurt or move.hold != FULL else (6,):
            if hold != move.hold:
                flight = fly(atlas, edge.source, world, move._replace(hold=hold))
                if achieves(atlas, edge, flight):
                    return flight
    return None


def jump_window(
    atlas: Atlas, edge: Edge, worlds: list[World], press: int, move: Move
) -> tuple[int, int]:
    """The first and last worlds of an approach from which a jump achieves an edge."""

    def works(index: int) -> bool:
        return fly_somehow(atlas, edge, worlds[index], move) is not None

    return window(works, press, 0, len(worlds) - 1)


def grab_slack(atlas: Atlas, edge: Edge, flight: Flight, move: Move) -> int:
    """The slack of the grab in a flight. One made while standing is not timed."""
    if flight.grabbed is None or flight.worlds[flight.grabbed].players[0].grounded:
        return UNTIMED

    def works(tick: int) -> bool:
        again = fly(atlas, edge.source, flight.worlds[0], move._replace(grab_at=tick))
        return achieves(atlas, edge, again)

    first, last = window(works, flight.grabbed, 0, flight.grabbed + _LATEST_GRAB, stride=10)
    return last - first + 1


class Gauge:
    """Measures edges from their stances: with a full run-up, at a good moment. Each only once."""

    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self._known: dict[Edge, Slack] = {}
        self._met: dict[Edge, int] = {}

    def slack(self, edge: Edge) -> Slack:
        if edge not in self._known:
            self._known[edge] = self._measure(edge)
        return self._known[edge]

    def if_known(self, edge: Edge) -> Slack | None:
        return self._known.get(edge)

    def width(self, edge: Edge) -> int:
        """The slack to count on when planning."""
        return min(self.slack(edge).least, self._met.get(edge, UNTIMED))

    def mark_down(self, edge: Edge, slack: int) -> None:
        """Note that on a real route, an edge had less slack than it does from its stance."""
        self._met[edge] = min(slack, self._met.get(edge, UNTIMED))

    def _measure(self, edge: Edge) -> Slack:
        atlas, move = self.atlas, edge.move
        running = move.act is Act.JUMP and move.heading and edge.source.kind in FOOTINGS
        waits = edge.cycle > 1 and edge.source.kind in FOOTINGS
        tick, press, slack = edge.tick, edge.press, Slack()
        if running:
            press, slack = self._run(edge, tick, press)
            press = press if self._flight(edge, tick, press) else edge.press
        if waits:
            tick, go = self._best_moment(edge, press)
            if running and tick != edge.tick and slack.jump < LONGEST_WAIT // 2:
                slack = max(slack, self._run(edge, tick, press)[1], key=lambda each: each.jump)
            slack = slack._replace(go=go)
        if move.aim and move.aim.kind in GRABBED and (flight := self._flight(edge, tick, press)):
            slack = slack._replace(grab=grab_slack(atlas, edge, flight, move))
        return slack

    def _run(self, edge: Edge, tick: int, press: int) -> tuple[int, Slack]:
        """The middle of a running jump's window, and its slack."""
        worlds = self._approach(edge, tick)
        first, last = jump_window(self.atlas, edge, worlds, press, edge.move)
        endless = last == len(worlds) - 1 and is_stalled(worlds, edge.move.heading)
        take_offs = _x(edge.source, worlds[first]), _x(edge.source, worlds[last])
        # On a short footing the window opens on landing, so a press just before it works too.
        back = edge.source.left if edge.move.heading > 0 else edge.source.right
        if first == 0 and abs(edge.move.station - back) <= EDGE:
            first -= self.atlas.rig.feel.buffer_ticks
        jump = UNTIMED if endless else last - first + 1
        return (max(first, 0) + last) // 2, Slack(jump=jump, take_offs=take_offs)

    def _best_moment(self, edge: Edge, press: int) -> tuple[int, int]:
        """The middle and the length of a long run of ticks on which to set off."""
        cycle = edge.cycle
        start = edge.tick + cycle * (1 + LONGEST_WAIT // cycle)
        seen = {start % cycle: True}

        def works(tick: int) -> bool:
            if (moment := tick % cycle) not in seen:
                seen[moment] = self._flight(edge, tick, press) is not None
            return seen[moment]

        def around(tick: int) -> range:
            first, _ = window(works, tick, tick - LONGEST_WAIT // 2, tick, _WAIT_STRIDE)
            _, last = window(works, tick, tick, first + LONGEST_WAIT - 1, _WAIT_STRIDE)
            if last - first < LONGEST_WAIT - 1 and tick - first == LONGEST_WAIT // 2:
                first, _ = window(works, first, last + 1 - LONGEST_WAIT, first, _WAIT_STRIDE)
            return range(first, last + 1)

        best = around(start)
        others = [start + cycle * i // _MOMENTS for i in range(1, _MOMENTS)]
        if len(best) == LONGEST_WAIT and all(map(works, others[::2])):
            return edge.tick, UNTIMED
        for tick in others:
            if len(best) < LONGEST_WAIT // 3 and tick not in best and works(tick):
                best = max(best, around(tick), key=len)
        middle = best[len(best) // 2]
        return middle if self._flight(edge, middle, press) else edge.tick, len(best)

    def _approach(self, edge: Edge, tick: int) -> list[World]:
        if not edge.source.lasts_at(tick):
            return []
        start = stance(self.atlas, edge.source, edge.move, tick, edge.keys)
        return approach(self.atlas, edge.source, start, edge.move) if start else []

    def _flight(self, edge: Edge, tick: int, press: int) -> Flight | None:
        worlds = self._approach(edge, tick)
        if press >= len(worlds) or worlds[press].players[0].away:
            return None
        return fly_somehow(self.atlas, edge, worlds[press], edge.move)


def _x(place: Place, world: World) -> int:
    return world.players[0].x - place.shift(world.tick)
