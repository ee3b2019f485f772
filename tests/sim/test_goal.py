"""A jump just over the goal counts."""

import pytest

from tests.sim.build import GROUND, box, floor, level, play, toy

GOAL = toy("goal", 1000, GROUND)
OVER = "feel gentle; 83 right; 70 right jump until land"


@pytest.mark.parametrize(("way", "start"), [("right", 200), ("left", 1800)])
@pytest.mark.parametrize("feel", ["gentle", "standard", "sharp"])
def test_no_jump_leaves_a_runner_behind_the_goal(way, start, feel):
    flat = level(floor(), GOAL, start=(start, GROUND))
    for run_up in range(70, 96, 3):
        play(flat, f"feel {feel}; {run_up} {way}; 70 {way} jump until goal")


def test_it_counts_on_landing_and_so_gathers_the_gems_in_its_arc():
    arc = level(floor(), GOAL, toy("gem", 1150, GROUND - 200))
    play(arc, f"{OVER}; expect x > 1100; expect goal == 1; expect gem == 1")


def test_turning_back_in_the_air_does_not_count():
    back = "feel gentle; 80 right; 15 right jump; 60 left jump until land"
    play(level(floor(), GOAL), f"{back}; expect goal == 0")


def test_a_way_that_passes_high_above_it_does_not_count():
    gap = level(floor(), box(0, 500, 800, 556), GOAL, start=(200, 500))
    play(gap, "75 right; 120 right jump until land; expect x > 1100; expect goal == 0")


def test_a_jump_on_the_floor_above_it_does_not_count():
    upstairs = level(floor(), box(0, 790, 1100, 820), GOAL, start=(800, 790))
    play(upstairs, "20 right; 4 right jump; 100 right; expect y == 1000; expect goal == 0")


def test_it_waits_for_gems_just_behind_the_goal():
    behind = level(floor(), GOAL, toy("gem", 1450, GROUND - 60))
    play(behind, f"{OVER}; 60; expect goal == 0; 60 right until goal; expect gem == 1")


def test_whoever_goes_on_to_a_star_far_behind_it_comes_back_to_finish():
    behind = level(floor(), GOAL, toy("star", 2000, GROUND - 60))
    play(behind, f"{OVER}; 200 right until star; 30; expect goal == 0; 200 left until goal")


def test_a_jump_into_a_pit_behind_it_counts():
    play(level(floor(0, 1060), GOAL), "feel gentle; 83 right; 120 right jump until goal")
