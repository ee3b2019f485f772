"""Plays one edge from wherever a trail has really got to, in each way that works, best first."""

from collections.abc import Iterator
from itertools import islice

from game.prover.approach import hover, run, stand, walk
from game.prover.atlas import Atlas
from game.prover.graph import Edge
from game.prover.moves import EDGE, Range, variations
from game.prover.pilot import Act, Flight, Move, fly
from game.prover.places import FOOTINGS, Kind, sign
from game.prover.slack import Gauge, Slack, achieves, fly_somehow, grab_slack, jump_window
from game.prover.trail import Mark, Trail
from game.sim.units import TILE
from game.sim.world import World

_HINDSIGHT = 40
"""How far back along a trail a press might have been made instead."""
_WAIT_STEP = 7


class Leg:
    """`onward` is where the next edge takes off. Slack is measured only if `measured`.

    `cycle` is the longest wait that could help: not only this edge, but any that follows it with
    no chance to rest.
    """

    def __init__(
        self,
        atlas: Atlas,
        gauge: Gauge,
        edge: Edge,
        onward: int | None,
        cycle: int,
        *,
        measured: bool,
    ) -> None:
        self.cycle = cycle
        self.atlas, self.gauge, self.edge = atlas, gauge, edge
        self.source = edge.source
        self.measured = measured
        move = edge.move
        mark = move.via or move.aim
        self.reach = Range(atlas, edge.source, mark) if mark else None
        self.styles = [move]
        """A move that lands on the way to the next one looks better, so it is tried first."""
        if onward is not None and move.aim and move.aim is edge.target:
            self.styles.insert(0, move._replace(land=onward))

    def in_the_air(self, trail: Trail) -> Iterator[Trail]:
        """From a spring, a ring, a bounce or a wind."""
        move, world = self.edge.move, trail.world
        worlds, presses = [world], [0]
        if self.source.kind is Kind.WIND:
            worlds = hover(self.atlas, self.source, world, move.station, self.cycle - 1)
            presses = [i for i in range(0, len(worlds), 4) if self._hopeful(worlds[i])]
        styles = self.styles + [style._replace(side=0) for style in self.styles if move.side]
        for press in presses:
            yield from self._flown(trail, worlds, press, styles)
        if move.aim and presses:
            for style in variations(move._replace(detour=(0, 0)), thorough=True):
                yield from self._flown(trail, worlds, presses[-1], [style])

    def in_passing(self, trail: Trail) -> Iterator[Trail]:
        """From a footing, without stopping."""
        edge, move, world = self.edge, self.edge.move, trail.world
        x = world.players[0].x - self.source.shift(world.tick)
        heading = sign(edge.take_off - x)
        if move.act is Act.GLIDE:
            worlds = [world]
            if abs(edge.take_off - x) > TILE and heading != -move.heading:
                until = edge.take_off + self.source.shift(world.tick) - heading * TILE
                worlds = run(self.atlas, world, heading, until)
            yield from self._flown(trail, worlds, len(worlds) - 1, self.styles)
        elif move.act is Act.DROP:
            if any(left < x < right for left, right in self.source.shelves):
                yield from self._flown(trail, [world], 0, self.styles)
        else:
            aim = move.via or move.aim
            if aim and not move.heading and not move.side and self._is_under(world):
                yield from self._flown(trail, [world], 0, self.styles[:1])
            if move.heading and (heading == move.heading or abs(edge.take_off - x) < 3 * TILE):
                heading = move.heading
            if heading and heading != -move.heading:
                yield from islice(self._running(trail, heading, few=4), 3)

    def from_station(self, trail: Trail) -> Iterator[Trail]:
        """From a footing, as the survey did it: go to the station, wait if need be, and set off."""
        edge, move, source = self.edge, self.edge.move, self.source
        trail = trail.then(walk(self.atlas, source, trail.world, move.station))
        if self.atlas.underfoot(trail.world) is not source:
            return
        patience = self.cycle + _WAIT_STEP if self.cycle > 1 else 0
        waiting = stand(self.atlas, source, trail.world, move.station, patience)
        surveyed = (edge.tick - trail.world.tick) % edge.cycle
        waits = sorted({*range(0, len(waiting), _WAIT_STEP), min(surveyed, len(waiting) - 1)})

        def after(wait: int) -> Iterator[Trail]:
            if move.act is Act.JUMP and move.heading:
                few = 2 if self.cycle > 1 and wait != surveyed else 16
                return self._running(trail.then(waiting[: wait + 1]), move.heading, few=few)
            if move.act is Act.JUMP and not self._hopeful(waiting[wait]):
                return iter(())
            return self._flown(trail, waiting, wait, self.styles)

        if self.cycle == 1:
            yield from after(0)
            return
        successes = (found for wait in waits if (found := next(after(wait), None)))
        first_two = list(islice(successes, 2))
        if (
            len(first_two) == 2
            and first_two[1].world.tick - first_two[0].world.tick < 3 * _WAIT_STEP
        ):
            first_two.reverse()  # The first moment that works is a close toy.
        yield from first_two
        yield from successes

    def _running(self, trail: Trail, heading: int, *, few: int) -> Iterator[Trail]:
        edge, move, source = self.edge, self.edge.move, self.source
        beyond = edge.take_off + heading * (8 * TILE if move.heading else TILE)
        if source.moves or (move.aim and move.aim.moves and move.aim.kind in FOOTINGS):
            beyond = source.extent.centre[0] + heading * (source.extent.width + 4 * TILE)
        worlds = run(self.atlas, trail.world, heading, beyond)
        xs = [world.players[0].x - source.shift(world.tick) for world in worlds]
        presses = self.reach.presses(worlds, Act.JUMP, every=4) if self.reach else []
        if move.heading:
            known = self.gauge.if_known(edge)
            low, high = sorted((known and known.take_offs) or (edge.take_off - EDGE, edge.take_off))
            likely = [i for i, x in enumerate(xs) if low <= x <= high and self._hopeful(worlds[i])]
            presses = likely[len(likely) // 2 :][:1] + presses
        styles = self.styles
        if not move.heading and move.aim and move.aim.solid and not move.via:
            styles = [style._replace(side=move.side or -heading) for style in styles]
        for press in list(dict.fromkeys(presses))[:few]:
            yield from self._flown(trail, worlds, press, styles)

    def _flown(
        self, trail: Trail, worlds: list[World], press: int, styles: list[Move]
    ) -> Iterator[Trail]:
        start = worlds[press]
        if start.players[0].away or start.finished:
            return
        ends: set[World] = set()
        for style in styles:
            flight = fly(self.atlas, self.source, start, style)
            if not achieves(self.atlas, self.edge, flight):
                last = style is styles[-1] and not ends and style.act is Act.JUMP and flight.hurt
                other = fly_somehow(self.atlas, self.edge, start, style) if last else None
                if other is None:
                    continue
                flight = other
            if flight.end not in ends:
                ends.add(flight.end)
                marks = self._marks(trail, worlds, press, flight, style)
                yield trail.then(worlds[:press] + flight.worlds, *marks)

    def _marks(
        self, trail: Trail, worlds: list[World], press: int, flight: Flight, style: Move
    ) -> list[Mark]:
        """Where a player can wait and back up, a move's slack is what it has from its stance."""
        edge, slack = self.edge, Slack()
        if self.measured and self.source.restful:
            slack = self.gauge.slack(edge)
        elif self.measured:
            slack = Slack(grab=grab_slack(self.atlas, edge, flight, style))
            if style.act is Act.JUMP and self.source.kind in FOOTINGS:
                past = trail.recent(_HINDSIGHT)
                chances = past + (worlds if len(worlds) > 1 else self._lingering(worlds[0]))
                first, last = jump_window(self.atlas, edge, chances, len(past) + press, edge.move)
                slack = slack._replace(jump=last - first + 1)
        tick, until = worlds[press].tick, flight.end.tick
        marks = []
        if style.act is Act.JUMP:
            marks.append(Mark("jump", tick, until, min(slack.jump, slack.go), edge))
        elif slack.go < Slack().go:
            marks.append(Mark("go", tick, until, slack.go, edge))
        if flight.grabbed is not None:
            marks.append(Mark("grab", tick + flight.grabbed, until, slack.grab, edge))
        return marks

    def _lingering(self, world: World) -> list[World]:
        x = world.players[0].x - self.source.shift(world.tick)
        return stand(self.atlas, self.source, world, self.source.inside(x, TILE // 2), 90)

    def _hopeful(self, world: World) -> bool:
        return not self.reach or self.reach.allows_from(world, self.edge.move.act)

    def _is_under(self, world: World) -> bool:
        assert self.reach is not None
        left, right, _ = self.reach.aim.at(world.tick + 24)
        return left < world.players[0].x < right and self._hopeful(world)
