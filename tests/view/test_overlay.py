from dataclasses import replace

import pygame
import pytest

from game.sim.buttons import RIGHT
from game.view.arcs import jump_arc
from game.view.overlay import COLOURS
from tests.tiled.maps import point
from tests.view.show import GROUND, Show, block, make_level


def arc(show, way, feel=None, **more):
    return jump_arc(show.level, feel or show.feels[0], show.world, show.player, way, **more)


def height(points):
    return GROUND - min(y for _, y in points)


def painted(show, meaning, area):
    """The rectangle, in the level, round the overlay's marks of one colour within an area."""
    show.stage.show_overlay = True
    part = show.picture().subsurface(pygame.Rect(area).move(-show.camera.left, -show.camera.top))
    rects = pygame.mask.from_threshold(part, COLOURS[meaning], (2, 2, 2, 255)).get_bounding_rects()
    return rects[0].unionall(rects).move(area[:2]) if rects else None


def test_an_arc_is_the_jump_that_the_rules_give(tmp_path):
    show = Show(make_level(tmp_path))
    assert height(arc(show, 1)) == pytest.approx(249.12)
    assert height(arc(show, 1, hold=1)) == pytest.approx(71.1)
    assert arc(show, 1)[-1] == pytest.approx((200 + 48 * 7.6, GROUND))


def test_an_arc_follows_the_feel_and_the_level(tmp_path):
    show = Show(make_level(tmp_path, block(400, 0, 56, GROUND)))
    assert height(arc(show, 0, replace(show.feels[0], gravity=60))) > 350
    assert max(x for x, _ in arc(show, 1)) == 400 - 36


def test_an_enemy_shows_its_stomp_box_and_its_harm_circle(tmp_path):
    show, around = Show(make_level(tmp_path, point("walker", 1200, 500))), (1100, 380, 200, 200)
    assert painted(show, "stomp", around) == pygame.Rect(1152, 428, 96, 72).inflate(32, 32)
    circle = painted(show, "harm", around)
    assert circle.center == pytest.approx((1200, 464), abs=1)
    assert circle.width == pytest.approx(52, abs=2)


def test_a_spiky_has_no_stomp_box(tmp_path):
    show = Show(make_level(tmp_path, point("spiky", 1200, 500)))
    assert painted(show, "stomp", (1100, 380, 200, 200)) is None


def test_the_last_run_is_shown_though_the_overlay_was_off(tmp_path):
    show = Show(make_level(tmp_path, point("spikes", 1000, GROUND))).until("respawn", RIGHT)
    trail = painted(show.play(60), "last run", (0, 700, 1600, 120))
    assert trail.left < 260
    assert trail.right == pytest.approx(950, abs=12)


def test_the_arcs_start_from_where_the_player_stands(tmp_path):
    show = Show(make_level(tmp_path, start=(700, GROUND)))
    arcs = painted(show, "jump", (0, 300, 1600, 520))
    assert (arcs.centerx, arcs.top) == pytest.approx((700, GROUND - 249), abs=3)
