"""Gets along a footing past whatever patrols it: by jumping, or by waiting for a gap."""

from collections.abc import Callable, Iterator

from game.prover.approach import is_stalled, run, stand, walk
from game.prover.atlas import Atlas
from game.prover.graph import Edge
from game.prover.pilot import FULL, Act, Flight, Move, fly
from game.prover.places import sign
from game.prover.slack import LONGEST_WAIT, UNTIMED, window
from game.prover.trail import Mark, Trail
from game.sim.units import TILE
from game.sim.world import World

_LEADS = (18, 26, 11, 34, 5, 44)
"""Ticks before the harm at which a jump might avoid it."""
_WAIT_STEP = 6
_BREATHER = 8


class Dodger:
    """Every trail it gives is still on the edge's source, and no worse off."""

    def __init__(self, atlas: Atlas, edge: Edge, trail: Trail, *, measured: bool) -> None:
        self.atlas, self.edge, self.trail = atlas, edge, trail
        self.source = edge.source
        self.measured = measured
        world = trail.world
        self.x = world.players[0].x - self.source.shift(world.tick)
        self.goal = self.source.inside(edge.take_off, TILE // 2)
        self.heading = sign(self.goal - self.x)
        self.run = [world]
        if not self.source.moves:
            self.run = run(atlas, world, self.heading, self.goal)

    @property
    def is_stopped(self) -> bool:
        """Whether something comes between the robot and its take-off."""
        return bool(self.run[-1].players[0].away) or is_stalled(self.run, self.heading)

    def onward(self) -> Iterator[Trail]:
        """Past the next toy in the way."""
        stop = self.run[-1].players[0].x

        def is_past(world: World) -> bool:
            return (world.players[0].x - stop) * self.heading > 0

        yield from self._hops(self.run, self.goal, is_past)
        yield from self._waits(stop)

    def marking_time(self) -> Iterator[Trail]:
        """No further on, but later: after a pause, or a hop over whatever comes by."""
        world, spot = self.trail.world, self.source.inside(self.x, TILE // 2)
        cycle = self.atlas.cycle([*self.run, world], self.source)
        if cycle == 1:
            return
        waiting = stand(self.atlas, self.source, world, spot, min(cycle, 900))
        if waiting[-1].players[0].away:
            harm = waiting[-1].tick
            yield from self._hops(waiting, spot, lambda end: end.tick > harm)
        for share in (1, 2, 3):
            if (wait := len(waiting) * share // 4) >= _BREATHER:
                yield self.trail.then(waiting[:wait])

    def _hops(
        self, worlds: list[World], land: int, is_past: Callable[[World], bool]
    ) -> Iterator[Trail]:
        past = self.trail.recent(30)
        chances = past + worlds[:-1]
        for hold in (FULL, 8):
            move = Move(Act.JUMP, self.source, hold=hold, land=land)

            def hop(index: int, move: Move = move) -> Flight | None:
                flight = fly(self.atlas, self.source, chances[index], move)
                good = flight.arrival is self.source and is_past(flight.end)
                return flight if good and self._can_breathe(flight.end) else None

            tried = range(0)
            for lead in _LEADS:
                press = max(len(chances) - lead, len(past))
                if press in tried or press >= len(chances) or not (flight := hop(press)):
                    continue
                slack, tried = UNTIMED, range(press - 8, press + 9)
                if self.measured:
                    first, last = window(lambda i: bool(hop(i)), press, 0, len(chances) - 1)
                    slack, tried = last - first + 1, range(first, last + 1)
                    if centred := hop(middle := max((first + last) // 2, len(past))):
                        press, flight = middle, centred
                mark = Mark("jump", chances[press].tick, flight.end.tick, slack, self.edge)
                yield self.trail.then(chances[len(past) : press] + flight.worlds, mark)

    def _waits(self, stop: int) -> Iterator[Trail]:
        """Stop short of the danger, and run through once it has moved."""
        atlas, source, heading = self.atlas, self.source, self.heading
        cycle = atlas.cycle(self.run[-2:])
        if cycle == 1:
            return
        safe = next((w for w in self.run[-2::-3] if atlas.is_sheltered(w)), self.run[0])
        spot = source.inside(safe.players[0].x - heading * TILE // 4, TILE // 4)
        trail = self.trail.then(walk(atlas, source, self.trail.world, spot))
        waiting = stand(atlas, source, trail.world, spot, 2 * cycle)[:-1]

        def dash(wait: int) -> list[World] | None:
            worlds = run(atlas, waiting[wait], heading, stop + heading * TILE)
            for _ in range(8):
                me = worlds[-1].players[0]
                if me.away or atlas.underfoot(worlds[-1]) is not source:
                    return None
                if atlas.is_sheltered(worlds[-1]) or (me.x - self.goal) * heading > -TILE:
                    break
                worlds += run(atlas, worlds[-1], heading, me.x + heading * TILE // 2)[1:]
            return worlds if self._can_breathe(worlds[-1]) else None

        wait = 0
        while wait < min(len(waiting), cycle + _WAIT_STEP):
            if worlds := dash(wait):
                latest = min(len(waiting) - 1, wait + (LONGEST_WAIT if self.measured else 24))
                first, last = window(lambda i: bool(dash(i)), wait, 0, latest, 12)
                if easier := dash(later := min((first + last) // 2, first + 12)):
                    wait, worlds = later, easier
                if first or last - first >= 24 or last == len(waiting) - 1:
                    slack = min(last - first + 1, LONGEST_WAIT) if self.measured else UNTIMED
                    mark = Mark("go", waiting[wait].tick, worlds[-1].tick, slack, self.edge)
                    yield trail.then(waiting[:wait] + worlds, mark)
                wait = last
            wait += _WAIT_STEP

    def _can_breathe(self, world: World) -> bool:
        if world.players[0].away:
            return False
        x = world.players[0].x - self.source.shift(world.tick) + self.heading * TILE // 2
        after = stand(self.atlas, self.source, world, self.source.inside(x, TILE // 2), _BREATHER)
        return not after[-1].players[0].away
