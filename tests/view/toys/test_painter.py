from dataclasses import replace

import pygame
import pytest

from assets.source.sprites.paint import LEAF, SKY
from game.sim.buttons import GRAB, JUMP, RIGHT
from game.sim.level import Level
from game.sim.toys.spring import AIMS
from game.sim.units import Box
from game.view.moment import rect_of
from game.view.toys.spikes import pointing
from tests.sim.build import KINDS
from tests.tiled.maps import point
from tests.view.show import GROUND, Show, block, changed, make_level, on_path

POINTS = [name for name, toy in KINDS.items() if toy.placed and not (toy.merges or toy.frames)]
"""The kinds that a point can place."""


def what_it_adds(folder, toy):
    """The part of the stage that a toy changes, in the level's units."""
    pictures = []
    for toys in ((), (toy,)):
        show = Show(make_level(folder, *toys))
        show.stage.show_hud = False
        pictures.append(show.picture())
    return changed(*pictures).move(show.camera.left, show.camera.top), show.level


@pytest.mark.parametrize("kind", POINTS)
def test_every_kind_of_toy_is_drawn_where_it_is(tmp_path, kind):
    drawn, level = what_it_adds(tmp_path, point(kind, 1000, GROUND))
    box = rect_of(level.toys[level.indices(kind)[-1]].box)
    overlap = drawn.clip(box)
    assert overlap.width * overlap.height > 0.7 * box.width * box.height


@pytest.mark.parametrize("kind", ["door", "conveyor", "crumble", "spikes", "brick"])
@pytest.mark.parametrize("size", [(30, 30), (300, 130), (600, 400)])
def test_a_rectangular_toy_fills_its_rectangle(tmp_path, kind, size):
    drawn, _ = what_it_adds(tmp_path, block(700, 200, *size, kind))
    box = pygame.Rect(700, 200, *size)
    assert drawn.inflate(8, 8).contains(box)
    assert box.inflate(8, 8).contains(drawn)


@pytest.mark.parametrize("kind", ["ice", "ladder", "water", "gate"])
def test_a_toy_that_is_drawn_as_an_area_fills_its_rectangle(tmp_path, kind):
    drawn, _ = what_it_adds(tmp_path, block(700, 200, 168, 300, kind))
    box = pygame.Rect(700, 200, 168, 300)
    assert drawn.inflate(2, 2).contains(box)
    assert box.inflate(10, 28).contains(drawn)


def test_a_zone_is_not_seen(tmp_path):
    assert not what_it_adds(tmp_path, block(700, 200, 168, 300, "zone"))[0].width


@pytest.mark.slow
@pytest.mark.parametrize("aim", AIMS)
def test_a_springs_pad_is_on_the_side_that_it_throws_to(tmp_path, aim):
    show = Show(make_level(tmp_path, point("spring", 1000, 500, direction=aim)))
    box = rect_of(show.level.toys[show.level.indices("spring")[0]].box).inflate(60, 60)
    art = show.picture().subsurface(box.move(-show.camera.left, -show.camera.top))
    pad, base = (
        pygame.Vector2(pygame.mask.from_threshold(art, colour, (40, 40, 40, 255)).centroid())
        for colour in (LEAF, SKY)
    )
    assert (pad - base).normalize().dot(pygame.Vector2(AIMS[aim]).normalize()) > 0.75


@pytest.mark.parametrize("kind", ["mover", "saw"])
def test_a_track_is_shown_to_its_end(tmp_path, kind):
    drawn, _ = what_it_adds(tmp_path, on_path(kind, 700, 400, "0,0 500,0 500,-200"))
    assert drawn.collidepoint(1200, 200)


def test_wind_is_shown_about_as_far_as_it_reaches(tmp_path):
    drawn, level = what_it_adds(tmp_path, point("fan", 1000, GROUND, reach=8))
    assert abs(drawn.top - level.toys[level.indices("fan")[0]].extent.top / 100) < 60


@pytest.mark.parametrize(
    ("way", "solid"),
    [
        ("up", Box(0, 156_00, 900_00, 200_00)),
        ("down", Box(0, 0, 900_00, 100_00)),
        ("right", Box(0, 0, 100_00, 900_00)),
        ("left", Box(156_00, 0, 200_00, 900_00)),
    ],
)
def test_tacks_point_away_from_what_holds_them(way, solid):
    (cell,) = KINDS["spikes"](Box(100_00, 100_00, 156_00, 156_00)).pieces()
    assert pointing(Level(900_00, 900_00, (0, 0), [solid]), cell.box) == way


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1, 1), (3, 900), (25, 9), (90_000, 40), (9000, 9000)])
def test_a_toy_of_any_size_can_be_drawn(tmp_path, size):
    loaded = make_level(tmp_path)
    ground = loaded.level
    usual = [kind(kind.usual_box(0, 0)) for kind in KINDS.values() if not kind.roams]
    box = Box(600_00, 300_00, (600 + size[0]) * 100, (300 + size[1]) * 100)
    toys = [replace(toy, box=box) for toy in usual if toy.name != "launcher"]
    level = Level(ground.width, ground.height, ground.start, ground.solids, (), toys)
    show = Show(replace(loaded, level=level))
    assert changed(Show(loaded).picture(), show.picture()).colliderect(590, 280, 30, 30)
    show.stage.show_overlay = True
    for _ in range(12):
        show.play(7, RIGHT | JUMP | GRAB).picture(0.5)
