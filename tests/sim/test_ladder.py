"""Ladders and warps, and the windows of the up button on both sides of each edge."""

import pytest

from game.sim.toys.warp import WARP_TICKS
from tests.sim.build import (
    GROUND,
    box,
    fine,
    floor,
    highest,
    history,
    level,
    modes,
    path,
    play,
    ticks_of,
    toy,
)

LADDER = toy("ladder", 572, 500, 628, GROUND)
WARP = toy("warp", 600, GROUND, to=fine(3000, GROUND))
FOOT = level(floor(), LADDER, start=(600, GROUND))

WINDOWS = [
    ("standard", 16, 8, 6),
    ("gentle", 32, 12, 10),
    ("sharp", 16, 6, 4),
    ("literal", 0, 0, 0),
]
each_feel = pytest.mark.parametrize(("feel", "reach", "early", "late"), WINDOWS)
each_toy = pytest.mark.parametrize(
    ("used", "event"), [(LADDER, "climb"), (WARP, "warp")], ids=["ladder", "warp"]
)


def test_a_ladder_is_climbed_at_five_units_a_tick_and_its_top_is_a_shelf():
    play(FOOT, "1; 20 up; expect y == 900; 30; expect y == 900; 10 down; expect y == 950")
    play(FOOT, "150 up; expect y == 500; expect grounded == true; expect climb == 1")
    play(FOOT, f"150 up; 150 down; expect y == {GROUND}; expect climb == 2; expect drop == 0")
    assert modes(FOOT, "150 up; 150 down") == ["normal", "climb", "normal", "climb", "normal"]


def test_a_ladder_is_run_past_and_its_top_is_landed_on():
    play(level(floor(), LADDER), "90 right; expect climb == 0; expect x > 800")
    play(level(floor(), LADDER, start=(600, 300)), "60; expect y == 500")


@each_feel
@each_toy
def test_up_works_from_a_little_to_either_side(used, event, feel, reach, early, late):
    edge = used.box.width / 200 + 36 + reach
    for side in (-1, 1):
        for off, count in ((edge - 1, 1), (edge, 0)):
            where = level(floor(), used, start=(600 + side * off, GROUND))
            play(where, f"feel {feel}; 1; 1 up; expect {event} == {count}")


@each_feel
@each_toy
def test_a_tap_of_up_counts_through_both_windows_and_no_further(
    used, event, feel, reach, early, late
):
    where = level(floor(), used)
    edge = used.box.width // 2 + (36 + reach) * 100

    def works(header, press):
        return ticks_of(event, where, f"{header}; {press - 1} right; 1 right up; 14 right")

    run = history(where, f"feel {feel}; 80 right")  # A press finds the robot where it last was.
    there = [press for press, (me, _) in enumerate(run, 2) if abs(me.x - 60_000) < edge]
    first, last = there[0], there[-1]
    assert works(f"feel {feel}", first - early) == [first]
    assert works(f"feel {feel}", first - early - 1) == []
    assert works(f"feel {feel}", last + late) == [last + late]
    assert works(f"feel {feel}", last + late + 1) == []


def test_a_late_catch_draws_the_robot_back_to_the_ladder():
    where = level(floor(), LADDER)
    play(where, "69 right; expect x > 700; 40 up; expect x == 600; expect up_coyote == 1")


def test_a_diagonal_climbs_and_only_a_plain_sideways_steps_off():
    play(FOOT, "1; 40 up right; expect x == 600; expect y == 800; 30 right; expect y > 800")


def test_a_jump_from_a_ladder_is_a_full_one_even_with_up_held():
    assert highest(FOOT, "1; 20 up; 24 up jump") == 100 + 249.12
    play(FOOT, "1; 20 up; 30 up jump; expect climb == 2")


@pytest.mark.parametrize(("feel", "coyote"), [("standard", 8), ("gentle", 16), ("literal", 0)])
def test_a_jump_works_through_coyote_time_after_stepping_off(feel, coyote):
    climbed = f"feel {feel}; 1; 80 up"
    held = next(n for n in range(1, 30) if modes(FOOT, f"{climbed}; {n} right")[-1] == "normal")
    for late, jumps in ((coyote, 1), (coyote + 1, 0)):
        play(FOOT, f"{climbed}; {held + late - 1} right; 1 right jump; expect jump == {jumps}")


@pytest.mark.parametrize("feel", ["standard", "literal"])
def test_a_ladder_against_a_wall_is_climbed_both_ways(feel):
    where = level(floor(), LADDER, box(628, 500, 1000, GROUND), start=(560, GROUND))
    play(where, f"feel {feel}; 120 up; expect y == 500; expect bump == 0")
    where = level(floor(), LADDER, box(628, 500, 1000, GROUND), start=(640, 500))
    play(where, f"feel {feel}; 120 down; expect y == {GROUND}")


def test_a_ladder_goes_through_shelves_and_is_let_go_of_at_its_foot():
    hanging = toy("ladder", 572, 300, 628, 600)
    where = level(floor(), hanging, shelves=[box(400, 450, 800, 470)], start=(600, 300))
    play(where, f"150 down; expect y == {GROUND}; expect land == 1")


def test_a_warp_takes_the_whole_party_and_needs_a_fresh_press_to_go_back():
    back = toy("warp", 3000, GROUND, to=fine(600, GROUND))
    where = level(floor(), WARP, back, start=(600, GROUND))
    assert ticks_of("emerge", where, "1; 90 up") == [2 + WARP_TICKS]
    run = play(
        where, "feel standard standard; 40 | left; 30 up |; expect warp == 1; expect bubble == 0"
    )
    assert [each.x for each in run.world.players] == [300000] * 2
    play(where, "1; 30 up; 1; 30 up; expect x == 600")


def test_nobody_is_hurt_while_going_through_a_warp():
    saw = toy("saw", 900, 950, track=path(-400, 0, 16))
    where = level(floor(), WARP, saw, start=(600, GROUND))
    play(where, "30 down; expect hurt == 1")
    play(where, "1; 30 up; expect hurt == 0; expect x == 3000")


def test_a_warp_with_no_end_is_only_a_way_in():
    play(level(floor(), toy("warp", 200, GROUND)), "1; 30 up; expect warp == 0")


def test_the_smallest_zone_that_holds_everyone_frames_the_camera():
    hall, room = toy("zone", 0, 0, 2000, 1200), toy("zone", 0, 600, 500, 1200)
    where = level(floor(), hall, room)
    assert where.frame(play(where, "1").world) == room.box
    assert where.frame(play(where, "feel standard standard; 60 right |").world) == hall.box
    assert where.frame(play(where, "300 right").world) is None
    assert where.digest == level(floor()).digest
