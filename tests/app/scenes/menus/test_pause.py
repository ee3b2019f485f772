import pytest

from game.app.scenes.house import HouseScene
from game.app.scenes.show_me import ShowMeScene
from tests.app.scenes.menus.players import EVERYONE, Keyboard


def paused(game, device=Keyboard):
    """A player who has run a little way into the first level and paused, and that level."""
    player = device(game)
    player.confirm()
    player.run_right(20)
    player.pause()
    return player, next(iter(game.app.scenes))


@pytest.mark.parametrize("device", EVERYONE)
def test_a_second_player_joins_and_each_picks_a_feel(game, device):
    player, play = paused(game, device)
    player.choose("join", "sharp-2", "standard-1", "resume")
    assert [feel.name for feel in play.session.attempt.run.feels] == ["standard", "sharp"]
    assert len(play.world.players) == 2


def test_whoever_stays_keeps_their_robot_and_their_feel(game):
    player, play = paused(game)
    player.choose("join", "sharp-2", "leave-1")
    assert game.scene.menu["sharp-2"].chosen
    assert [feel.name for feel in play.session.attempt.run.feels] == ["sharp"]
    player.choose("join")
    assert game.scene.menu.focus.name == "gentle-1"


def test_restart_needs_no_held_button(game):
    player, play = paused(game)
    before = play.world
    player.choose("restart", "yes")
    assert game.scene is play
    assert play.world.tick < before.tick
    assert play.world.players[0].x < before.players[0].x


def test_going_back_to_the_checkpoint_keeps_the_clock_running(game):
    player, play = paused(game)
    before = play.world
    player.choose("checkpoint", "yes")
    game.wait(40)
    assert play.world.tick > before.tick + 40
    assert play.world.players[0].x < before.players[0].x


def test_the_map_is_a_yes_away(game):
    player, _ = paused(game)
    player.choose("map", "yes")
    assert isinstance(game.scene, HouseScene)


def test_half_speed_and_no_harm_take_hold_on_resuming(game):
    player, play = paused(game)
    player.choose("help")
    game.press(*["left"] * 8)
    player.choose("no_harm", "back", "resume")
    before = play.world.tick
    game.wait(40)
    assert play.world.tick - before == 20
    assert play.session.attempt.run.feels[0].harmless


@pytest.mark.parametrize("device", EVERYONE)
def test_skipping_opens_the_next_level_without_calling_this_one_finished(game, device):
    player, _ = paused(game, device)
    player.choose("help", "skip", "yes")
    assert game.scene.session.entry.key == "playroom-2"
    skipped = game.app.profile.progress("playroom-1")
    assert (skipped.passed, skipped.finished) == (True, False)


def test_help_can_show_the_way_at_once(game):
    player, _ = paused(game)
    player.choose("help", "show")
    assert isinstance(game.scene, ShowMeScene)
