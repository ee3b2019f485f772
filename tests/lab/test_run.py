from dataclasses import replace

from game.lab.run import REMEMBERED
from game.sim.buttons import JUMP, LEFT, RIGHT
from tests.lab.runs import late_jump, play, said, take_at


def rewind(run, ticks):
    return [run.back() for _ in range(ticks)]


def test_stepping_back_and_forward_again_comes_to_the_same_moments():
    run = play(late_jump(3), (40, RIGHT | JUMP))
    before = list(run.snapshots)
    rewind(run, 60)
    assert run.now == before[-61]
    for _ in range(60):
        run.forward(LEFT)
    assert list(run.snapshots) == before


def test_the_same_presses_can_be_stepped_through_with_another_feel():
    run = late_jump(5)
    rewind(run, 10)
    run.feel = replace(run.feel, coyote_ticks=3)
    for _ in range(10):
        run.forward(0)
    assert said(run) == ["2 ticks too late for coyote time"]


def test_playing_on_forgets_what_was_stepped_back_over():
    run = play(take_at("Ledge"), (10, RIGHT))
    rewind(run, 5)
    run.play(0)
    run.forward(LEFT)
    assert run.presses == [RIGHT] * 5 + [0, LEFT]


def test_only_the_last_minute_can_be_stepped_back_through():
    run = play(take_at("Ledge"), (REMEMBERED + 50, 0))
    assert rewind(run, REMEMBERED + 5).count(True) == REMEMBERED
    assert run.now.world.tick == len(run.presses) == 50
