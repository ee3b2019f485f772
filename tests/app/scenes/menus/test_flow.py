"""The rules that hold from screen to screen."""

from threading import Event, current_thread

import pytest

from game.app.attract import FADE
from game.app.destinations import ToTitle
from game.app.scenes.ending import EndingScene
from game.app.scenes.house import HouseScene
from game.app.scenes.lab import LabScene
from game.app.scenes.pause import PauseScene
from game.app.scenes.play import CHEER_TICKS, PlayScene
from game.app.scenes.question import QuestionScene
from game.app.scenes.results import ResultsScene
from game.app.scenes.title import TitleScene
from game.tiled import load_map
from tests.app.scenes.menus.players import EVERYONE, Keyboard, Pad, pass_levels, routes


@pytest.mark.parametrize("device", EVERYONE)
def test_a_new_player_finishes_a_level_and_finds_it_done_after_relaunching(game, device):
    player = device(game)
    assert game.app.profile.fresh
    player.confirm()
    assert game.scene.session.entry.key == "playroom-1"
    result = player.finish_level().result
    assert (result.gems, len(result.stars)) == (1, 1)
    player.choose("map")
    assert game.scene.menu.focus.name == "playroom-2"

    game.relaunch()
    game.app.go(ToTitle())
    player = device(game)
    player.choose("map")
    player.choose("playroom")
    won = game.scene.menu["playroom-1"].progress
    assert (won.finished, won.stars, won.medal) == (True, result.stars, 3)
    assert won.records["gentle"].ticks == result.ticks
    player.choose("back", "back")
    player.confirm()
    assert game.scene.session.entry.key == "playroom-2"


@pytest.mark.parametrize("button", ["a", "b", "x", "y", "start"])
def test_any_face_button_or_start_begins_the_game(game, button):
    game.push(game.plug(), button)
    assert isinstance(game.scene, PlayScene)


def test_with_every_level_passed_one_press_opens_the_map(game):
    pass_levels(game, 20)
    game.press("space")
    assert isinstance(game.scene, HouseScene)


def test_the_feel_lab_opens_from_the_title(game):
    Keyboard(game).choose("lab")
    assert isinstance(game.scene, LabScene)


def watch(game, ticks):
    """Let the title run, with every level loaded the moment that it is asked for."""
    for _ in range(ticks):
        game.wait()
        if loading := game.scene.attract.loading:
            loading.result()


def test_the_title_plays_a_proof_over_and_over_and_earns_nothing(game):
    attract = game.scene.attract
    game.picture()
    watch(game, 140)
    first = attract.playback
    assert first.world.finished
    watch(game, 130)
    assert attract.playback not in (None, first)
    assert game.app.profile.fresh


def test_the_title_never_waits_for_a_level_or_goes_back_to_its_still(game, monkeypatch):
    attract, loaded, loaders = game.scene.attract, Event(), []

    def slowly(path):
        loaders.append(current_thread())
        assert len(loaders) == 1 or loaded.wait(30)
        return load_map(path)

    def shows_still():
        return game.picture().get_at((9, 9)) == still

    monkeypatch.setattr("game.tiled.load_map", slowly)
    monkeypatch.setattr(game.app.preloader, "expect", lambda path: None)
    still = game.picture().get_at((9, 9))
    watch(game, 1)
    game.wait(17)
    first = attract.playback
    game.wait(600)
    assert attract.playback is first is not None
    assert not shows_still()
    loaded.set()
    for _ in range(12):
        watch(game, 5)
        assert not shows_still()
    assert attract.playback is not first
    assert current_thread() not in loaders


def test_the_title_loads_no_level_before_its_first_frame(game):
    game.wait(30)
    assert game.scene.attract.playback is None


def test_the_robot_behind_the_title_stands_until_its_level_has_faded_in(game):
    game.picture()
    while not (proof := game.scene.attract.playback):
        watch(game, 1)
    game.wait(FADE - 1)
    assert proof.world.tick == 0
    game.wait(5)
    assert proof.world.tick == 5


@pytest.mark.parametrize("closer", ["space", "return", "z", "pad a", "pad b"])
def test_the_press_that_closes_a_menu_never_becomes_a_jump(game, closer):
    player = Pad(game) if closer.startswith("pad") else Keyboard(game)
    holder, name = getattr(player, "pad", game), closer.removeprefix("pad ")

    def close_and_keep_holding():
        holder.down(name)
        game.wait(40)
        holder.up(name)
        game.wait()
        assert game.scene.session.attempt.run.count("jump") == 0

    close_and_keep_holding()
    player.pause()
    assert isinstance(game.scene, PauseScene)
    close_and_keep_holding()
    player.confirm()
    assert game.scene.session.attempt.run.count("jump") == 1


