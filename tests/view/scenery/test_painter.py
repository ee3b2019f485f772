"""The scenery as the camera sees it."""

import pygame
import pytest

from game.tiled import load_map
from game.view.scenery import Costumes, SceneryPainter
from game.view.scenery.layers import Drawing, ImageDrawing, TileDrawing
from game.view.scenery.plain import BOARDS, EDGING, INK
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


def seen(path, left=0, top=0, tick=0, size=(400, 200)):
    surface = pygame.Surface(size)
    surface.fill(UNPAINTED)
    SceneryPainter(load_map(path).scenery).draw_behind(surface, left, top, tick)
    return surface


def extent_of(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (1, 1, 1, 255)).get_bounding_rects()


@pytest.mark.parametrize("repeats", ["", 'repeatx="1"', 'repeaty="1"', 'repeatx="1" repeaty="1"'])
def test_every_pixel_is_covered_whatever_the_wallpaper_leaves(tmp_path, repeats):
    write_image(tmp_path / "wall.png", [[RED]], 70)
    wall = (
        f'<imagelayer offsetx="50" offsety="50" {repeats}><image source="wall.png"/></imagelayer>'
    )
    surface = seen(write_level(tmp_path, before=wall), left=13.4, top=-7)
    assert not extent_of(surface, UNPAINTED)
    (red,) = extent_of(surface, RED)
    assert red.size == (400 if "x" in repeats else 70, 200 if "y" in repeats else 70)


def test_a_tiny_repeating_picture_keeps_its_pattern(tmp_path):
    write_image(tmp_path / "dots.png", [[RED, CLEAR, GREEN]])
    dots = '<imagelayer repeatx="1"><image source="dots.png"/></imagelayer>'
    surface = seen(write_level(tmp_path, before=dots, backgroundcolor="#000000"), size=(150, 2))
    assert pixels(surface) == [[RED, BLACK, GREEN] * 50, [BLACK] * 150]


@pytest.mark.parametrize(("left", "x"), [(100, 250), (300, 150)])
def test_parallax_is_measured_from_its_origin_to_the_middle_of_the_view(tmp_path, left, x):
    far = objects(item("", 350, 100, gid=1), parallaxx=0.5)
    path = write_level(tmp_path, before=sheet(tmp_path) + far, parallaxoriginx=300)
    assert extent_of(seen(path, left), RED) == [pygame.Rect(x, 44, 56, 56)]


@pytest.mark.parametrize(("tick", "colour"), [(0, BLUE), (5, BLUE), (6, YELLOW), (9, BLUE)])
def test_tiles_and_tile_objects_animate_by_the_tick(tmp_path, tick, colour):
    frames = '<frame tileid="2" duration="100"/><frame tileid="3" duration="50"/>'
    tileset = sheet(tmp_path, f'<tile id="0"><animation>{frames}</animation></tile>')
    path = write_level(tmp_path, item("", 100, 56, gid=1), before=tileset + layer([[1]]))
    surface = seen(path, tick=tick)
    assert surface.get_at((9, 9)) == surface.get_at((109, 9)) == colour


def test_a_big_tile_is_drawn_while_its_own_cell_is_out_of_view(tmp_path):
    cells = layer([[0]] * 4 + [[1]])
    surface = seen(
        write_level(tmp_path, before=sheet(tmp_path, size=280) + cells), 200, 0, size=(100, 50)
    )
    assert extent_of(surface, RED) == [pygame.Rect(0, 0, 80, 50)]


def test_small_tiles_are_enlarged_sharply_and_without_seams(tmp_path):
    parts = sheet(tmp_path, size=15) + layer([[1] * 5])
    surface = seen(write_level(tmp_path, before=parts, tile=15, width=200, height=70))
    assert pixels(surface)[55][:280] == [RED] * 280
    assert extent_of(surface, RED) == [pygame.Rect(0, 0, 280, 56)]


def test_layers_above_the_starts_are_drawn_in_front(tmp_path):
    path = write_level(tmp_path, before=sheet(tmp_path) + layer([[1, 0]]), after=layer([[0, 2]]))
    surface = pygame.Surface((112, 56))
    SceneryPainter(load_map(path).scenery).draw_in_front(surface, 0, 0, 0)
    assert (surface.get_at((9, 9)), surface.get_at((99, 9))) == (BLACK, GREEN)
    assert not extent_of(seen(path), GREEN)


def test_plain_pieces_join_with_one_outline_and_edging_only_where_open(tmp_path):
    surface = seen(write_level(tmp_path, item("solid", 100, 700, width=100, height=84)), top=650)
    assert surface.get_at((50, 132)) == surface.get_at((98, 100)) == pygame.Color(INK)
    assert surface.get_at((50, 146)) == surface.get_at((150, 62)) == pygame.Color(EDGING)
    for y in (128, 146):
        assert surface.get_at((180, y)) in [pygame.Color(board) for board in BOARDS]


def test_a_saved_image_replaces_the_remembered_one(tmp_path):
    path = write_level(tmp_path, before=sheet(tmp_path) + layer([[1]]))
    assert seen(path).get_at((9, 9)) == RED
    write_image(tmp_path / "new.png", [[GREEN, GREEN]] * 2, 56)
    (tmp_path / "new.png").replace(tmp_path / "sheet.png")
    assert seen(path).get_at((9, 9)) == GREEN


def test_text_is_lettered_inside_its_box(tmp_path):
    words = '<text pixelsize="40" color="#ff0000" halign="right">I</text>'
    (letter,) = extent_of(
        seen(write_level(tmp_path, item("", 0, 0, words, width=300, height=60))), RED
    )
    assert pygame.Rect(270, 0, 30, 60).contains(letter)


def test_a_costume_fills_its_things_box(tmp_path):
    gem = item("gem", 500, 500, gid=2, width=30, height=20)
    costumes = Costumes(load_map(write_level(tmp_path, gem, before=sheet(tmp_path))).scenery)
    surface = pygame.Surface((60, 60))
    costumes.draw(surface, 0, 5, 6, tick=0)
    assert (0 in costumes, 1 in costumes) == (True, False)
    assert pygame.mask.from_threshold(surface, GREEN, (9, 9, 9, 255)).get_bounding_rects() == [
        (5, 6, 30, 20)
    ]


@pytest.mark.parametrize("scale", [1, 0.77, 1.3])
def test_skipping_what_is_hidden_changes_no_pixel(tmp_path, monkeypatch, scale):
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
            painter.draw_behind(surface, left, top, 0)
            yield pygame.image.tobytes(surface, "RGB")

    skipping = list(film())
    for drawing in (TileDrawing, ImageDrawing):
        monkeypatch.setattr(drawing, "hides", Drawing.hides)
    assert [a == b for a, b in zip(film(), skipping, strict=True)] == [True] * len(cameras)
