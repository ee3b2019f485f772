"""Every form of file that Tiled saves is drawn as Tiled draws it."""

import gzip
import json
import struct
import zlib
from base64 import b64encode
from functools import partial

import pygame
import pytest
import zstandard

from game.tiled import load_map
from game.view.scenery import draw_overview, draw_whole_map
from tests.tiled.maps import (
    BLUE,
    CLEAR,
    GREEN,
    RED,
    YELLOW,
    item,
    layer,
    objects,
    pixels,
    sheet,
    write_image,
    write_level,
    write_map,
)

FLIP_X, FLIP_Y, DIAGONAL, HEXAGONAL = 1 << 31, 1 << 30, 1 << 29, 1 << 28
QUARTERS = [[RED, GREEN], [BLUE, YELLOW]]
PACKERS = {
    "": bytes,
    "zlib": zlib.compress,
    "gzip": partial(gzip.compress, mtime=0),
    "zstd": zstandard.compress,
}


def drawn(folder, *parts, width=2, height=2, tile=1, **more):
    path = write_map(folder, *parts, width=width, height=height, tile=tile, **more)
    return pixels(draw_whole_map(path))


def packed(gids, compression):
    return b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}L", *gids))).decode()


def collection(folder, tile="", inside="", more=""):
    """A tileset whose tile 1 is a picture of four coloured pixels."""
    write_image(folder / "four.png", QUARTERS)
    return (
        f'<tileset firstgid="1" name="pictures" tilewidth="2" tileheight="2" {more}>{inside}'
        f'<tile id="0" {tile}><image source="four.png"/></tile></tileset>'
    )


@pytest.mark.parametrize(
    "data",
    [
        '<data encoding="csv">\r\n1,2,\r\n3,4\r\n</data>',
        '<data><tile gid="1"/><tile gid="2"/><tile gid="3"/><tile gid="4"/></data>',
        *(
            f'<data encoding="base64" compression="{name}">\n {packed([1, 2, 3, 4], name)}\n</data>'
            for name in PACKERS
        ),
    ],
)
def test_every_encoding_gives_the_same_cells(tmp_path, data):
    cells = f'<layer width="2" height="2">{data}</layer>'
    assert drawn(tmp_path, sheet(tmp_path, size=1), cells) == QUARTERS


@pytest.mark.parametrize(
    ("bits", "expected"),
    [
        (FLIP_X, [[GREEN, RED], [YELLOW, BLUE]]),
        (FLIP_Y, [[BLUE, YELLOW], [RED, GREEN]]),
        (DIAGONAL, [[RED, BLUE], [GREEN, YELLOW]]),
        (DIAGONAL | FLIP_X, [[BLUE, RED], [YELLOW, GREEN]]),
        (HEXAGONAL, QUARTERS),
    ],
)
def test_tiles_are_flipped(tmp_path, bits, expected):
    cells = layer([[1 | bits]])
    assert drawn(tmp_path, collection(tmp_path), cells, width=1, height=1, tile=2) == expected


def test_layers_of_different_kinds_keep_their_order(tmp_path):
    write_image(tmp_path / "blue.png", [[BLUE, BLUE, BLUE]])
    parts = (
        objects(item("", 0, 1, gid=4, width=4, height=1)),
        '<imagelayer><image source="blue.png"/></imagelayer>',
        layer([[2, 2, 0, 0]]),
        objects(item("", 0, 1, gid=1)),
    )
    picture = drawn(tmp_path, sheet(tmp_path, size=1), *parts, width=4, height=1)
    assert picture == [[RED, GREEN, BLUE, YELLOW]]


def test_layers_inherit_offset_tint_and_opacity_from_groups(tmp_path):
    inner = layer([[4, 0], [0, 0]], offsetx=0.75, opacity=0.5)
    group = (
        f'<group offsetx="0.25" offsety="1" tintcolor="#ff00ff00"><group>{inner}</group></group>'
    )
    hidden = f'<group visible="0">{layer([[1, 1], [1, 1]])}</group>'
    picture = drawn(tmp_path, sheet(tmp_path, size=1), group, hidden)
    assert picture == [[CLEAR, CLEAR], [CLEAR, (0, 255, 0, 128)]]


