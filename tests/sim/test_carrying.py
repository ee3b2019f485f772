"""One robot on another's shoulders. The second player carries, unless a test says otherwise."""

from dataclasses import replace

import pytest

from game.sim.buttons import UP
from game.sim.party import begin
from game.sim.step import step
from game.sim.units import BODY_HEIGHT, UNIT, body_box
from game.sim.world import HOIST, RIDE
from tests.sim import chaos
from tests.sim.build import GROUND, box, floor, highest, level, play, ticks_of, toy

FLAT = level(floor())
TWO = "feel standard standard"
ABOARD = f"{TWO}; 30 | up; expect player 1 board == 1"
SEAT = GROUND - 168


def test_standing_idle_beside_offered_shoulders_boards_in_half_a_second():
    assert ticks_of("board", FLAT, f"{TWO}; 60 | up") == [30]
    play(FLAT, f"{ABOARD}; expect y == {SEAT}; expect riding == true; expect player 2 board == 0")


@pytest.mark.parametrize(("apart", "boards"), [(72 + 55, 1), (72 + 57, 0)])
def test_beside_is_within_a_tile(apart, boards):
    run = play(FLAT, f"{TWO}; 1")
    rider, carrier = run.world.players
    world = run.world._replace(players=(rider._replace(x=rider.x + apart * UNIT), carrier))
    for _ in range(40):
        world, _ = step(FLAT, run.feels, world, [0, UP])
    assert (world.players[0].mode == RIDE) == boards


@pytest.mark.parametrize(
    "script",
    [
        "200",
        "100 jump |; 1 grab |; 60",
        "200 up | up",
        "200 down | up",
        "20 | up; 1; 20 | up",
        "set carrying false | true; 60 | up; 1 grab | up; 100 jump | up",
        "set carrying true | false; 60 | up; 1 grab | up; 100 jump | up",
    ],
)
def test_nobody_boards_by_accident(script):
    play(FLAT, f"{TWO}; {script}; expect board == 0")


def test_landing_on_offered_shoulders_boards():
    play(FLAT, f"{TWO}; 60 jump | up until board; expect y == {SEAT}; expect land == 0")


def test_a_rider_stays_aboard_when_up_is_let_go_and_cannot_steer():
    run = play(FLAT, f"{ABOARD}; 40 left | right jump; 60 left down | right")
    rider, carrier = run.world.players
    assert (rider.x, rider.y) == (carrier.x, carrier.y - BODY_HEIGHT)


def test_a_carrier_moves_as_it_would_alone():
    moves = "40 {0}right jump; 30 {0}left; 12 {0}jump"
    alone = play(FLAT, moves.format("")).world.players[0]
    assert play(FLAT, f"{ABOARD}; {moves.format('| ')}").world.players[1][:4] == alone[:4]


def test_a_rider_leaves_with_a_full_jump_from_that_height():
    assert highest(FLAT, f"{ABOARD}; 60 jump |") == pytest.approx(168 + highest(FLAT, "60 jump"))
    play(FLAT, f"{ABOARD}; 90 jump |; expect y == {GROUND}; expect board == 1; expect jump == 1")


def test_a_rider_gathers_what_its_carrier_cannot_reach_and_is_not_hurt():
    high = level(floor(), toy("gem", 600, SEAT - 150), toy("saw", 900, SEAT - 150))
    carried = "150 | right; expect player 1 gem == 1; expect hurt == 0; expect x > 1200"
    play(high, f"{ABOARD}; {carried}")


def test_a_rider_ducks_under_a_low_ceiling_and_stays_aboard():
    tunnel = level(floor(), box(500, 0, 900, GROUND - 200))
    ducked = f"70 | right; expect y >= {GROUND - 32}; 70 | right; expect y == {SEAT}"
    play(tunnel, f"{ABOARD}; {ducked}; expect riding == true")


def test_when_a_carrier_is_hurt_both_are_set_down_where_it_last_stood_safely():
    tacks = level(floor(), toy("spikes", 600, GROUND))
    back = "90 | right until hurt; 30; expect player 1 hurt == 0; expect riding == false"
    there = "expect grounded == true; expect player 2 x == 480 +- 20; expect x == 480 +- 20"
    play(tacks, f"{ABOARD}; {back}; {there}")


def test_a_carrier_who_holds_down_sets_its_rider_down():
    play(FLAT, f"{ABOARD}; 2 | down; expect riding == true; 60 | down; expect y == {GROUND}")


def test_a_rider_drops_when_its_carrier_leaves():
    play(FLAT, f"{ABOARD}; leave 2; 40; expect y == {GROUND}; expect riding == false")


def test_a_grab_pulls_a_robot_to_offered_shoulders_in_range():
    apart = f"{TWO}; 40 | right; 20"
    play(FLAT, f"{apart}; 1 grab | up; 25; expect player 1 board == 1; expect x > 500")
    play(FLAT, f"{apart}; 1 grab |; 25; expect board == 0; expect x == 200")
    play(FLAT, f"{apart}; 90 | right; 1 grab | up; 60; expect board == 0; expect x == 200")


def test_a_grab_does_not_reach_shoulders_through_a_wall():
    walled = level(floor(), box(300, GROUND - 200, 340, GROUND))
    over = "45 | right jump; 30; expect player 2 x > 380; expect player 2 y == 1000"
    play(walled, f"{TWO}; {over}; 1 grab | up; 40; expect grab == 0; expect x == 200")


def test_a_grab_goes_to_a_ring_then_to_shoulders_then_to_a_dash():
    grab = f"{TWO}; 20 | right; 20; 1 grab | up; 20"
    ringed = level(floor(), toy("ring", 400, 700), kit="winder")
    play(ringed, f"{grab}; expect latch == 1; expect board == 0")
    play(level(floor(), kit="winder"), f"{grab}; expect board == 1; expect dash == 0")


def test_four_make_a_tower():
    run = play(FLAT, "feel gentle gentle sharp standard; 30 | | | up; 40 | | | right")
    assert len({player.x for player in run.world.players}) == 1
    assert sorted(GROUND - player.y // UNIT for player in run.world.players) == [0, 168, 336, 504]


@pytest.mark.parametrize("seeds", [[2], pytest.param(range(3, 40), marks=pytest.mark.slow)])
def test_under_random_play_riders_are_on_their_carriers_and_never_in_a_wall(seeds):
    rides = 0
    for seed in seeds:
        jumble, players = chaos.random_level(seed), 2 + seed % 3
        feels = [replace(chaos.FEELS[(seed + n) % 4], carrying=1) for n in range(players)]
        world = begin(jumble, players)
        presses = [chaos.random_buttons(seed * 4 + n, 400) for n in range(players)]
        for buttons in zip(*presses, strict=True):
            world, _ = step(jumble, feels, world, buttons)
            carriers = [each.carrier for each in world.players if each.mode == RIDE]
            assert len(set(carriers)) == len(carriers) < players
            rides += len(carriers)
            for each in world.players:
                assert (each.carrier is not None) == (each.mode in (RIDE, HOIST)), seed
                assert each.away or not jumble.walls_in(body_box(each.x, each.y), world), seed
                if each.mode == RIDE:
                    below = world.players[each.carrier]
                    assert not below.away, seed
                    assert each.x == below.x, seed
                    assert 0 <= below.y - each.y <= BODY_HEIGHT, seed
    assert rides
