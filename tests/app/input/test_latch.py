import random
from itertools import combinations, pairwise

from game.app.input.latch import ButtonLatch
from game.sim.buttons import BY_NAME, JUMP, LEFT, RIGHT


def taken(latch, ticks):
    return [latch.take() for _ in range(ticks)]


def test_a_tap_between_two_ticks_lasts_one_tick():
    latch = ButtonLatch()
    latch.press("space", JUMP)
    latch.release("space")
    assert taken(latch, 3) == [JUMP, 0, 0]


def test_letting_go_and_pressing_again_between_two_ticks_is_a_new_press():
    latch = ButtonLatch()
    latch.press("space", JUMP)
    latch.take()
    latch.release("space")
    latch.press("space", JUMP)
    assert taken(latch, 3) == [0, JUMP, JUMP]


def test_taps_at_any_moment_are_neither_lost_nor_doubled():
    chance, latch, seen = random.Random(2), ButtonLatch(), [0]
    for _ in range(500):
        latch.press("space", JUMP)
        seen += taken(latch, chance.choice([0, 0, 1, 3]))
        latch.release("space")
        seen += taken(latch, chance.choice([2, 3]))
    assert sum(now > before for before, now in pairwise(seen)) == 500


def test_a_storm_of_taps_does_not_leave_the_robot_hopping():
    latch = ButtonLatch()
    for _ in range(100):
        latch.press("space", JUMP)
        latch.release("space")
    assert taken(latch, 6) == [JUMP, 0, JUMP, 0, 0, 0]


def test_of_left_and_right_the_later_wins_until_it_is_let_go():
    latch = ButtonLatch()
    latch.press("d", RIGHT)
    latch.press("a", LEFT)
    assert latch.take() == LEFT
    latch.release("a")
    assert latch.take() == RIGHT


def test_a_button_with_two_keys_is_held_until_both_are_up():
    latch = ButtonLatch()
    latch.press("z", JUMP)
    latch.press("k", JUMP)
    latch.release("z")
    assert taken(latch, 2) == [JUMP, JUMP]
    latch.release("k")
    assert latch.take() == 0


def test_every_other_combination_comes_through_whole():
    for count in range(1, len(BY_NAME)):
        for names in combinations(BY_NAME, count):
            if not {"left", "right"} <= set(names):
                latch = ButtonLatch()
                for name in names:
                    latch.press(name, BY_NAME[name])
                assert latch.take() == sum(BY_NAME[name] for name in names)
