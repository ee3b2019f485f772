import pytest

from game.app.destinations import ToHouse, ToLevel
from game.app.map_widgets import LevelButton, card_box
from game.app.menu_scene import STAGE
from game.app.saves.profile import Record
from game.app.scenes.house import HouseScene
from game.app.scenes.play import PlayScene
from game.app.scenes.title import TitleScene
from game.app.scenes.tree_house import TreeHouseScene
from game.app.tally import Tally
from game.app.thumbnails import counts
from game.view.ui.house_plan import BOXES
from tests.app.scenes.menus import toy_house
from tests.app.scenes.menus.players import EVERYONE, Keyboard, pass_levels, routes
from tests.card import colours

BUTTONS = {"back", "profiles", "options", "wardrobe", "toy-shelf", "story"}


def cards(game):
    return [each.name for each in game.scene.menu.widgets if isinstance(each, LevelButton)]


@pytest.mark.parametrize("passed", [0, 1, 7, 14, 15, 19])
def test_the_house_offers_the_rooms_reached_and_one_press_enters_the_next_level(game, passed):
    pass_levels(game, passed)
    Keyboard(game).choose("map")
    levels = game.app.campaign.levels
    rooms = {entry.room for entry in levels[: passed + 1]}
    assert set(routes(game.scene.menu)) == {levels[passed].key, *rooms, "own", *BUTTONS}
    game.press("space")
    assert game.scene.session.entry == levels[passed]


@pytest.mark.parametrize("device", EVERYONE)
def test_a_level_is_picked_inside_its_room_and_the_map_comes_back_there(game, device):
    pass_levels(game, 7)
    player = device(game)
    player.choose("map", "kitchen")
    assert cards(game) == ["kitchen-1", "kitchen-2", "kitchen-3"]
    player.choose("playroom", "playroom-4")
    player.finish_level()
    player.choose("map")
    assert game.scene.inside
    assert game.scene.menu.focus.name == "playroom-4"
    player.choose("back", "back")
    assert isinstance(game.scene, TitleScene)


def test_a_double_click_on_a_room_only_goes_into_it(game):
    Keyboard(game).choose("map")
    at = BOXES["playroom"].clip(card_box(0, 5)).move(0, -10).center
    game.click(at)
    game.click(at)
    assert game.scene.inside
    game.wait(30)
    game.click(at)
    assert game.scene.session.entry.key == "playroom-1"


def test_everything_in_each_of_six_rooms_can_be_reached_and_none_of_it_overlaps(long_game):
    game = long_game
    for entry in game.app.campaign.levels:
        game.app.profile.visit(entry.key).finished = True
    Keyboard(game).choose("map")
    for room in (None, *BOXES):
        if room:
            Keyboard(game).choose(room)
            assert len(cards(game)) == 8
        menu = game.scene.menu
        assert {*routes(menu), *cards(game)} == {each.name for each in menu.widgets}
        boxes = [each.box for each in menu.widgets]
        assert all(STAGE.contains(box) and len(box.collidelistall(boxes)) == 1 for box in boxes)


@pytest.mark.parametrize("among", range(1, 9))
def test_right_is_always_onward(among):
    places = [card_box(place, among).centerx for place in range(among)]
    assert places == sorted(set(places))


@pytest.mark.parametrize(("passed", "end"), [(7, "kitchen-3"), (20, "attic-5")])
def test_holding_right_follows_the_trail_from_room_to_room_and_then_stops(game, passed, end):
    pass_levels(game, passed)
    game.app.profile.last_level = "playroom-2"
    Keyboard(game).choose("map")
    game.press("left")
    assert game.scene.menu.focus.name == "playroom-1"
    for frames in (200, 1, 1):
        game.hold("right", frames=frames)
        assert game.scene.menu.focus.name == end


def test_a_room_grows_lighter_as_it_is_reached_and_then_won(game):
    game.app.settings.reduced_motion = True
    light = []
    for passed in (0, 9, 10):
        pass_levels(game, passed)
        game.app.go(ToHouse())
        game.wait(30)
        picture, scale = game.picture(), game.app.window.canvas.scale
        wall = [round(side * scale) for side in (*BOXES["kitchen"].topleft, 372, 60)]
        light.append(colours(picture.subsurface(wall)).mean())
    assert light[0] + 8 < light[1] < light[2] - 20


