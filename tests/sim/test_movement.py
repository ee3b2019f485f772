"""Running and jumping give exactly the documented numbers."""

import pytest

from tests.sim.build import GROUND, floor, highest, history, level, play, ticks_of

FLAT = level(floor(), start=(2000, GROUND))
SKY = level(floor(), start=(2000, -1000))


def test_a_start_on_a_floor_is_grounded_and_does_not_land():
    play(FLAT, "expect grounded == true; 5; expect land == 0; expect y == 1000; expect vy == 0")


def test_a_full_jump_rises_249_12_and_lasts_48_ticks():
    assert highest(FLAT, "60 jump") == 249.12
    assert ticks_of("land", FLAT, "60 jump") == [48]


def test_a_one_tick_tap_rises_71_1():
    assert highest(FLAT, "1 jump; 60") == 71.1


@pytest.mark.parametrize(("feel", "cut"), [("standard", 9), ("gentle", 14)])
def test_letting_go_clips_the_rise(feel, cut):
    play(FLAT, f"feel {feel}; 1 jump; expect vy == -20.5; 1; expect vy == -{cut}")


def test_letting_go_late_changes_nothing():
    assert highest(FLAT, "14 jump; 40") == 249.12
    assert highest(FLAT, "13 jump; 40") < 249.12


@pytest.mark.parametrize(("way", "sign"), [("right", 1), ("left", -1)])
def test_a_run_builds_up_then_slides_to_a_dead_stop(way, sign):
    speeds = [sign * player.vx for player, _ in history(FLAT, f"6 {way}; 19")]
    assert speeds[:9] == [160, 320, 480, 640, 760, 760, 592, 461, 359]
    assert speeds[-4:] == [12, 0, 0, 0]


def test_steering_works_the_same_in_the_air():
    play(SKY, "2 right; expect vx == 3.2; 1; expect vx == 2.49")


def test_a_fall_stops_gaining_at_terminal_speed():
    play(SKY, "29; expect vy == 25.52; 1; expect vy == 26; 10; expect vy == 26")


def test_sharp_falls_faster_only_once_it_is_falling():
    assert highest(FLAT, "feel sharp; 60 jump") == 249.12
    play(SKY, "feel sharp; 1; expect vy == 0.88; 1; expect vy == 1.98")


def test_with_both_directions_held_the_later_press_wins():
    play(FLAT, "10 right; 20 left right; expect vx == -7.6; 20 right; expect vx == 7.6")
    play(FLAT, "10 left; 20 left right; expect vx == 7.6")


def test_the_sides_of_the_map_are_walls_and_its_top_is_open():
    play(FLAT, "300 left; expect x == 36; expect vx == 0; 600 right; expect x == 3964")
    play(level(floor(top=100), start=(200, 100)), "24 jump; expect y < -149; expect bump == 0")


@pytest.mark.parametrize(("tiles", "falls"), [(2, 0), (3, 1)])
def test_a_two_tile_gap_is_run_across_and_a_three_tile_gap_is_not(tiles, falls):
    play(level(floor(0, 560), floor(560 + 56 * tiles)), f"90 right; expect hurt == {falls}")


SLACK = {
    "gentle": (44, 37, 30, 22, 15, 6, 0),
    "standard": (36, 29, 22, 14, 7, 0, 0),
    "sharp": (32, 25, 18, 10, 2, 0, 0),
    "literal": (27, 20, 13, 5, 0, 0, 0),
}


@pytest.mark.slow
@pytest.mark.parametrize("feel", SLACK)
def test_the_presses_that_clear_each_gap_match_the_documented_table(feel):
    for tiles, slack in enumerate(SLACK[feel], 4):
        gap = level(floor(0, 560), floor(560 + 56 * tiles))
        runs = (play(gap, f"feel {feel}; {wait} right; 62 right jump") for wait in range(8, 75))
        ends = (run.world.players[0] for run in runs if not run.count("hurt"))
        assert abs(sum(end.grounded and end.x > 60000 for end in ends) - slack) <= 1
