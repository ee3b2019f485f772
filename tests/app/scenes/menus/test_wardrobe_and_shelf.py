"""The wardrobe and the toy shelf, through the real screens."""

import shutil
from pathlib import Path
from random import Random

import pytest

from game.app.destinations import ToHouse, ToTitle, ToWardrobe
from game.app.scenes.results import ResultsScene
from game.app.scenes.wardrobe import WardrobeScene
from game.app.thumbnails import counts
from game.app.toy_shelf import STARS_FOR, ToyShelf
from game.app.wardrobe import ITEMS, Item, Wardrobe
from game.paths import shipped_levels
from game.view.robots import puppet
from game.view.robots.outfit import PLAIN, Outfit
from tests.app.scenes.menus.players import EVERYONE, Keyboard, Pad, routes

SAMPLES = Path(__file__).parents[3] / "samples"


def give_gems(game, gems):
    game.app.profile.visit("playroom-1").gems = gems
    return Wardrobe(game.app.profile)


@pytest.mark.parametrize("device", EVERYONE)
def test_gems_buy_an_outfit_that_is_still_worn_next_time(game, device):
    wardrobe = give_gems(game, 60)
    device(game).choose(
        "map", "wardrobe", "hat/party", "paint", "paint/spots", "trail", "trail/bubbles", "back"
    )
    assert wardrobe.purse == 10
    game.relaunch()
    assert game.app.ui.outfit(0) == Outfit("party", "spots", "bubbles")
    assert game.app.ui.outfit(1) == PLAIN


def test_what_costs_too_much_can_be_tried_on_but_not_kept(game):
    wardrobe = give_gems(game, 599)
    Keyboard(game).choose("map", "wardrobe", "hat/crown")
    assert game.scene.tried_on.hat == "crown"
    assert (wardrobe.purse, wardrobe.outfit(0)) == (599, PLAIN)


def test_a_thing_is_bought_once_for_all_four_robots(game):
    wardrobe, player = give_gems(game, 25), Keyboard(game)
    player.choose("map", "wardrobe")
    for number in range(1, 5):
        player.choose(f"player-{number}", "hat/bow")
    player.choose("player-2", "hat/")
    assert [wardrobe.outfit(robot).hat for robot in range(4)] == ["bow", "", "bow", "bow"]
    assert wardrobe.purse == 5


def test_each_player_s_own_pad_dresses_their_own_robot(game):
    wardrobe, first, second = give_gems(game, 100), Pad(game), Pad(game)
    first.confirm()
    first.run_right(2)
    second.confirm()
    game.app.go(ToHouse())
    first.choose("wardrobe", "hat/party")
    second.choose("hat/bow")
    assert [wardrobe.outfit(robot).hat for robot in range(2)] == ["party", "bow"]


def test_an_outfit_is_worn_on_the_map_in_play_and_in_the_results_but_not_by_a_ghost(
    game, monkeypatch
):
    player, drawn, real = Keyboard(game), [], puppet.reward
    monkeypatch.setattr(puppet, "reward", lambda name: drawn.append(name) or real(name))

    def hats():
        drawn.clear()
        game.picture()
        return drawn.count("hat/party")

    give_gems(game, 10).wear(0, Item("hat", "party"))
    player.choose("map")
    assert hats() == 1
    player.confirm()
    player.finish_level()
    game.wait(20)
    assert hats() == 2, "on the podium, and in the level behind it"
    player.choose("again")
    game.wait(20)
    assert game.scene.session.stage._ghosts.actors("best")
    assert hats() == 1


def test_every_finish_adds_its_gems_and_the_results_lead_to_the_rewards(game):
    player = Keyboard(game)
    player.confirm()
    for visit in (1, 2, 3):
        player.finish_level()
        assert game.scene.menu["wardrobe"].count == ("gem", visit)
        assert game.scene.menu["toy-shelf"].news == (visit == 1)
        player.choose("toy-shelf", "back", "wardrobe", "back")
        assert isinstance(game.scene, ResultsScene)
        player.choose("again")
    assert game.app.profile.progress("playroom-1").gems == 1


def test_a_grown_up_can_swap_what_nobody_wears_for_its_whole_price(game):
    wardrobe = give_gems(game, 100)
    Keyboard(game).choose("map", "wardrobe", "hat/bobble", "hat/bow", "give-back")
    assert isinstance(game.scene, WardrobeScene)
    assert (wardrobe.purse, game.app.profile.bought) == (80, {"hat/bow"})


def test_a_masher_in_the_wardrobe_loses_nothing(game):
    wardrobe, luck, owned = give_gems(game, 700), Random(3), set()
    for _ in range(500):
        if not isinstance(game.scene, WardrobeScene):
            game.app.go(ToTitle())
            game.app.go(ToWardrobe())
        game.press(luck.choice(["left", "right", "right", "up", "down", "space"]))
        assert owned <= game.app.profile.bought
        owned = set(game.app.profile.bought)
    assert len(owned) > 3
    assert wardrobe.purse + sum(item.price for item in ITEMS if item.key in owned) == 700


@pytest.mark.parametrize("slot", ["hat", "paint", "trail"])
def test_every_picture_in_the_wardrobe_can_be_reached(game, slot):
    Keyboard(game).choose("map", "wardrobe", slot)
    assert {item.key for item in ITEMS if item.slot == slot} <= routes(game.scene.menu).keys()


def test_prices_reward_the_first_level_and_outlast_forty_eight():
    gems = [counts(file.stem).gems for file in shipped_levels()]
    for slot in ("hat", "paint", "trail"):
        assert min(item.price for item in ITEMS if item.slot == slot) <= gems[0] / 3
    assert 1.2 < sum(item.price for item in ITEMS) / (48 * sum(gems) / len(gems)) < 2.5


def test_a_save_from_the_release_has_credit_for_its_gems_and_stars(game):
    game.close()
    shutil.copy(SAMPLES / "profile-1.json", game.home / "profile-1.json")
    game._launch()
    game.app.go(ToHouse())
    levels = game.app.profile.levels
    assert game.scene.menu["wardrobe"].count == ("gem", sum(e.gems for e in levels.values()))
    Keyboard(game).choose("wardrobe", "hat/party", "back", "toy-shelf")
    assert game.app.ui.outfit(0).hat == "party"
    assert "bouncy-ball" in game.scene.shelf.new


def test_a_hat_that_the_game_does_not_know_is_kept_in_the_save_but_not_worn(game):
    game.app.profile.outfits[0] = Outfit("../fez", "spots", "smoke")
    game.app.profile.bought.add("hat/../fez")
    assert game.app.ui.outfit(0) == Outfit(paint="spots")
    Wardrobe(game.app.profile).give_back()
    assert game.app.profile.bought == {"hat/../fez"}


@pytest.mark.parametrize("device", EVERYONE)
def test_stars_fill_the_shelf_and_only_a_toy_that_is_there_can_be_poked(game, device):
    game.app.profile.visit("playroom-1").stars = {0, 1, 2}
    game.app.profile.toys_seen = 2
    device(game).choose("map", "toy-shelf", "spinning-top", "rubber-duck")
    assert game.scene.shelf.won == ["bouncy-ball", "spinning-top"]
    assert set(game.scene.poked) == {"spinning-top"}


def test_the_shelf_has_no_place_that_the_campaign_cannot_fill(game, six_rooms):
    app = game.app
    assert max(STARS_FOR[toy] for toy in ToyShelf(app.profile, app.campaign).places) == 60
    app.campaign.set_levels(six_rooms)
    assert ToyShelf(app.profile, app.campaign).places == list(STARS_FOR)
