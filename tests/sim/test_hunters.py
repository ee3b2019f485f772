"""The enemies that notice a robot. Each warns, and each has its own answer."""

import pytest

from game.sim.toys.hunter import Hunter
from tests.sim.build import (
    GROUND,
    KINDS,
    box,
    feet_of,
    floor,
    level,
    play,
    ramp,
    ticks_of,
    toy,
    worlds,
)  # fmt: skip

WATER = toy("water", 0, 500, 2000, GROUND)
MEETINGS = {
    "charger": level(toy("charger", 900, GROUND), floor()),
    "snail": level(toy("snail", 900, GROUND), floor()),
    "spider": level(toy("spider", 900, 600), floor()),
    "fish": level(toy("fish", 900, 700), floor(), WATER, start=(400, 612)),
}


def phases(where, script):
    seen = [where.toys[0].roam(world, 0).phase for world in worlds(where, script)]
    return [phase for n, phase in enumerate(seen) if not n or phase != seen[n - 1]]


def test_every_enemy_that_notices_is_met_here():
    assert MEETINGS.keys() == {name for name, kind in KINDS.items() if issubclass(kind, Hunter)}


@pytest.mark.parametrize("name", MEETINGS)
def test_each_sleeps_until_it_notices_and_then_keeps_still_for_over_half_a_second(name):
    where, script = MEETINGS[name], "200 right until notice; 80"
    assert play(where, "100; expect notice == 0").world.states == {}
    noticed = ticks_of("notice", where, script)[0]
    moved = next(
        w.tick for w in worlds(where, script) if where.toys[0].box_in(w, 0) != where.toys[0].box
    )
    assert 36 <= moved - noticed <= 37


@pytest.mark.parametrize("name", MEETINGS)
def test_none_notices_through_a_wall(name):
    met = MEETINGS[name]
    walled = level(
        *met.toys, floor(), box(760, 0, 780, GROUND), start=[each / 100 for each in met.start]
    )
    play(walled, "200 right; expect notice == 0")


@pytest.mark.parametrize(
    ("name", "script"),
    [("charger", "200"), ("snail", "250"), ("spider", "60 right"), ("fish", "100")],
)
def test_each_hurts_whoever_ignores_it_and_is_back_asleep_for_the_retry(name, script):
    where = MEETINGS[name]
    run = play(where, f"200 right until notice; {script} until hurt; 30")
    assert (feet_of(run), run.world.states) == (feet_of(play(where, "1")), {})


def test_a_charger_is_dodged_dazed_by_a_wall_and_only_then_beaten():
    where = level(toy("charger", 900, GROUND), floor(), box(0, 0, 250, GROUND), start=(400, GROUND))
    dodge = "60 right until notice; 55; 50 jump; expect hurt == 0; expect crash == 1"
    assert phases(where, f"{dodge}; 20")[-3:] == ["warn", "charge", "dazed"]
    play(where, f"{dodge}; 40 left; expect hurt == 0")
    assert play(where, f"{dodge}; 1; 40 left jump until x < 330; 60 until stomp").world.is_gone(0)
    above = level(toy("charger", 200, GROUND), floor(), start=(200, 700))
    assert not play(above, "60 until stomp; 20; expect hurt == 0").world.is_gone(0)


def test_a_charger_stops_at_a_ledge_and_trots_home():
    where = level(toy("charger", 900, GROUND), floor(600, 2000), floor(0, 480), start=(400, GROUND))
    script = "60 right until notice; 60 left; 250"
    assert phases(where, script) == ["asleep", "warn", "charge", "trot", "asleep"]
    assert play(where, f"{script}; expect lost == 0").world.states == {}


def test_a_charger_runs_over_slopes_and_breaks_bricks():
    bump = ramp(600, 660, GROUND, 970), ramp(660, 720, 970, GROUND)
    where = level(
        toy("charger", 900, GROUND),
        floor(),
        *bump,
        toy("brick", 244, 888, 300, GROUND),
        start=(400, GROUND),
    )
    play(where, "60 right until notice; 55; 70 jump; expect break == 2; expect crash == 0")


def shelled(*more):
    return level(toy("snail", 230, GROUND), floor(), *more, start=(200, 700))


def test_a_stomped_snail_is_a_shell_and_a_second_contact_kicks_it():
    run = play(shelled(), "60 until stomp; 60 until kick; 30; expect hurt == 0")
    assert feet_of(run) == (530, GROUND)
    aside = "60 until stomp; 20 left; 40"
    play(shelled(), f"{aside}; expect kick == 0; 40 right; expect kick == 1; expect hurt == 0")
    assert phases(shelled(), f"{aside}; 300")[-4:] == ["shell", "peek", "asleep", "warn"]


def test_a_shell_breaks_bricks_knocks_out_enemies_and_presses_a_switch():
    things = (
        toy("brick", 500, 944, 556, GROUND),
        toy("walker", 700, GROUND),
        toy("switch", 900, GROUND),
    )
    play(shelled(*things), "200 until switch; expect break == 1; expect knock == 1")


def test_a_shell_makes_a_hole_that_a_robot_fits_but_slides_under_a_roof_of_bricks():
    play(shelled(toy("brick", 500, 720, 556, GROUND)), "200 until break; 20; expect break == 3")
    play(shelled(toy("brick", 500, 720, 556, 888)), "200 until kick; 60; expect break == 0")


def test_a_shell_comes_back_off_a_wall_and_is_harmless_for_half_a_second():
    near, far = (shelled(box(x, 0, x + 50, GROUND)) for x in (420, 800))
    play(near, "200 until rebound; 30; expect hurt == 0")
    play(far, "200 until rebound; 70; expect hurt == 1")


def test_a_shell_that_is_lost_comes_back_as_a_snail():
    where = level(toy("snail", 230, GROUND), floor(0, 500), start=(200, 700))
    play(where, "200 until lost; 60; expect return == 0")
    ledge = "200 until lost; 24 left; 60 until return"
    assert feet_of(play(where, ledge)) == (230, GROUND)


def test_a_spider_cannot_be_stomped_and_is_passed_by_waiting():
    play(level(toy("spider", 200, 600), floor(), start=(200, 300)), "40; expect hurt == 1")
    where = MEETINGS["spider"]
    play(where, "200 right until notice; 140; 80 right; expect hurt == 0; expect x > 1000")
    assert phases(where, "200 right until notice; 60 left; 200") == [
        "asleep",
        "warn",
        "drop",
        "hang",
        "climb",
        "asleep",
    ]
    assert feet_of(play(where, "200 right until notice; 70")) == (900, GROUND)


def test_a_fish_is_escaped_by_changing_depth_and_never_leaves_the_water():
    where = MEETINGS["fish"]
    play(where, "200 right until notice; 100 down; expect dart == 1; expect hurt == 0")
    for world in worlds(where, "200 right until notice;" + "20 jump; 20;" * 8):
        assert where.toys[0].box_in(world, 0).centre[1] >= WATER.box.top
    dry = level(toy("fish", 300, 700), floor(), WATER, box(0, 490, 2000, 500), start=(200, 490))
    play(dry, "60; expect notice == 0")


def test_an_enemy_left_far_behind_costs_nothing():
    where = level(toy("snail", 500, GROUND), floor(), start=(700, GROUND))
    world = play(where, "60; 400 right; expect notice == 1").world
    assert (world.awake, world.states, world.strays) == ((), {}, {})
