"""Mutable copies of a world and its players, which live for one tick.

The rules read better, and run faster, assigning to fields than building a tuple at each stage.
"""

from game.sim.level import Level
from game.sim.state import Event, Player, World

_new = tuple.__new__
"""Builds a NamedTuple at twice the speed of calling it."""


class Turn:
    """A `World` during a tick, with the level and the events so far."""

    __slots__ = ("chasers", "checkpoint", "events", "finished", "gone", "level", "tick", "timers")

    def __init__(self, level: Level, world: World) -> None:
        self.level = level
        self.events: tuple[Event, ...] = ()
        tick, _, self.gone, self.timers, self.chasers, self.checkpoint, self.finished = world
        self.tick = tick + 1

    def freeze(self, players: tuple[Player, ...]) -> World:
        return _new(
            World,
            (
                self.tick, players, self.gone, self.timers, self.chasers, self.checkpoint,
                self.finished,
            ),
        )  # fmt: skip

    def tell(self, kind: str, thing: int, player: int = 0, amount: int = 0) -> None:
        """Report an event at a thing."""
        x, y = self.level.things[thing].box_at(self.tick).centre
        self.events += (Event(kind, player, x, y, thing, amount),)


class Body:
    """A `Player` during a tick."""

    __slots__ = (*Player._fields, "index", "turn")

    def __init__(self, turn: Turn, index: int, player: Player) -> None:
        self.turn = turn
        self.index = index
        (
            self.x, self.y, self.vx, self.vy, self.on, self.facing, self.held, self.coyote,
            self.buffer, self.grab_buffer, self.rise, self.lifted, self.drop, self.restart,
            self.drift, self.loan, self.cable, self.away, self.grazing, self.shielded, self.safe,
            self.seat,
        ) = player  # fmt: skip

    def freeze(self) -> Player:
        return _new(
            Player,
            (
                self.x, self.y, self.vx, self.vy, self.on, self.facing, self.held, self.coyote,
                self.buffer, self.grab_buffer, self.rise, self.lifted, self.drop, self.restart,
                self.drift, self.loan, self.cable, self.away, self.grazing, self.shielded,
                self.safe, self.seat,
            ),
        )  # fmt: skip

    def tell(self, kind: str, amount: int = 0) -> None:
        """Report an event at this player's feet."""
        self.turn.events += (_new(Event, (kind, self.index, self.x, self.y, None, amount)),)

    def tell_of(self, kind: str, thing: int, amount: int = 0) -> None:
        """Report an event between this player and a thing."""
        self.turn.tell(kind, thing, self.index, amount)
