import pytest

from game.bench.figures import Figure
from game.bench.timing import BlitTimer, in_turns, percentile, ratio


class Clock:
    now = 0

    def __call__(self):
        return self.now


def test_work_is_timed_turn_and_turn_about_so_that_a_slow_spell_cancels():
    clock, order = Clock(), []

    def work(cost):
        def do():
            order.append(cost)
            clock.now += cost * (5 if len(order) > 2 else 1)

        return do

    dear, cheap = in_turns(clock, 3, work(6), work(2))
    assert order == [6, 2] * 3
    assert (dear, cheap) == ([6, 30, 30], [2, 10, 10])
    assert ratio(dear, cheap) == 3


@pytest.mark.parametrize(("percent", "time"), [(0, 1), (50, 100), (99, 198), (100, 200)])
def test_a_percentile_is_the_least_time_that_so_many_are_within(percent, time):
    assert percentile(range(200, 0, -1), percent) == time


@pytest.mark.parametrize("readings", [(0, 7, 0, 3), (0, 3, 0, 7)])
def test_the_yardstick_is_the_faster_of_the_two_alignments(readings):
    blit_timer = BlitTimer(iter(readings).__next__)
    blit_timer.sample()
    assert blit_timer.seconds == 3


@pytest.mark.parametrize(
    ("value", "target", "met"),
    [
        (6, {"at_most": 6}, True),
        (6.1, {"at_most": 6}, False),
        (10, {"at_least": 10}, True),
        (9.9, {"at_least": 10}, False),
        (None, {"at_least": 10}, None),
        (3, {}, None),
    ],
)
def test_a_figure_meets_its_target_only_if_it_was_measured_and_is_within_it(value, target, met):
    assert Figure("key", "what", value, "unit", **target).met is met
