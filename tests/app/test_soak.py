import pytest

from game.app import flow
from tests.app.monkey import Monkey


@pytest.mark.parametrize("ticks", [1000, pytest.param(30_000, marks=pytest.mark.slow)])
def test_a_monkey_breaks_nothing_is_never_stuck_and_leaves_true_recordings(driver, ticks):
    monkey = Monkey(driver, seed=ticks)
    monkey.play(ticks)
    monkey.find_the_way_out()
    flow.to_title(driver.app)
    monkey.play(1)
    assert monkey.checked > 0
    assert {"PlayScene", "PauseScene"} <= monkey.seen.keys()
