import pytest

from game.app.destinations import ToProfiles
from tests.app.scenes.menus.players import EVERYONE, Keyboard, pass_levels


def test_the_profile_chosen_is_the_one_played_next_time(game):
    pass_levels(game, 3)
    Keyboard(game).choose("profiles", "profile-3")
    game.relaunch()
    assert game.app.settings.profile == 2
    assert [profile.fresh for profile in game.app.saves.profiles] == [False, True, True]


@pytest.mark.parametrize("device", EVERYONE)
def test_erasing_takes_a_yes_and_spares_the_other_profiles(game, device):
    pass_levels(game, 3)
    game.app.saves.profiles[1].visit("playroom-1").finished = True
    player = device(game)
    player.choose("profiles", "erase-1", "no")
    assert not game.app.profile.fresh
    player.choose("erase-1", "yes")
    game.relaunch()
    assert [profile.fresh for profile in game.app.saves.profiles] == [True, False, True]


def test_mashing_on_the_bin_erases_nothing(game):
    pass_levels(game, 3)
    player = Keyboard(game)
    player.choose("profiles", "erase-1")
    game.press(*["space"] * 40)
    assert not game.app.profile.fresh


def test_clicking_away_at_a_bin_never_lands_on_yes(game):
    for profile in game.app.saves.profiles:
        profile.visit("playroom-1").finished = True
    Keyboard(game).choose("profiles")
    bins = [game.scene.menu[f"erase-{slot}"].box for slot in (1, 2, 3)]
    game.click(bins[0].center)
    assert game.scene.menu["yes"].box.inflate(8, 8).collidelist(bins) == -1


@pytest.mark.parametrize("device", EVERYONE)
def test_an_erased_profile_comes_back_another_day_and_nothing_played_since_is_lost(game, device):
    def ghosts():
        return [path.name for path in game.app.saves.ghosts.iterdir()]

    def play(level):
        game.app.profile.visit(level).finished = True
        (game.app.saves.ghosts / level).mkdir(parents=True)

    play("old")
    device(game).choose("profiles", "erase-1", "yes")
    play("new")
    game.relaunch()
    game.app.go(ToProfiles())
    player = device(game)
    for level in ("old", "new"):
        player.choose("restore-1", "yes")
        assert list(game.app.profile.levels) == ghosts() == [level]
