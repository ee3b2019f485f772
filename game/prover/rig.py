"""The prover's only door to the rules: one robot in one level, with every tick counted."""

from bisect import bisect_right

from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.step import step
from game.sim.units import TILE
from game.sim.world import Event, Player, World

_EMPTY = Level(100 * TILE, 10_000 * TILE, (0, 0))
_LONGEST_ARC = 400
_SPEED_GRAIN = 50


class Rig:
    """Steps worlds. Effort is limited by `steps`, never by a clock, so results never vary."""

    def __init__(self, level: Level, feel: Feel) -> None:
        self.level = level
        self.feel = feel
        self.steps = 0
        self.jump_speed = feel.jump_speed + feel.gravity
        """The upward speed that a body would need, before a tick, to move as a jump does in it."""
        self._feels = (feel,)
        self._arcs: dict[int, tuple[list[int], int]] = {}

    def step(self, world: World, buttons: int) -> tuple[World, tuple[Event, ...]]:
        self.steps += 1
        return step(self.level, self._feels, world, (buttons,))

    def arc(self, speed: int) -> tuple[list[int], int]:
        """The y, tick by tick, of a body thrown up from 0 in empty space, and the apex's tick.

        Arcs only say which moves are worth trying.
        """
        grains = -(-speed // _SPEED_GRAIN)
        if grains not in self._arcs:
            world = World(0, (Player(50 * TILE, 0, vy=-grains * _SPEED_GRAIN),))
            ys = [0]
            while len(ys) < _LONGEST_ARC and ys[-1] < 40 * TILE:
                world, _ = step(_EMPTY, self._feels, world, (0,))
                ys.append(world.players[0].y)
            self.steps += len(ys)
            self._arcs[grains] = ys, ys.index(min(ys))
        return self._arcs[grains]

    def airtime(self, speed: int, drop: int) -> int:
        """Ticks until a body thrown up at `speed` has sunk past `drop`; 0 if never above it."""
        ys, apex = self.arc(speed)
        return bisect_right(ys, drop, apex) if ys[apex] <= drop else 0

    def height(self, speed: int) -> int:
        """How far a body thrown up at `speed` rises."""
        ys, apex = self.arc(speed)
        return -ys[apex]
