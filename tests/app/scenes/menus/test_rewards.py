"""A reward is seen, however the buttons are mashed."""

import pytest

from game.app.reward_scene import LONGEST_WAIT, QUIET_TICKS
from game.app.scenes.play import PlayScene
from tests.app.scenes.menus.players import Keyboard


@pytest.fixture
def results(game):
    player = Keyboard(game)
    player.confirm()
    game.app.profile.seen_scenes.add("opening")
    return player.finish_level()


def mash(game, keys, gap, frames):
    for turn in range(frames // (gap + 2)):
        game.press(keys[turn % len(keys)])
        game.wait(gap)


@pytest.mark.parametrize(("keys", "gap"), [(["space"], 6), (["space", "return", "escape"], 30)])
def test_mashing_does_not_skip_the_results_but_a_press_after_a_rest_goes_on(
    game, results, keys, gap
):
    mash(game, keys, gap, 8 * 60)
    assert game.scene is results
    game.wait(QUIET_TICKS)
    game.press("space")
    assert isinstance(game.scene, PlayScene)


def test_no_press_counts_until_the_prizes_are_counted_out(game, results):
    game.wait(100 - results.age)
    game.press("space")
    assert game.scene is results
    assert not results.shows_menu


def test_one_who_never_stops_mashing_gets_to_the_next_level_in_the_end(game, results):
    mash(game, ["space"], 6, results.input_delay + LONGEST_WAIT + 20)
    assert isinstance(game.scene, PlayScene)


def test_one_players_mashing_does_not_shut_out_another(game, results):
    pad = game.plug()
    mash(game, ["space"], 6, results.input_delay + 20)
    game.push(pad, "a")
    assert isinstance(game.scene, PlayScene)
