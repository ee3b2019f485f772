"""The robot on slopes, ice and ladders, in water, and in its attachments."""

from itertools import combinations, pairwise

import pygame
import pytest

from game.sim.buttons import DOWN, GRAB, JUMP, LEFT, RIGHT, UP
from game.view.canvas import SurfaceCanvas
from game.view.particle_styles import DROPLET
from game.view.robots import moves
from game.view.robots.ghosts import REACH
from game.view.robots.pose import stand
from game.view.robots.puppet import draw_puppet, hand_at
from game.view.sound.names import effect_names
from tests.tiled.maps import point
from tests.view.robots.test_walking import drifts
from tests.view.show import GROUND, Show, block, kit, make_level, polygon

POSES = {
    "climb": moves.climb(30),
    "walk_in": moves.walk_in(3),
    "tread": moves.tread(9),
    "swim": moves.swim(40),
    "dive": moves.swim(120, 150),
    "shove": moves.shove(0),
    "slither": moves.slither(8),
    "cling": moves.cling(2),
    "glide": moves.glide(13),
    "dash": moves.dash(1),
}
WORN = "", "magnets", "propeller", "whirling", "winder", "spent"


def drawn(pose, seat=0):
    sheet = pygame.Surface((400, 400), pygame.SRCALPHA)
    draw_puppet(SurfaceCanvas(sheet), seat, pose, (200, 300))
    return sheet


def hill(folder, run):
    """It rises 200 from x = 400 in `run`, and comes down again. Also its height at any x."""
    loaded = make_level(folder, polygon(400, GROUND, f"0,0 {run},-200 {2 * run},0"))
    return Show(loaded), lambda x: GROUND - max(200 - abs(x - 400 - run) * 200 / run, 0)


def pool(folder):
    return Show(make_level(folder, block(0, 300, 3000, 484, "water"), start=(400, 200)))


def sounds(show, count, buttons):
    heard = [sound for _ in show.ticks(count, buttons) for sound in show.stage.sounds]
    assert set(heard) <= effect_names()
    return heard


@pytest.mark.slow
@pytest.mark.parametrize("name", POSES)
def test_every_pose_is_in_one_piece_and_fits_a_ghosts_reach(name):
    for number, worn in enumerate(WORN):
        sheet = drawn(POSES[name]._replace(worn=worn), number % 2)
        assert len(pygame.mask.from_surface(sheet, 200).connected_components(20)) == 1, worn
        assert REACH.move(200, 300).contains(sheet.get_bounding_rect()), worn


