"""Stomps, harm, pickups and coming back, to the unit."""

import pytest

from tests.sim.build import GROUND, floor, highest, history, level, path, play, ticks_of, toy

WALKER = toy("walker", 1000, GROUND)
"""Its art spans 952 to 1048 and 928 to 1000; its circle is 26 about (1000, 964)."""
ONTO = level(floor(), WALKER, start=(1000, 700))
(STOMP,) = ticks_of("stomp", ONTO, "40")


@pytest.mark.parametrize(("feel", "margin"), [("standard", 16), ("gentle", 32)])
def test_the_stomp_box_is_wider_than_the_art(feel, margin):
    for beyond, stomps in ((-0.01, 1), (0, 0)):
        drop = level(floor(), WALKER, start=(1048 + margin + 36 + beyond, 700))
        aid = f"expect stomp_first == {stomps}"
        play(drop, f"feel {feel}; 40; expect stomp == {stomps}; expect hurt == 0; {aid}")


def test_a_square_stomp_needs_no_aid():
    play(ONTO, "40; expect stomp == 1; expect stomp_first == 0")
    play(ONTO, "feel literal; 40; expect stomp == 1; expect hurt == 0")


@pytest.mark.parametrize(("feet", "stomps"), [(963.99, 1), (964, 0)])
def test_feet_above_the_middle_stomp_even_inside_the_harm_circle(feet, stomps):
    inside = level(floor(), WALKER, start=(1000, feet))
    play(inside, f"1; expect stomp == {stomps}; expect hurt == {1 - stomps}")
    play(inside, "feel literal; 1; expect stomp == 0; expect hurt == 1")


def test_only_a_falling_player_stomps():
    ledge = level(floor(0, 950, top=950), WALKER, start=(910, 950))
    play(ledge, "5; expect stomp == 0; 10 jump; expect stomp == 0")


def test_the_enemy_that_cannot_be_stomped_hurts():
    prickly = level(floor(), toy("spiky", 1000, GROUND), start=(1000, 700))
    play(prickly, "30; expect stomp == 0; expect hurt == 1")


def test_two_enemies_side_by_side_are_stomped_together():
    pair = level(floor(), WALKER, toy("walker", 1060, GROUND), start=(1030, 700))
    play(pair, "90; expect stomp == 2; expect hurt == 0")


def speed_after(script):
    return min(player.vy for player, _ in history(ONTO, script)) / -100


def test_a_stomp_bounces_low_without_jump_and_fully_with_it_held():
    assert speed_after("50") == 13
    assert speed_after("50 jump") == 20.5


def test_a_tap_just_before_a_stomp_gives_the_full_bounce():
    assert speed_after(f"{STOMP - 9}; 1 jump; 30") == 20.5
    assert speed_after(f"{STOMP - 10}; 1 jump; 30") == 13
    play(ONTO, f"{STOMP - 3}; 1 jump; 4; expect vy == -18.74; 90; expect jump == 0")


def test_a_tap_just_after_a_stomp_gives_the_full_bounce():
    play(ONTO, f"{STOMP + 7}; 1 jump; expect vy == -20.5; 1; expect vy == -19.62")
    assert speed_after(f"{STOMP + 8}; 1 jump; 5") == 13


@pytest.mark.parametrize(("feel", "reach"), [("standard", 26), ("gentle", 18.2), ("literal", 48)])
def test_harm_begins_at_the_circle_and_not_the_art(feel, reach):
    for gap, hurts in ((0, 0), (-0.01, 1)):
        beside = level(floor(), WALKER, start=(1000 + reach + 36 + gap, GROUND))
        play(beside, f"feel {feel}; 2; expect hurt == {hurts}")


@pytest.mark.parametrize(("off", "hurts"), [(28.3, 0), (28.2, 1)])
def test_a_hazards_corner_is_round(off, hurts):
    saw = toy("saw", 236 + off, GROUND - 168 - off)
    play(level(floor(), saw), f"2; expect hurt == {hurts}")


def test_passing_through_the_art_unhurt_is_reported_once():
    low_saw = level(floor(), toy("saw", 500, GROUND - 168 - 40))
    play(low_saw, "90 right; expect hurt == 0; expect graze == 1")


def test_tacks_of_any_size_are_cut_into_cells_that_hurt():
    bed = toy("spikes", 400, 944, 700, 1000).pieces()
    assert len(bed) == 5
    play(level(floor(), *bed), "30 right; expect hurt == 1")


