"""Grabbing rings and parcels."""

import pytest

from game.feels import load_feel
from game.sim.party import begin
from game.sim.player.cable import target_for
from tests.sim.build import (
    GROUND,
    KINDS,
    box,
    floor,
    highest,
    level,
    path,
    play,
    playback,
    ticks_of,
    toy,
)

CHEST = GROUND - 84


def grabbed(where, script):
    run = playback(where, script)
    return [e.toy for _ in range(run.script.ticks) for e in run.advance() if e.kind == "grab"]


@pytest.mark.parametrize(("height", "grabs"), [(336, 1), (336.01, 0)])
def test_a_ring_is_grabbed_up_to_the_cables_range(height, grabs):
    ring = level(floor(), toy("ring", 200, CHEST - height))
    play(ring, f"1 grab; expect grab == {grabs}; 40; expect fling == {grabs}")
    shown = target_for(ring, load_feel("standard"), begin(ring), begin(ring).players[0])
    assert shown == (0 if grabs else None)


def test_the_fling_is_not_cut_short_and_gives_no_coyote_time():
    ring = level(floor(), toy("ring", 200, CHEST - 100))
    (fling,) = ticks_of("fling", ring, "1 grab; 20")
    assert highest(ring, "1 grab; 60") == 100 + 175.2
    play(ring, f"1 grab; {fling - 1}; 3 jump; expect jump == 0")


AHEAD = level(floor(), toy("ring", 900, 700))
(IN_RANGE,) = ticks_of("grab", AHEAD, "55 right; 9 right grab")


@pytest.mark.parametrize(("feel", "window"), [("standard", 12), ("literal", 0)])
def test_an_early_grab_fires_on_the_first_tick_that_it_can(feel, window):
    for early in range(window + 3):
        script = f"feel {feel}; {IN_RANGE - early - 1} right; 1 right grab; 30 right"
        assert ticks_of("grab", AHEAD, script) == ([IN_RANGE] if early <= window else [])
        assert bool(ticks_of("grab_buffer", AHEAD, script)) == (0 < early <= window)


def test_one_press_is_one_grab():
    play(AHEAD, "60 right; 200 grab; expect grab == 1")


@pytest.mark.parametrize(("feel", "arrives"), [("standard", 1), ("literal", 0)])
def test_the_cable_stretches_to_a_target_that_has_left_its_range(feel, arrives):
    fleeing = level(floor(), toy("ring", 200, CHEST - 330, track=path(0, -400, 6)))
    outcome = f"expect fling == {arrives}; expect stretch == {arrives}"
    play(fleeing, f"feel {feel}; 1 grab; expect grab == 1; 70; {outcome}")


def test_the_target_is_locked_at_the_press():
    rings = level(floor(), toy("ring", 200, 600), toy("ring", 600, 900, track=path(-390, 0, 13)))
    assert grabbed(rings, "1 grab; 30") == [0]
    assert play(rings, "1 grab; 22").world.players[0].x == 20000


def test_up_and_down_steer_the_choice():
    rings = [toy("ring", 200, 200), toy("ring", 330, 416), toy("ring", 200, 700)]
    air = level(*rings, start=(200, 500))
    assert [grabbed(air, f"1 grab {held}") for held in ("up", "", "down")] == [[0], [1], [2]]


def test_a_target_ahead_is_preferred_to_a_nearer_one_behind():
    rings = level(floor(), toy("ring", 900, 800), toy("ring", 1200, 800), start=(1000, GROUND))
    assert [grabbed(rings, f"1 {way}; 1 grab") for way in ("left", "right")] == [[0], [1]]


def test_a_second_press_takes_the_next_ring_rather_than_the_one_just_left():
    chain = level(floor(), toy("ring", 300, 700), toy("ring", 700, 600))
    (fling,) = ticks_of("fling", chain, "1 grab; 30")
    assert grabbed(chain, f"1 grab; {fling - 1} right; 1 right grab; 20 right") == [0, 1]


def test_there_is_no_grabbing_through_a_wall():
    play(
        level(floor(), box(300, 0, 301, GROUND), toy("ring", 400, 800)),
        "1 grab; expect grab == 0",
    )


def test_a_pull_that_a_wall_stops_lets_go():
    slot = level(
        floor(), box(300, 0, 320, 900), box(300, 930, 320, GROUND), toy("ring", 520, CHEST)
    )
    play(slot, "1 grab; 40; expect miss == 1; expect x == 264; 1 jump; expect jump == 1")


def test_a_parcel_grabbed_from_above_with_down_still_held_is_stood_on():
    parcel = toy("parcel", 300, 700, 412, 784)
    high = level(floor(), parcel, start=(200, 500), shelves=[box(0, 500, 260, 520)])
    script = "12 down; 1 down grab; 60 down"
    touchdown = ticks_of("land", high, script)[0]
    assert ticks_of("drop", high, script) == [12, touchdown + 12]
    play(
        high, f"12 down; 1 down grab; {touchdown - 13 + 11} down; expect y == 700; expect x == 356"
    )


def test_a_moving_parcel_grabbed_from_below_is_ridden():
    ride = level(floor(), toy("parcel", 200, 700, track=path(600, 0, 2)))
    play(ride, "1 grab; 99; expect x == 400; expect y == 658; expect grounded == true")


@pytest.mark.parametrize("kind", [name for name, kind in KINDS.items() if kind.solid])
def test_there_is_no_grabbing_through_a_solid_toy(kind):
    blocked = level(floor(), toy(kind, 172, 700, 228, 756), toy("ring", 200, 620))
    play(blocked, "8 grab; expect grab == 0")


def test_a_door_that_has_opened_is_grabbed_through():
    opened = level(
        floor(), toy("door", 100, 760, 300, 816), toy("ring", 200, 620), toy("key", 200, 950)
    )
    play(opened, "5; expect door == 1; 1 grab; expect grab == 1")
