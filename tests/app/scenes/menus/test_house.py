import pytest

from game.app.scenes.house import HouseScene
from game.app.scenes.own_levels import OwnLevelsScene
from tests.app.scenes.menus import toy_house
from tests.app.scenes.menus.players import EVERYONE, Keyboard, pass_levels, routes


@pytest.mark.parametrize("passed", [0, 1, 7, 14, 15, 19])
def test_the_map_offers_the_levels_passed_and_one_more_and_opens_on_that_one(game, passed):
    pass_levels(game, passed)
    Keyboard(game).choose("map")
    keys = [entry.key for entry in game.app.campaign.levels]
    reachable = set(routes(game.scene.menu))
    assert reachable == {*keys[: passed + 1], "own", "back", "profiles", "options"}
    assert game.scene.menu.focus.name == keys[passed]


@pytest.mark.parametrize(("passed", "end"), [(7, "kitchen-3"), (20, "attic-1")])
def test_holding_right_follows_the_trail_and_then_stops(game, passed, end):
    pass_levels(game, passed)
    game.app.profile.last_level = "playroom-1"
    Keyboard(game).choose("map")
    for frames in (200, 1, 1):
        game.hold("right", frames=frames)
        assert game.scene.menu.focus.name == end


def test_another_profile_has_a_map_of_its_own(game):
    pass_levels(game, 7)
    Keyboard(game).choose("map", "profiles", "profile-2")
    assert game.scene.menu.focus.name == "playroom-1"
    assert "playroom-2" not in routes(game.scene.menu)


@pytest.mark.parametrize("device", EVERYONE)
def test_a_level_of_ones_own_is_played_from_the_tree_house(game, device):
    for number in range(10):
        path = game.app.campaign.own_folder / f"château {number}.tmx"
        path.write_text(toy_house.MAP.format(title="Très long " * 40), encoding="utf-8")
    player = device(game)
    player.choose("map", "own", "right")
    game.picture()
    player.choose("own/château 9.tmx")
    player.finish_level()
    player.choose("map")
    assert isinstance(game.scene, HouseScene)
    player.confirm()
    assert game.scene.menu.focus.name == "own/château 9.tmx"
    assert game.scene.menu.focus.progress.finished


def test_a_broken_level_of_ones_own_leaves_the_list_open(game):
    (game.app.campaign.own_folder / "broken.tmx").write_text("<map", encoding="utf-8")
    Keyboard(game).choose("map", "own", "own/broken.tmx")
    assert isinstance(game.scene, OwnLevelsScene)
