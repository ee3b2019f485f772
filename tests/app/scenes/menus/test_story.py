"""When the story is told, how it is skipped, and how it is seen again."""

from pathlib import Path

import pytest

from game.app import storyline
from game.app.campaign import Campaign
from game.app.destinations import ToGallery, ToHouse
from game.app.reward_scene import LONGEST_WAIT, QUIET_TICKS
from game.app.scenes.ending import EndingScene
from game.app.scenes.gallery import GalleryScene
from game.app.scenes.house import HouseScene
from game.app.scenes.play import PlayScene
from game.app.scenes.story import SKIP, StoryScene
from game.view.robots.outfit import Outfit
from game.view.story.art import art
from game.view.story.scripts.roof import ROOF
from tests.app.scenes.menus.players import EVERYONE, Keyboard, Pad, pass_levels


def finish(game, passed=0, way="next", device=Keyboard):
    """Finish the level after that many, and leave its results."""
    pass_levels(game, passed)
    player = device(game)
    player.confirm()
    player.finish_level()
    player.choose(way, skipping=False)
    return player


def sit_through(game):
    shown = []
    while isinstance(game.scene, StoryScene):
        shown.append(game.scene.script.name)
        game.wait(60)
    return list(dict.fromkeys(shown))


def test_one_press_still_starts_the_game_and_the_opening_follows_the_first_level(game):
    game.press("space")
    assert isinstance(game.scene, PlayScene)
    player = Keyboard(game)
    player.finish_level()
    player.choose("next", skipping=False)
    assert sit_through(game) == ["opening"]
    assert game.scene.session.entry.key == "playroom-2"
    game.relaunch()
    assert game.app.profile.seen_scenes == {"opening"}


def test_leaving_by_the_map_does_not_miss_it_and_it_is_told_only_once(game):
    player = finish(game, way="map")
    assert sit_through(game) == ["opening"]
    assert isinstance(game.scene, HouseScene)
    player.choose("playroom-1")
    player.finish_level()
    player.choose("next", skipping=False)
    assert isinstance(game.scene, PlayScene)


def test_a_level_that_is_given_up_tells_nothing(game):
    pass_levels(game, 1)
    player = Keyboard(game)
    player.confirm()
    player.pause()
    player.choose("map", "yes", skipping=False)
    assert isinstance(game.scene, HouseScene)


def test_an_older_save_sees_the_opening_and_its_own_room_and_finds_the_rest_waiting(game):
    finish(game, passed=9, way="map")
    assert sit_through(game) == ["opening", "kitchen-trouble", "kitchen-help"]
    game.app.go(ToGallery())
    cards = game.scene.menu.widgets
    waiting = ["playroom-trouble", "playroom-help"]
    assert [card.name for card in cards if getattr(card, "new", False)] == waiting
    assert game.scene.menu.focus.name == waiting[0]
    assert not game.scene.menu["greenhouse-trouble"].enabled


@pytest.mark.slow
def test_the_last_level_pays_it_all_off(game):
    game.app.profile.seen_scenes.add("opening")
    game.app.profile.seen_ending = True  # as a save that finished the game before it had a story
    finish(game, passed=19)
    assert sit_through(game) == ["attic-trouble", "attic-help", "roof", "home"]
    assert isinstance(game.scene, EndingScene)


@pytest.mark.parametrize("device", [Keyboard, Pad])
def test_two_presses_that_are_meant_skip_it(game, device):
    player = finish(game, device=device)
    for still_there in (True, False):
        game.wait(QUIET_TICKS)
        player.confirm()
        assert isinstance(game.scene, StoryScene) == still_there
    assert game.scene.session.entry.key == "playroom-2"


def test_pause_skips_it_at_once(game):
    player = finish(game, device=Pad)
    game.wait(QUIET_TICKS)
    player.pause()
    assert isinstance(game.scene, PlayScene)