def test_an_image_layer_repeats_from_its_offset_and_may_have_no_image(tmp_path):
    write_image(tmp_path / "strip.png", [[RED, GREEN]])
    repeating = '<imagelayer repeatx="1" offsetx="1"><image source="strip.png"/></imagelayer>'
    picture = drawn(tmp_path, "<imagelayer/>", repeating, width=3)
    assert picture == [[GREEN, RED, GREEN], [CLEAR] * 3]


def test_a_colour_key_and_alpha_are_both_transparent(tmp_path):
    write_image(tmp_path / "keyed.png", [[RED, GREEN, CLEAR]])
    keyed = '<imagelayer><image source="keyed.png" trans="ff0000"/></imagelayer>'
    picture = drawn(tmp_path, sheet(tmp_path, size=1), layer([[3, 3, 3]]), keyed, width=3, height=1)
    assert picture == [[BLUE, GREEN, BLUE]]


def test_a_sheet_is_cut_by_its_real_size_margin_and_spacing(tmp_path):
    rows = [[CLEAR] * 5 for _ in range(5)]
    rows[2][2], rows[2][4], rows[4][2], rows[4][4] = RED, GREEN, BLUE, YELLOW
    write_image(tmp_path / "spaced.png", rows)
    tileset = (
        '<tileset firstgid="1" tilewidth="1" tileheight="1" margin="2" spacing="1" columns="9">'
        '<image source="spaced.png" width="99" height="3"/></tileset>'
    )
    assert drawn(tmp_path, tileset, layer([[1, 2], [3, 4]])) == QUARTERS


def test_a_tile_may_be_part_of_a_picture(tmp_path):
    tileset = collection(tmp_path, tile='x="1" y="0" width="1" height="2"')
    assert drawn(tmp_path, tileset, layer([[0, 0], [1, 0]])) == [[GREEN, CLEAR], [YELLOW, CLEAR]]


def test_a_tile_offset_moves_tiles(tmp_path):
    tileset = collection(tmp_path, inside='<tileoffset x="-1" y="1"/>')
    assert drawn(tmp_path, tileset, layer([[0, 0], [1, 0]])) == [[CLEAR, CLEAR], [GREEN, CLEAR]]


def test_tiles_may_be_drawn_at_the_size_of_the_grid(tmp_path):
    tileset = sheet(tmp_path, size=1, tilerendersize="grid")
    assert drawn(tmp_path, tileset, layer([[3]]), width=1, height=1, tile=2) == [[BLUE] * 2] * 2


@pytest.mark.parametrize(("order", "on_top"), [("right-down", BLUE), ("left-up", YELLOW)])
def test_overlapping_tiles_follow_the_render_order(tmp_path, order, on_top):
    picture = drawn(tmp_path, collection(tmp_path), layer([[0, 0], [1, 1]]), renderorder=order)
    assert picture[1][1] == on_top


@pytest.mark.parametrize(
    ("alignment", "x", "y"), [("unspecified", 0, 2), ("topright", 2, 0), ("center", 1, 1)]
)
def test_a_tile_object_hangs_from_its_tilesets_alignment(tmp_path, alignment, x, y):
    tileset = collection(tmp_path, more=f'objectalignment="{alignment}"')
    assert drawn(tmp_path, tileset, objects(item("", x, y, gid=1))) == QUARTERS


def test_a_tile_object_turns_about_its_position(tmp_path):
    turned = objects(item("", 0, 0, gid=1, rotation=90))
    assert drawn(tmp_path, collection(tmp_path), turned) == [[BLUE, RED], [YELLOW, GREEN]]


@pytest.mark.parametrize(("order", "on_top"), [("topdown", RED), ("index", GREEN)])
def test_objects_follow_their_layers_draw_order(tmp_path, order, on_top):
    both = item("", 0, 2, gid=1, width=1, height=2), item("", 0, 1, gid=2)
    assert drawn(tmp_path, sheet(tmp_path, size=1), objects(*both, draworder=order))[0][0] == on_top


