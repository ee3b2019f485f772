import numpy as np
import pygame
import pytest

from game.paths import shipped_levels
from game.tiled import load_map
from game.view.scenery import SceneryPainter
from game.view.scenery.planes import Plane
from game.view.stage import SIZE


@pytest.fixture(scope="module")
def scenery():
    return load_map(shipped_levels()[0]).scenery


def picture(painter, surface, left, top):
    surface.fill("magenta")
    painter.draw_behind(surface, left, top, 0)
    painter.draw_in_front(surface, left, top, 0)
    return np.frombuffer(surface.get_buffer().raw, np.uint8).reshape(-1, 4)[:, :3].astype(np.int16)


@pytest.fixture
def merges(monkeypatch):
    """The plane that made each chunk."""
    planes, merge = [], Plane._merge
    monkeypatch.setattr(
        Plane, "_merge", lambda self, area: planes.append(self) or merge(self, area)
    )
    return planes


def test_merged_layers_look_as_they_do_apart_on_entering_scrolling_and_after_a_cut(scenery):
    surface, floor = pygame.Surface(SIZE, depth=32), scenery.size[1] - SIZE[1]
    merged, apart = SceneryPainter(scenery), SceneryPainter(scenery, merged=False)
    for left, rise in [(0, 0), (37, 3), (700, 90), (4001, 200), (-50, -40)]:
        ours, plain = (picture(each, surface, left, floor - rise) for each in (merged, apart))
        assert np.abs(ours - plain).max() <= 3


def test_after_its_first_frame_a_plane_merges_one_chunk_a_frame_at_most(scenery, merges):
    surface, painter = pygame.Surface(SIZE, depth=32), SceneryPainter(scenery)
    painter.draw_behind(surface, 0, 0, 0)
    for left in (8, 5000, 5008):
        merges.clear()
        painter.draw_behind(surface, left, 0, 0)
        assert len(merges) == len(set(merges)) > 0


def test_a_plane_keeps_only_what_is_near_and_rests_when_the_camera_does(scenery, merges):
    surface, painter = pygame.Surface((400, 200), depth=32), SceneryPainter(scenery)
    for left in [*range(0, 6000, 60), *[6000] * 20]:
        painter.draw_behind(surface, left, 600, 0)
    assert all(len(plane._chunks) <= 12 for plane in merges)
    merges.clear()
    painter.draw_behind(surface, 6000, 600, 0)
    assert not merges
