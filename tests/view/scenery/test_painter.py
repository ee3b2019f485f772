"""The scenery as the camera sees it."""

import numpy as np
import pygame
import pytest

from assets.source.sprites.plain import BOARDS
from game.tiled import load_map
from game.view.canvas import Plane, SurfaceCanvas
from game.view.palette import INK
from game.view.scenery import Costumes, Instant, SceneryPainter
from game.view.scenery.bitmaps import Bitmaps
from game.view.scenery.layers import ImagePainter, Projection, TilePainter, painters_of
from game.view.scenery.materials import WOOD
from tests.card import colours, count_colours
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
    properties,
    sheet,
    write_image,
    write_level,
)

UNPAINTED = (255, 0, 255, 255)
BLACK = (0, 0, 0, 255)


@pytest.fixture
def seen(easel_of):
    """A picture of what is behind the players, on each back end in turn."""

    def picture(path, left=0, top=0, tick=0, size=(400, 200), scale=1, zoom=1):
        def draw(canvas):
            with canvas.camera(left, top, zoom):
                SceneryPainter(load_map(path).scenery).draw_behind(canvas, Instant(tick))

        return easel_of(size, scale).frame(draw, UNPAINTED)

    return picture


def extent_of(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (1, 1, 1, 255)).get_bounding_rects()


@pytest.mark.parametrize("repeats", ["", 'repeatx="1"', 'repeaty="1"', 'repeatx="1" repeaty="1"'])
def test_every_pixel_is_covered_whatever_the_wallpaper_leaves(seen, tmp_path, repeats):
    write_image(tmp_path / "wall.png", [[RED]], 70)
    wall = (
        f'<imagelayer offsetx="50" offsety="50" {repeats}><image source="wall.png"/></imagelayer>'
    )
    surface = seen(write_level(tmp_path, before=wall), left=13.4, top=-7)
    assert not extent_of(surface, UNPAINTED)
    (red,) = extent_of(surface, RED)
    assert red.size == (400 if "x" in repeats else 70, 200 if "y" in repeats else 70)


def test_a_tiny_repeating_picture_keeps_its_pattern(seen, tmp_path):
    write_image(tmp_path / "dots.png", [[RED, CLEAR, GREEN]])
    dots = '<imagelayer repeatx="1"><image source="dots.png"/></imagelayer>'
    surface = seen(write_level(tmp_path, before=dots, backgroundcolor="#000000"), size=(150, 2))
    assert pixels(surface) == [[RED, BLACK, GREEN] * 50, [BLACK] * 150]


@pytest.mark.parametrize(("left", "x"), [(100, 250), (300, 150)])
def test_parallax_is_measured_from_its_origin_to_the_middle_of_the_view(seen, tmp_path, left, x):
    far = objects(item("", 350, 100, gid=1), parallaxx=0.5)
    path = write_level(tmp_path, before=sheet(tmp_path) + far, parallaxoriginx=300)
    assert extent_of(seen(path, left), RED) == [pygame.Rect(x, 44, 56, 56)]


@pytest.mark.parametrize(("tick", "colour"), [(0, BLUE), (5, BLUE), (6, YELLOW), (9, BLUE)])
def test_tiles_and_tile_objects_animate_by_the_tick(seen, tmp_path, tick, colour):
    frames = '<frame tileid="2" duration="100"/><frame tileid="3" duration="50"/>'
    tileset = sheet(tmp_path, f'<tile id="0"><animation>{frames}</animation></tile>')
    path = write_level(tmp_path, item("", 100, 56, gid=1), before=tileset + layer([[1]]))
    surface = seen(path, tick=tick)
    assert surface.get_at((9, 9)) == surface.get_at((109, 9)) == colour


def test_a_big_tile_is_drawn_while_its_own_cell_is_out_of_view(seen, tmp_path):
    cells = layer([[0]] * 4 + [[1]])
    surface = seen(
        write_level(tmp_path, before=sheet(tmp_path, size=280) + cells), 200, 0, size=(100, 50)
    )
    assert extent_of(surface, RED) == [pygame.Rect(0, 0, 80, 50)]


def test_small_tiles_are_enlarged_sharply_and_without_seams(seen, tmp_path):
    parts = sheet(tmp_path, size=15) + layer([[1] * 5])
    surface = seen(write_level(tmp_path, before=parts, tile=15, width=200, height=70))
    assert pixels(surface)[55][:280] == [RED] * 280
    assert extent_of(surface, RED) == [pygame.Rect(0, 0, 280, 56)]


def test_layers_above_the_starts_are_drawn_in_front(seen, tmp_path):
    path = write_level(tmp_path, before=sheet(tmp_path) + layer([[1, 0]]), after=layer([[0, 2]]))
    surface = pygame.Surface((112, 56))
    SceneryPainter(load_map(path).scenery).draw_in_front(SurfaceCanvas(surface), Instant(0))
    assert (surface.get_at((9, 9)), surface.get_at((99, 9))) == (BLACK, GREEN)
    assert not extent_of(seen(path), GREEN)


def test_plain_pieces_join_with_one_outline_and_edging_only_where_open(seen, tmp_path):
    surface = seen(write_level(tmp_path, item("solid", 100, 700, width=100, height=84)), top=650)
    assert surface.get_at((50, 132)) == surface.get_at((98, 100)) == pygame.Color(INK)
    assert surface.get_at((50, 146)) == surface.get_at((150, 62)) == pygame.Color(WOOD.edging)
    for y in (128, 146):
        assert surface.get_at((180, y)) in [pygame.Color(board) for board in BOARDS]