def test_a_mouse_skips_it_only_by_the_button(game):
    finish(game)
    game.wait(QUIET_TICKS)
    for _ in range(3):
        game.click((800, 400))
    assert game.scene.shows_menu
    game.click(SKIP.center)
    assert isinstance(game.scene, PlayScene)


@pytest.mark.parametrize("rest", [0, 70])
def test_a_masher_sees_it_through_even_one_who_stops_for_breath(game, rest):
    player = finish(game, device=Pad)
    scene = game.scene
    while scene.age < 2 * LONGEST_WAIT:
        for button in "abab":
            game.push(player.pad, button)
            game.wait(9)
        game.wait(rest)
        assert game.scene is scene


@pytest.mark.parametrize("device", EVERYONE)
def test_the_gallery_shows_a_scene_again_and_comes_back(game, device):
    pass_levels(game, 2)
    game.app.go(ToHouse())
    player = device(game)
    player.choose("story", "kitchen-help", skipping=False)
    assert isinstance(game.scene, GalleryScene), "that one has not been earned"
    player.choose("playroom-trouble", skipping=False)
    assert sit_through(game) == ["playroom-trouble"]
    assert not game.scene.menu["playroom-trouble"].new
    assert game.scene.menu["opening"].new
    player.choose("back")
    assert isinstance(game.scene, HouseScene)


def test_a_scene_gives_back_the_memory_of_its_pictures(game):
    finish(game)
    game.picture()
    face = art("night-light/calm")
    assert face.rasters
    game.wait(QUIET_TICKS)
    game.press("escape")
    assert not face.rasters


def test_the_gallery_can_show_all_that_is_earned(game):
    pass_levels(game, 2)
    game.app.go(ToGallery())
    Keyboard(game).choose("all", skipping=False)
    assert sit_through(game) == ["opening", "playroom-trouble"]


@pytest.mark.slow
def test_the_whole_story_plays_through_with_every_sound_that_it_asks_for(game):
    pass_levels(game, 20)
    game.app.go(ToGallery())
    Keyboard(game).choose("all", skipping=False)
    story = storyline.chapters(game.app.campaign)
    assert sit_through(game) == [script.name for script, _ in story]


def test_it_stars_whoever_is_playing_in_what_they_wear(game):
    game.app.profile.outfits[1] = Outfit(hat="cowboy")
    game.press("space", "2")
    player = Keyboard(game)
    game.hold("right", "d", frames=80)
    player.finish_level()
    player.choose("next", skipping=False)
    figures = game.scene.performance.timeline.figures
    robots = {name: each.outfit for name, each in figures.items() if name.startswith("robot")}
    assert robots == {"robot0": Outfit(), "robot1": Outfit(hat="cowboy")}


def test_a_friend_is_helped_after_the_finale_but_the_cuckoo_before_the_chase(long_game):
    story = {
        each.script.name: each.level.key for each in storyline.chapters(long_game.app.campaign)
    }
    assert (story["bathroom-trouble"], story["bathroom-help"]) == ("bathroom-2", "bathroom-finale")
    assert (story["attic-help"], story["roof"]) == ("attic-5", "attic-finale")


def test_the_story_follows_the_rooms_and_levels_that_there_are(game):
    names = ["playroom-1", "playroom-2", "playroom-finale", "playroom-challenge", "cellar-1"]
    campaign = Campaign([Path(f"{name}.tmx") for name in names], Path())
    story = {script.name: level.key for script, level in storyline.chapters(campaign)}
    assert story == {
        "opening": "playroom-1",
        "playroom-trouble": "playroom-2",
        "playroom-help": "playroom-finale",
        "cellar-help": "cellar-1",
        "roof": "cellar-1",
        "home": "cellar-1",
    }
    cast = storyline.cast(ROOF, game.app.ui, campaign).figures.keys()
    assert cast & {"teddy", "mouse", "duck", "mole"} == {"teddy", "mole"}
