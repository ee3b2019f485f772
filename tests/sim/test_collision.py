"""Lips, overhangs, corners and shelves, to the unit."""

import pytest

from tests.sim.build import GROUND, box, floor, highest, level, path, play, ticks_of, toy

HEAD = GROUND - 168


@pytest.mark.parametrize(
    ("feel", "pinch"), [("standard", 20), ("gentle", 28), ("sharp", 22), ("literal", 0)]
)
def test_a_lip_of_up_to_pinch_is_walked_onto(feel, pinch):
    low = level(floor(), floor(400, top=GROUND - pinch))
    play(low, f"feel {feel}; 60 right; expect y == {GROUND - pinch}; expect x > 600")
    high = level(floor(), floor(400, top=GROUND - pinch - 0.01))
    play(high, f"feel {feel}; 60 right; expect x == 364; expect lip == 0")


def test_a_lip_keeps_the_running_speed_and_is_reported():
    step = level(floor(), floor(400, top=GROUND - 20))
    play(step, "60 right; expect x == 641.6; expect lip == 1; expect land == 0")


@pytest.mark.parametrize(("room", "x"), [(168, 641.6), (167.99, 364)])
def test_a_lip_lifts_only_where_there_is_room(room, x):
    tunnel = level(floor(), floor(400, top=GROUND - 10), box(0, 0, 4000, GROUND - 10 - room))
    play(tunnel, f"60 right; expect x == {x}")


@pytest.mark.parametrize(("feel", "wall"), [("standard", 269), ("gentle", 277), ("literal", 249)])
def test_the_highest_wall_that_a_jump_mounts(feel, wall):
    script = f"feel {feel}; 70 right jump"
    play(level(floor(), floor(236, top=GROUND - wall)), f"{script}; expect y == {GROUND - wall}")
    play(level(floor(), floor(236, top=GROUND - wall - 1)), f"{script}; expect y == {GROUND}")


@pytest.mark.parametrize("wall", range(10, 240, 13))
def test_a_lift_never_adds_to_a_jumps_arc(wall):
    assert highest(level(floor(), floor(236, top=GROUND - wall)), "50 right jump") == 249.12


def test_a_staircase_of_lips_is_no_ladder_for_a_rising_jump():
    stairs = [floor(236 + 2 * i, top=GROUND - 240 - 15 * i) for i in range(4)]
    assert highest(level(floor(), *stairs), "24 right jump") <= 269.12


@pytest.mark.parametrize(("overhang", "ducks"), [(20, 1), (20.01, 0)])
def test_an_overhang_of_up_to_pinch_is_ducked_under(overhang, ducks):
    beam = level(box(236, 0, 900, 500 - 168 + overhang), start=(200, 500))
    play(beam, f"1 right; expect duck == {ducks}; expect vx == {1.6 * ducks}")


def test_there_is_no_ducking_into_the_floor_or_through_a_shelf():
    beam = box(400, 0, 900, HEAD + 5)
    play(level(floor(), beam), "60 right; expect x == 364")
    play(level(beam, shelves=[floor()]), "60 right; expect x == 364; expect y == 1000")


@pytest.mark.parametrize(("into", "slides"), [(35, True), (35.01, False)])
@pytest.mark.parametrize("side", [1, -1])
def test_a_corner_that_misses_the_middle_of_the_head_is_slid_round(into, slides, side):
    edge = 1000 + side * (36 - into)
    block = box(min(edge, edge + side * 300), 600, max(edge, edge + side * 300), HEAD - 50)
    room = level(floor(), block, start=(1000, GROUND))
    assert highest(room, "50 jump") == (249.12 if slides else 50)
    x = 1000 - side * into * slides
    play(
        room, f"50 jump; expect x == {x}; expect corner == {slides:d}; expect bump == {1 - slides}"
    )


def test_a_corner_slides_only_where_there_is_room():
    block = box(230, 600, 500, HEAD - 50)
    assert highest(level(floor(), block, box(0, 0, 158, GROUND)), "50 jump") == 249.12
    assert highest(level(floor(), block, box(0, 0, 158.01, GROUND)), "50 jump") == 50


def test_literal_stops_at_any_corner():
    assert highest(level(floor(), box(235, 600, 500, HEAD - 50)), "feel literal; 50 jump") == 50


@pytest.mark.parametrize("below", range(5, 150, 15))
def test_steering_into_the_corner_does_not_kill_the_jump(below):
    room = level(floor(), box(236, 0, 500, HEAD - below))
    assert highest(room, "3 jump; 50 right jump") == 249.12


@pytest.mark.parametrize(("ledge", "lands"), [(1, 1), (0, 0)])
def test_one_unit_of_ledge_is_enough_to_land_on(ledge, lands):
    play(level(floor(0, 164 + ledge), start=(200, 700)), f"30; expect land == {lands}")


def test_nothing_is_thin_enough_to_pass_through():
    fast = "set max_fall 60; set gravity 10; set run_speed 60; set run_accel 60"
    sheets = level(box(0, 1000, 4000, 1000.01), box(2000, 0, 2000.01, 1000), start=(200, 0))
    play(sheets, f"{fast}; 100 right; expect y == 1000; expect x == 1964")


SHELF = level(floor(), shelves=[box(0, 800, 600, 820)])
STACK = level(floor(), start=(200, 400), shelves=[box(0, y, 600, y + 20) for y in (400, 700)])


def test_a_shelf_is_jumped_through_from_below_and_stood_on():
    play(SHELF, "60 jump; expect y == 800; expect bump == 0; expect grounded == true")


def test_a_two_tile_gap_between_shelves_is_run_across():
    play(level(shelves=[floor(0, 560), floor(672)]), "90 right; expect y == 1000; expect lip == 1")
    play(level(shelves=[floor(0, 560), floor(728)]), "90 right; expect hurt == 1")


def test_down_drops_through_a_shelf_on_its_twelfth_grounded_tick():
    play(STACK, "11 down; 1; 11 down; 5; expect y == 400; expect drop == 0")
    play(STACK, "11 down; expect y == 400; 1 down; expect y > 400; expect drop == 1")


def test_dropping_lasts_until_down_is_released():
    play(STACK, "70 down; expect y == 1000; expect land == 1")
    play(STACK, "14 down; 60; expect y == 700")


def test_down_held_in_the_air_still_gives_twelve_ticks_of_standing():
    fall = level(floor(), start=(200, 500), shelves=[box(0, 800, 600, 820)])
    (touchdown, _) = ticks_of("land", fall, "80 down")
    assert ticks_of("drop", fall, "80 down") == [touchdown + 12]


def test_a_jump_begins_the_count_again():
    script = "10 down; 1 down jump; 60 down"
    assert ticks_of("drop", STACK, script) == [ticks_of("land", STACK, script)[0] + 12]


def test_walking_off_one_shelf_begins_the_count_again_on_the_next():
    steps = level(shelves=[box(0, 400, 200, 420), box(0, 500, 900, 520)], start=(200, 400))
    script = "40 down right"
    assert ticks_of("drop", steps, script) == [ticks_of("land", steps, script)[0] + 12]


def test_a_drop_closes_the_coyote_window():
    play(STACK, "12 down; 3 jump; expect jump == 0")


def test_down_does_nothing_on_solid_ground():
    play(level(floor()), "30 down; expect drop == 0; 1 down jump; expect jump == 1")


def test_a_mover_can_be_dropped_through():
    lift = level(
        floor(), toy("mover", 100, 500, 300, 528, track=path(0, -200, 2)), start=(200, 500)
    )
    play(lift, "11 down; expect grounded == true; 50 down; expect y == 1000")
