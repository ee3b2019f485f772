import pytest

from game.lab.explain import PressMemory, explain
from game.sim.buttons import JUMP, RIGHT
from game.sim.events import AIDS
from game.sim.world import Event, Player
from tests.lab.runs import STANDARD, early_jump, late_jump, play, said, take_at

PLAIN = "On the ground: this jump needed no help"


@pytest.mark.parametrize(
    ("ticks", "words"),
    [
        (1, "1 tick late, saved by coyote time"),
        (3, "3 ticks late, saved by coyote time"),
        (8, "8 ticks late, saved by coyote time"),
        (9, "1 tick too late for coyote time"),
        (12, "4 ticks too late for coyote time"),
    ],
)
def test_a_late_press_is_explained_once_and_to_the_tick(ticks, words):
    assert said(play(late_jump(ticks), (40, JUMP))) == [words]


@pytest.mark.parametrize(
    ("ticks", "words"),
    [
        (0, PLAIN),
        (1, "1 tick early, saved by the buffer"),
        (8, "8 ticks early, saved by the buffer"),
        (9, "1 tick too early for the buffer"),
        (10, "2 ticks too early for the buffer"),
    ],
)
def test_an_early_press_is_explained_on_the_landing_tick(ticks, words):
    run = early_jump(ticks)
    assert said(run) == [PLAIN, words]
    assert run.now.note.words == words


def test_a_miss_says_when_its_aid_is_off():
    assert said(late_jump(2, coyote_ticks=0)) == ["2 ticks too late, and coyote time is off"]
    assert said(early_jump(2, buffer_ticks=0))[-1] == "2 ticks too early, and the buffer is off"


def test_a_second_press_just_after_a_jump_is_not_blamed_on_either_window():
    run = play(take_at("Ledge", cut_speed=6000), (2, JUMP), (8, 0), (50, JUMP))
    assert said(run) == [PLAIN, "Pressed in mid-air, with nothing to jump from"]


def test_a_press_that_falls_between_the_two_windows_is_measured_against_both():
    run = play(take_at("Landing"), (4, RIGHT), (30, RIGHT | JUMP), (40, RIGHT), (14, JUMP))
    assert said(run)[-2:] == [
        "1 tick too late for coyote time",
        "1 tick too late for the ledge, 3 too early for the landing",
    ]


def test_a_press_far_down_a_pit_is_explained_when_the_fall_ends():
    run = play(late_jump(30), (20, RIGHT))
    assert said(run) == ["Pressed in mid-air, with nothing to jump from"]


def test_a_press_on_the_way_back_from_harm_is_not_blamed_on_the_buffer():
    run = take_at("Ledge")
    while not run.now.player.away:
        run.play(RIGHT)
    play(run, (1, 0), (8, JUMP), (60, 0))
    assert run.now.player.grounded
    assert said(run) == []


@pytest.mark.parametrize("aid", AIDS)
def test_every_aid_has_its_own_sentence(aid):
    kinds = ("jump", aid) if aid in ("coyote", "buffer", "lend") else (aid,)
    events = [Event(kind, 0, 0, 0, amount=3) for kind in kinds]
    _, note = explain(PressMemory(), STANDARD, Player(0, 0), Player(0, 0), events)
    assert (note.about, note.tone) == (aid, "saved")
