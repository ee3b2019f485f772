"""What goes up to the card, and when."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pygame
import pytest

from game.view.canvas import Bitmap, Refined, Svg, pixels, textures
from tests.card import colours, unlike


def noise(size):
    values = np.random.default_rng(1).integers(0, 256, (*size, 3))
    return pixels.flattened(pygame.surfarray.make_surface(values))


def test_a_picture_goes_up_once_however_it_is_drawn_and_however_often(make_easel):
    easel, art = make_easel("card", (200, 120), 2), noise((50, 40))
    images = Bitmap(art), Bitmap(art, (0, 0, 90, 90))
    for frame in range(5):
        for image in images:
            easel.frame(
                lambda c, i=image, n=frame: c.put(i, 0, 0, 9 * n, n > 2, 1 + n, opacity=0.7)
            )
    assert easel.canvas.textures.uploaded == 50 * 40


@pytest.mark.parametrize("pose", [{}, {"turn": 25}, {"mirrored": True, "turn": -10, "wide": 1.3}])
@pytest.mark.parametrize("scale", [1, 2.3])
def test_a_picture_too_large_for_a_texture_looks_the_same_in_pieces(
    make_easel, monkeypatch, pose, scale
):
    def picture():
        image = Bitmap(noise((90, 70)), (-40, -30, 90, 70))

        def draw(canvas):
            canvas.put(image, 60, 60, **pose)
            canvas.put_within(image, 160, 60, (125.5, 40, 60, 50))

        easel = make_easel("card", (200, 120), scale)
        return easel.frame(draw), easel.canvas.textures.get(image)

    whole, _ = picture()
    monkeypatch.setattr(textures, "LARGEST", 32)
    pieced, uploaded = picture()
    assert max(max(piece.texture.get_rect().size) for piece in uploaded.pieces) <= 32
    assert (np.abs(colours(whole) - colours(pieced)) > 6).mean() < 0.001


def test_a_picture_wider_than_any_card_takes_is_drawn(make_easel):
    art = pixels.opaque((40_000, 8))
    art.fill("red", (39_990, 0, 10, 8))
    picture = make_easel("card").frame(lambda canvas: canvas.put(Bitmap(art), -39_900, 0), "blue")
    assert [picture.get_at((x, 4)).hex[:7] for x in (89, 90, 100)] == [
        "#000000",
        "#ff0000",
        "#0000ff",
    ]


def test_what_is_prepared_goes_up_a_little_at_a_time_and_not_when_it_is_drawn(make_easel):
    canvas = (easel := make_easel("card")).canvas
    images = [Bitmap(pixels.opaque((side, side))) for side in (2000, 300, 300, 300, 300, 900)]
    canvas.prepare(images)
    sent, busy = [0], True
    while busy:
        busy = canvas.work()
        sent.append(canvas.textures.uploaded)
    assert max(np.diff(sent)) < 1672 * 941 * 0.75
    easel.frame(lambda canvas: [canvas.put(image, 0, 0) for image in images])
    assert canvas.textures.uploaded == sent[-1] >= sum(image.width**2 for image in images)


def test_textures_are_freed_on_the_main_thread_once_their_image_is_gone(make_easel):
    easel, held = make_easel("card"), [Bitmap(noise((9, 9)))]
    easel.frame(lambda canvas: (canvas.put(held[0], 0, 0), canvas.put(held[0], 0, 0, 45)))
    table = easel.canvas.textures
    with ThreadPoolExecutor(1) as other:
        other.submit(lambda: (held.clear(), gc.collect())).result()
    assert len(table.plain) == len(table.posed) == 1
    easel.canvas.work()
    assert not table.plain
    assert not table.posed


def test_waiting_to_be_prepared_keeps_no_picture_alive(easel_of):
    easel, images = easel_of((50, 50), 2), [Bitmap(noise((9, 9))) for _ in range(3)]
    easel.canvas.prepare(images)
    alive = weakref.WeakSet(images)
    del images
    assert not alive
    easel.settle()


def test_a_slow_picture_shows_its_draft_until_it_is_ready(easel_of):
    svg = Svg('<rect width="50" height="50" fill="#00ff00"/>', (0, 0, 50, 50))
    draft = pixels.opaque((50, 50))
    draft.fill("red")
    image = Refined(Bitmap(draft), svg)

    def seen(easel):
        return easel.frame(lambda canvas: canvas.put(image, 0, 0))

    small, large = easel_of((50, 50), 1), easel_of((50, 50), 3)
    first = seen(large)
    assert first.get_at((9, 9)) == seen(small).get_at((9, 9)) == (255, 0, 0)
    large.settle()
    assert seen(large).get_at((9, 9)) == (0, 255, 0)
    assert unlike(first, seen(large)) == 1
