"""Cuts a room's ground into slopes: hills to stamp, and a terrain whose steps become ramps.

A slope's surface is the level one, sheared, so the two meet without a seam.
"""

from collections.abc import Iterator
from math import hypot
from random import Random
from typing import NamedTuple

import numpy as np

from assets.source.rooms import terrain
from assets.source.rooms.model import TILE, Ground
from assets.source.rooms.paint import INK_WIDTH, Pixels, blend, from_surface, to_surface
from assets.source.rooms.terrain import INSIDE, NE, NW, SE, SW, E, N, S, Tile, W
from assets.source.svg import INK, document, group, render

RUNS = (1, 2, 3)
"""How many tiles each stamp's slope takes to climb one. Up and down, they fill a sheet's row."""
RAMPS = {E | SE | S: (TILE, 0), S | SW | W: (0, TILE)}
"""The corners that the terrain makes into slopes, and the heights of their two ends."""
RAMP_VARIATIONS = 4


class Surface(NamedTuple):
    """A straight edge of the ground, by how far down the tile it is at the left and the right."""

    left: float
    right: float
    overhead: bool = False
    """Whether the ground is above it."""

    def depth(self) -> Pixels:
        """How far each pixel is inside the ground, measured straight up or down."""
        x, y = np.indices((TILE, TILE), np.float32)[..., None] + 0.5
        below: Pixels = y - self.left - x * (self.right - self.left) / TILE
        return -below if self.overhead else below

    def inside(self) -> Pixels:
        """The same, measured square to the edge."""
        return self.depth() * TILE / hypot(TILE, self.right - self.left)

    def cap(self, ground: Ground) -> str:
        """It is cut between a tile and the one under it, so it is the same in every variation."""
        chance = Random(self.left % TILE + 2)
        shear = f"matrix(1 {(self.right - self.left) / TILE} 0 1 0 {self.left})"
        return "" if self.overhead else group(ground.cap(chance), transform=shear)

    def shape(self) -> tuple[tuple[float, float], ...]:
        """The corners of the solid part of the tile, or none if that is all of it."""
        base = 0 if self.overhead else TILE
        if not 0 < (self.left + self.right) / 2 < TILE:
            return ()
        corners = (0, self.left), (TILE, self.right), (TILE, base), (0, base)
        return tuple(dict.fromkeys(corners))


def cut(ground: Ground, surfaces: list[Surface], around: int, seed: int) -> Tile:
    """Ground with the neighbours `around`, which these surfaces pass through or near."""
    chance, square = Random(seed), terrain.depth(around)
    deep = np.min([square, *(surface.depth() for surface in surfaces)], axis=0)
    inside = np.min([square, *(surface.inside() for surface in surfaces)], axis=0)
    colours = terrain.filling(ground, deep, chance)
    caps = [terrain.surface(ground, around, chance)]
    caps += [surface.cap(ground) for surface in surfaces]
    cap, cover = from_surface(render(document(TILE, TILE, *caps)))
    colours += (cap - colours) * cover
    # Between the two, so the ink neither thins on a slope nor steps where it meets the level.
    colours = blend(colours, INK, (INK_WIDTH + 0.5 - (deep + inside) / 2).clip(0, 1))
    picture = to_surface(colours, (inside + 0.5).clip(0, 1))
    return Tile(picture, "solid", shape=surfaces[0].shape())


def stamps(ground: Ground) -> Iterator[Tile]:
    """Four rows that are a picture of three hills, over three keels that hang from a ceiling."""
    for row, (drop, overhead) in enumerate(((0, False), (-TILE, False), (TILE, True), (0, True))):
        for run in RUNS:
            heights = [round(TILE * abs(n) / run) for n in range(-run, run + 1)]
            ends = [drop + (TILE - height if overhead else height) for height in heights]
            for column in range(2 * run):
                surface = Surface(ends[column], ends[column + 1], overhead)
                yield cut(ground, [surface], INSIDE, 1000 * row + 10 * run + column)


def hill_tile(ground: Ground, around: int, variation: int) -> Tile:
    """The terrain's tile, but a top corner is a slope, and what lies under one carries it on."""
    seed = around * 100 + variation
    if around in RAMPS:
        return cut(ground, [Surface(*RAMPS[around])], INSIDE, seed)._replace(neighbours=around)
    surfaces, filled = [], around
    for corner, opposite, ends in ((NW, NE, (0, -TILE)), (NE, NW, (-TILE, 0))):
        if around & (N | E | W | corner | opposite) == N | E | W | opposite:
            surfaces.append(Surface(*ends))
            filled |= corner
    if not surfaces:
        return terrain.ground_tile(ground, around, variation)
    return cut(ground, surfaces, filled, seed)._replace(neighbours=around)


def tiles(ground: Ground) -> list[Tile]:
    """The whole sheet, in the order of its tile ids, which is the same in every room."""
    variations = terrain.VARIATIONS | dict.fromkeys(
        (*RAMPS, INSIDE - NW, INSIDE - NE), RAMP_VARIATIONS
    )
    return [
        *stamps(ground),
        *(
            hill_tile(ground, around, variation)
            for around in terrain.shapes()
            for variation in range(variations.get(around, 1))
        ),
    ]
