import pytest

from game.app.destinations import ToPause
from game.app.input.bindings import Bindings
from game.app.scenes.pause import PauseScene
from tests.app.driver import Driver
from tests.card import opengl
from tests.soak.monkey import Monkey
from tests.soak.soak import Reading, assert_flat, soak


@pytest.fixture
def monkey(tmp_path):
    driver = Driver(tmp_path / "home")
    yield Monkey(driver, seed=1)
    driver.close()


@pytest.mark.slow
def test_every_deed_and_a_short_soak_break_nothing_and_leave_true_recordings(monkey):
    for action in monkey.deeds:
        monkey.do(action)
    (reading,) = soak(monkey, 1200, stages=1)
    assert reading.ticks >= 1200
    assert monkey.checked > 0
    assert monkey.parties[4] > 0
    assert {
        "PlayScene",
        "PauseScene",
        "RebindScene",
        "LabScene",
        "StoryScene",
        "PackScene",
    } <= monkey.seen.keys()


@pytest.mark.slow
def test_a_longer_soak_is_never_stuck_and_keeps_no_level_it_has_left(monkey):
    rebound = [
        monkey.driver.app.settings.bindings != Bindings() for _ in soak(monkey, 30_000, stages=6)
    ]
    assert any(rebound)
    assert monkey.checked > 20
    assert {"HouseScene", "TitleScene", "MakerPauseScene"} <= monkey.seen.keys()


@pytest.mark.slow
def test_the_card_is_soaked_too(tmp_path):
    with opengl():
        driver = Driver(tmp_path / "home")
        monkey = Monkey(driver, seed=2, draw_one_in=100)
        try:
            assert len(list(soak(monkey, 6000, stages=2))) == 2
            assert driver.app.window.on_card
        finally:
            driver.close()
    assert monkey.done["draw"] > 30


@pytest.mark.slow
def test_the_monkey_notices_a_screen_with_no_way_out(monkey, monkeypatch):
    monkeypatch.setattr(PauseScene, "back", lambda self: None)
    monkey.driver.app.go(ToPause(monkey.driver.scene.session))
    with pytest.raises(AssertionError, match="stuck on PauseScene"):
        monkey.find_the_way_out()


@pytest.mark.slow
def test_the_soak_notices_a_level_that_is_never_let_go(monkey):
    stages = soak(monkey, 2, stages=2)
    next(stages)
    hoard = []
    for _ in range(2):
        monkey.driver.app.router.open_level(*monkey.driver.app.campaign.own())
        hoard.append(monkey.driver.scene)
    with pytest.raises(AssertionError, match="outlived"):
        next(stages)


@pytest.mark.parametrize("growth", [(1, 0), (0, 1)])
def test_steady_growth_in_objects_or_in_pictures_is_not_flat(growth):
    blocks, megabytes = growth
    assert_flat([Reading(n, 100 + min(n, 3) * 30, 100 + min(n, 3) * 30) for n in range(10)])
    with pytest.raises(AssertionError):
        assert_flat([Reading(n, 100 + 5 * n * blocks, 100 + 5 * n * megabytes) for n in range(10)])
