"""Builds a level from a drawing in text, a character to a tile, for benchmarks and tests.

    #  solid       -  shelf      ^  spikes     %  crumble    < >  conveyors
    S  start       G  goal       C  checkpoint o  gem        *  star
    k  key         D  door       s  spring     F  fan        r  ring       p  parcel
    m  mover       w  walker     x  spiky      h  hopper     f  flyer      @  saw

Whatever stands has its feet at the bottom of its tile. A run of `.` beside a toy, or of `:`
above it, is the path that it goes to and fro along.
"""

from collections.abc import Iterator
from itertools import groupby
from textwrap import dedent

from game.sim.level import Level
from game.sim.properties import Number
from game.sim.toy import Toy
from game.sim.toys import TOYS
from game.sim.toys.conveyor import Conveyor
from game.sim.track import along
from game.sim.units import TILE, UNIT, Box, Point

LETTERS = {
    "goal": "G", "checkpoint": "C", "gem": "o", "star": "*", "key": "k", "door": "D", "spikes": "^",
    "spring": "s", "fan": "F", "ring": "r", "parcel": "p", "mover": "m", "walker": "w",
    "spiky": "x", "hopper": "h", "flyer": "f", "saw": "@", "crumble": "%",
}  # fmt: skip
_KINDS = {LETTERS[toy.name]: toy for toy in TOYS if toy.name in LETTERS}


def sketch(drawing: str, *extras: Toy) -> Level:
    """The level in a drawing, with any toys that a drawing cannot show."""
    rows = dedent(drawing).strip("\n").split("\n")
    width = max(map(len, rows))
    rows = [row.ljust(width) for row in rows]
    start, placed = (0, 0), list(extras)
    for x in range(width):
        for y, row in enumerate(rows):
            if row[x] == "S":
                start = x * TILE + TILE // 2, (y + 1) * TILE
            elif row[x] in _KINDS:
                placed.append(_toy(rows, x, y))
    for letter, way in (("<", -1), (">", 1)):
        belts = _runs(rows, letter)
        placed += [Conveyor(box, speed=3 * UNIT * way) for box in belts]
    return Level(width * TILE, len(rows) * TILE, start, _runs(rows, "#"), _runs(rows, "-"), placed)


def _runs(rows: list[str], letter: str) -> Iterator[Box]:
    for y, row in enumerate(rows):
        for found, run in groupby(range(len(row)), row.__getitem__):
            if found == letter:
                xs = list(run)
                yield Box(xs[0] * TILE, y * TILE, (xs[-1] + 1) * TILE, (y + 1) * TILE)


def _toy(rows: list[str], x: int, y: int) -> Toy:
    kind = _KINDS[rows[y][x]]
    box = kind.usual_box(x * TILE + TILE // 2, y * TILE + TILE // (1 if kind.stands else 2))
    if kind.shelf:
        box = box.moved(0, y * TILE - box.top)
    if not kind.motion:
        return kind(box)
    usual = {
        each.name: each.value(each.default) for each in kind.motion if isinstance(each, Number)
    }
    return kind(
        box, track=along([(0, 0), _path(rows, x, y)], usual.pop("speed"), hop=usual.get("hop", 0))
    )


def _path(rows: list[str], x: int, y: int) -> Point:
    ahead, above = rows[y][x + 1 :], "".join(row[x] for row in reversed(rows[:y]))
    across, up = len(ahead) - len(ahead.lstrip(".")), len(above) - len(above.lstrip(":"))
    return across * TILE, -up * TILE
