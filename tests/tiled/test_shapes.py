"""Ground of any shape, ground that moves, and ice, ladders and water."""

import math
import random

import pytest

from game.sim.slope import Slope
from game.sim.units import Box
from game.tiled import load_map
from game.tiled.project import toy_tiles
from tests.sim.build import fine, play
from tests.tiled.maps import (
    THINGS,
    item,
    layer,
    objects,
    point,
    properties,
    sheet,
    write_level,
)  # fmt: skip

TRIANGLE = '<polygon points="0,56 56,0 56,56"/>'
LINE = item("", 0, 0, '<polyline points="0,0 240,0"/>', id=9)
FLIP_X, FLIP_Y = 1 << 31, 1 << 30


def level_of(folder, *parts, **more):
    loaded = load_map(write_level(folder, *parts, **more))
    assert loaded.warnings == ()
    return loaded.level


def toys_of(level):
    return [toy for toy in level.toys if toy.name != "goal"]


def tile(inside="", kind="", shape=None):
    shapes = f"<objectgroup>{item('', 0, 0, shape)}</objectgroup>" if shape else ""
    return f'<tile id="0" type="{kind}">{inside}{shapes}</tile>'


def area(level):
    """Of all solids but the floor, in square units."""
    boxes = sum(box.width * box.height for box in level.solids if box.top < 78400)
    slopes = sum((s.right - s.left) * (sum(s[4:]) - sum(s[2:4])) / 2 for s in level.slopes)
    return (boxes + slopes) / 10_000


def test_a_polygon_is_a_slope_that_is_drawn_and_run_up(tmp_path):
    loaded = load_map(write_level(tmp_path, item("solid", 400, 728, TRIANGLE)))
    assert loaded.level.slopes == (Slope(*fine(400, 456, 784, 728, 784, 784)),)
    assert loaded.scenery.plain_slopes == (((400, 784), (456, 728), (456, 784), (400, 784)),)
    play(loaded.level, "60 right until y == 728; expect land == 0")


@pytest.mark.parametrize(
    ("inside", "more", "expected"),
    [
        ("", {"rotation": 30}, 200 * 100),
        ("<ellipse/>", {}, math.pi * 100 * 50),
        ("<ellipse/>", {"rotation": 70}, math.pi * 100 * 50),
        ("<capsule/>", {}, 100 * 100 + math.pi * 50 * 50),
    ],
)
def test_any_shape_is_filled(tmp_path, inside, more, expected):
    level = level_of(tmp_path, item("solid", 700, 200, inside, width=200, height=100, **more))
    assert area(level) == pytest.approx(expected, rel=0.01)
    assert level.slopes


def test_random_concave_polygons_keep_their_area(tmp_path):
    for seed in range(10):
        dice = random.Random(seed)
        radii = [dice.uniform(30, 200) for _ in range(12)]
        turns = [n * math.pi / 6 for n in range(12)]
        points = [(r * math.cos(t), r * math.sin(t)) for r, t in zip(radii, turns, strict=True)]
        shape = '<polygon points="{}"/>'.format(" ".join(f"{x},{y}" for x, y in points))
        expected = sum(radii[n - 1] * radii[n] for n in range(12)) / 4
        assert area(level_of(tmp_path, item("solid", 800, 300, shape))) == pytest.approx(
            expected, rel=0.001
        )


def test_a_tiles_slope_follows_its_flips(tmp_path):
    cells = layer([[1, 1 | FLIP_X, 1 | FLIP_Y]])
    level = level_of(tmp_path, before=sheet(tmp_path, tile(shape=TRIANGLE)) + cells)
    assert sorted(level.slopes) == [
        Slope(*fine(0, 56, 56, 0, 56, 56)),
        Slope(*fine(56, 112, 0, 56, 56, 56)),
        Slope(*fine(112, 168, 0, 0, 0, 56)),
    ]


def test_a_polyline_is_a_shelf_wherever_it_is_not_steep(tmp_path):
    line = '<polyline points="0,0 100,-50 200,-50 210,100"/>'
    level = level_of(tmp_path, item("shelf", 400, 600, line))
    assert [each[:4] for each in level.sloped_shelves] == [fine(400, 500, 600, 550)]
    assert [each[:3] for each in level.shelves] == [fine(500, 550, 600)]


def test_a_start_on_a_slope_is_lifted_onto_it(tmp_path):
    assert level_of(tmp_path, item("solid", 172, 728, TRIANGLE)).start == fine(200, 728)


