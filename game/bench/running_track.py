"""The running track on which `step` and Arcade's engine are timed."""

LAP = 200
ROWS = 15
STRIDE = 60
"""A runner jumps once in this many ticks."""
MARGIN = 3
"""A runner turns round this many tiles from either end."""

_BLOCK_EVERY, _LEDGE_EVERY = 12, 16
_FLOOR, _LEDGE = ROWS - 2, ROWS - 8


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
