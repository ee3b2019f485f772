"""A family comes back with a save from the first release, to a house that has grown."""

import pytest

from game.app.destinations import ToLevel, ToTitle
from game.app.scenes.ending import EndingScene
from game.app.scenes.house import HouseScene
from game.app.scenes.play import PlayScene
from tests.app.saves.released import write_released
from tests.app.scenes.menus.players import Keyboard, pass_levels
from tests.app.scenes.menus.test_story import sit_through
from tests.app.scenes.menus.test_whole_game import play_through
from tests.app.scenes.menus.toy_house import FOUR_ROOMS


@pytest.fixture
def come_back(game, six_rooms, monkeypatch):
    def launch(passed):
        monkeypatch.setattr("game.app.app.shipped_levels", lambda: six_rooms)
        write_released(game.home / "profile-1.json", passed)
        game.relaunch()
        game.app.go(ToTitle())
        return Keyboard(game)

    return launch


def playing(game):
    return game.wait_for(PlayScene).session.entry.key


def test_the_map_waits_at_the_first_new_level_and_marks_the_others(game, come_back):
    come_back(9).choose("map", "kitchen")
    menu = game.scene.menu
    assert [w.name for w in menu.widgets if w.name.startswith("kit") and w.news] == ["kitchen-6"]
    assert menu.focus.name == "kitchen-6"
    game.app.go(ToTitle())
    Keyboard(game).choose("map")
    assert game.scene.menu.focus.name == "playroom-6"


@pytest.mark.slow
def test_a_room_s_story_is_told_in_order_and_next_passes_over_the_old_levels(game, come_back):
    player = come_back(20)
    player.confirm()
    for level, story in (
        ("playroom-6", ["opening", "playroom-trouble"]),
        ("playroom-finale", ["playroom-help"]),
        ("kitchen-6", ["kitchen-trouble"]),
    ):
        assert playing(game) == level
        player.finish_level()
        player.choose("next", skipping=False)
        assert sit_through(game) == story


@pytest.mark.slow
def test_the_map_and_skipping_pass_over_them_too(game, come_back):
    player = come_back(20)
    player.confirm()
    player.finish_level()
    player.choose("map")
    assert game.scene.menu.focus.name == "playroom-finale"
    player.confirm()
    player.pause()
    player.choose("help", "skip", "yes")
    assert playing(game) == "kitchen-6"


@pytest.mark.slow
def test_an_old_level_played_by_choice_leads_to_the_one_after_it(game, come_back):
    player = come_back(20)
    player.choose("map", "kitchen", "kitchen-1")
    player.finish_level()
    player.choose("next")
    assert playing(game) == "kitchen-2"


@pytest.mark.slow
@pytest.mark.parametrize("passed", [10, 20])
def test_the_rest_of_the_game_is_played_to_the_new_ending(game, come_back, passed):
    come_back(passed)
    way = game.app.campaign.main_way()
    play_through(game, [entry.path for entry in way if entry.key not in FOUR_ROOMS[:passed]])


@pytest.mark.parametrize(
    ("level", "scene"), [("cellar-2", HouseScene), ("attic-finale", EndingScene)]
)
def test_only_the_last_level_leads_to_the_ending(long_game, level, scene):
    game, player = long_game, Keyboard(long_game)
    pass_levels(game, 42)
    del game.app.profile.levels[level]
    game.app.go(ToLevel(game.app.campaign.resume(game.app.profile)))
    game.wait(30)
    player.finish_level()
    player.choose("next")
    assert isinstance(game.scene, scene)
