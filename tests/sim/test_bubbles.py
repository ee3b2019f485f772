"""Who is sent after whom, and where a bubble sets them down."""

import pytest

from game.sim.together.leader import PUT_DOWN_TICKS
from tests.sim.build import GROUND, box, floor, level, play, toy

TWO = "feel standard standard"
MIDDLE = (2000, GROUND)
FLAT = level(floor(), toy("goal", 3900, GROUND), start=MIDDLE)
PIT = level(floor(0, 600), floor(1300), toy("goal", 3900, GROUND))


def seated(script, seat):
    """The script with its two columns swapped, for the second seat."""
    lines = [line.strip().partition(" ") for line in script.split(";")]
    turn = 1 if seat == 1 else -1
    return ";".join(f"{n} {'|'.join(held.split('|')[::turn])}" for n, _, held in lines)


def leads(where, script, seat, then=""):
    checks = f"expect player {seat} bubble == 0; expect player {3 - seat} pop >= 1"
    return play(where, f"{TWO}; {seated(script, seat)}; {checks}; {then}")


@pytest.mark.parametrize("seat", [1, 2])
@pytest.mark.parametrize("way", ["left", "right"])
@pytest.mark.parametrize("partner", ["", "jump"])
def test_whoever_is_getting_somewhere_leads_even_away_from_the_goal(seat, way, partner):
    leads(FLAT, f"220 {way} | {partner}", seat)


@pytest.mark.parametrize("seat", [1, 2])
def test_running_back_over_known_ground_is_not_leading_even_toward_the_goal(seat):
    doubling_back = level(floor(), toy("goal", 3990, 200), start=(3900, GROUND))
    leads(doubling_back, "250 left | left; 170 left | right", seat)


def test_one_who_waits_is_not_taken_to_one_who_runs_back():
    script = "200 right | right; 300 | left; expect bubble == 0; 60 left | left"
    play(FLAT, f"{TWO}; {script}; expect player 1 bubble == 0; expect player 2 bubble == 1")


def test_a_pad_that_is_put_down_is_brought_even_back_over_known_ground():
    script = f"200 right | right; {PUT_DOWN_TICKS}; 220 | left"
    play(FLAT, f"{TWO}; {script}; expect player 1 pop == 1; expect player 2 bubble == 0")


def test_the_finder_of_a_key_leads_the_way_back():
    keyed = level(
        floor(), toy("key", 1600, GROUND - 60), toy("goal", 3900, 200), start=(3400, GROUND)
    )
    leads(keyed, "215 left | left; 22 left |; 270 right |", 1, "expect key == 1")


def test_one_who_was_brought_along_does_not_drag_their_helper_while_both_can_be_seen():
    long = level(floor(), toy("goal", 3990, 200))
    script = "215 right |; expect player 2 pop == 1; 110 left | right; 20 right | right"
    play(long, f"{TWO}; {script}; expect player 1 bubble == 0; expect player 2 x > 2700")


def test_a_safe_player_is_not_sent_after_one_who_falls_toward_the_goal():
    cliff = level(box(0, 300, 600, 1200), floor(3000), toy("goal", 3900, GROUND), start=(500, 300))
    fall = "100 | right until player 2 pop; expect player 1 bubble == 0; expect player 2 y == 300"
    play(cliff, f"{TWO}; {fall}; expect x == 500")


def test_a_safe_player_waits_for_a_leader_to_land():
    ledge = box(0, 100, 1600, 156)
    cliff = level(ledge, floor(top=1190), toy("goal", 3900, 1190), start=(450, 100))
    drop = "400 | right until player 1 bubble; expect player 2 y > 850"
    play(cliff, f"{TWO}; {drop}; 40; expect y == 1190")


def test_a_bubble_whose_partner_is_hurt_is_set_down_without_going_back():
    tacks = level(floor(), toy("spikes", 1750, GROUND), toy("goal", 3900, GROUND))
    script = "300 | right until player 1 bubble; 20 | right until hurt; 12 until player 1 pop"
    play(tacks, f"{TWO}; {script}; expect x > 1500; expect player 1 respawn == 0")


def test_a_jump_does_not_open_a_bubble_over_a_pit():
    over = "50 right |; join standard; 24 right jump | ; 10 right jump | | jump; expect pop == 0"
    play(PIT, f"{TWO}; {over}")


def test_a_jump_opens_a_bubble_over_ground():
    script = "1 jump; join standard; 25 jump |; 1 jump | jump; expect pop == 1"
    play(FLAT, f"{script}; expect player 2 grounded == false")


@pytest.mark.parametrize("danger", ["spikes", "conveyor"])
def test_a_bubble_does_not_open_beside_a_hazard_or_on_a_belt(danger):
    risk = {
        "spikes": toy("spikes", 800, GROUND - 30, 860, GROUND),
        "conveyor": toy("conveyor", 600, GROUND, 1400, GROUND + 56, speed=10),
    }[danger]
    place = level(floor(0, 600), floor(600, top=GROUND + 56 * (danger == "conveyor")), risk)
    there = "200 right until x > 710; 30; join standard; 60; expect pop == 0; expect hurt == 0"
    play(place, there)


def test_a_bubble_that_cannot_open_settles_for_its_partners_last_safe_ground():
    belt = level(floor(0, 600), toy("conveyor", 600, GROUND, 1400, GROUND + 56, speed=10))
    there = "80 right | right; 100 | restart until bubble; 150 until player 2 pop"
    play(belt, f"{TWO}; {there}; expect player 2 x < 600; expect player 2 grounded == true")


def test_a_hurt_player_is_not_taken_back_to_a_pad_that_is_put_down():
    tacks = level(floor(), toy("spikes", 1400, GROUND), toy("goal", 3900, GROUND))
    script = f"{PUT_DOWN_TICKS}; 200 right | until hurt; 26"
    play(tacks, f"feel gentle gentle; {script}; expect respawn == 1; expect x > 1100")
