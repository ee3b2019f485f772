"""Cuts a room's ground into the 47 shapes a tile can take, in variations, and its shelves."""

from random import Random
from typing import NamedTuple

import numpy as np
import pygame

from assets.source.rooms.model import TILE, Ground
from assets.source.rooms.paint import (
    INK_WIDTH,
    Light,
    Pixels,
    blend,
    from_surface,
    paint,
    to_surface,
)
from assets.source.svg import INK, document, outline, rect, render

N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
"""Which neighbours are ground, in the order that Tiled lists them."""

CORNERS = ((NE, N, E), (SE, S, E), (SW, S, W), (NW, N, W))
INSIDE = 255
ROUNDING = 11
SUNKEN = 0.62
"""How far the inside of the ground has faded."""
VARIATIONS = {
    INSIDE: 24,
    E | SE | S | SW | W: 12,
    E | W: 8,
    N | NE | E | W | NW: 5,
    N | NE | E | SE | S: 5,
    N | S | SW | W | NW: 5,
    N | S: 4,
    E | SE | S: 2,
    S | SW | W: 2,
}
SHELVES = ("left", "middle", "middle", "middle", "right", "single")
BANDS = ("left", *["middle"] * 7, "right")


class Tile(NamedTuple):
    picture: pygame.Surface
    kind: str
    """Its class in Tiled."""
    neighbours: int = 0
    part: str = ""
    """Where it comes in a shelf or a band."""
    shape: tuple[tuple[float, float], ...] = ()
    """The corners of its collision shape, unless that is the whole tile."""


def shapes() -> list[int]:
    """Every set of neighbours that looks different: a corner counts only between two sides."""
    return [
        around
        for around in range(256)
        if all(around & a and around & b for corner, a, b in CORNERS if around & corner)
    ]


def depth(around: int) -> Pixels:
    """How far each pixel is from the air, up to a tile."""
    x, y = np.indices((TILE, TILE)) + 0.5
    to_side = {N: y, E: TILE - x, S: TILE - y, W: x}
    distances = [
        np.full_like(x, TILE),
        *(far for side, far in to_side.items() if not around & side),
    ]
    for corner, a, b in CORNERS:
        if not around & (a | b):
            u, v = ROUNDING - to_side[a], ROUNDING - to_side[b]
            distances.append(np.where((u > 0) & (v > 0), ROUNDING - np.hypot(u, v), TILE))
        elif not around & corner:
            distances.append(np.hypot(to_side[a], to_side[b]))
    nearest: Pixels = np.min(distances, axis=0).astype(np.float32)[..., None]
    return nearest


def surface(ground: Ground, around: int, chance: Random) -> str:
    """The cap of an open top, or its rounded end where a floor meets a wall."""
    if not around & N:
        return ground.cap(chance)
    return "".join(
        rect(x - 16, 2, 32, ground.cap_depth - 2, ground.cap_colour, 10, **outline(3.5))
        for x, side, corner in ((0, W, NW), (TILE, E, NE))
        if around & side and not around & corner
    )


def filling(ground: Ground, inward: Pixels, chance: Random) -> Pixels:
    """The body of a tile: bright at its rim, and dimmer away from the air."""
    colours, _ = from_surface(render(document(TILE, TILE, ground.body(chance))))
    sunk = ((inward - 10) / (TILE - 10)).clip(0, 1)
    colours = blend(colours, ground.deep, SUNKEN * sunk * sunk * (3 - 2 * sunk))
    return blend(colours, ground.rim, 0.75 * (INK_WIDTH + 5.5 - inward).clip(0, 1))


def band_tile(ground: Ground, part: str, variation: int) -> Tile:
    """Inner ground with a stripe across it, which is rounded off at an end."""
    chance = Random(variation)
    colours = filling(ground, depth(INSIDE), chance)
    stripe, cover = from_surface(render(document(TILE, TILE, ground.band(chance))))
    if part != "middle":
        end = rect(0 if part == "left" else -TILE, 0, 2 * TILE, TILE, INK, TILE / 2)
        cover *= from_surface(render(document(TILE, TILE, end)))[1]
    colours += (blend(stripe, ground.deep, SUNKEN * 0.8) - colours) * cover
    return Tile(to_surface(colours, np.ones_like(cover)), "solid", part=part)


def ground_tile(ground: Ground, around: int, variation: int) -> Tile:
    chance = Random(around * 100 + variation)
    inward = depth(around)
    colours = filling(ground, inward, chance)
    cap, cover = from_surface(render(document(TILE, TILE, surface(ground, around, chance))))
    colours += (cap - colours) * cover
    colours = blend(colours, INK, (INK_WIDTH + 0.5 - inward).clip(0, 1))
    return Tile(to_surface(colours, (inward + 0.5).clip(0, 1)), "solid", neighbours=around)


def shelf_tile(ground: Ground, part: str, variation: int) -> Tile:
    drawing = ground.shelf(
        Random(variation), part in ("left", "single"), part in ("right", "single")
    )
    return Tile(paint(drawing, TILE, TILE, Light(inked=True)), "shelf", part=part)


def tiles(ground: Ground) -> list[Tile]:
    """The whole sheet, in the order of its tile ids, which is the same in every room."""
    return [
        *(shelf_tile(ground, part, variation) for variation, part in enumerate(SHELVES)),
        *(
            ground_tile(ground, around, variation)
            for around in shapes()
            for variation in range(VARIATIONS.get(around, 1))
        ),
        *(band_tile(ground, part, variation) for variation, part in enumerate(BANDS)),
    ]
