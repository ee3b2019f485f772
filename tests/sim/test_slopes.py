"""Slopes, ice, and solids that move."""

from itertools import pairwise

import pytest

from game.sim.slope import Slope
from game.sim.units import UNIT
from tests.sim.build import (
    GROUND,
    KINDS,
    box,
    fine,
    floor,
    highest,
    history,
    level,
    path,
    play,
    ramp,
    ticks_of,
    toy,
)  # fmt: skip


def hill(rise, run=448):
    """Up from x = 600, over a crest, and down again."""
    top = GROUND - rise
    return ramp(600, 600 + run, GROUND, top), ramp(600 + run, 600 + 2 * run, top, GROUND)


def tiled_hill():
    """The hill of 45 degrees as it is painted: a triangle on a column of squares, for each tile."""
    for n in range(8):
        low, high = GROUND - 56 * n, GROUND - 56 * (n + 1)
        for left, tops in ((600 + 56 * n, (low, high)), (1440 - 56 * n, (high, low))):
            yield ramp(left, left + 56, *tops, bottom=low)
            yield box(left, low, left + 56, 1200)


def shaped(kind, slope, **more):
    return KINDS[kind](slope.bounds, shape=(slope,), **more)


HILLS = {"shallow": hill(100), "half": hill(224), "45 degrees": hill(448), "tiles": [*tiled_hill()]}


@pytest.mark.parametrize("feel", ["standard", "literal"])
@pytest.mark.parametrize("name", HILLS)
def test_a_run_over_a_hill_keeps_its_speed_and_its_feet(name, feel):
    seen = history(level(floor(), *HILLS[name]), f"feel {feel}; 220 right")
    players = [me for me, _ in seen]
    assert all(me.grounded for me in players)
    assert {b.x - a.x for a, b in pairwise(players[5:])} == {760}
    assert min(me.y for me in players) == min(part.top for part in HILLS[name])
    assert players[-1].y == GROUND * UNIT
    assert not any(kinds for _, kinds in seen)


def test_a_robot_stands_still_on_a_slope_and_jumps_its_usual_jump():
    hillside = level(floor(), *hill(448), start=(764, 800))
    play(hillside, "90; expect x == 764; expect y == 800; expect grounded == true")
    assert highest(hillside, "60 jump") == 200 + 249.12
    play(hillside, "60 jump; expect x == 764; expect y == 800")


def test_a_jump_works_on_every_tick_of_a_run_downhill():
    crest = level(floor(), *hill(448), start=(1048, GROUND - 448))
    for tick in range(1, 80, 7):
        assert ticks_of("jump", crest, f"feel literal; {tick} right; 1 right jump") == [tick + 1]


@pytest.mark.parametrize("feel", ["standard", "gentle"])
def test_a_steep_slope_is_a_wall_that_jumping_never_climbs(feel):
    cliff = level(floor(), ramp(600, 1100, GROUND, GROUND - 600), box(1100, 400, 2000, 1200))
    mashing = f"feel {feel};" + "20 right jump; 2 right;" * 15
    assert highest(cliff, mashing) < 280
    play(cliff, f"{mashing} 60 right; expect y == {GROUND}; 30 left; expect x < 400")


def test_nobody_is_wedged_between_steep_slopes():
    notch = level(ramp(0, 200, 700, 1100), ramp(200, 400, 1100, 700), start=(150, 600))
    play(notch, "60; expect grounded == true; expect x == 200 +- 1; 10 jump; expect jump == 1")


def test_a_sloping_ceiling_stops_a_run_and_lets_the_robot_back_out():
    eaves = level(floor(), Slope(*fine(400, 1000, 0, 0, 700, GROUND)))
    play(eaves, "120 right; expect x == 628 +- 2; 30 left; expect x < 450")


def test_a_sloped_shelf_is_walked_up_jumped_through_and_dropped_through():
    plank = [ramp(400, 800, GROUND, 800)]
    play(level(floor(), shelves=plank), "60 right; expect y < 900; expect grounded == true")
    under = level(floor(), shelves=plank, start=(700, GROUND))
    play(under, f"60 jump; expect y == 832; 50 down; expect y == {GROUND}; expect drop == 1")


