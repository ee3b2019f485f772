"""Springs, movers, conveyors, crumbling blocks, fans and doors."""

import pytest

from game.sim import track
from tests.sim.build import (
    GROUND,
    box,
    fine,
    floor,
    highest,
    history,
    level,
    path,
    play,
    ticks_of,
    toy,
)

SPRING = level(floor(), toy("spring", 400, GROUND))


def test_a_spring_is_not_cut_short_and_gives_no_coyote_time():
    (launch,) = ticks_of("spring", SPRING, "30 right")
    height = highest(SPRING, f"{launch} right; 60")
    assert height == 496.4
    assert highest(SPRING, f"{launch} right; 2 jump; 60") == height
    assert highest(level(floor(), toy("spring", 300, GROUND)), "1 jump; 12 right; 60") > height


def ferry(dx, dy, *more, speed=2, wait=0):
    mover = toy("mover", 1000, 600, 1168, 628, track=path(dx, dy, speed, wait=wait))
    return level(mover, *more, start=(1084, 600))


@pytest.mark.parametrize("way", [(480, 0), (-480, 0), (0, 480), (0, -480), (360, -360)])
@pytest.mark.parametrize("speed", [2, 16])
def test_a_mover_carries_its_rider_exactly(way, speed):
    ride = ferry(*way, speed=speed)
    for tick, (player, kinds) in enumerate(history(ride, "500"), 1):
        assert (player.x, player.y) == (
            ride.toys[0].box_at(tick).centre[0],
            ride.toys[0].box_at(tick).top,
        )
        assert player.grounded
        assert kinds == []


def test_a_rising_mover_catches_a_falling_player():
    lift = toy("mover", 100, 900, 300, 928, track=path(0, -600, 20))
    play(level(lift, start=(200, 500)), "25; expect land == 1; expect grounded == true")


def test_a_mover_never_crushes():
    play(ferry(0, -480, floor(), box(900, 0, 1300, 300)), "300; expect hurt == 0; expect y == 1000")
    play(ferry(480, 0, floor(), box(1300, 0, 1400, 590)), "300; expect hurt == 0; expect x == 1264")


STOPS = ferry(480, 0, floor(), speed=8, wait=60)
LAST_MOVING_TICK = 120


@pytest.mark.parametrize(("feel", "window"), [("standard", 10), ("gentle", 16), ("literal", 0)])
def test_a_mover_lends_its_speed_to_a_jump_just_after_it_stops(feel, window):
    in_time = f"{LAST_MOVING_TICK + window - 1}; 1 jump"
    play(STOPS, f"feel {feel}; {in_time}; expect vx == 8; expect lend == {bool(window):d}")
    play(STOPS, f"feel {feel}; {LAST_MOVING_TICK + window}; 1 jump; expect vx == 0")


def test_a_jump_from_a_moving_platform_comes_down_on_it():
    play(ferry(960, 0), "20; 55 jump; expect land == 1; expect x == 1234; expect vx == 0")


def test_a_rising_platform_adds_to_a_jump_and_a_sinking_one_takes_nothing():
    play(ferry(0, -480, speed=4), "20; 1 jump; expect vy == -24.5")
    play(ferry(0, 480, speed=4), "20; 1 jump; expect vy == -20.5")


def test_steering_against_lent_speed_cancels_it():
    play(STOPS, "100; 1 jump; 10 left jump; expect vx == -7.6")


@pytest.mark.parametrize("speed", [3, -3])
def test_a_conveyor_carries_at_its_speed(speed):
    belt = toy("conveyor", 500, GROUND, 1500, 1056, speed=speed * 100)
    play(level(belt, start=(1000, GROUND)), f"50; expect x == {1000 + 50 * speed}; expect vx == 0")


BRITTLE = level(floor(top=1190), toy("crumble", 172, 600, 228, 656), start=(200, 600))


def test_a_block_crumbles_36_ticks_after_it_is_stood_on_and_returns_120_later():
    assert ticks_of("crack", BRITTLE, "200") == [1]
    assert ticks_of("crumble", BRITTLE, "200") == [37]
    assert ticks_of("return", BRITTLE, "200") == [157]
    play(BRITTLE, "36; expect y == 600; 1; expect y > 600; 3; 1 jump; expect jump == 1")


