"""Swimming, and the leap's windows at the surface."""

import pytest

from tests.sim.build import (
    GROUND,
    box,
    first_tick,
    floor,
    highest,
    history,
    last_tick,
    level,
    modes,
    path,
    play,
    ticks_of,
    toy,
)  # fmt: skip

SURFACE = 400
AFLOAT = SURFACE + 112
WATER = toy("water", 0, SURFACE, 2000, GROUND)
WINDOWS = [("standard", 28, 8, 8), ("gentle", 44, 16, 12), ("literal", 0, 0, 0)]
each_feel = pytest.mark.parametrize(("feel", "reach", "coyote", "buffer"), WINDOWS)


def pool(*more, y=AFLOAT, water=WATER):
    return level(floor(), water, *more, start=(600, y))


@pytest.mark.parametrize("y", [-400, 300, AFLOAT, GROUND])
def test_a_robot_that_holds_nothing_comes_to_rest_afloat(y):
    play(
        pool(y=y), f"240; expect y == {AFLOAT}; expect vy == 0; expect swim == 1; expect hurt == 0"
    )


def test_down_dives_through_shelves_to_the_bottom_and_nobody_drowns():
    where = level(floor(), WATER, shelves=[box(0, 700, 900, 720)], start=(600, AFLOAT))
    play(where, f"1200 down; expect y == {GROUND}; expect hurt == 0; 240; expect y == {AFLOAT}")


def test_swimming_is_slower_than_running_and_a_stroke_is_quicker_than_floating_up():
    play(pool(), f"40 right; expect vx == 5; expect y == {AFLOAT}")
    floated = play(pool(y=GROUND), "60").world.players[0].y
    stroked = play(pool(y=GROUND), "1 jump; 14;" * 4 + "expect stroke == 4; expect jump == 0")
    assert stroked.world.players[0].y < floated - 10_000


def test_a_leap_is_a_full_jump_however_short_the_press():
    assert highest(pool(), "5; 1 jump; 60") == GROUND - AFLOAT + 249.12
    assert modes(pool(), "5; 1 jump; 90") == ["swim", "normal", "swim"]


@pytest.mark.parametrize(("tiles", "out"), [(0, True), (2, True), (3, False)])
def test_a_leap_climbs_a_bank_two_tiles_above_the_water(tiles, out):
    bank = box(700, SURFACE - 56 * tiles, 2000, GROUND)
    play(pool(bank), f"30 right; 60 right jump; expect grounded == {str(out).lower()}")


@each_feel
def test_a_leap_works_from_a_little_below_the_surface(feel, reach, coyote, buffer):
    for depth, jumps in ((reach, 1), (reach + 1, 0)):
        play(pool(y=AFLOAT + depth), f"feel {feel}; 1 jump; expect jump == {jumps}")


@each_feel
def test_a_press_just_before_surfacing_is_a_stroke_and_then_a_leap(feel, reach, coyote, buffer):
    gaps = {}
    for depth in range(reach + 3, reach + 110, 2):
        deep, script = pool(y=AFLOAT + depth), f"feel {feel}; 1 jump; 40"
        arrival = first_tick(deep, script, lambda me: me.y <= (AFLOAT + reach) * 100)
        gaps[arrival] = ticks_of("jump", deep, script)
    assert {buffer + 1, buffer or 1} <= gaps.keys()
    assert gaps == {early: [early + 1] if early <= buffer else [] for early in gaps}


@each_feel
def test_a_press_just_before_falling_in_leaps_from_the_surface(feel, reach, coyote, buffer):
    high, header = pool(y=200), f"feel {feel}"
    (entry,) = ticks_of("swim", high, f"{header}; 40")
    assert ticks_of("jump", high, f"{header}; {entry - buffer - 1}; 20 jump") == [entry]
    assert ticks_of("jump", high, f"{header}; {entry - buffer - 2}; 20 jump") == []


@each_feel
def test_a_press_just_after_sinking_from_the_surface_still_leaps(feel, reach, coyote, buffer):
    header = f"feel {feel}; set buffer_ticks 0; 5"
    left = last_tick(pool(), f"{header}; 40 down", lambda me: me.y <= (AFLOAT + reach) * 100) - 4
    for late, jumps in ((coyote, 1), (coyote + 1, 0)):
        dive = f"{left + late - 1} down;" if left + late > 1 else ""
        play(pool(), f"{header}; {dive} 1 jump; expect jump == {jumps}")


def test_a_current_carries_a_swimmer_and_a_tide_lifts_one():
    play(pool(water=toy("water", 0, SURFACE, 2000, GROUND, current=300)), "50; expect x == 750")
    tide = toy("water", 0, SURFACE, 2000, 1200, track=path(0, -240, 2))
    for tick, (me, _) in enumerate(history(pool(water=tide), "240"), 1):
        assert me.mode == "swim"
        assert abs(me.y - tide.box_at(tick).top - 11200) <= 400


def test_shallow_water_is_waded_and_stacked_pools_have_one_surface():
    shallows = level(floor(), toy("water", 0, GROUND - 80, 2000, GROUND))
    assert modes(shallows, "30 right; 60 jump") == ["normal"]
    upper, lower = toy("water", 0, SURFACE, 2000, 680), toy("water", 300, 680, 900, GROUND)
    play(pool(lower, y=GROUND, water=upper), f"240; expect y == {AFLOAT}; expect swim == 1")


def test_the_cable_pulls_a_swimmer_out_and_a_ladder_is_caught_from_the_water():
    play(pool(toy("ring", 600, 200)), "5; 1 grab; 30; expect fling == 1; expect y < 300")
    play(pool(toy("ladder", 572, 100, 628, 600)), "5; 120 up; expect y == 100")
