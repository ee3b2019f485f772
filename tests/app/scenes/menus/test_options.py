import pytest

from game.app.input.bindings import ACTIONS, SLOTS, Bindings
from game.app.scenes.controls import ControlsScene
from game.app.scenes.options import SLIDERS, TOGGLES
from game.app.scenes.rebind import PATIENCE, RebindScene
from game.app.scenes.results import AIDS as AID_NAMES
from game.sim.events import AIDS
from tests.app.scenes.menus.players import EVERYONE, Keyboard, Pad


@pytest.mark.parametrize("device", EVERYONE)
def test_every_switch_flips_its_setting_for_good(game, device):
    names = [name for name, *_ in TOGGLES if name != "fullscreen"]
    before = [getattr(game.app.settings, name) for name in names]
    device(game).choose("options", *names)
    game.relaunch()
    assert [not getattr(game.app.settings, name) for name in names] == before


def test_every_setting_has_a_place_in_the_options(game):
    offered = {name for name, *_ in SLIDERS + TOGGLES}
    assert set(game.app.settings.__struct_fields__) - offered == {
        "version",
        "profile",
        "bindings",
        "language",
    }


def test_a_slider_stops_at_its_ends(game):
    Keyboard(game).choose("options")
    game.hold("left", frames=200)
    game.press("down")
    game.hold("right", frames=200)
    assert (game.app.settings.music, game.app.settings.effects) == (0, 100)


def test_a_slider_follows_a_dragging_mouse_even_off_its_row(game):
    Keyboard(game).choose("options")
    track = game.scene.menu["dead_zone"].track
    game.click(track.midleft)
    assert game.app.settings.dead_zone == 10
    game.scene.menu.grip(track.center)
    game.point((track.right + 50, track.top - 200), dragging=True)
    assert (game.app.settings.dead_zone, game.app.settings.music) == (80, 80)


def test_aid_counts_are_off_at_first_and_every_aid_has_a_name(game):
    assert not game.app.settings.aid_counts
    assert AID_NAMES.keys() == AIDS.keys()


def test_every_key_and_button_has_a_slot(game):
    player = Keyboard(game)
    player.choose("options", "controls")
    names = {widget.name for widget in game.scene.menu.widgets}
    player.choose("others")
    names |= {widget.name for widget in game.scene.menu.widgets}
    slots = range(1, SLOTS + 1)
    assert {f"{s}-{action}-{n}" for s in ACTIONS for action in ACTIONS[s] for n in slots} <= names


def test_a_rebound_key_jumps_and_is_the_one_prompted(game):
    player = Keyboard(game)
    before = game.app.ui.prompt("jump")
    player.choose("options", "controls", "left-jump-1")
    game.picture()
    game.press("q")
    assert game.app.ui.prompt("jump") is not before
    player.choose("back", "back", "play")
    game.press("space")
    assert game.scene.session.attempt.run.count("jump") == 0
    game.press("q")
    assert game.scene.session.attempt.run.count("jump") == 1


@pytest.mark.parametrize("device", [Keyboard, Pad])
def test_the_menus_still_work_with_their_own_controls_bound_to_something_else(game, device):
    player = device(game)
    scheme = "pad" if device is Pad else "left"
    player.choose("options", "controls", f"{scheme}-restart-1")
    player.confirm()
    player.choose(f"{scheme}-grab-1")
    player.steer("down")
    assert game.app.settings.bindings.controls(scheme, "grab")[0] in ("down", "dpdown")
    player.choose("reset", "no")
    assert game.app.settings.bindings != Bindings()
    player.choose("reset", "yes")
    assert game.app.settings.bindings == Bindings()


@pytest.mark.parametrize(
    "give_up",
    [
        lambda game: game.press("escape"),
        lambda game: game.press("q"),
        lambda game: game.push(game.plug(), "start"),
        lambda game: game.click((10, 10)),
        lambda game: game.wait(PATIENCE),
    ],
    ids=["escape", "a key", "start", "a click", "waiting"],
)
def test_waiting_for_a_pads_button_can_always_be_given_up(game, give_up):
    Keyboard(game).choose("options", "controls", "pad-jump-1")
    assert isinstance(game.scene, RebindScene)
    give_up(game)
    assert isinstance(game.scene, ControlsScene)
    assert game.app.settings.bindings == Bindings()


def test_an_actions_only_key_cannot_be_taken_from_it(game):
    Keyboard(game).choose("options", "controls", "left-restart-2")
    game.press("a")
    assert game.app.settings.bindings == Bindings()
