"""Switches, gates, bricks, launchers, aimed springs, and what a channel runs."""

import pytest

from game.sim.party import begin
from game.sim.toys.gate import WARNING_TICKS
from game.sim.toys.launcher import WIND_TICKS
from game.sim.toys.spring import AIMS
from game.sim.units import body_box
from tests.sim.build import (
    GROUND,
    box,
    feet_of,
    floor,
    highest,
    level,
    path,
    play,
    ramp,
    ticks_of,
    toy,
    worlds,
)  # fmt: skip


def gate(**more):
    return toy("gate", 800, 400, 856, GROUND, **more)


def shut_ticks(where, script):
    return [world.tick for world in worlds(where, script) if where.toys[0].is_there(world, 0)]


def test_a_switch_opens_the_gates_of_its_own_channel_for_good():
    play(
        level(floor(), gate(), toy("switch", 400, GROUND)),
        "40 right; 600; 90 right; expect x > 900",
    )
    other = level(floor(), gate(channel="blue"), toy("switch", 400, GROUND))
    play(other, "150 right; expect switch == 1; expect x == 764; expect gate_open == 0")


def test_a_timed_switch_runs_from_the_last_touch_and_its_gate_warns_before_it_shuts():
    where, script = (
        level(floor(), gate(), toy("switch", 200, GROUND, lasts=120)),
        "50; 20 right; 200",
    )
    last = max(w.tick for w in worlds(where, script) if w.players[0].x < 27600)
    (off,) = ticks_of("switch_off", where, script)
    assert off - last in (120, 121)
    assert shut_ticks(where, script)[0] == off + 30
    assert ticks_of("gate_shut", where, script) == [off + WARNING_TICKS]
    assert ticks_of("countdown", where, script) == [off - 90, off - 60, off - 30, off]


def test_a_plate_is_on_while_any_robot_is_on_any_plate_of_its_channel():
    where = level(floor(), gate(), *(toy("switch", x, GROUND, plate=True) for x in (200, 500)))
    assert play(where, "200").world.is_on("red")
    assert not play(where, "20 right").world.is_on("red")
    assert play(
        where, "feel standard standard; 38 right |; 30 | left; expect switch_off == 1"
    ).world.is_on("red")


def test_an_open_gate_is_shut_by_its_channel():
    where = level(floor(), gate(open=True), toy("switch", 200, GROUND))
    assert shut_ticks(where, "40") == list(range(31, 41))


@pytest.mark.parametrize(("more", "first"), [({}, 1), ({"open": True}, 90), ({"phase": 75}, 45)])
def test_a_gate_with_a_period_is_shut_for_half_of_it(more, first):
    where = level(floor(), gate(blink=180, **more))
    shut = shut_ticks(where, "180")
    assert (shut[0], len(shut)) == (first, 90)
    assert ticks_of("countdown", level(floor(), gate(blink=180)), "200") == [150]


def test_a_gate_never_shuts_on_a_robot_even_on_a_slope():
    hill = ramp(600, 1000, GROUND, 800)
    where = level(gate(blink=120, open=True), floor(), hill, start=(820, 872))
    assert shut_ticks(where, "300") == []
    run = play(where, "70; 14 left; expect hurt == 0; expect gate_shut == 1; 20 right")
    assert body_box(*run.world.players[0][:2]).right == where.toys[0].box.left


def test_a_gate_opens_for_a_robot_that_comes_back_inside_it():
    parts = gate(blink=600, open=True, phase=25), floor(0, 1000), toy("checkpoint", 828, GROUND)
    where = level(*parts, start=(700, GROUND))
    run = play(
        where, "35 right; 150; 200 right until hurt; 30; expect x == 828; 30 left; expect hurt == 1"
    )
    assert run.world.players[0].x < 76400


def test_a_machine_runs_only_while_its_channel_is_on_and_goes_on_from_where_it_stopped():
    lift = toy("mover", 2000, 500, track=path(600, 0, 2), channel="red")
    where = level(lift, floor(), toy("switch", 400, GROUND, plate=True))
    assert feet_of(play(where, "100")) == (2000, 514)
    there = "24 right; 50; 40 left"
    (on,), (off,) = (ticks_of(kind, where, there) for kind in ("switch", "switch_off"))
    assert feet_of(play(where, f"{there}; 200")) == (2000 + 2 * (off - on), 514)


def test_a_rider_stays_with_a_platform_that_starts_and_stops():
    lift = toy("mover", 200, 714, track=path(600, 0, 2), channel="red")
    where = level(lift, toy("switch", 200, 700, plate=True), start=(200, 700))
    run = play(where, "200; expect x > 280")
    assert run.world.players[0].x / 100 == feet_of(run)[0] < 300


