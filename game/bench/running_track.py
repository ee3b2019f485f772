"""The running track on which `step` and Arcade's engine are timed."""

from game.sim.toy import Toy
from game.sim.toys.charger import Charger
from game.sim.toys.crate import Crate
from game.sim.toys.snail import Snail
from game.sim.toys.spider import Spider
from game.sim.units import TILE

LAP = 200
ROWS = 15
STRIDE = 60
"""A runner jumps once in this many ticks."""
MARGIN = 3
"""A runner turns round this many tiles from either end."""

_BLOCK_EVERY, _LEDGE_EVERY = 12, 16
_FLOOR, _LEDGE = ROWS - 2, ROWS - 8


def crowd(laps: int) -> list[Toy]:
    """200 crates and enemies to a lap. One in ten is in the runner's way, the rest overhead."""
    toys: list[Toy] = []

    def stand(kind: type[Toy], x: float, y: int) -> None:
        toys.append(kind(kind.usual_box(round(x * TILE), y * TILE)))

    for lap in range(0, laps * LAP, LAP):
        for x in range(lap + 15, lap + 15 + 10 * _LEDGE_EVERY, _LEDGE_EVERY):
            for height in range(8):
                stand(Crate, x + 1, _LEDGE - 2 * height)
                stand(Crate, x + 3, _LEDGE - 2 * height)
            stand(Snail, x + 1, _LEDGE - 16)
            stand(Charger, x + 3, _LEDGE - 16)
        for number, x in enumerate(range(lap + 16, lap + 16 + 15 * _BLOCK_EVERY, _BLOCK_EVERY)):
            stand((Crate, Charger, Snail)[number % 3], x, _FLOOR)
            if not number % 3:
                stand(Spider, x + 3, _LEDGE + 2)
    return toys


def running_track(laps: int = 1, *, furnished: bool = False) -> list[str]:
    """Rows for `game.bench.sketch`: a floor, blocks to jump and ledges overhead.

    A furnished one also has gems on the way, and walkers and movers just out of reach.
    """
    width = laps * LAP
    rows = [[" "] * width for _ in range(ROWS)]

    def draw(x: int, y: int, shape: str) -> None:
        rows[y][x : x + len(shape)] = shape

    for y in (_FLOOR, _FLOOR + 1):
        draw(0, y, "#" * width)
    for lap in range(0, width, LAP):
        for x in range(lap + 10, lap + LAP - 5, _BLOCK_EVERY):
            draw(x, _FLOOR - 1, "#")
            if furnished:
                draw(x - 2, _FLOOR - 4, "o o o")
        for x in range(lap + 15, lap + LAP - 12, _LEDGE_EVERY):
            draw(x, _LEDGE, "####")
            if furnished:
                draw(x, _LEDGE - 1, "w...")
                draw(x + 7, _LEDGE - 2, "m....")
    draw(MARGIN, _FLOOR - 1, "S")
    return ["".join(row) for row in rows]