@pytest.mark.parametrize("kind", ["solid", "shelf"])
def test_ground_with_a_path_moves_and_keeps_its_shape(tmp_path, kind):
    moving = item(kind, 800, 300, properties(path=9, speed=4) + TRIANGLE)
    level = level_of(tmp_path, moving, LINE)
    (toy,) = toys_of(level)
    assert (toy.name, toy.track.period, level.slopes) == (f"moving_{kind}", 120, ())
    assert toy.shape == (Slope(*fine(800, 856, 356, 300, 356, 356)),)


def test_a_moving_tile_object_wears_its_tile_and_leaves_the_scenery(tmp_path):
    moving = item("solid", 800, 300, properties(path=9), gid=1, width=112, height=56)
    loaded = load_map(write_level(tmp_path, moving, LINE, before=sheet(tmp_path)))
    assert [costume.size for costume in loaded.scenery.costumes.values()] == [(112, 56)]
    assert not loaded.scenery.behind[0].objects


def test_an_ellipse_is_a_path_to_go_round(tmp_path):
    ellipse = item("", 0, 0, "<ellipse/>", id=9, width=200, height=200)
    (ring,) = toys_of(level_of(tmp_path, point("ring", 800, 300, path=9, period=4), ellipse))
    assert ring.track.at(60) == pytest.approx((10000, 10000), abs=10)
    assert all(9900 < math.dist(ring.track.at(t), (0, 10000)) < 10010 for t in range(240))


@pytest.mark.parametrize("kind", ["ice", "ladder", "water"])
@pytest.mark.parametrize("by", ["objects", "tile", "layer", "stand-in"])
def test_ice_ladders_and_water_are_one_toy_however_they_are_made(tmp_path, kind, by):
    gid = [each.name for each in toy_tiles()].index(kind) + 1 if by == "stand-in" else 1
    cells = layer([[0, gid, gid]] * 3, **({"class_": kind} if by == "layer" else {}))
    before = {
        "objects": objects(*(item(kind, 56, y, width=112, height=56) for y in (0, 56, 112))),
        "tile": sheet(tmp_path, tile(kind=kind)) + cells,
        "layer": sheet(tmp_path) + cells,
        "stand-in": THINGS + cells,
    }
    (toy,) = toys_of(level_of(tmp_path, before=before[by]))
    assert (toy.name, toy.box, toy.painted) == (
        kind,
        Box(*fine(56, 0, 168, 168)),
        by in ("tile", "layer"),
    )


def test_a_layer_of_water_gives_its_current_and_one_only_named_water_is_scenery(tmp_path):
    flowing = layer([[1, 1]], inside=properties(current=-2), class_="water")
    (water,) = toys_of(level_of(tmp_path, before=sheet(tmp_path) + flowing))
    assert water.current == -200
    for name in ("water", "Ice", "ladder", "brick"):
        assert (
            toys_of(level_of(tmp_path, before=sheet(tmp_path) + layer([[1, 1]], name=name))) == []
        )


def test_an_icy_tile_keeps_its_slope(tmp_path):
    icy = sheet(tmp_path, tile(kind="ice", shape=TRIANGLE)) + layer([[1]])
    (ice,) = toys_of(level_of(tmp_path, before=icy))
    assert ice.shape == (Slope(*fine(0, 56, 56, 0, 56, 56)),)


def test_slopes_channels_and_the_maps_kit_each_change_the_digest(tmp_path):
    switch = point("switch", 400, 784, id=7), point("gate", 900, 784, id=8)
    variants = [
        {},
        {"after": objects(item("solid", 600, 728, TRIANGLE))},
        {"after": objects(item("shelf", 600, 728, TRIANGLE))},
        {"after": objects(point("fan", 600, 784))},
        {"after": objects(point("fan", 600, 784, channel="red"))},
        {"before": properties(kit="Winder")},
    ]
    levels = [level_of(tmp_path, *switch, **each) for each in variants]
    assert len({level.digest for level in levels}) == len(variants)
    assert levels[-1].kit == "winder"


def test_a_warp_leads_to_where_a_player_can_stand_at_its_object(tmp_path):
    parts = point("warp", 400, 784, to=9), point("warp", 900, 800, id=9, to=50)
    assert [toy.to for toy in toys_of(level_of(tmp_path, *parts))] == [
        fine(900, 784),
        fine(400, 784),
    ]
