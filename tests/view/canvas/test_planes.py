"""Each back end keeps planes in its own way, and that must never show."""

import random

import numpy as np
import pygame
import pytest

from game.paths import shipped_levels
from game.tiled import load_map
from game.view.canvas import Plane, SurfaceCanvas
from game.view.canvas.kept import CHUNK
from game.view.scenery import Instant, SceneryPainter
from tests.card import colours, unlike

SIZE = 800, 450


@pytest.fixture(scope="module")
def level():
    scenery = load_map(shipped_levels()[0]).scenery
    return SceneryPainter(scenery), scenery.size[1] - SIZE[1]


def scenery_at(painter, left, top, zoom=1):
    def draw(canvas):
        with canvas.camera(left, top, zoom):
            painter.draw_behind(canvas, Instant(0))
            painter.draw_in_front(canvas, Instant(0))

    return draw


def afresh(draw, like, scale):
    canvas = SurfaceCanvas(pygame.Surface(like.size, 0, 32), scale)
    draw(canvas)
    return canvas.surface


class Counted(Plane):
    """Notes each area that it is asked to paint."""

    grain = 1

    def __init__(self, opaque=False):
        super().__init__()
        self.opaque, self.painted = opaque, []

    def paint(self, canvas):
        self.painted.append(canvas.view)
        canvas.fill("orange")

    def show(self, easel, left, top=0):
        """The areas painted for one frame."""

        def draw(canvas):
            with canvas.camera(left, top):
                canvas.put_plane(self)

        self.painted = []
        assert (colours(easel.frame(draw)) == (255, 165, 0)).all()
        return self.painted


@pytest.mark.slow
@pytest.mark.parametrize("scale", [1, 0.62, 1.148])
def test_kept_scenery_looks_as_it_does_afresh_on_entering_scrolling_and_after_a_cut(
    easel_of, level, scale
):
    (painter, floor), easel, chance = level, easel_of(SIZE, scale), random.Random(1)
    left, rise = 0, 0
    for reach in (0, 3, 30, 30, 90, 400, 4000, 3, 30, 90):
        left, rise = abs(left + chance.uniform(-reach, reach)), chance.uniform(0, min(reach, 400))
        draw = scenery_at(painter, left, floor - rise)
        kept = easel.frame(draw, "magenta")
        if easel.on_card:  # It smooths in its own way, and a map may resize a prop at any scale.
            assert unlike(kept, afresh(draw, kept, scale)) < (0.0001 if scale == 1 else 0.002)
        else:
            assert np.abs(colours(kept) - colours(afresh(draw, kept, scale))).max() <= 5


def test_a_moving_camera_paints_one_chunk_a_frame_at_most_and_a_still_one_none(easel_of):
    easel, plane = easel_of((200, 400)), Counted()
    plane.show(easel, 0)
    counts = [len(plane.show(easel, left)) for left in [0] * 20 + list(range(0, 1500, 14))]
    assert max(counts) == 1
    assert not [plane.show(easel, 1500) for _ in range(8)][-1]


def test_chunks_left_far_behind_are_let_go(easel_of):
    easel, plane = easel_of((200, 120)), Counted()
    for left in [*range(0, 3000, 100), *[3000] * 9]:
        plane.show(easel, left)
    assert any(area.collidepoint(5, 5) for area in plane.show(easel, 0))


def test_after_a_cut_software_paints_one_chunk_and_the_rest_straight_on(make_easel):
    easel, plane = make_easel("software", SIZE), Counted()
    plane.show(easel, 0)
    chunk, rest = plane.show(easel, 9000)
    assert chunk.size == CHUNK
    assert rest.width > CHUNK[0]


def test_software_paints_each_column_of_an_opaque_plane_once_and_nothing_for_a_shake(make_easel):
    easel, plane = make_easel("software", (100, 60)), Counted(opaque=True)
    plane.show(easel, 0)
    assert not any(plane.show(easel, x, x) for x in (-4, 4, 0))
    assert 950 < sum(a.width for left in range(0, 1000, 2) for a in plane.show(easel, left)) <= 1000


def test_software_draws_straight_at_a_zoom_that_is_held_and_keeps_only_the_last(make_easel, level):
    (painter, floor), easel = level, make_easel("software", SIZE)
    easel.canvas.prepare(painter.images)
    easel.settle()
    draw = scenery_at(painter, 300, floor - 200, 0.75)
    scaled = easel.frame(draw)
    for _ in range(4):
        easel.frame(draw)
    easel.settle()
    straight, true = easel.frame(draw), afresh(draw, scaled, 1)
    assert (
        np.abs(colours(straight) - colours(true)).max()
        <= 5
        < np.abs(colours(scaled) - colours(true)).max()
    )
    assert unlike(scaled, straight) < 0.01
    easel.frame(scenery_at(painter, 300, floor))
    for _ in range(4):
        easel.frame(draw)
    easel.canvas.work()
    assert np.array_equal(colours(easel.frame(draw)), colours(straight))
    for _ in range(4):
        easel.frame(scenery_at(painter, 300, floor - 200, 0.8))
    assert not any(0.75 in image.rasters for image in painter.images)
