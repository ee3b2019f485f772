"""Whatever the sweep moves."""

from game.sim.world import AIR


class Body:
    """A box in motion, with the middle of its base at (x, y). See `Player` for the fields."""

    __slots__ = ("drift", "half_width", "lifted", "on", "vx", "vy", "x", "y")

    def __init__(self, width: int, x: int, y: int, vx: int = 0, vy: int = 0, on: int = AIR) -> None:
        self.half_width = width // 2
        self.x, self.y, self.vx, self.vy, self.on = x, y, vx, vy, on
        self.drift = self.lifted = 0

    def tell(self, kind: str, amount: int = 0) -> None:
        """Hear of a bump, a landing or a nudge."""
