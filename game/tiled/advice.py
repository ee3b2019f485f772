"""Warns of what loads and plays, but is probably not what its maker meant.

This takes longer than loading does, so it is only done when a maker asks.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path, PureWindowsPath

from game.sim.level import Level
from game.sim.properties import Choice
from game.sim.slope import Part
from game.sim.toy import Toy
from game.sim.units import TILE, UNIT, Box, Point, length
from game.sim.world import UNTOUCHED
from game.tiled import geometry
from game.tiled.catalogue import CLASSES
from game.tiled.document import Document, TileLayer
from game.tiled.inventory import Inventory, Placement
from game.tiled.merging import Made
from game.tiled.problems import Problems, quoted
from game.tiled.relink import TILED_SUFFIXES, links_in

_MOST_SAMPLES = 40
_HOVER = TILE // 2
"""Feet may be this far from the ground, above or below, and still seem to be on it."""


def advise_on_toys(level: Level, made: Sequence[Made], problems: Problems) -> None:
    locks = {toy.locked_by for toy in level.toys}
    for toy, placed in made:
        if toy.collected and _is_buried(level, toy):
            problems.warn(placed.where, f"this {toy.name} is buried in a solid", "Move it out.")
        if toy.opens and toy.opens not in locks:
            mend = f'Add a door whose lock is "{toy.opens}".'
            problems.warn(placed.where, f"this {toy.name} opens no door", mend)
        if fault := _floating(level, toy):
            mend = "Keep it and its path on the ground, or use a flyer."
            problems.warn(placed.where, f"this {toy.name} {fault}, and will not fall", mend)
        if way_back := _turned(placed):
            cause = f"flipping or rotating this {placed.kind} turns only its picture in Tiled"
            problems.warn(placed.where, cause, way_back)


def advise_on_files(document: Document, files: Sequence[Path], problems: Problems) -> None:
    """Of what looks right in this folder and this Tiled, but will not in another."""
    origin = document.parallax_origin
    factors = (zip(layer.style.parallax, origin, strict=True) for layer in document.layers)
    if any(factor != 1 and at for axes in factors for factor, at in axes):
        cause = (
            f"its Parallax Origin is ({origin[0]:g}, {origin[1]:g}), which the game reads as Tiled "
            "1.10 does, so from 1.11 on Tiled shows its backgrounds out of place"
        )
        mend = (
            "Set it to (0, 0), and from each layer's offset subtract "
            "(1 - its Parallax Factor) times the old origin."
        )
        problems.warn(document.path, cause, mend)
    for file in files:
        with suppress(OSError, ValueError, SyntaxError):  # Loading has told of those.
            for link in links_in(file) if file.suffix.lower() in TILED_SUFFIXES else ():
                if PureWindowsPath(link).anchor:
                    cause = f"{quoted(link)} is an absolute path, which only this computer has"
                    problems.warn(file, cause, "Copy it beside the map, and name that copy.")


def not_solid(
    document: Document, inventory: Inventory, placed: Placement
) -> tuple[str, str, str] | None:
    """For a start or checkpoint over no ground: where, why and how to mend it, if it looks fine."""
    column = int(placed.area.centre[0] // document.tile_width)
    row = int(placed.area.bottom // document.tile_height)
    for layer in reversed(document.layers):
        if not isinstance(layer, TileLayer) or layer.style.parallax != (1, 1):
            continue
        inside = 0 <= column - layer.left < layer.width
        first = max(row - layer.top, 0) * layer.width + column - layer.left
        if inside and any(layer.cells[first :: layer.width]):
            name = quoted(layer.labels[0][1])
            if inventory.ground:
                cause = f"the tiles under the {placed.kind}, in layer {name}, are only pictures"
            else:
                cause = f"nothing is solid: the tiles of layer {name} are only pictures"
            mend = 'Name the layer "solid", or give its tiles that class in their tileset.'
            return str(document.path), cause, mend
    if inventory.ground:
        return None
    return str(document.path), "nothing is solid", 'Draw a rectangle with the class "solid".'


def _is_buried(level: Level, toy: Toy) -> bool:
    """Whether its middle is in fixed ground. A door, a brick or a crate may hide a prize."""
    x, y = toy.box.centre
    middle = Box(x, y, x, y).grown(UNIT)
    parts: list[Part] = [*level.solids_in(middle), *level.slopes_in(middle)]
    quarters = (Box(x, y, x, y).moved(dx, dy).grown(1) for dx, dy in middle.moved(-x, -y).corners)
    return all(any(part.overlaps(each) for part in parts) for each in quarters)


def _floating(level: Level, toy: Toy) -> str | None:
    """For an enemy that walks a path, where it has nothing under its feet."""
    if not (toy.stands and toy.harm_radius and toy.motion):
        return None
    (x, y), half = toy.box.feet, toy.box.width // 2
    for number, (dx, dy) in enumerate(_along(toy.track.points)):
        under = (
            level.ground_at(UNTOUCHED, x + dx + side, y + dy - _HOVER, 2 * _HOVER)
            for side in (0, -half, half)
        )
        if all(top is None for top in under):
            return "walks on air along its path" if number else "stands in the air"
    return None


def _along(points: Sequence[Point]) -> Iterator[Point]:
    """Points a tile or so apart, or further on a long path."""
    yield points[0]
    legs = [(a, b, length(b[0] - a[0], b[1] - a[1])) for a, b in pairwise(points)]
    stride = max(sum(size for _, _, size in legs) // _MOST_SAMPLES, TILE)
    for (x, y), (to_x, to_y), size in legs:
        steps = max(size // stride, 1)
        for step in range(1, steps + 1):
            yield x + (to_x - x) * step // steps, y + (to_y - y) * step // steps


def _turned(placed: Placement) -> str | None:
    """How to mend it, if it points one way in Tiled and another in the game."""
    tile, degrees = placed.tile, placed.item.rotation if placed.item else 0
    declared = {each.name: each for each in CLASSES[placed.kind].properties}
    name = (
        "speed"
        if placed.kind == "conveyor"
        else "picture"
        if "picture" in declared
        else "direction"
    )
    if name not in declared or not (degrees % 360 or (tile and any(tile.flips))):
        return None
    real = placed.properties[name]
    x: float
    y: float
    x, y = _heading(tile.properties.get(name, str(declared[name].default)) if tile else real)
    if tile:
        x, y = (2 * each - 1 for each in tile.flips.apply((x + 1) / 2, (y + 1) / 2))
    ((x, y),) = geometry.placed([(x, y)], 0, 0, degrees)
    shown = round(x), round(y)
    if shown == _heading(real):
        return None
    if not isinstance(choice := declared[name], Choice):
        return "A belt is always level, and a `speed` below 0 runs it leftward."
    ways = [way for way in choice.choices if _heading(way) == shown and _is_way(way)]
    return f'Set its `{name}` to "{ways[0]}" instead.' if ways else "Turn it back."


def _is_way(word: str) -> bool:
    return set(word.split("-")) <= {"left", "right", "up", "down"}


def _heading(value: str) -> Point:
    """The way that a word such as `up-left`, or a speed, points. Anything else stands upright."""
    with suppress(ValueError):
        return -1 if float(value) < 0 else 1, 0
    words = value.lower().split("-") if _is_way(value.lower()) else ["up"]
    return ("right" in words) - ("left" in words), ("down" in words) - ("up" in words)
