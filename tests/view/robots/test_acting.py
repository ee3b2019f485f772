import pygame
import pytest

from game.sim.buttons import GRAB, JUMP, LEFT, RIGHT
from game.view.canvas import SurfaceCanvas
from game.view.robots.gestures import GESTURES
from game.view.robots.ghosts import REACH
from game.view.robots.portrait import draw_robot
from game.view.robots.pose import POSES
from game.view.robots.posing import SLEEP_AFTER
from tests.tiled.maps import point
from tests.view.show import GROUND, Show, block, make_level


def portrait(seat, pose="stand", tick=0, facing=1):
    sheet = pygame.Surface((500, 500), pygame.SRCALPHA)
    draw_robot(SurfaceCanvas(sheet), seat, (250, 400), pose, tick, facing)
    return sheet


def test_a_robot_stands_on_its_feet_and_fills_its_body():
    for seat in (0, 1):
        art = portrait(seat).get_bounding_rect(200)
        assert abs(art.bottom - 400) <= 1
        assert 168 <= art.height <= 188


def test_the_two_robots_differ_in_outline():
    first, second = (pygame.mask.from_surface(portrait(seat)) for seat in (0, 1))
    shared = first.overlap_area(second, (0, 0))
    assert shared / (first.count() + second.count() - shared) < 0.85


@pytest.mark.parametrize("pose", [*POSES, *GESTURES, "run"])
def test_every_pose_is_in_one_piece_and_fits_a_ghosts_reach(pose):
    for seat, tick, facing in ((0, 0, 1), (1, 8, -1), (0, 21, -1), (1, 33, 1)):
        sheet = portrait(seat, pose, tick, facing)
        assert len(pygame.mask.from_surface(sheet, 200).connected_components(20)) == 1
        assert REACH.move(250, 400).contains(sheet.get_bounding_rect())


@pytest.mark.parametrize(
    ("aid", "obstacle", "buttons", "axis"),
    [
        ("lip", block(400, GROUND - 20, 900, 20), RIGHT, 1),
        ("corner", block(0, 400, 198, 100), JUMP, 0),
    ],
)
def test_a_nudge_is_spread_over_several_ticks(tmp_path, aid, obstacle, buttons, axis):
    show = Show(make_level(tmp_path, obstacle))
    start = show.player[axis]
    for _ in show.ticks(50, buttons):
        assert abs(show.actor.shown(1)[0][axis] - show.actor.shown(0)[0][axis]) <= 7
    assert aid in show.seen
    assert abs(show.player[axis] - start) >= 20_00
    assert show.play(30).actor.at[axis] == show.player[axis] / 100


def test_a_jump_stretches_and_a_landing_squashes(tmp_path):
    show = Show(make_level(tmp_path))
    assert show.play(3, JUMP).actor.pose.stretch > 1.08
    assert show.until("land", JUMP).play(2).actor.pose.stretch < 0.9
    assert show.play(40).actor.pose.stretch == pytest.approx(1, abs=0.01)


def test_the_antenna_trails_a_run_and_whips_forward_at_a_stop(tmp_path):
    show = Show(make_level(tmp_path)).play(60, RIGHT)
    assert show.actor.pose.antenna < -15
    assert max(show.actor.pose.antenna for _ in show.ticks(20)) > 5


def test_a_robot_left_alone_blinks_and_then_runs_down(tmp_path):
    show = Show(make_level(tmp_path))
    assert {show.actor.pose.face for _ in show.ticks(300)} == {"calm", "blink"}
    wound = show.play(SLEEP_AFTER - 200).actor.pose.key
    assert wound > 5
    assert (show.play(30).actor.pose.face, show.actor.pose.key) == ("asleep", wound)
    assert show.play(1, LEFT).actor.pose.face != "asleep"


def test_on_the_last_unit_of_a_ledge_a_robot_teeters_with_its_feet_on_it(tmp_path):
    show = Show(make_level(tmp_path, block(0, 500, 400, 56), start=(435, 500))).play(60)
    assert show.actor.pose.face == "worried"
    assert show.actor.at.x + show.actor.pose.near_foot.x < 400


def test_a_grab_behind_turns_the_robot_to_its_target(tmp_path):
    show = Show(make_level(tmp_path, point("ring", 500, 520), start=(700, GROUND)))
    assert show.play(4, GRAB).actor.facing == -1
    assert show.actor.pose.far_hand.y < -15


def test_a_respawned_robot_is_not_drawn_sliding_back(tmp_path):
    show = Show(make_level(tmp_path, point("spikes", 300, GROUND))).until("hurt", RIGHT)
    assert show.actor.pose.face == "hurt"
    assert show.until("respawn").actor.shown(0)[0] == (200, GROUND)


def test_both_robots_dance_at_the_goal(tmp_path):
    show = Show(make_level(tmp_path, point("goal", 500, GROUND)), players=2)
    show.until("goal", RIGHT).play(60)
    heights = [[a.pose.near_hand.y for a in show.stage.actors] for _ in show.ticks(104)]
    assert all(min(each) < -15 < max(each) for each in zip(*heights, strict=True))
