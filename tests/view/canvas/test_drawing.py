"""What a canvas draws, on each back end."""

import numpy as np
import pygame
import pytest

from game.view.canvas import Bitmap, Painted, Svg, pixels
from game.view.patches import draw_patch, draw_rounded, draw_tiled
from tests.card import colours, count_colours, unlike

SCALES = [0.45, 1, 1.148, 2.297]
GREY = 100, 100, 100
FLAG = Svg(
    '<rect width="40" height="10" fill="#ff0000"/><rect width="10" height="30" fill="#00ff00"/>',
    (-1, -1, 42, 32),
)


def block(colour, size=(20, 20), **more):
    art = pixels.blank(size)
    art.fill(colour)
    return Bitmap(pixels.premultiplied(art), **more)


def box_of(picture, colour, scale=1):
    """Where a colour is, in units."""
    (box,) = pygame.mask.from_threshold(picture, colour, (100, 100, 100, 255)).get_bounding_rects()
    return [side / scale for side in box]


def colour_at(picture, x, y):
    return picture.get_at((x, y))[:3]


@pytest.mark.parametrize("scale", [1, 2.297])
@pytest.mark.parametrize(
    ("pose", "pole"),
    [
        ({}, (100, 60, 10, 30)),
        ({"mirrored": True}, (90, 60, 10, 30)),
        ({"turn": 90}, (70, 60, 30, 10)),
        ({"turn": 90, "mirrored": True}, (100, 60, 30, 10)),
        ({"wide": 2, "tall": 0.5}, (100, 60, 20, 15)),
        ({"wide": 2, "turn": 180}, (80, 30, 20, 30)),
        ({"turn": 30}, (85, 60, 23.7, 31)),
    ],
)
def test_an_image_is_stretched_turned_and_mirrored_about_its_origin(easel_of, scale, pose, pole):
    picture = easel_of((200, 120), scale).frame(lambda canvas: canvas.put(FLAG, 100, 60, **pose))
    assert box_of(picture, "green", scale) == pytest.approx(pole, abs=2)


@pytest.mark.parametrize(
    ("style", "mixed"),
    [
        ({}, (150, 75, 50)),
        ({"opacity": 0.5}, (125, 88, 75)),
        ({"tint": (128, 255, 0)}, (100, 75, 50)),
        ({"blend": "add"}, (200, 125, 100)),
        ({"blend": "add", "opacity": 0.5}, (150, 112, 100)),
        ({"blend": "multiply"}, (89, 60, 50)),
        ({"blend": "lighten"}, GREY),
        ({"blend": "darken"}, GREY),
    ],
)
@pytest.mark.parametrize("way", ["put", "turned", "group"])
def test_a_see_through_image_is_tinted_faded_and_blended(easel_of, style, mixed, way):
    image = block((200, 50, 0, 128))

    def draw(canvas):
        if way == "group":
            with canvas.group((0, 0, 50, 50), **style):
                canvas.put(image, 0, 0)
        else:
            canvas.put(image, 0, 0, 10 * (way == "turned"), **style)

    picture = easel_of().frame(draw, GREY)
    assert colour_at(picture, 8, 10) == pytest.approx(mixed, abs=3)
    assert colour_at(picture, 21, 1) == colour_at(picture, 40, 40) == GREY


@pytest.mark.parametrize(
    ("blend", "mixed"),
    [
        ("normal", (200, 50, 0)),
        ("add", (255, 150, 100)),
        ("multiply", (78, 20, 0)),
        ("lighten", (200, 100, 100)),
        ("darken", (100, 50, 0)),
    ],
)
def test_fills_and_parts_blend_as_whole_images_do(easel_of, blend, mixed):
    def draw(canvas):
        canvas.fill((200, 50, 0), (0, 0, 20, 20), blend)
        canvas.put_within(block((200, 50, 0)), 20, 0, (20, 0, 10, 20), blend)
        canvas.put(block((200, 50, 0)), 40, 0, blend=blend)

    picture = easel_of().frame(draw, GREY)
    for x in (5, 25, 45):
        assert colour_at(picture, x, 5) == pytest.approx(mixed, abs=2)
    assert colour_at(picture, 35, 5) == GREY