@pytest.mark.parametrize(
    "machine",
    [
        toy("conveyor", 0, GROUND, 900, 1100, channel="red"),
        toy("fan", 100, GROUND, direction=(1, 0), channel="red"),
    ],
    ids=["conveyor", "fan"],
)
def test_belts_and_fans_wait_for_their_channel(machine):
    parts = machine, box(0, GROUND + machine.solid, 4000, 1200)
    play(level(*parts, toy("switch", 3000, GROUND)), "30; expect x == 200")
    play(level(*parts, toy("switch", 200, GROUND)), "30; expect x > 280")


@pytest.mark.parametrize(("opened", "stays"), [(False, True), (True, False)])
def test_a_switch_outlasts_harm_unless_it_would_shut_the_player_out(opened, stays):
    where = level(floor(0, 700), gate(open=opened), toy("switch", 400, GROUND))
    assert play(where, "200 right until hurt; 30").world.is_on("red") == stays
    assert begin(where, keys=["red"]).is_on("red")


BRICKS = toy("brick", 32, 700, 368, 756)


def test_a_bump_breaks_a_hole_that_a_body_fits_and_nothing_else_does():
    play(level(floor(), BRICKS), "60 jump; expect break == 2; 1; 22 jump; expect y < 760")
    play(
        level(floor(), BRICKS, start=(200, 300)), "60; 30 down; expect y == 700; expect break == 0"
    )
    play(level(floor(), toy("brick", 400, 832, 456, GROUND)), "60 right; expect break == 0")
    play(level(floor(), toy("brick", 32, 776, 368, 832)), "30 right; expect break == 0")


def test_bricks_are_back_for_a_retry_but_not_those_broken_before_the_checkpoint():
    script = "60 jump; 200 right until hurt; 30"
    assert play(level(floor(0, 900), BRICKS), script).world.gone == 0
    assert play(level(floor(0, 900), BRICKS, toy("checkpoint", 600, GROUND)), script).world.gone


def firing(*more, **settings):
    return level(toy("launcher", 900, 950, **settings), floor(), *more)


def test_a_launcher_winds_up_for_over_half_a_second_and_fires_once_a_period():
    far = level(toy("launcher", 900, 500, every=120, phase=90), floor())
    fired = ticks_of("fire", far, "300")
    assert fired == [41, 161, 281]
    assert ticks_of("wind_up", far, "300") == [tick - WIND_TICKS for tick in fired]


def test_a_cork_hurts_can_be_stomped_and_stops_at_a_wall_or_a_crate():
    assert ticks_of("hurt", firing(), "1 down; 300") == [277]
    play(firing(), "238; 42 jump; 10; expect stomp == 1; expect hurt == 0")
    for shield in (box(500, 800, 520, GROUND), toy("crate", 500, GROUND)):
        play(firing(shield), "500; expect cork_stop == 2; expect hurt == 0")
    play(firing(reach=8 * 5600), "400; expect cork_stop == 1; expect hurt == 0")


def test_a_quick_launcher_has_enough_corks():
    where = level(toy("launcher", 1500, 500, every=60, reach=24 * 5600), floor())
    assert {
        b - a
        for a, b in zip(*(ticks_of(k, where, "600") for k in ("fire", "cork_stop")), strict=False)
    } == {225}


def test_a_launcher_waits_for_its_channel():
    play(firing(toy("switch", 3000, GROUND), channel="red"), "400; expect wind_up == 0")


@pytest.mark.parametrize("held", ["", "right"])
def test_a_sideways_spring_throws_a_robot_back_the_way_it_came(held):
    where = level(
        floor(), toy("spring", 1500, GROUND, direction=AIMS["left"]), start=(1400, GROUND)
    )
    play(where, f"60 right until spring; 14 {held}; expect x == 1026 +- 6; expect spring == 1")


def test_a_sideways_spring_lets_go_of_a_robot_that_it_has_thrown_against_a_wall():
    spring = toy("spring", 600, 700, direction=(1, 0))
    where = level(floor(), spring, box(670, 0, 800, GROUND), start=(610, 690))
    play(where, f"120; expect spring == 1; expect y == {GROUND}")


def test_a_diagonal_spring_throws_at_45_degrees_and_a_down_one_throws_down():
    aimed = level(floor(), toy("spring", 200, GROUND, direction=AIMS["up-right"]))
    play(aimed, "1; expect vx == 21.21; expect vy == -21.21; 90 until land; expect x > 900")
    hung = level(floor(), toy("spring", 200, 700, direction=AIMS["down"]))
    play(hung, "30 jump until spring; expect vy == 30")


def test_a_fan_that_blows_down_lowers_a_jump():
    where = level(floor(), toy("fan", 200, 500, direction=(0, 1), reach=9 * 5600))
    assert 100 < highest(where, "60 jump") < 140
    play(where, f"60; expect y == {GROUND}; expect land == 0")
