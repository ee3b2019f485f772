"""How far the party has to go, how long since that last fell, and the next stretch of the way."""

from collections.abc import Iterable
from math import inf

from game.prover.guide import Guide
from game.sim.level import Level
from game.sim.units import STAGE_WIDTH, TILE, Point, length, limit, toward
from game.sim.world import CLIMB, SWIM, Player, World

_EVERY = 10
"""Ticks between measures. One waits for a footing, because a jump has gained nothing yet."""
_AT_LEAST_EVERY = 70
_HEADWAY = 30
"""Being this many ticks nearer the goal than ever before is progress."""
_LEAD = 7 * TILE
"""How much of the way is shown."""
_LEAD_UP_OR_DOWN = 4 * TILE
"""The stage shows no more than this above and below."""
_JUMP = 5 * TILE


class Lookout:
    """Follows whichever player is nearest the goal, by the way and not as the crow flies."""

    def __init__(self, level: Level, guide: Guide) -> None:
        self._level = level
        self.guide = guide
        self.stalled = 0
        """Ticks with no progress."""
        self.to_go: float = inf
        """In ticks."""
        self._best: float = inf
        self._unmeasured = _AT_LEAST_EVERY
        self._seen: tuple[World, int] | None = None
        self._way: list[Point] = []

    def tick(self, world: World) -> None:
        self.stalled += 1
        self._unmeasured += 1
        players = {index: each for index, each in enumerate(world.players) if not each.away}
        due = _EVERY if any(map(_has_footing, players.values())) else _AT_LEAST_EVERY
        if players and self._unmeasured >= due:
            nearest = self.guide.nearest
            self.to_go, index = min((nearest(self._level, world, i).ticks, i) for i in players)
            self._seen, self._way, self._unmeasured = (world, index), [], 0
            if self.to_go <= self._best - _HEADWAY:
                self._best, self.stalled = self.to_go, 0
        elif self._unmeasured % _EVERY == 0 and self._seen and self._seen[1] in players:
            self._seen, self._way = (world, self._seen[1]), []  # So that no jump overtakes it.

    def start_afresh(self) -> None:
        """Measure progress from wherever the party is next seen."""
        self._best, self.stalled, self._unmeasured = inf, 0, _AT_LEAST_EVERY

    def way(self) -> list[Point]:
        """Places for the feet, from the player to as far on as can be seen."""
        if self._seen and not self._way:
            world, index = self._seen
            player, points = world.players[index], self.guide.way_on(self._level, world, index)
            _, below = next(points)  # The nearest may be a step back, so it is not shown.
            jumping = not _has_footing(player) and 0 < below - player.y < _JUMP
            self._way = _in_sight((player.x, below if jumping else player.y), points)
        return self._way


def _in_sight(feet: Point, points: Iterable[Point]) -> list[Point]:
    """The beginning of a way. It ends at a warp, for what comes after that would mislead."""
    way, left = [feet], _LEAD
    for x, y in points:
        from_x, from_y = way[-1]
        if length(x - from_x, y - from_y) > STAGE_WIDTH and len(way) > 1:
            break
        dx, dy = toward(x - from_x, y - from_y, left)
        rise = from_y + dy - feet[1]
        way.append((from_x + dx, feet[1] + limit(rise, _LEAD_UP_OR_DOWN)))
        left -= length(dx, dy)
        if left < TILE or abs(rise) > _LEAD_UP_OR_DOWN:
            break
    return way


def _has_footing(player: Player) -> bool:
    return player.grounded or player.mode in (CLIMB, SWIM)