def test_the_click_that_closes_the_pause_menu_does_not_open_it_again(game):
    game.press("space", "escape")
    game.click(game.scene.menu["resume"].box.center)
    assert isinstance(game.scene, PlayScene)


def test_a_flicked_stick_moves_one_step_though_it_springs_back_past_the_middle(game):
    pad = game.plug()
    for x, y in [(0.5, 0.1), (1, 0.4), (1, 0.6), (0.6, 0.2), (0, 0), (-0.6, 0), (0, 0)]:
        pad.stick(x, y)
        game.wait()
    game.wait(40)
    assert game.scene.menu.focus.name == "options"


def test_pause_works_on_every_tick_from_the_first_until_the_results(game):
    game.hold("space")
    game.down("right")
    play = game.scene
    while not isinstance(game.scene, ResultsScene):
        world = play.world
        game.press("escape")
        assert isinstance(game.scene, PauseScene)
        assert play.world is world
        game.hold("escape")
    assert play.world.tick == play.world.finished + CHEER_TICKS


def test_mashing_jump_through_the_goal_does_not_hide_the_results(game):
    player = Keyboard(game)
    player.confirm()
    results = player.finish_level()
    game.press(*["space"] * 12)
    assert game.scene is results
    player.choose("next")
    assert game.scene.session.entry.key == "playroom-2"


DEEDS = [("restart",), ("checkpoint",), ("map",), ("help", "skip")]


@pytest.mark.parametrize("way", DEEDS)
def test_nothing_in_the_pause_menu_loses_a_run_however_often_one_button_is_pressed(game, way):
    player = Keyboard(game)
    player.confirm()
    player.run_right(20)
    player.pause()
    play = next(iter(game.app.scenes))
    world = play.world
    player.choose(*way)
    *_, asker, question = game.app.scenes
    assert not question.menu["yes"].box.inflate(8, 8).colliderect(asker.menu.focus.box)
    game.press(*["space"] * 30)
    assert play in game.app.scenes
    assert play.world is world
    assert not game.app.profile.progress("playroom-1").passed


@pytest.mark.parametrize("device", EVERYONE)
def test_quitting_asks_first(game, device):
    player = device(game)
    player.choose("quit", "no")
    assert game.app.running
    player.choose("quit", "yes")
    assert not game.app.running


def test_the_last_level_leads_to_the_ending_and_the_ending_to_the_map(game):
    pass_levels(game, 19)
    player = Keyboard(game)
    player.confirm()
    player.finish_level()
    player.choose("next")
    assert isinstance(game.scene, EndingScene)
    game.wait(EndingScene.input_delay)
    game.picture()
    player.confirm()
    assert isinstance(game.scene, HouseScene)
    assert game.app.profile.seen_ending


SCREENS = {
    "title": (),
    "profiles": ("profiles",),
    "question": ("profiles", "erase-1"),
    "help": ("help",),
    "options": ("options",),
    "controls": ("options", "controls"),
    "other controls": ("options", "controls", "others"),
    "map": ("map",),
    "own levels": ("map", "own"),
}


def assert_usable(game):
    """Every widget can be steered to from every other, lies on the stage, and overlaps none."""
    menu, stage = game.scene.menu, game.picture().get_rect()
    boxes = [widget.box for widget in menu.widgets]
    assert set(routes(menu)) == {widget.name for widget in menu.widgets}
    first = menu.focus
    for widget in menu.widgets[:: 1 + len(boxes) // 12]:
        menu.focus = widget
        assert first.name in routes(menu)
    menu.focus = first
    assert all(stage.contains(box) and len(box.collidelistall(boxes)) == 1 for box in boxes)


@pytest.mark.parametrize("way", SCREENS.values(), ids=SCREENS)
def test_every_screen_can_be_steered_round_and_backed_out_of(game, way):
    pass_levels(game, 20)
    Keyboard(game).choose(*way)
    assert_usable(game)
    for _ in way:
        if not isinstance(game.scene, TitleScene):
            game.wait(QuestionScene.input_delay)
            game.press("escape")
    assert isinstance(game.scene, TitleScene)


def test_the_screens_over_a_level_can_be_steered_round(game):
    game.app.settings.aid_counts = True
    player = Keyboard(game)
    player.confirm()
    player.pause()
    for name in ("join", "help", "back"):
        assert_usable(game)
        player.choose(name)
    player.choose("resume")
    player.finish_level()
    game.wait(90)
    assert_usable(game)
