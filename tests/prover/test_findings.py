"""Levels with something wrong, and what is said of them."""

import pytest

from game.bench.courses import course
from game.bench.sketch import sketch
from game.feels import load_feel
from game.prover.prove import prove
from game.prover.report import Report
from tests.prover.drawings import TOYS, gap, wall
from tests.prover.proving import played, proved

PIT = """
    .
    .
    .
    .
      S               G
    ######     #########
    ######     #########
    ######     #########
    ######     #########
    ######{}#########
    ####################
    """

ONE_WAY = """
    .
       {key}
    .
    .
      S       {floor_key}
    ############         #
    ############         #
    ############         #
    ############
    ############
    ############
    ############   C     D   G
    ###########################
    """


def words(findings):
    return "\n".join([Report(findings).headline("it"), *Report(findings).details()])


@pytest.mark.slow
@pytest.mark.parametrize(("possible", "not_so"), [(gap(8), gap(9)), (wall(4), wall(5))])
def test_one_tile_divides_proved_from_not_found(possible, not_so):
    assert (proved(possible).verdict, proved(not_so).verdict) == ("proved", "not-found")


def test_a_failure_names_the_furthest_footing_and_how_short_the_jump_fell():
    findings = proved(gap(11))
    end = findings.dead_end
    assert 19 < end.footing[0] < 21
    assert 30.5 < end.aim[0] < 31.5
    assert 2 < end.short_by <= 3
    assert "not found" in words(findings)
    assert "impossible" not in words(findings)


@pytest.mark.slow
def test_a_door_whose_key_is_out_of_reach_is_blamed_on_the_key():
    level = ONE_WAY.format(key=" ", floor_key=" ").replace("     D   G", "     D  k G")
    assert proved(level).dead_end.locked == ("gold",)


@pytest.mark.slow
def test_a_tunnel_that_a_spiky_fills_is_not_passed():
    level = """
        ##################
        .
        .
          S     x..     G
        ##################
        """
    assert not proved(level).proved


def test_a_pit_too_deep_to_leave_is_a_trap_and_a_shallower_one_is_not():
    (trap,) = proved(PIT.format("     ")).traps
    assert 6 <= trap.left < trap.right <= 11
    assert trap.y == 10
    assert proved(PIT.format("#####")).flawless


@pytest.mark.slow
def test_tacks_in_a_pit_are_a_way_out_unless_harm_leads_back_into_it():
    pit = PIT.format("    ^")
    assert not proved(pit, "standard").traps
    assert proved(pit, "gentle").traps
    assert not proved(PIT.format("^^^^^"), "gentle").traps


@pytest.mark.slow
def test_a_checkpoint_with_no_way_on_fails_the_level():
    findings = proved(PIT.format("  C  "))
    assert findings.route
    assert findings.verdict == "not-found"
    assert "checkpoint 1 at (8.5, 10): no way on" in words(findings)


@pytest.mark.slow
def test_a_checkpoint_is_proved_with_a_key_only_if_the_key_cannot_be_missed():
    open_floor = ONE_WAY.format(key=" ", floor_key="k").replace("  S       k", "  S   k")
    assert proved(open_floor).checkpoints[0].keys == ()
    assert not proved(open_floor).proved

    findings = proved(open_floor.replace("    .\n        \n", "    ##########\n    ##########\n"))
    assert findings.flawless
    assert findings.checkpoints[0].keys == ("gold",)


@pytest.mark.slow
def test_a_drop_that_can_be_taken_without_the_key_is_a_trap_for_lack_of_it():
    level = ONE_WAY.format(key="k", floor_key=" ").replace("    .\n", "    .\n    .\n", 3)
    findings = proved(level)
    assert findings.route
    assert not findings.proved
    assert [trap.lacking for trap in findings.traps] == [("gold",)]


def test_stars_and_gems_are_fetched_or_listed():
    level = """
        .     *      o
        .
        .
        .
        .
        .        *      o
        .
        .
        .
        .
        .
        . S  o              G
        ######################
        """
    findings = proved(level)
    assert [bool(star.route) for star in findings.stars] == [False, True]
    assert findings.untouched_gems == ((13.5, 0.5),)
    assert findings.proved
    assert not findings.flawless


@pytest.mark.slow
def test_a_star_that_cannot_be_survived_is_said_to_be_so():
    level = "\n".join(["."] * 4 + [" G  S", "######"] + ["."] * 6 + [".       *", ".", "."])
    (star,) = proved(level).stars
    assert star.route
    assert star.hurts


@pytest.mark.slow
def test_the_same_level_gives_the_same_outcome():
    first, second = (prove(sketch(TOYS["rings"]), load_feel("sharp")) for _ in range(2))
    assert first == second


@pytest.mark.slow
def test_the_benchmark_course_is_flawless_and_its_cost_grows_about_as_its_length():
    one, four = (prove(course(laps), load_feel("standard")) for laps in (1, 4))
    assert one.findings.flawless
    assert four.findings.flawless
    assert one.steps < 900_000
    assert four.steps < 6 * one.steps

    first, *later = four.findings.checkpoints
    relay = next(each.number for each in later if each.passed > first.passed + 600)
    assert (first.relay, later[-1].relay) == (relay, None)
    run = played(course(4), "standard", four.plays["checkpoint-1"])
    assert run.world.checkpoint == run.level.indices("checkpoint")[relay - 1]


@pytest.mark.slow
def test_a_blocked_course_is_given_up_at_its_wall():
    outcome = prove(course(blocked=True), load_feel("standard"))
    assert 188 < outcome.findings.dead_end.footing[0] < 190
    assert outcome.steps < 1_500_000
