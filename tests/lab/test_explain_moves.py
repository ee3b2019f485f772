"""What the lab says of ladders, warps, water and the attachments, at both edges of each window."""

import pytest

from game.sim.buttons import DOWN, GRAB, JUMP, LEFT, RIGHT, UP
from tests.lab.runs import play, said, take_at, until

LEAP = RIGHT | JUMP


def arrival(run, buttons, there):
    """For how many ticks the buttons must be held until `there(player)`. The run is left as is."""
    began = len(run.presses)
    ticks = len(until(run, buttons, there).presses) - began
    for _ in range(ticks):
        run.back()
    return ticks


def last_words(run, *holds):
    """What is said while these are held."""
    before = len(said(run))
    return said(play(run, *holds))[before:]


@pytest.mark.parametrize("station", ["Ladder", "Warp"])
@pytest.mark.parametrize(
    ("ticks", "words"),
    [
        (8, "Up 8 ticks early, saved by the up buffer"),
        (9, "Up 1 tick too early for the up buffer"),
    ],
)
def test_an_early_up(station, ticks, words):
    run = take_at(station)
    ran = arrival(run, RIGHT, lambda player: player.passed) - ticks
    assert last_words(run, (ran, RIGHT), (1, RIGHT | UP), (16, RIGHT)) == [words]


@pytest.mark.parametrize(
    ("ticks", "words"),
    [
        (6, "Up 6 ticks late, saved by up coyote time"),
        (7, "Up 1 tick too late for up coyote time"),
    ],
)
def test_a_late_up(ticks, words):
    run = until(take_at("Warp"), RIGHT, lambda player: player.passed and player.passed.window < 7)
    assert last_words(run, (ticks - 1, RIGHT), (1, RIGHT | UP), (40, 0)) == [words]


def test_an_up_far_from_anything_is_not_remarked_on():
    assert said(play(take_at("Warp"), (2, UP), (40, 0), (60, RIGHT))) == []


def on_the_ladder():
    return play(take_at("Rungs"), (26, RIGHT), (50, UP))


def test_a_ladder_is_footing():
    assert last_words(on_the_ladder(), (1, JUMP)) == ["On the ladder: this jump needed no help"]


@pytest.mark.parametrize(
    ("ticks", "words"),
    [(8, "8 ticks late, saved by coyote time"), (9, "1 tick too late for coyote time")],
)
def test_a_late_jump_from_a_ladder(ticks, words):
    run = until(on_the_ladder(), RIGHT, lambda player: player.mode != "climb")
    assert last_words(run, (ticks - 1, RIGHT), (1, LEAP)) == [words]


def on_the_bottom():
    return play(take_at("Pool"), (30, LEAP), (6, RIGHT), (30, LEAP), (30, RIGHT), (70, DOWN))


def test_a_stroke_is_no_miss():
    assert last_words(on_the_bottom(), (1, JUMP), (200, 0)) == ["Under water, jump is a stroke"]


def test_a_leap_says_whether_it_needed_the_reach():
    run = until(on_the_bottom(), 0, lambda player: player.coyote > 8)
    (words,) = last_words(run, (1, JUMP))
    assert words.endswith("units too deep, saved by the surface reach")
    assert last_words(run, (300, 0), (1, JUMP)) == ["At the surface: this jump needed no help"]


def leaping_at_the_wall():
    return play(take_at("Wall"), (84, RIGHT), (5, LEAP))


@pytest.mark.parametrize(
    ("ticks", "words"),
    [
        (0, "saved by the wall reach"),
        (8, "8 ticks early, saved by the buffer"),
        (9, "1 tick too early for the buffer"),
    ],
)
def test_an_early_wall_jump(ticks, words):
    run = leaping_at_the_wall()
    flown = arrival(run, RIGHT, lambda player: player.gear and player.gear.side > 0) - 1 - ticks
    (only,) = last_words(run, (flown, RIGHT), (12, LEAP))
    assert only.endswith(words)


@pytest.mark.parametrize(
    ("ticks", "words"),
    [(8, "8 ticks late, saved by coyote time"), (9, "1 tick too late for coyote time")],
)
def test_a_late_wall_jump(ticks, words):
    run = until(leaping_at_the_wall(), LEAP, lambda player: player.mode == "wall")
    until(run, LEFT, lambda player: player.gear.window <= 8)
    assert last_words(run, (ticks - 2, 0), (1, JUMP)) == [words]


def test_a_jump_from_a_slide_needs_no_help():
    run = until(leaping_at_the_wall(), RIGHT, lambda player: player.mode == "wall")
    assert last_words(run, (1, LEAP)) == ["On the wall: this jump needed no help"]


@pytest.mark.parametrize(
    ("ticks", "words"),
    [
        (4, "Let go for 4 ticks, saved by the glide hold"),
        (5, "Let go 1 tick too long for the glide hold"),
    ],
)
def test_a_slip_in_a_glide_is_explained_and_is_no_missed_jump(ticks, words):
    run = play(take_at("Glide"), (10, RIGHT), (30, JUMP))
    assert said(run)[-1] == "Jump held while falling: a glide"
    assert last_words(run, (ticks, 0), (90, JUMP)) == [words]


@pytest.mark.parametrize(
    ("ticks", "words"),
    [
        (4, "The direction came 4 ticks late, and still turned the dash"),
        (5, "1 tick too late for the dash turn"),
    ],
)
def test_a_late_turn(ticks, words):
    run = play(take_at("Turn"), (8, RIGHT), (ticks, GRAB), (4, LEFT))
    assert said(run) == ["Grab, with nothing to catch: a dash", words]


def test_a_pop_is_put_down_to_the_dash_and_not_to_the_pinch():
    run = play(take_at("Dash"), (40, RIGHT), (20, RIGHT | GRAB))
    assert said(run)[-1] == "38 units short, popped over by the dash pinch"
