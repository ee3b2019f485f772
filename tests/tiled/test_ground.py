"""What becomes solid or shelf, and which of it is drawn plain."""

import pytest

from game.sim.units import Box
from game.tiled import load_map
from game.tiled.geometry import Area
from tests.tiled.maps import GOAL, START, item, layer, objects, point, properties, sheet, write_map

FLIP_X, DIAGONAL = 1 << 31, 1 << 29
SOLID_TILES = '<tile id="0" type="solid"/><tile id="1" class=" SOLID "/><tile id="2" type="shelf"/>'


def load(folder, *parts, **more):
    return load_map(write_map(folder, *parts, objects(START, GOAL), **more))


def units(boxes):
    return sorted(tuple(edge / 100 for edge in box) for box in boxes)


def shaped(*shapes, kind=""):
    return f'<tile id="0" type="{kind}"><objectgroup>{"".join(shapes)}</objectgroup></tile>'


def test_cells_are_merged_into_big_rectangles(tmp_path):
    cells = layer([[3, 3, 4, 1], [3, 3, 0, 0], [1, 2, 1, 0], [2, 1, 1, 0]])
    level = load(tmp_path, sheet(tmp_path, SOLID_TILES), cells).level
    assert units(level.solids) == [(0, 112, 168, 224), (168, 0, 224, 56)]
    assert units(level.shelves) == [(0, 0, 112, 56), (0, 56, 112, 112)]


@pytest.mark.parametrize(
    "cells",
    [
        layer([[4]], name=" Solid "),
        layer([[4]], name="shelf", class_="solid"),
        layer([[4]], name="solid", visible=0),
        f'<group name="solid">{layer([[4]])}</group>',
        objects(item("", 0, 0, width=56, height=56), name="solid"),
        objects(item("", 0, 56, gid=1)),
        objects(item("solid", 56, 0, width=56, height=56, rotation=90)),
    ],
)
def test_every_way_of_saying_solid_is_heard(tmp_path, cells):
    assert units(load(tmp_path, sheet(tmp_path, SOLID_TILES), cells).level.solids) == [
        (0, 0, 56, 56)
    ]


@pytest.mark.parametrize(
    "cells",
    [
        layer([[1]], name="passable"),
        layer([[1]], parallaxx=0.5),
        objects(item("passable", 0, 56, gid=1)),
    ],
)
def test_terrain_may_be_only_a_picture(tmp_path, cells):
    loaded = load(tmp_path, sheet(tmp_path, SOLID_TILES), cells)
    art = loaded.scenery.behind[0]
    assert not loaded.level.solids
    assert getattr(art, "tiles", None) or art.objects


@pytest.mark.parametrize(
    ("bits", "expected"),
    [(0, (0, 40, 20, 56)), (FLIP_X, (36, 40, 56, 56)), (DIAGONAL, (40, 0, 56, 20))],
)
def test_collision_shapes_count_and_flip_with_their_tile(tmp_path, bits, expected):
    tileset = sheet(tmp_path, shaped(item("", 0, 40, width=20, height=16)))
    assert units(load(tmp_path, tileset, layer([[1 | bits]])).level.solids) == [expected]


def test_collision_shapes_stretch_with_a_tile_object(tmp_path):
    tileset = sheet(tmp_path, shaped(item("shelf", 0, 28, width=56, height=14), kind="solid"))
    level = load(tmp_path, tileset, objects(item("", 500, 500, gid=1, width=112, height=112))).level
    assert (units(level.shelves), level.solids) == ([(500, 444, 612, 472)], ())


def test_a_polygon_with_only_square_corners_is_cut_into_rectangles(tmp_path):
    step = item("solid", 10, 10, '<polygon points="0,0 10,0 10,10 30,10 30,20 0,20"/>')
    assert units(load(tmp_path, objects(step)).level.solids) == [(10, 10, 20, 20), (10, 20, 40, 30)]


@pytest.mark.parametrize(("asked", "side"), [("", 5600), (properties(scale=2), 3200)])
def test_a_map_is_scaled_to_a_tile_of_56_unless_it_says_otherwise(tmp_path, asked, side):
    toys = objects(point("start", 48, 64), point("goal", 100, 64))
    parts = asked, sheet(tmp_path, SOLID_TILES, size=16), layer([[1]]), toys
    level = load_map(write_map(tmp_path, *parts, tile=16)).level
    assert (level.solids, level.width) == ((Box(0, 0, side, side),), 30 * side)
    assert level.start == (3 * side, 4 * side)


def test_an_infinite_map_is_moved_so_that_its_left_edge_is_the_wall(tmp_path):
    chunk = '<chunk x="-4" y="14" width="4" height="1">0,0,1,1</chunk>'
    cells = f'<layer><data encoding="csv">{chunk}</data></layer>'
    level = load(tmp_path, sheet(tmp_path, SOLID_TILES), cells, infinite=1).level
    assert units(level.solids) == [(0, 784, 112, 840)]
    assert level.start == (31200, 78400)
    assert level.width >= level.toys[0].box.right


@pytest.mark.parametrize(
    ("art", "visible", "plain"),
    [
        ([[0] * 4] * 4, 1, True),
        ([[0] * 4] * 4, 0, True),
        ([[0] * 4] * 3 + [[4] * 4], 1, False),
        ([[4] * 4] * 4, 1, True),
        ([[4] * 4] * 4, 0, False),
    ],
)
def test_ground_is_drawn_plain_unless_art_already_shows_it(tmp_path, art, visible, plain):
    ground = objects(item("solid", 0, 168, width=224, height=56), visible=visible)
    scenery = load(tmp_path, sheet(tmp_path), layer(art), ground).scenery
    assert scenery.plain_solids == (Area(0, 168, 224, 224),) * plain
