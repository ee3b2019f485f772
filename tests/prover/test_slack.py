from dataclasses import replace

import pytest

from game.bench.sketch import sketch
from game.feels import load_feel
from game.prover.presses import window
from game.prover.prove import prove
from game.replay import Run
from game.sim.buttons import JUMP, RIGHT
from tests.prover.drawings import TOYS, gap, wall
from tests.prover.proving import proved

TABLE = {
    "gentle": (44, 37, 30, 22, 15, 6, 0),
    "standard": (36, 29, 22, 14, 7, 0, 0),
    "sharp": (32, 25, 18, 10, 2, 0, 0),
    "literal": (27, 20, 13, 5, 0, 0, 0),
}


@pytest.mark.slow
@pytest.mark.parametrize("feel", TABLE)
def test_slack_on_plain_gaps_is_within_two_ticks_of_the_table(feel):
    for tiles, slack in enumerate(TABLE[feel], 4):
        route = proved(gap(tiles), feel).route
        assert (route is not None) == bool(slack)
        assert not route or abs(route.slack - slack) <= 2


def test_the_slack_is_the_count_of_presses_that_work_and_the_proof_presses_among_them():
    level, feel = sketch(gap(7)), load_feel("standard")

    def crosses(press):
        run = Run(level, [feel])
        for tick in range(1, 300):
            run.step([RIGHT | JUMP * (tick >= press)])
        return run.count("goal")

    working = [press for press in range(115, 155) if crosses(press)]
    tightest = prove(level, feel).findings.route.tightest
    assert abs(tightest.slack - len(working)) <= 1
    assert working[3] <= tightest.tick <= working[-4]


def test_the_tightest_press_is_placed_at_the_widest_gap():
    level = "\n".join(
        ["."] * 6 + [" S" + " " * 44 + "G", "######    ########       ########     ##########"]
    )
    press = proved(level).route.tightest
    assert (press.button, round(press.at[0] / 3)) == ("jump", 6)
    assert abs(press.slack - TABLE["standard"][3]) <= 2


def test_on_a_stepping_stone_presses_just_before_landing_count():
    level = "\n".join(["."] * 6 + [" S" + " " * 19 + "G", "##########    #    #####"])
    feel = load_feel("standard")
    with_buffer, without = (
        prove(sketch(level), each).findings.route.slack
        for each in (feel, replace(feel, buffer_ticks=0))
    )
    assert with_buffer - without == feel.buffer_ticks


def test_a_longer_way_is_taken_if_it_is_more_forgiving():
    level = """
        .
        .
        .
        .
        .    ------------------
        .
        .
        . S                       G
        ##########        ##########
        """
    assert proved(level.replace("-", " ")).route.slack < 9
    assert proved(level).route.slack is None


@pytest.mark.parametrize("drawing", [gap(2), wall(4), TOYS["shelves up and down"]])
def test_running_over_a_crack_and_climbing_from_rest_are_not_timed(drawing):
    assert proved(drawing).route.slack is None


@pytest.mark.slow
def test_waiting_for_a_saw_is_timed_and_a_grab_in_mid_air_too():
    assert proved(TOYS["saws in a tunnel"]).route.tightest.button == "go"
    assert proved(TOYS["rings"]).route.tightest.button == "grab"


@pytest.mark.parametrize("known", range(7, 31))
def test_a_window_has_the_same_ends_from_wherever_in_it_the_search_begins(known):
    assert window(lambda tick: 7 <= tick <= 30, known, 0, 99) == (7, 30)
    assert window(lambda tick: True, known, 5, 33) == (5, 33)
