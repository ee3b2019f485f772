"""Crates, alone and with everything else."""

from itertools import pairwise

import pytest

from game.sim.toys.roamer import LOST_TICKS
from tests.sim.build import (
    GROUND,
    KINDS,
    box,
    feet_of,
    floor,
    history,
    level,
    modes,
    path,
    play,
    ramp,
    ticks_of,
    toy,
    worlds,
)  # fmt: skip

CRATE = toy("crate", 400, GROUND)


def test_a_crate_is_pushed_smoothly_by_walking_into_it_and_stops_when_left():
    where = level(CRATE, floor())
    xs = [me.x for me, _ in history(where, "80 right")]
    assert {b - a for a, b in pairwise(xs[20:])} == {400}
    assert modes(where, "80 right; 5") == ["normal", "push", "normal"]
    run = play(where, "80 right; 30; expect push == 1")
    assert feet_of(run) == feet_of(play(where, "80 right; 1"))
    assert run.world.awake == ()


def test_a_crate_is_a_step_and_stops_at_a_wall():
    where = level(CRATE, floor(), box(700, 664, 2000, GROUND))
    play(where, "150 right; expect x == 552; 14 right jump; 30 right; expect y == 888")
    play(where, "150 right; 14 right jump; 30 right; 50 right jump; expect y == 664")


def test_a_row_of_crates_and_a_stack_are_pushed_together():
    run = play(
        level(CRATE, toy("crate", 560, GROUND), toy("crate", 400, 888), floor()), "100 right; 20"
    )
    (x, _), (ahead, _), above = (feet_of(run, n) for n in range(3))
    assert x > 700
    assert 112 <= ahead - x <= 116
    assert above == (x, 888)


def test_a_crate_is_pushed_over_a_hill():
    hill = ramp(600, 824, GROUND, 776), ramp(824, 1048, 776, GROUND)
    x, y = feet_of(play(level(CRATE, floor(), *hill), "260 right; expect hurt == 0"))
    assert (x > 1200, y) == (True, GROUND)


@pytest.mark.parametrize("left", [600, 601, 602.5])
def test_a_crate_drops_into_a_hole_of_just_its_own_width(left):
    ground = floor(0, left), box(left, 1112, left + 112, 1200), floor(left + 112)
    run = play(level(CRATE, *ground), "160 right; expect x > 900; expect thud == 1")
    assert feet_of(run) == (left + 56, 1112)


def test_a_crate_floats_bears_a_robot_and_drifts_with_the_current():
    water = toy("water", 0, 600, 2000, GROUND, current=100)
    run = play(
        level(toy("crate", 400, 300), floor(), water, start=(400, 188)), "240; expect splash == 1"
    )
    x, y = feet_of(run)
    assert (x > 550, y) == (True, 670)
    assert run.world.players[0][:2] == (round(x * 100), 55800)


def test_a_swimmer_pushes_a_floating_crate():
    where = level(
        toy("crate", 400, 670), floor(), toy("water", 0, 600, 2000, GROUND), start=(200, 712)
    )
    assert feet_of(play(where, "100 right; expect push == 1"))[0] > 600


def test_a_crate_slides_down_ice_rides_a_belt_onto_a_plate_and_holds_a_gate_open():
    slide = ramp(600, 1000, 700, GROUND)
    parts = (
        toy("crate", 700, 733), KINDS["ice"](slide.bounds, shape=(slide,)), floor(0, 1000),
        toy("conveyor", 1000, GROUND, 1400, 1200), floor(1400),
        toy("switch", 1450, GROUND, plate=True), toy("gate", 2000, GROUND),
    )  # fmt: skip
    run = play(level(*parts), "400; expect gate_open == 1; expect switch_off == 0")
    assert 1400 <= feet_of(run)[0] < 1404


def test_a_crate_that_begins_on_a_plate_holds_it_however_far_away():
    where = level(toy("crate", 3800, GROUND), floor(), toy("switch", 3800, GROUND, plate=True))
    run = play(where, "1")
    assert (run.world.is_on("red"), run.world.awake) == (True, ())