def test_a_block_does_not_return_into_a_player():
    low = level(floor(), toy("crumble", 172, 944, 228, GROUND), start=(200, 944))
    play(low, "400; expect return == 0; 20 right; expect return == 1")


def test_crumbled_blocks_are_back_as_soon_as_the_player_is():
    bridge = level(floor(0, 300), toy("crumble", 300, GROUND, 600, 1056))
    (back,) = ticks_of("respawn", bridge, "30 right; 80")
    assert ticks_of("return", bridge, "30 right; 80") == [back + 1]


def test_a_fan_lifts_to_the_top_of_its_wind_and_holds_there():
    windy = level(floor(), toy("fan", 200, GROUND))
    heights = [GROUND - player.y / 100 for player, _ in history(windy, "400")[100:]]
    assert 56 + 336 - 30 < min(heights) < max(heights) < 56 + 336 + 30


def test_a_fan_stops_a_long_fall_before_the_ground():
    play(level(floor(), toy("fan", 200, GROUND), start=(200, -500)), "200; expect land == 0")


def test_a_sideways_fan_carries_as_far_as_it_reaches():
    fan = toy("fan", 100, 888, 156, GROUND, direction=(1, 0))
    play(level(floor(), fan), "10; expect x == 260; 100; expect x == 530")


@pytest.mark.parametrize(("lock", "opens"), [("gold", 1), ("silver", 0)])
def test_a_door_opens_only_for_its_own_key(lock, opens):
    hall = level(floor(), toy("key", 400, 950, lock=lock), toy("door", 800, GROUND))
    play(hall, f"100 right; expect door == {opens}; expect x == {945.6 if opens else 736}")


def test_a_round_trip_takes_whole_seconds_and_waits_at_each_end():
    journey = path(500, 0, 3, wait=30)
    assert journey.period == 420
    assert [journey.at(tick)[0] for tick in (0, 30, 120, 210, 240, 420)] == [
        0,
        0,
        25000,
        50000,
        50000,
        0,
    ]


def test_a_loop_goes_round_and_phase_gives_a_head_start():
    corners = [fine(0, 0), fine(100, 0), fine(100, 100), fine(0, 100)]
    loop = track.along(corners, 0, loop=True, period=120, phase=25)
    assert [loop.at(tick) for tick in (0, 30, 60, 90)] == [*corners[1:], corners[0]]


def test_a_hopper_travels_only_in_the_air_and_stays_within_its_extent():
    hops = path(400, 0, 2, hop=15000)
    extent = hops.sweep(box(0, 0, 0, 0))
    for tick in range(1, hops.period + 1):
        (x, y), before = hops.at(tick), hops.at(tick - 1)
        assert extent.left <= x <= extent.right
        assert extent.top <= y <= 0
        assert x == before[0] or y or before[1]
    assert min(hops.at(tick)[1] for tick in range(90)) == -15000


def belt(left, right, speed):
    return toy("conveyor", left, 600, right, 656, speed=speed * 100)


ENDS = {
    "over a drop": ([belt(560, 1120, -9)], "right"),
    "at a floor": ([belt(560, 1120, -9), box(0, 600, 560, 656)], "right"),
    "at a slower belt": ([belt(560, 1120, -9), belt(0, 560, -2)], "right"),
    "where two belts meet": ([belt(560, 1120, -3), belt(0, 560, 3)], ""),
    "where a gale ends": (
        [box(0, 600, 1200, 656), toy("fan", 900, 488, 956, 600, direction=(-1, 0), power=1000)],
        "right",
    ),
}


@pytest.mark.parametrize("where", ENDS)
def test_a_robot_that_cannot_beat_a_belt_or_a_wind_keeps_still_at_its_end(where):
    parts, held = ENDS[where]
    seen = history(level(floor(), *parts, start=(700, 600)), f"400 {held}")
    xs = [player.x for player, _ in seen]
    assert xs == sorted(xs, reverse=True)
    assert 500_00 < xs[-1] == xs[-100] < 570_00
    assert all(player.grounded for player, _ in seen)


def test_a_belt_still_tips_off_a_robot_that_does_not_run_against_it():
    play(level(floor(), belt(560, 1120, -9), start=(700, 600)), "90; expect y == 1000")