@pytest.mark.slow
@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("way", [(), ("playroom",), ("wardrobe", "trail"), ("toy-shelf",)])
def test_the_map_and_its_rewards_are_alive_unless_motion_is_reduced(game, calm, way):
    game.app.settings.reduced_motion = calm
    pass_levels(game, 7)
    Keyboard(game).choose("map", *way)
    game.press("right")
    game.wait(120)
    game.picture()
    while game.app.window.canvas.work():
        pass
    before = colours(game.picture())
    game.wait(25)
    assert (before == colours(game.picture())).all() == calm


def test_a_room_s_tally_adds_up_its_levels(game):
    profile, levels = game.app.profile, game.app.campaign.in_room("kitchen")
    for key, stars, gems, medal in ("kitchen-1", {0, 2}, 30, 3), ("kitchen-4", {1}, 5, 2):
        won = profile.visit(key)
        won.stars, won.gems, won.more_gems = stars, gems, 100
        won.records["gentle"] = Record(60, medal)
    profile.visit("playroom-1").stars = {0}
    gems = sum(counts(entry.key).gems for entry in levels)
    assert Tally.of(levels, profile) == ((3, 15), (35, gems), (2, 5), 2)


@pytest.mark.slow
def test_stars_open_a_challenge_and_nothing_waits_for_it(long_game):
    game, player = long_game, Keyboard(long_game)
    pass_levels(game, 6)
    player.choose("map", "playroom", "playroom-finale")
    off_the_way = {0, 1, 2} - player.finish_level().result.stars
    for number in range(1, 7):
        game.app.profile.visit(f"playroom-{number}").stars |= off_the_way
    player.choose("next")
    assert game.wait_for(PlayScene).session.entry.key == "kitchen-1"
    game.app.go(ToHouse())
    player.choose("playroom")
    assert "playroom-challenge" not in cards(game), "thirteen stars are one too few"
    game.picture()
    player.choose("playroom-1")
    player.finish_level()
    player.choose("map", "playroom-challenge")
    game.wait(player.finish_level().input_delay + 60)
    player.confirm()
    assert isinstance(game.scene, HouseScene)


@pytest.mark.parametrize(
    ("had", "played", "told"),
    [(12, False, False), (13, False, True), (13, True, False), (14, False, True)],
)
def test_the_results_tell_of_an_open_challenge_that_is_unplayed(long_game, had, played, told):
    player, profile = Keyboard(long_game), long_game.app.profile
    for star in range(had):
        profile.visit(f"playroom-{2 + star // 3}").stars.add(star % 3)
    if played:
        profile.visit("playroom-challenge").finished = True
    long_game.app.go(ToLevel(long_game.app.campaign.levels[0]))
    long_game.wait(30)
    results = player.finish_level()
    assert len(results.result.stars) == 1
    assert results.opens_challenge == results.menu["map"].news == told
    long_game.picture()


@pytest.mark.slow
def test_a_challenge_is_announced_once_and_its_badge_goes_when_it_is_tried(long_game):
    game, player = long_game, Keyboard(long_game)
    for star in range(14):
        game.app.profile.visit(f"playroom-{2 + star // 3}").stars.add(star % 3)
    player.confirm()
    assert player.finish_level().opens_challenge
    player.choose("again")
    assert not player.finish_level().opens_challenge
    player.choose("map")
    assert game.scene.menu["playroom-challenge"].news
    player.choose("playroom-challenge")
    player.pause()
    player.choose("map", "yes")
    assert not game.scene.menu["playroom-challenge"].news


def test_a_challenge_opens_nothing_and_once_played_stays_open(long_game):
    campaign, profile = long_game.app.campaign, long_game.app.profile
    profile.visit("playroom-challenge").finished = True
    opened = [entry.key for entry in campaign.levels if campaign.is_open(entry, profile)]
    assert opened == ["playroom-1", "playroom-challenge"]
    assert not campaign.is_won("playroom", profile)
    pass_levels(long_game, 42)
    assert campaign.resume(profile) is None
    assert campaign.after(campaign.levels[-2]) is None


def test_a_save_whose_last_level_is_shut_opens_on_one_that_is_not(game):
    game.app.profile.last_level = "attic-3"
    Keyboard(game).choose("map")
    assert game.scene.menu.focus.name == "playroom-1"


def test_another_profile_has_a_map_of_its_own(game):
    pass_levels(game, 7)
    Keyboard(game).choose("map", "kitchen", "profiles", "profile-2")
    assert game.scene.menu.focus.name == "playroom-1"
    assert "kitchen" not in routes(game.scene.menu)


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
    assert isinstance(game.scene, TreeHouseScene)
