"""Builds a level from a drawing in text, a character to a tile, for benchmarks and tests.

    #  solid       -  shelf      ^  spikes     %  crumble    < >  conveyors
    S  start       G  goal       C  checkpoint o  gem        *  star
    k  key         D  door       s  spring     F  fan        r  ring       p  parcel
    m  mover       w  walker     x  spiky      h  hopper     f  flyer      @  saw

Whatever stands has its feet at the bottom of its tile. A run of `.` beside a thing, or of `:`
above it, is the path that it goes to and fro along.
"""

from collections.abc import Iterator
from itertools import groupby
from textwrap import dedent

from game.sim import things
from game.sim.level import Level
from game.sim.things import SHAPES, Thing, usual_box
from game.sim.track import along
from game.sim.units import TILE, UNIT, Box, Point

_KINDS: dict[str, tuple[str, type[Thing]]] = {
    "G": ("goal", things.Goal),
    "C": ("checkpoint", things.Checkpoint),
    "o": ("gem", things.Pickup),
    "*": ("star", things.Pickup),
    "k": ("key", things.Key),
    "D": ("door", things.Door),
    "^": ("spikes", things.Hazard),
    "s": ("spring", things.Spring),
    "F": ("fan", things.Fan),
    "r": ("ring", things.Ring),
    "p": ("parcel", things.Parcel),
    "m": ("mover", things.Platform),
    "w": ("walker", things.Enemy),
    "x": ("spiky", things.Hazard),
    "h": ("hopper", things.Enemy),
    "f": ("flyer", things.Enemy),
    "@": ("saw", things.Hazard),
    "%": ("crumble", things.Crumble),
}


def sketch(drawing: str, *extras: Thing) -> Level:
    """The level in a drawing, with any things that a drawing cannot show."""
    rows = dedent(drawing).strip("\n").split("\n")
    width = max(map(len, rows))
    rows = [row.ljust(width) for row in rows]
    start, placed = (0, 0), list(extras)
    for x in range(width):
        for y, row in enumerate(rows):
            if row[x] == "S":
                start = x * TILE + TILE // 2, (y + 1) * TILE
            elif row[x] in _KINDS:
                placed.append(_thing(rows, x, y))
    for letter, way in (("<", -1), (">", 1)):
        belts = _runs(rows, letter)
        placed += [things.Conveyor("conveyor", box, speed=3 * UNIT * way) for box in belts]
    return Level(width * TILE, len(rows) * TILE, start, _runs(rows, "#"), _runs(rows, "-"), placed)


def _runs(rows: list[str], letter: str) -> Iterator[Box]:
    for y, row in enumerate(rows):
        for found, run in groupby(range(len(row)), row.__getitem__):
            if found == letter:
                xs = list(run)
                yield Box(xs[0] * TILE, y * TILE, (xs[-1] + 1) * TILE, (y + 1) * TILE)


def _thing(rows: list[str], x: int, y: int) -> Thing:
    kind, build = _KINDS[rows[y][x]]
    box = usual_box(
        kind, x * TILE + TILE // 2, y * TILE + TILE // (1 if SHAPES[kind].stands else 2)
    )
    if kind in ("mover", "parcel"):
        box = box.moved(0, y * TILE - box.top)
    speed = (3 if kind in ("mover", "saw") else 2) * UNIT
    track = along([(0, 0), _path(rows, x, y)], speed, hop=3 * TILE * (kind == "hopper"))
    if kind == "flyer":
        return things.Enemy(kind, box, track=track, returns=180)
    return build(kind, box, track=track)


def _path(rows: list[str], x: int, y: int) -> Point:
    ahead, above = rows[y][x + 1 :], "".join(row[x] for row in reversed(rows[:y]))
    across, up = len(ahead) - len(ahead.lstrip(".")), len(above) - len(above.lstrip(":"))
    return across * TILE, -up * TILE
