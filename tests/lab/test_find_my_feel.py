from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.lab.find_my_feel import BUFFER_CAP, WILD, TimedJump, advise
from game.lab.stations import checkpoints
from tests.lab.runs import lab

SIX = st.lists(st.integers(-WILD, WILD), min_size=6, max_size=6)


def attempt(task, *errors, **changes):
    """An attempt with a one-tick press at each error, and the aids that acted in it."""
    made, aids = TimedJump(lab(), checkpoints(lab())[0], task), {}
    made.feel = replace(made.feel, **changes)
    while not made.over:
        events = made.tick(made.world.tick + 1 - made.mark in errors)
        aids |= {e.kind: e.amount for e in events if e.kind in ("coyote", "buffer")}
    return made, aids


@pytest.mark.parametrize(
    ("task", "error", "aids"),
    [
        ("ledge", -5, {}),
        ("ledge", 0, {}),
        ("ledge", 1, {"coyote": 1}),
        ("ledge", WILD, {"coyote": WILD}),
        ("landing", 4, {}),
        ("landing", 0, {}),
        ("landing", -1, {"buffer": 1}),
        ("landing", -WILD, {"buffer": WILD}),
    ],
)
def test_an_error_is_counted_as_the_simulation_counts_it(task, error, aids):
    made, acted = attempt(task, error)
    assert (made.error, acted) == (error, aids)


def test_a_wild_press_is_ignored_and_only_the_first_fair_one_counts():
    assert attempt("ledge", -WILD - 1)[0].error is None
    assert attempt("ledge", -WILD - 2, 3, 6)[0].error == 3


def test_a_steady_player_is_given_just_the_windows_needed():
    assert advise([4] * 6, [-3] * 6) == (4, 3, 12, False)


def test_an_unsteady_player_is_given_room_for_the_presses_still_to_come():
    assert advise([-6, 6] * 3, [0] * 6).coyote_ticks == 10


def test_the_buffer_stops_at_its_cap_and_the_advice_owns_up():
    assert advise([0] * 6, [-2, -2, -2, -2, -13, -20]) == (0, BUFFER_CAP, 10, True)


@given(SIX, SIX)
def test_the_advice_catches_every_press_that_the_cap_allows(at_ledge, at_landing):
    advice = advise(at_ledge, at_landing)
    assert 0 <= advice.buffer_ticks <= BUFFER_CAP
    assert 0 <= advice.coyote_ticks <= 60
    assert advice.caught == 12 - sum(error < -BUFFER_CAP for error in at_landing)
