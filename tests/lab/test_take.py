from dataclasses import replace

from game.lab.take import REMEMBERED
from game.sim.buttons import JUMP, LEFT, RIGHT
from tests.lab.takes import late_jump, play, said, take_at


def rewind(take, ticks):
    return [take.back() for _ in range(ticks)]


def test_stepping_back_and_forward_again_comes_to_the_same_moments():
    take = play(late_jump(3), (40, RIGHT | JUMP))
    before = list(take.moments)
    rewind(take, 60)
    assert take.now == before[-61]
    for _ in range(60):
        take.forward(LEFT)
    assert list(take.moments) == before


def test_the_same_presses_can_be_stepped_through_with_another_feel():
    take = late_jump(5)
    rewind(take, 10)
    take.feel = replace(take.feel, coyote_ticks=3)
    for _ in range(10):
        take.forward(0)
    assert said(take) == ["2 ticks too late for coyote time"]


def test_playing_on_forgets_what_was_stepped_back_over():
    take = play(take_at("Ledge"), (10, RIGHT))
    rewind(take, 5)
    take.play(0)
    take.forward(LEFT)
    assert take.presses == [RIGHT] * 5 + [0, LEFT]


def test_only_the_last_minute_can_be_stepped_back_through():
    take = play(take_at("Ledge"), (REMEMBERED + 50, 0))
    assert rewind(take, REMEMBERED + 5).count(True) == REMEMBERED
    assert take.now.world.tick == len(take.presses) == 50