def test_a_group_fades_as_one_and_glows_only_where_something_is(easel_of):
    def draw(canvas):
        with canvas.camera(1000, 500), canvas.group((1010, 510, 60, 60), 0.5, glow=(0, 0, 80)):
            canvas.put(block("red"), 1010, 510)
            canvas.put(block("green"), 1020, 510)
            canvas.put(block("white"), 1065, 540)

    picture = easel_of().frame(draw)
    assert colour_at(picture, 25, 15) == pytest.approx((0, 128, 40), abs=2)
    assert colour_at(picture, 15, 15) == pytest.approx((128, 0, 40), abs=2)
    assert colour_at(picture, 50, 50) == colour_at(picture, 72, 45) == (0, 0, 0)


def test_a_light_map_shades_all_but_what_its_lamps_light(easel_of):
    def draw(canvas):
        with canvas.group(blend="multiply"):
            canvas.fill((64, 64, 128))
            canvas.put(block("white"), 10, 10, blend="add")

    picture = easel_of().frame(draw, (200, 200, 200))
    assert colour_at(picture, 15, 15) == (200, 200, 200)
    assert colour_at(picture, 50, 50) == pytest.approx((50, 50, 100), abs=2)


@pytest.mark.parametrize("scale", [1, 1.5])
@pytest.mark.parametrize("zoom", [0.7, 1, 1.6])
def test_the_camera_moves_and_zooms(easel_of, scale, zoom):
    def draw(canvas):
        with canvas.camera(-300, 4000, zoom):
            assert canvas.view.contains(-299, 4001, 198 / zoom - 1, 118 / zoom - 1)
            assert canvas.middle == pytest.approx((-300 + 100 / zoom, 4000 + 60 / zoom), abs=1)
            canvas.fill("black")
            canvas.put(FLAG, -250, 4020)
        canvas.put(block("blue"), 170, 90)

    picture = easel_of((200, 120), scale).frame(draw)
    pole = [zoom * side for side in (50, 20, 10, 30)]
    assert box_of(picture, "green", scale) == pytest.approx(pole, abs=2)
    assert box_of(picture, "blue", scale) == pytest.approx((170, 90, 20, 20), abs=1)


def test_clips_nest_and_end(easel_of):
    def draw(canvas):
        with canvas.clipped((20, 20, 100, 50)), canvas.shifted(10, 0, (50, 0, 500, 40)):
            assert canvas.view == (40, 20, 70, 20)
            canvas.put(block("green", (300, 300)), -50, -50)
            with canvas.clipped((900, 900, 5, 5)):
                canvas.put(block("red", (2000, 2000)), -50, -50)
        canvas.put(block("blue"), 0, 0)

    picture = easel_of().frame(draw)
    assert box_of(picture, "green") == [50, 20, 70, 20]
    assert box_of(picture, "blue") == [0, 0, 20, 20]
    assert not colours(picture)[..., 0].any()


@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize(
    "pose", [{}, {"turn": 33}, {"wide": 1.7, "tall": 0.6}, {"turn": 5, "wide": 3}]
)
def test_white_art_on_white_has_no_dark_fringe(easel_of, scale, pose):
    art = pixels.blank((40, 40))
    pygame.draw.circle(art, "white", (20, 20), 15)
    images = (
        Bitmap(pixels.premultiplied(art)),
        Svg('<circle r="15" fill="#ffffff"/>', (-20, -20, 40, 40)),
    )

    def draw(canvas):
        for image in images:
            canvas.put(image, 60.3, 30.6, **pose)

    assert colours(easel_of((200, 120), scale).frame(draw, "white")).min() >= 250


@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize("zoom", [1, 0.83])
@pytest.mark.parametrize("side", [3, 56, 41.3])
def test_see_through_tiles_neither_part_nor_overlap(easel_of, scale, zoom, side):
    tile = block((255, 255, 255, 128), (16, 16), extent=(0, 0, side, side))

    def draw(canvas):
        with canvas.camera(1234.4, -77.7, zoom):
            canvas.fill("black")
            draw_tiled(canvas, tile, canvas.view, 0.3, 0)

    seen = colours(easel_of((200, 120), scale).frame(draw))
    assert 120 <= seen.min() <= seen.max() <= 133