RINK = level(toy("ice", 0, GROUND, 4000, 1200))


def test_on_ice_a_robot_speeds_up_slowly_and_takes_about_a_second_to_stop():
    play(RINK, "10 right; expect vx == 2.4; 22 right; expect vx == 7.6; 50; expect vx > 0")
    play(RINK, "40 right; 62; expect vx == 0")
    assert highest(RINK, "60 jump") == 249.12


def test_an_icy_slope_is_slid_down_and_can_still_be_climbed():
    slide = level(floor(), shaped("ice", ramp(600, 1048, GROUND, 552)), start=(864, 700))
    play(slide, f"150; expect y == {GROUND}; expect x < 600; expect land == 0")
    play(slide, "100 right until y < 560")


def mover(*place, to, speed=4):
    return toy("moving_solid", *place, track=path(*to, speed))


@pytest.mark.parametrize("to", [(480, 0), (0, -480), (0, 240), (288, -384)])
def test_a_moving_solid_carries_its_rider(to):
    lift = mover(100, 800, 300, 900, to=to)
    for tick, (me, kinds) in enumerate(history(level(lift, start=(200, 800)), "240"), 1):
        place = lift.box_at(tick)
        assert (me.x, me.y, me.on, kinds) == (place.centre[0], place.top, 0, [])


@pytest.mark.parametrize("kind", ["moving_solid", "moving_shelf"])
@pytest.mark.parametrize("to", [(480, 0), (0, -480), (288, -384)])
def test_a_moving_slope_carries_its_rider(kind, to):
    lift = shaped(kind, ramp(100, 400, 900, 750, bottom=900), track=path(*to, 4))
    for tick, (me, _) in enumerate(history(level(lift, start=(264, 800)), "240"), 1):
        dx, dy = lift.track.at(tick)
        assert (me.x, me.y, me.on) == (26400 + dx, 80000 + dy, 0)


def test_a_moving_solid_pushes_a_robot_along_and_harms_it_only_against_a_wall():
    piston = mover(0, 700, 100, GROUND, to=(480, 0))
    play(level(floor(), piston), "120; expect x == 616; expect hurt == 0")
    play(
        level(floor(), piston, box(600, 0, 700, GROUND)),
        "106; expect hurt == 0; 2; expect hurt == 1",
    )


@pytest.mark.parametrize(("feel", "spare"), [("standard", 36), ("gentle", 48), ("literal", 0)])
def test_a_crusher_pushes_aside_whoever_is_nearly_out_from_under_it(feel, spare):
    crusher = mover(400, 400, 800, 520, to=(0, 480))
    for under, hurt in ((spare + 4, 0), (spare + 5, 1)):
        where = level(floor(), crusher, start=(364 + under, GROUND))
        play(
            where, f"feel {feel}; 90; expect hurt == {hurt}; expect squeeze == {spare and 1 - hurt}"
        )


def test_a_robot_that_cannot_be_hurt_is_never_crushed():
    where = level(floor(), mover(400, 400, 800, 520, to=(0, 480)), start=(590, GROUND))
    play(where, "set harmless true; 120; expect hurt == 0; expect x == 364")


def test_the_ground_under_a_crusher_is_not_safe_footing():
    where = level(floor(), mover(400, 400, 800, 520, to=(0, 480)))
    play(where, "feel gentle; 50 right; 80; expect respawn == 1; expect x < 365")


def test_lighter_gravity_at_the_apex_lengthens_only_a_held_jump():
    flat, light = level(floor()), "set apex_gravity_scale 0.5"
    assert (
        ticks_of("land", flat, f"{light}; 80 jump")[0] >= ticks_of("land", flat, "80 jump")[0] + 8
    )
    assert ticks_of("land", flat, f"{light}; 5 jump; 80") == ticks_of("land", flat, "5 jump; 80")