def test_a_template_brings_its_own_tileset(tmp_path):
    write_image(tmp_path / "art" / "four.png", QUARTERS)
    (tmp_path / "art" / "four.tsx").write_text(
        '<tileset tilewidth="1" tileheight="1"><image source="four.png"/></tileset>'
    )
    (tmp_path / "art" / "bar.tx").write_text(
        '<template><tileset firstgid="7" source="four.tsx"/>'
        '<object gid="9" width="2" height="1"/></template>'
    )
    bar = objects('<object id="1" template="art\\bar.tx" x="0" y="2"/>')
    assert drawn(tmp_path, bar) == [[CLEAR, CLEAR], [BLUE, BLUE]]


def test_an_infinite_map_joins_its_chunks(tmp_path):
    chunks = (
        '<layer><data encoding="csv"><chunk x="-2" y="0" width="2" height="1">0,1</chunk>'
        '<chunk x="0" y="1" width="2" height="1">2,0</chunk></data></layer>'
    )
    picture = drawn(tmp_path, sheet(tmp_path, size=1), chunks, infinite=1)
    assert (len(picture[0]), len(picture)) == (32, 16)
    assert (picture[0][15], picture[1][16]) == (RED, GREEN)


@pytest.mark.parametrize(("mode", "mixed"), [("add", YELLOW), ("multiply", (0, 0, 0, 255))])
def test_a_layer_may_have_a_blend_mode(tmp_path, mode, mixed):
    parts = sheet(tmp_path, size=1), layer([[1]]), layer([[2]], mode=mode)
    assert drawn(tmp_path, *parts, width=1, height=1) == [[mixed]]


def test_a_json_map_tileset_and_template_draw_like_xml_ones(tmp_path):
    sheet(tmp_path, size=1)
    tileset = {"type": "tileset", "tilewidth": 1, "tileheight": 1, "image": "sheet.png"}
    tilesets = [{"firstgid": 1, "source": "sheet.tsj"}]
    template = {"type": "template", "tileset": tilesets[0], "object": {"gid": 4}}
    cells = {"type": "tilelayer", "width": 2, "height": 2}
    zipped = {"encoding": "base64", "compression": "zstd", "data": packed([0, 0, 3, 0], "zstd")}
    layers = [
        {**cells, "data": [1, 2.0, 0, 0.0], "width": 2.0},
        {"type": "group", "layers": [cells | zipped, {**cells, "data": [1] * 4, "visible": False}]},
        {"type": "objectgroup", "objects": [{"id": 1, "template": "dot.tj", "x": 1, "y": 2}]},
    ]
    size = {"width": 2, "height": 2, "tilewidth": 1, "tileheight": 1}
    level = {"type": "map", **size, "tilesets": tilesets, "layers": layers}
    for name, data in {"sheet.tsj": tileset, "dot.tj": template, "map.tmj": level}.items():
        (tmp_path / name).write_text(json.dumps(data))
    assert pixels(draw_whole_map(tmp_path / "map.tmj")) == QUARTERS


def test_a_paletted_image_keeps_its_colours_and_transparency(tmp_path):
    image = pygame.Surface((2, 1), 0, 8)
    image.set_palette([RED[:3], GREEN[:3]])
    image.set_at((1, 0), GREEN)
    image.set_colorkey(RED)
    pygame.image.save(image, tmp_path / "old.png")
    old = '<imagelayer><image source="old.png" trans="ff0000"/></imagelayer>'
    assert drawn(tmp_path, old, height=1) == [[CLEAR, GREEN]]


def test_the_overview_shows_the_whole_level_without_its_parallax(tmp_path):
    art = objects(item("", 1000, 400, gid=1, width=400, height=400))
    far = objects(item("", 0, 400, gid=2, width=400, height=400), parallaxx=0.5)
    loaded = load_map(write_level(tmp_path, before=sheet(tmp_path) + far + art))
    picture = draw_overview(loaded.scenery, 0.25)
    assert picture.size == (420, 238)
    assert picture.get_at((300, 50)) == RED
    assert picture.get_at((100, 50)) == picture.get_at((200, 150)) != picture.get_at((200, 220))