def test_vector_art_is_as_sharp_at_any_scale(easel_of):
    disc = Svg('<circle r="30" fill="#ffffff"/>', (-31, -31, 62, 62))
    for scale, size in ((1, 1), (4, 1), (2, 1.9)):
        picture = easel_of((200, 120), scale).frame(
            lambda c, n=size: c.put(disc, 100, 60, 0, False, n, n)
        )
        row = colours(picture)[round(70 * scale), :, 0]
        assert ((row > 20) & (row < 235)).sum() <= 4


@pytest.mark.parametrize("turn", [0, 90, 20])
def test_pixel_art_keeps_square_pixels(easel_of, turn):
    art = pixels.blank((2, 2))
    art.fill("red")
    art.set_at((0, 0), "blue")
    image = Bitmap(art, (-30, -30, 60, 60), square=True)
    picture = easel_of((200, 120), 1.3).frame(lambda canvas: canvas.put(image, 100, 60, turn))
    assert count_colours(colours(picture)) == 3


def test_fine_art_shown_small_is_averaged_and_does_not_shimmer(easel_of):
    art = pixels.opaque((400, 400))
    for x in range(0, 400, 2):
        art.fill("white", (x, 0, 1, 400))
    picture = easel_of().frame(lambda canvas: canvas.put(Bitmap(art, (0, 0, 70, 70)), 0, 0))
    assert np.ptp(colours(picture)[5:65, 5:65]) < 50


def test_a_snapshot_keeps_what_was_drawn(easel_of):
    easel = easel_of((200, 120), 1.5)
    first = easel.frame(lambda canvas: canvas.put(FLAG, 50, 50), GREY)
    kept = easel.canvas.snapshot()
    easel.frame(lambda canvas: None, "red")
    assert np.array_equal(colours(easel.frame(lambda c: c.put(kept, 0, 0))), colours(first))
    faded = easel.frame(lambda canvas: canvas.put(kept, 0, 0, opacity=0.5))
    assert np.abs(colours(faded) - colours(first) / 2).max() <= 2


@pytest.mark.parametrize("size", [(7, 5), (60, 60), (190, 33), (5000, 100)])
def test_a_patch_fills_its_box_and_keeps_its_border(easel_of, size):
    def paint(canvas):
        canvas.fill("red")
        canvas.fill("green", (2, 2, 16, 16))

    image, box = Painted((20, 20), paint), pygame.Rect((5, 5), size)
    picture = easel_of().frame(lambda canvas: draw_patch(canvas, image, box, 4, 4))
    assert box_of(picture, "green") == list(box.inflate(-4, -4).clip(0, 0, 200, 120))
    assert box_of(picture, "red") == list(box.clip(0, 0, 200, 120))


@pytest.mark.parametrize("scale", SCALES)
def test_both_back_ends_draw_the_same_shapes(make_easel, scale):
    def draw(canvas):
        canvas.polygon("#40c0ff80", [(10, 10), (90, 20), (50, 50), (90, 100), (10, 90)])
        canvas.lines("yellow", [(100, 10), (150, 10), (190, 14)], 5)
        canvas.ring("orange", (140, 70), 36, 6)
        draw_rounded(canvas, "#ff00ff", pygame.Rect(125, 60, 30, 20), 8)
        canvas.put_each(FLAG, [(0, 100), (60, 104)], 0.5)

    software, card = (
        make_easel(kind, (200, 120), scale).frame(draw) for kind in ("software", "card")
    )
    assert unlike(software, card, 64) < 0.004 / scale
    for picture in (software, card):
        at = lambda x, y, picture=picture: colour_at(picture, int(x * scale), int(y * scale))  # noqa: E731
        assert at(30, 50) == pytest.approx((32, 96, 128), abs=2)
        assert at(80, 52) == at(140, 48) == (0, 0, 0)
        assert at(107, 70) == pytest.approx((255, 165, 0), abs=3)


def test_premultiplying_is_undone_for_files():
    art = pixels.blank((4, 1))
    for x, colour in enumerate(
        [(0, 255, 0, 128), (0, 255, 0, 128), (9, 8, 7, 255), (200, 100, 50, 77)]
    ):
        art.set_at((x, 0), colour)
    back = pixels.unmultiplied(pixels.premultiplied(art))
    for x in range(4):
        assert tuple(back.get_at((x, 0))) == pytest.approx(tuple(art.get_at((x, 0))), abs=3)