def test_a_gate_waits_for_a_crate_in_it_and_drops_one_on_it():
    jammed = level(CRATE, floor(), toy("gate", 400, GROUND, blink=120, open=True))
    play(
        jammed, "300; expect gate_shut == 0; 90 right; 120; expect gate_shut >= 1; expect lost == 0"
    )
    trap = level(
        toy("crate", 800, 600), floor(), toy("gate", 700, 600, 900, 628), toy("switch", 400, GROUND)
    )
    assert feet_of(play(trap, "60")) == (800, 600)
    assert feet_of(play(trap, "30 right; 40")) == (800, GROUND)


@pytest.mark.parametrize("kind", ["mover", "moving_solid"])
def test_a_stack_rides_a_lift(kind):
    lift = toy(kind, 600, 800, 900, 850, track=path(240, -320, 4))
    where = level(toy("crate", 700, 688), toy("crate", 700, 800), lift, floor())
    for world in worlds(where, "200"):
        dx, dy = lift.track.at(world.tick)
        assert [where.toys[n].box_in(world, n).feet for n in (0, 1)] == [
            (70000 + dx, y + dy) for y in (68800, 80000)
        ]


def test_a_crate_on_a_platform_is_still_on_it_when_it_comes_into_sight():
    lift = toy("mover", 3000, 800, 3300, 828, track=path(400, 0, 3))
    where = level(toy("crate", 3100, 800), lift, floor())
    for script in ("300 right", "300 right; 300 left; 77; 300 right"):
        run = play(where, script)
        assert feet_of(run) == (3100 + lift.track.at(run.world.tick)[0] / 100, 800)


def test_a_crate_that_falls_out_or_is_crushed_comes_back_at_its_place():
    pit = level(CRATE, floor(0, 600))
    (lost,), (back,) = (ticks_of(kind, pit, "80 right; 120") for kind in ("lost", "return"))
    assert back - lost == LOST_TICKS + 1
    assert feet_of(play(pit, "80 right; 120")) == (400, GROUND)
    crusher = toy("moving_solid", 300, 400, 700, 520, track=path(0, 480, 4))
    play(
        level(toy("crate", 500, GROUND), floor(), crusher),
        "120; expect lost == 1; 80; expect return == 1",
    )


def test_up_at_its_empty_place_recalls_a_cornered_crate_and_lifts_the_robot_onto_it():
    where = level(CRATE, floor(), box(900, 0, 1000, GROUND))
    play(where, "200 right; 10 up; expect lost == 0")
    play(where, "200 right; 40 left; 10 left up; expect lost == 0")
    run = play(where, "200 right; 45 left; 20; 1 up; 60; expect y == 888")
    assert feet_of(run) == (400, GROUND)


def test_a_retry_finds_a_crate_where_it_was_at_the_checkpoint():
    shoved = "100 right; 20"
    hurt = "40 left; 1; 60 right; 200 left until hurt; 30"
    parts = CRATE, floor(150, 4000)
    assert feet_of(play(level(*parts), f"{shoved}; {hurt}")) == (400, GROUND)
    flagged = level(*parts, toy("checkpoint", 300, 776))
    there = feet_of(play(flagged, f"20 right; {shoved}"))
    reached = f"20 right; {shoved}; 55 left; 50 jump; expect checkpoint == 1"
    assert feet_of(play(flagged, f"{reached}; 100 right; 300 left until hurt; 30")) == there


def test_a_crate_never_harms_a_robot_or_pins_one_down():
    pit = box(0, 0, 140, GROUND), box(260, 0, 400, GROUND)
    play(level(toy("crate", 200, 400), floor(), *pit), "70; expect hurt == 0; expect lost == 1")
    belt = toy("conveyor", 0, GROUND, 900, 1100, speed=-300)
    play(level(CRATE, belt, start=(36, GROUND)), "200; expect hurt == 0; expect x == 36")


def test_a_crate_pushed_at_a_partner_moves_them_along():
    where = level(CRATE, floor())
    run = play(where, "feel standard standard; 55 | right jump; 120 right |; expect hurt == 0")
    assert run.world.players[1].x / 100 == feet_of(run)[0] + 92 > 800


def test_crates_at_rest_or_far_away_are_asleep():
    crates = [toy("crate", x, y) for x in range(400, 3900, 200) for y in (GROUND, 888)]
    falling = [toy("crate", x, 300) for x in range(2000, 3900, 200)]
    world = play(level(floor(), *crates, *falling), "40").world
    assert (world.awake, world.states) == ((), {})
