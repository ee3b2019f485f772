"""Darkness, and the pools that lights make in it."""

import pygame

from game.view.canvas import SurfaceCanvas, Svg
from game.view.light import NIGHT, Light, draw_darkness


def darkened(lights):
    canvas = SurfaceCanvas(pygame.Surface((800, 400), depth=32), moving=True)
    canvas.fill("white")
    with canvas.camera(1001, 501):
        draw_darkness(canvas, 1, lights)
        canvas.fill("red", (1701, 801, 2, 2))
    return canvas.surface


def test_a_pool_lies_round_its_light_and_what_follows_is_drawn_as_before():
    picture = darkened([Light(1201, 701, (255, 0, 0), 100)])
    red, green, blue, _ = picture.get_at((200, 200))
    assert red > 245 and abs(green - 115) < 8 and abs(blue - 115) < 8
    rim = [picture.get_at(at).r for at in ((140, 200), (260, 200), (200, 140), (200, 260))]
    assert NIGHT[0] + 50 < min(rim) and max(rim) < min(min(rim) + 16, red - 50)
    assert picture.get_at((310, 200))[:3] == NIGHT
    assert [picture.get_at((x, 300)) == (255, 0, 0) for x in (699, 700, 701, 702)] == [0, 1, 1, 0]


def test_no_picture_is_rendered_for_a_lamp_of_a_new_colour_or_size(monkeypatch):
    darkened([Light(1200, 700, (255, 255, 255), 100)])
    rendered = []
    monkeypatch.setattr(Svg, "render", lambda *how: rendered.append(how))
    darkened([Light(1200, 700, (6 * n, 90, 0), 50 + 10 * n) for n in range(40)])
    assert rendered == []
