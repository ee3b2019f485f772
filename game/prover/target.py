"""Whether a changed move has still done what the first one did."""

from game.prover.graph import Graph
from game.prover.moves import LONGEST, Aim
from game.prover.pilot import Leg, Pilot
from game.prover.places import COLUMN
from game.sim.buttons import LEFT, RIGHT
from game.sim.toy import Matters
from game.sim.units import TILE, length
from game.sim.world import AIR, World


class Target:
    """Where a leg ended, as something to get to by other means."""

    def __init__(self, pilot: Pilot, graph: Graph, leg: Leg, prizes: int = 0) -> None:
        """Whatever opens a way must be taken again, and so must these `prizes`."""
        assert leg.before
        self._pilot, self._graph, self._leg = pilot, graph, leg
        end, me = leg.world, leg.world.players[0]
        self._needs = leg.taken & (prizes | pilot.places.masks[Matters.EVERYWHERE])
        self._via = pilot.places.stance(end, leg.thrown_by).via
        self._footing = self._footing_of(leg)
        self._in_passing = self._footing == self._footing_of(leg.before) and self._via != AIR
        self.aims = [Aim(me.x)]
        if self._via >= 0 and (toy := pilot.level.toys[self._via]) and not toy.solid:
            self.aims = [Aim(0, self._via)]
            if toy.box.width > 3 * COLUMN:
                self.aims.append(Aim(me.x - toy.box_in(end, self._via).centre[0], self._via))
        if self._needs:
            self.aims.insert(0, Aim(0, self._needs.bit_length() - 1))

    def is_met_by(self, leg: Leg | None) -> bool:
        if leg is None or self._needs & ~leg.world.gone or leg.hurt != self._leg.hurt:
            return False
        if leg.world.finished or leg.hurt:
            return True
        (x, y), (our_x, our_y) = leg.world.players[0][:2], self._leg.world.players[0][:2]
        if self._via == AIR and not self._leg.world.finished:
            return not leg.world.players[0].grounded and length(x - our_x, y - our_y) < 4 * TILE
        if self._leg.world.finished or (self._in_passing and not self._needs):
            return self._walks_on(leg)
        return self._footing_of(leg) == self._footing

    def _walks_on(self, leg: Leg) -> bool:
        """A hop along one footing has worked if the robot can then go on to where it landed."""
        assert self._leg.before
        start, end = (self._along(each.world) for each in (self._leg.before, self._leg))
        way, world = RIGHT if end > start else LEFT, leg.world
        for _ in range(LONGEST):
            me = world.players[0]
            past = (self._along(world) - end) * (end - start) >= 0
            if world.finished or me.away or (past and me.grounded):
                break
            world = self._pilot.step(world, 0 if past else way)
        arrived = past and not self._leg.world.finished
        return bool(world.finished) or (arrived and self._footing_of(Leg(world)) == self._footing)

    def _along(self, world: World) -> int:
        toys, via = self._pilot.level.toys, self._via
        carried = toys[via].box_in(world, via).left if via >= 0 else 0
        return world.players[0].x - carried

    def _footing_of(self, leg: Leg) -> object:
        return self._graph.footing(self._pilot.places.stance(leg.world, leg.thrown_by))
