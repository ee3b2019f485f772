from dataclasses import replace

import pygame
import pytest

from game.sim.buttons import RIGHT
from game.view.arcs import jump_arc
from game.view.overlay import COLOURS, legend_of
from tests.tiled.maps import point
from tests.view.show import GROUND, Show, block, make_level, polygon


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


@pytest.mark.parametrize("kind", ["ice", "ladder", "water", "zone"])
def test_ground_of_a_kind_has_its_own_colour_and_a_place_in_the_legend(tmp_path, kind):
    show = Show(make_level(tmp_path, block(1200, 300, 112, 200, kind)))
    assert painted(show, kind, (1100, 200, 400, 400)) == pygame.Rect(1200, 300, 112, 200)
    assert legend_of(show.level)[1] == [kind]


def test_a_slope_that_cannot_be_stood_on_is_marked(tmp_path):
    show = Show(make_level(tmp_path, polygon(1100, 500, "0,0 200,-200 300,0")))
    steep = painted(show, "too steep", (1000, 200, 500, 400))
    assert (*steep.topleft, *steep.bottomright) == pytest.approx((1300, 300, 1400, 500), abs=5)


def test_an_enemy_shows_where_it_notices_and_its_circle_goes_with_it(tmp_path):
    show, around = Show(make_level(tmp_path, point("charger", 800, GROUND))), (0, 600, 1600, 220)
    assert painted(show, "notices", around).left == 800 - 48 - 7 * 56
    show.until("notice", RIGHT).until("charge").play(10)
    (bull,) = show.level.indices("charger")
    assert painted(show, "harm", around).centerx == pytest.approx(
        show.world.states[bull].x / 100, abs=2
    )
