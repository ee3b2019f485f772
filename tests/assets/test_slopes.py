"""The rooms' slopes: what is drawn is what is solid, and each piece joins the next."""

from itertools import pairwise

import numpy as np
import pygame
import pytest

from tests.assets.test_rooms import (
    FLAT_TOP,
    TILESETS,
    each_room,
    grey,
    pixels,
    terrain,
    tileset,
)

RISING, FALLING = (0, 0, 1, 1, 1, 0, 0, 0), (0, 0, 0, 0, 1, 1, 1, 0)


def cell(room, number):
    row, column = divmod(int(number), 12)
    return pixels(TILESETS / room / "slopes.png")[row * 56 :, column * 56 :][:56, :56]


def shapes(room):
    """The corners of each tile's collision shape, by its id."""
    return {
        int(tile.get("id")): [tuple(map(int, p.split(","))) for p in shape.get("points").split()]
        for tile in tileset(f"{room}-slopes").iter("tile")
        for shape in tile.iter("polygon")
    }


def hills(room):
    """The ids that the terrain brush has for each set of neighbours."""
    found = {}
    for tile in tileset(f"{room}-slopes").iter("wangtile"):
        neighbours = tuple(map(int, tile.get("wangid").split(",")))
        found.setdefault(neighbours, []).append(int(tile.get("tileid")))
    return found


@each_room
def test_a_collision_shape_is_the_opaque_part_of_its_tile(room):
    assert len(shapes(room)) == 24 + 8
    for number, corners in shapes(room).items():
        solid = pygame.Surface((224, 224))
        pygame.draw.polygon(solid, "white", [(4 * x, 4 * y) for x, y in corners])
        covered = pygame.surfarray.array_red(pygame.transform.smoothscale(solid, (56, 56))).T
        assert np.abs(covered.astype(int) - cell(room, number)[..., 3]).mean() < 3, number


@each_room
def test_the_hills_brush_has_every_tile_and_slopes_only_its_top_corners(room):
    assert set(hills(room)) == set(terrain(room))
    sloped = {shape for shape, ids in hills(room).items() if set(ids) & set(shapes(room))}
    assert sloped == {RISING, FALLING}


@each_room
def test_a_slope_joins_the_next_and_the_level_floor_at_its_top_and_foot(room):
    def step(left, right):
        """How unlike the facing edges are, down the surface."""
        return np.abs(grey(left[6:18, -1]) - grey(right[6:18, 0])).mean()

    floor = terrain(room)[FLAT_TOP][0]
    for foot, crest in ((0, 0), (2, 3), (6, 8)):
        assert step(floor, cell(room, 12 + foot)) < 12
        assert step(cell(room, crest), floor) < 12
    for left, right in pairwise(cell(room, number)[..., 3] for number in range(12)):
        assert (left[:, -1] > 127).sum() == pytest.approx((right[:, 0] > 127).sum(), abs=1)


@each_room
def test_the_released_tilesets_keep_their_length_which_maps_count_on(room):
    assert tileset(room).get("tilecount") == tileset(f"{room}-facade").get("tilecount") == "120"