def test_each_attachment_changes_the_robots_outline():
    outlines = [pygame.mask.from_surface(drawn(stand(0)._replace(worn=worn))) for worn in WORN]
    for one, other in combinations(outlines, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 150


@pytest.mark.slow
@pytest.mark.parametrize("run", [200, 400, 900])
def test_a_planted_foot_is_on_the_slope_and_stays_where_it_was_put(tmp_path, run):
    show, height = hill(tmp_path, run)
    planted = 0
    for buttons in (RIGHT, LEFT):
        for _ in show.ticks(40 + run // 4, buttons):
            actor = show.actor
            feet = (actor.pose.near_foot, actor.pose.far_foot)[:: actor.facing]
            for foot, drawn_foot in zip(actor.gait.feet, feet, strict=True):
                if foot.planted:
                    x, y = actor.at.x + actor.facing * drawn_foot.x, actor.at.y + drawn_foot.y
                    assert y == pytest.approx(height(x), abs=3.5)
                    planted += height(x) < GROUND
    assert planted > 20


def test_a_robot_stands_with_its_soles_along_the_slope(tmp_path):
    show, height = hill(tmp_path, 200)
    actor = show.play(42, RIGHT).play(40).actor
    assert 440 < actor.at.x < 580
    assert actor.at.y == pytest.approx(height(actor.at.x), abs=1)
    assert (actor.pose.near_foot.turn, actor.pose.far_foot.turn) == pytest.approx((-45, -45), abs=1)


def test_a_jump_on_a_slope_has_no_jolt_at_either_end(tmp_path):
    show, _ = hill(tmp_path, 200)
    show.play(42, RIGHT).play(40)
    below = [show.actor.at.y - show.player.y / 100 for _ in show.ticks(60, JUMP)]
    assert (min(below), below[-1]) == pytest.approx((0, 36), abs=1)
    assert max(abs(b - a) for a, b in pairwise(below)) <= 5


def test_feet_grip_ice_under_way_and_slide_on_it_when_let_go(tmp_path):
    show = Show(make_level(tmp_path, block(0, 700, 3000, 84, "ice"), start=(200, 700)))
    assert set(sounds(show, 80, RIGHT)) == {"step-ice"}
    assert max(drifts(show, [(30, RIGHT)])) <= 4
    assert not sounds(show, 20, 0)
    assert max(drifts(show, [(10, 0)])) > 8


def test_a_climbers_feet_hold_the_rungs_and_it_keeps_still_when_it_stops(tmp_path):
    show = Show(make_level(tmp_path, block(172, 112, 56, 672, "ladder"))).play(8, UP)
    soles = [show.actor.at.y + show.actor.pose.near_foot.y for _ in show.ticks(90, UP)]
    held = {round(y) for y, later in pairwise(soles) if y == pytest.approx(later)}
    assert len(held) >= 4
    assert {y % moves.RUNG for y in held} == {moves.RUNG_TOP}
    assert show.actor.pose.behind
    limbs = show.play(1).actor.pose[2:6]
    assert not sounds(show, 30, 0)
    assert show.actor.pose[2:6] == limbs
    assert sounds(show, 56, DOWN) == ["rung"] * 5


def test_a_robot_splashes_in_and_out_and_paddles_by_distance(tmp_path):
    show = pool(tmp_path).until("swim")
    drops = [each for each in show.stage.effects.particles.alive if each.style is DROPLET]
    assert {drop.y for drop in drops} == {300}
    show.play(200)
    assert not sounds(show, 60, 0)
    start = show.player.x
    paddles = len(sounds(show, 200, RIGHT))
    assert paddles == pytest.approx((show.player.x - start) / 100 / (moves.STROKE / 2), abs=1)
    assert sounds(show, 8, JUMP).count("splash") == 1


def test_a_diver_goes_head_first(tmp_path):
    show = pool(tmp_path).play(120)
    assert abs(show.actor.pose.hips.turn) < 15
    assert show.play(25, DOWN).actor.pose.hips.turn > 120


def test_a_pushing_robot_has_its_hands_on_the_crate_and_its_feet_behind_it(tmp_path):
    show = Show(make_level(tmp_path, point("crate", 400, GROUND))).until("push", RIGHT)
    assert "scrape" in sounds(show, 40, RIGHT)
    pose = show.actor.pose
    assert [hand_at(pose, side).x for side in ("near", "far")] == pytest.approx([30, 30], abs=6)
    assert max(pose.near_foot.x, pose.far_foot.x) < 0


def test_magnets_are_on_the_wall_that_a_robot_slides_down(tmp_path):
    show = Show(make_level(tmp_path, kit("magnets"), block(260, 0, 56, GROUND)))
    show.play(5).until("cling", RIGHT | JUMP)
    assert "slip" in sounds(show, 20, RIGHT)
    assert [show.actor.at.x + x for x, _ in show.shows("worn/magnet")] == pytest.approx(
        [240] * 2, abs=9
    )


def test_the_propeller_whirls_only_in_a_glide(tmp_path):
    show = Show(make_level(tmp_path, kit("propeller"))).play(5)
    assert show.shows("worn/rotor/idle")
    assert "whirr" in sounds(show.until("glide", JUMP), 15, JUMP)
    assert show.shows("worn/rotor/whirling")
    assert show.until("land").play(1).shows("worn/rotor/idle")


def test_the_winder_is_dull_from_a_dash_until_it_is_rewound(tmp_path):
    show = Show(make_level(tmp_path, kit("winder"))).play(5, RIGHT).play(15, JUMP)
    assert show.play(4, JUMP | GRAB).actor.pose.hips.turn > 30
    assert show.play(16).shows("worn/key/spent")
    assert show.until("rewind").shows("worn/key/wound")