def test_a_saved_image_replaces_the_remembered_one(seen, tmp_path):
    path = write_level(tmp_path, before=sheet(tmp_path) + layer([[1]]))
    assert seen(path).get_at((9, 9)) == RED
    write_image(tmp_path / "new.png", [[GREEN, GREEN]] * 2, 56)
    (tmp_path / "new.png").replace(tmp_path / "sheet.png")
    assert seen(path).get_at((9, 9)) == GREEN


def test_text_is_lettered_inside_its_box(seen, tmp_path):
    words = '<text pixelsize="40" color="#ff0000" halign="right">I</text>'
    (letter,) = extent_of(
        seen(write_level(tmp_path, item("", 0, 0, words, width=300, height=60))), RED
    )
    assert pygame.Rect(270, 0, 30, 60).contains(letter)


def test_a_costume_fills_its_things_box(tmp_path):
    gem = item("gem", 500, 500, gid=2, width=30, height=20)
    costumes = Costumes(load_map(write_level(tmp_path, gem, before=sheet(tmp_path))).scenery)
    surface = pygame.Surface((60, 60))
    costumes.draw(SurfaceCanvas(surface), 0, 5, 6, tick=0)
    assert (0 in costumes, 1 in costumes) == (True, False)
    assert pygame.mask.from_threshold(surface, GREEN, (9, 9, 9, 255)).get_bounding_rects() == [
        (5, 6, 30, 20)
    ]


@pytest.mark.parametrize(("scale", "window"), [(1, 1), (0.77, 1), (1.3, 0.4), (1, 1.148)])
def test_skipping_what_is_hidden_changes_no_pixel(tmp_path, monkeypatch, scale, window):
    write_image(tmp_path / "wall.png", [[BLUE, YELLOW]], 45)
    wall = '<imagelayer offsety="30" repeatx="1"><image source="wall.png"/></imagelayer>'
    ground = layer([[0] * 9, [0, 1] * 4 + [0], [1] * 6 + [0, 1, 1], [2] * 9], offsetx=0.5)
    art = properties(scale=scale) + sheet(tmp_path) + wall + layer([[4] * 9] * 3) + ground
    path = write_level(tmp_path, before=art)
    cameras = [(left, top) for left in range(-20, 420, 37) for top in range(-40, 200, 29)]

    def film():
        painter, surface = SceneryPainter(load_map(path).scenery), pygame.Surface((150, 100))
        for left, top in cameras:
            surface.fill(UNPAINTED)
            canvas = SurfaceCanvas(surface, window)
            with canvas.camera(left, top):
                painter.draw_behind(canvas, Instant(0))
            yield pygame.image.tobytes(surface, "RGB")

    skipping = list(film())
    for kind in (TilePainter, ImagePainter):
        monkeypatch.setattr(kind, "hides", Plane.hides)
    assert [a == b for a, b in zip(film(), skipping, strict=True)] == [True] * len(cameras)


@pytest.mark.parametrize("scale", [0.31, 0.77, 1.148, 2.297])
@pytest.mark.parametrize("zoom", [1, 0.73])
@pytest.mark.parametrize(("tile", "opacity"), [(56, 1), (56, 0.5), (15, 0.5), (128, 1)])
def test_a_field_of_tiles_has_no_seam_at_any_size_or_zoom(
    seen, tmp_path, scale, zoom, tile, opacity
):
    parts = sheet(tmp_path, size=tile) + layer([[1] * 20] * 12, opacity=opacity, offsety=-50 * tile)
    path = write_level(
        tmp_path, before=parts, tile=tile, width=200, height=70, backgroundcolor="#00ff00"
    )
    picture = colours(seen(path, 233.3, -2600.7, size=(420, 240), scale=scale, zoom=zoom))
    assert np.ptp(picture, axis=(0, 1)).max() <= 5
    assert picture[0, 0, 0] == pytest.approx(255 * opacity, abs=6)


def chequered(folder, size):
    write_image(folder / "chequer.png", [[RED, BLUE], [BLUE, RED]], size // 2)
    return (
        f'<tileset firstgid="1" tilewidth="{size}" tileheight="{size}" tilerendersize="grid">'
        '<image source="chequer.png"/></tileset>'
    )


@pytest.mark.parametrize("scale", [1, 2.297])
@pytest.mark.parametrize(
    ("grid", "art", "square"), [(16, 16, True), (56, 16, True), (56, 56, False)]
)
@pytest.mark.parametrize("shape", [{}, {"rotation": 10}, {"height": 0.2}])
def test_an_enlarged_tile_object_keeps_square_pixels_when_the_maps_tiles_do(
    seen, tmp_path, scale, grid, art, square, shape
):
    sides = {"width": 3 * grid, "height": shape.get("height", 3) * grid}
    prop = item("", 2 * grid, 3 * grid, gid=1, rotation=shape.get("rotation", 0), **sides)
    parts = chequered(tmp_path, art) + layer([[1]]) + objects(prop)
    path = write_level(
        tmp_path, before=parts, tile=grid, width=200, height=70, backgroundcolor="#000000"
    )
    picture = colours(seen(path, scale=scale))[:, round(100 * scale) :]
    assert (count_colours(picture) == 3) == square


def test_one_animated_tile_does_not_stop_its_layer_from_being_kept(tmp_path):
    frames = '<frame tileid="2" duration="100"/><frame tileid="3" duration="50"/>'
    tileset = sheet(tmp_path, f'<tile id="0"><animation>{frames}</animation></tile>')
    scenery = load_map(write_level(tmp_path, before=tileset + layer([[1, 2, 2]]))).scenery
    projection = Projection(scenery.document, 1, (0, 0))
    assert [each.still for each in painters_of(scenery.behind, projection, Bitmaps(False))] == [
        True,
        False,
    ]
