import pytest

from tests.app.monkey import Monkey


@pytest.mark.parametrize("ticks", [1500, pytest.param(30_000, marks=pytest.mark.slow)])
def test_a_monkey_breaks_nothing_is_never_stuck_and_leaves_true_recordings(driver, ticks):
    monkey = Monkey(driver, seed=ticks)
    monkey.play(ticks)
    monkey.find_the_way_out()
    assert monkey.checked > 0
    assert {"PlayScene", "PauseScene"} <= monkey.seen.keys()
