"""A mutable copy of a player, which lives for one tick, and what any rule may do to it."""

from game.sim.feel import Feel
from game.sim.physics.body import Body
from game.sim.physics.near import Near
from game.sim.physics.slopes import travel
from game.sim.physics.sweep import sweep
from game.sim.physics.zones import Ground
from game.sim.tick import Tick, new_tuple
from game.sim.units import BODY_WIDTH, HALF_WIDTH
from game.sim.world import (
    AIR,
    DROPPING,
    NORMAL,
    PULLED,
    SWIM,
    THROWN,
    WINDER,
    Event,
    Passed,
    Player,
)


class Robot(Body):
    """A `Player` during a tick. `index` is its place in `World.players`."""

    __slots__ = (*(name for name in Player._fields if name not in Body.__slots__), "index", "tick")

    def __init__(self, tick: Tick, index: int, player: Player) -> None:
        self.tick = tick
        self.index = index
        self.half_width = HALF_WIDTH
        (
            self.x, self.y, self.vx, self.vy, self.on, self.mode, self.facing, self.held,
            self.coyote, self.buffer, self.grab_buffer, self.rise, self.lifted, self.drop,
            self.restart, self.drift, self.lent, self.cable, self.away, self.grazing,
            self.shielded, self.safe, self.seat, self.kit, self.safe_kit, self.gear, self.veer,
            self.ladder, self.up_buffer, self.passed, self.carrier, self.company,
        ) = player  # fmt: skip

    def freeze(self) -> Player:
        return new_tuple(
            Player,
            (
                self.x, self.y, self.vx, self.vy, self.on, self.mode, self.facing, self.held,
                self.coyote, self.buffer, self.grab_buffer, self.rise, self.lifted, self.drop,
                self.restart, self.drift, self.lent, self.cable, self.away, self.grazing,
                self.shielded, self.safe, self.seat, self.kit, self.safe_kit, self.gear, self.veer,
                self.ladder, self.up_buffer, self.passed, self.carrier, self.company,
            ),
        )  # fmt: skip

    def tell(self, kind: str, amount: int = 0) -> None:
        """Report an event at this robot's feet."""
        self.tick.events += (new_tuple(Event, (kind, self.index, self.x, self.y, None, amount)),)

    def tell_of(self, kind: str, toy: int, amount: int = 0) -> None:
        """Report an event between this robot and a toy."""
        self.tick.tell(kind, toy, self.index, amount)

    def move(self, feel: Feel, near: Near, dx: int, dy: int) -> None:
        """Move by as much of (dx, dy) as the level allows just now."""
        tick = self.tick
        if near.plain and not (tick.strays and tick.strays.near(self.x, self.y)):
            solids = near.solids_now(tick.gone) if near.vanishing else near.solids
            shelves = near.shelves_now(tick.number) if near.moving else near.shelves
            sweep(self, feel, solids, () if self.drop == DROPPING else shelves, dx, dy)
        else:
            travel(self, feel, self.ground(), dx, dy)
        if self.on != AIR:
            self.rise = THROWN
            if self.drop == DROPPING:
                self.drop = 0

    def slip(self, feel: Feel, dx: int, dy: int) -> None:
        """Move as `move` does, but too gently to bump or land."""
        body = Body(BODY_WIDTH, self.x, self.y, self.vx, self.vy, self.on)
        travel(body, feel, self.ground(), dx, dy)
        self.x, self.y, self.vx, self.vy, self.on = body.x, body.y, body.vx, body.vy, body.on

    def ground(self) -> Ground:
        """What can stop it, where it is."""
        ground = self.tick.level.robot_patches.ground(self.tick, self.x, self.y)
        return ground.without_shelves() if self.drop == DROPPING else ground

    def launch(self, speed: int, rise: int = THROWN) -> None:
        """Go upward at `speed`, closing the coyote window."""
        self.vy = -speed
        self.rise = rise
        self.coyote = self.lifted = self.drop = 0
        self.lent = None

    def throw(self, speed: int, rise: int = THROWN) -> None:
        """Be launched by a toy after this tick's move, and so leave whatever is underfoot."""
        self.on = AIR
        if self.mode not in (PULLED, SWIM):
            self.mode = NORMAL
        self.launch(speed, rise)

    def wear(self, kit: str | None) -> None:
        """Fit an attachment, ready for use. None changes nothing: one is never taken off."""
        if kit:
            self.kit, self.gear = kit, None

    def rewind(self) -> None:
        if self.gear and self.kit == WINDER:
            self.gear = None
            self.tell("rewind")

    def pass_by(self, toy: int, feel: Feel) -> None:
        """Be at a toy that up works at."""
        self.passed = Passed(toy, feel.up_coyote_ticks + 1)

    def halt(self) -> None:
        """Stop all motion, leave any mode and close the coyote window. A buffered press is kept."""
        self.vx = self.vy = self.drift = self.coyote = self.lifted = self.drop = self.veer = 0
        self.on, self.rise, self.mode = AIR, THROWN, NORMAL
        self.lent = self.cable = self.away = self.gear = self.ladder = self.passed = None
        self.grazing, self.carrier = False, None