@pytest.mark.parametrize("feel", ["standard", "literal"])
def test_tacks_under_the_floor_never_hurt(feel):
    covered = level(floor(), *toy("spikes", 0, GROUND, 900, GROUND + 56).pieces())
    play(covered, f"feel {feel}; 60 right jump; expect hurt == 0")


@pytest.mark.parametrize(("kind", "half"), [("star", 36), ("key", 32)])
@pytest.mark.parametrize(("feel", "margin"), [("standard", 12), ("gentle", 24), ("literal", 0)])
def test_a_pickup_is_larger_than_its_art(kind, half, feel, margin):
    for gap, taken in ((0, 0), (-0.01, 1)):
        prize = level(floor(), toy(kind, 236 + half + margin + gap, 950))
        aided = taken * bool(margin)
        play(prize, f"feel {feel}; 9; expect {kind} == {taken}; expect pickup == {aided}")


@pytest.mark.parametrize(("away", "chases"), [(72, 0), (71.99, 1)])
def test_a_gem_chases_a_player_who_comes_close(away, chases):
    near = level(floor(), toy("gem", 236 + away, 950))
    play(near, f"1; expect magnet == {chases}; expect gem == 0; 40 left; expect gem == {chases}")


PIT = level(floor(0, 1000), floor(1400), toy("checkpoint", 500, GROUND))


@pytest.mark.parametrize("feel", ["standard", "gentle"])
def test_control_is_back_within_30_ticks_of_harm(feel):
    seen = history(PIT, f"feel {feel}; 175 right")
    hurt = next(tick for tick, (_, kinds) in enumerate(seen) if "hurt" in kinds)
    assert seen[hurt + 5][0].vx == 0
    assert seen[hurt + 30][0].vx > 0


def test_harm_returns_to_the_checkpoint_or_on_gentle_the_last_safe_footing():
    play(PIT, "145 right; 40; expect respawn == 1; expect x == 500; expect checkpoint == 1")
    play(PIT, "feel gentle; 145 right; 300; expect hurt == 1; expect x > 968; expect x <= 976")


def test_a_jump_over_a_checkpoint_still_sets_it():
    play(PIT, "17 right; 48 right jump; expect checkpoint == 1")


def test_a_patrolled_floor_is_never_a_safe_footing():
    patrol = level(floor(), toy("spiky", 1400, GROUND, track=path(-800, 0, 2)))
    play(patrol, "feel gentle; 135 right; expect hurt == 1; 40; expect x < 516")


def test_standing_still_after_a_respawn_is_safe_wherever_the_start_is():
    careless = level(floor(), toy("spiky", 500, GROUND, track=path(-400, 0, 4)))
    play(careless, "900; expect hurt == 1; 400 down; expect hurt > 1")


def test_a_respawn_in_mid_air_has_no_coyote_time():
    saw = level(floor(0, 300), toy("saw", 440, 950), start=(200, 900))
    (back,) = ticks_of("respawn", saw, "30 right; 30")
    play(saw, f"30 right; {back - 30}; 1 jump; expect jump == 0")


def test_no_harm_ignores_hazards_but_still_rescues_from_a_pit():
    risky = level(floor(0, 1000), toy("saw", 500, 950))
    play(risky, "set harmless true; 100 right; expect hurt == 0; 80 right; expect respawn == 1")


def test_a_stomped_walker_is_back_only_after_a_respawn():
    island = level(floor(800, 1200), WALKER, start=(1000, 700))
    assert play(island, "600").world.is_gone(0)
    assert not play(island, "90; 60 right; 30; expect respawn == 1").world.is_gone(0)


def test_a_stomped_flyer_comes_back_when_the_way_is_clear():
    moth = level(floor(), toy("flyer", 1000, 900, returns=180), start=(1000, 700))
    (stomp,) = ticks_of("stomp", moth, "30")
    assert ticks_of("return", moth, "30; 200 right") == [stomp + 180]
    play(moth, "400; expect return == 0; expect hurt == 0; 40 right; expect return == 1")


def test_the_goal_counts_once_and_nothing_hurts_afterwards():
    end = level(floor(0, 560), toy("goal", 680, 1100), toy("saw", 680, 1150))
    play(end, "400 right; expect goal == 1; expect hurt == 0")
    assert highest(level(floor(), toy("goal", 200, GROUND)), "1; 30 jump") == 0
