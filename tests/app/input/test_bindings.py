import random

import msgspec

from game.app.input.bindings import ACTIONS, Bindings
from game.app.input.controls import KEYBOARD
from game.view.ui.prompts import key_cap, pad_button


def test_space_z_and_k_jump_and_both_sets_of_keys_steer():
    def action(key):
        return Bindings().meaning(KEYBOARD, key)[1]

    assert [action(key) for key in ("space", "z", "k")] == ["jump"] * 3
    assert [action(key) for key in "wasd"] == ["up", "left", "down", "right"]
    assert all(action(key) == key for key in ("up", "left", "down", "right"))


def test_taking_another_actions_only_key_swaps_the_two():
    bindings = Bindings()
    assert bindings.bind("left", "jump", "left")
    assert bindings.controls("left", "jump") == ["left", "z"]
    assert bindings.controls("right", "left") == ["space"]


def test_an_action_cannot_be_robbed_of_its_only_key():
    bindings = Bindings()
    assert not bindings.bind("left", "up", "s", slot=1)
    assert bindings == Bindings()


def test_escape_and_start_pause_whatever_is_done():
    bindings = Bindings()
    assert not bindings.bind("left", "jump", "escape")
    assert bindings.bind("pad", "pause", "leftshoulder")
    assert not bindings.bind("pad", "jump", "start")
    assert bindings.meaning(KEYBOARD, "escape")[1] == bindings.meaning(0, "start")[1] == "pause"


def test_any_run_of_rebindings_leaves_every_action_working_and_survives_saving():
    chance, bindings = random.Random(1), Bindings()
    for _ in range(1500):
        scheme = chance.choice(list(ACTIONS))
        device = 0 if scheme == "pad" else KEYBOARD
        names = ["start", "a", "b", "x", "y", "back", "dpup"]
        if device == KEYBOARD:
            names = ["escape", "space", "left", "f11", *"wasdpkq2"]
        action, name = chance.choice(ACTIONS[scheme]), chance.choice(names)
        if bindings.bind(scheme, action, name, chance.randrange(2)):
            assert bindings.meaning(device, name) == (scheme, action)
        assert msgspec.json.decode(msgspec.json.encode(bindings), type=Bindings) == bindings


def test_a_file_from_before_take_me_there_keeps_the_controls_that_it_would_take():
    saved = {"left": {"grab": ["g"]}, "pad": {"grab": ["rightshoulder"]}}
    bindings = msgspec.convert(saved, Bindings)
    assert bindings.meaning(KEYBOARD, "g") == ("left", "grab")
    assert bindings.controls("shared", "tow") == ["b"]
    assert bindings.controls("pad", "tow") == ["leftshoulder"]


def test_resetting_the_keyboard_leaves_the_pad_alone():
    bindings = Bindings()
    bindings.bind("left", "jump", "k")
    bindings.bind("pad", "jump", "leftshoulder")
    bindings.reset("left")
    assert bindings.controls("right", "jump") == Bindings().controls("right", "jump")
    assert bindings.controls("pad", "jump")[0] == "leftshoulder"


def test_prompts_show_what_is_bound_on_the_device_used_last(driver, listener):
    driver.app.settings.bindings.bind("left", "jump", "q")
    assert driver.app.ui.prompt("jump") is key_cap("q", 56)
    driver.push(driver.plug(), "x")
    assert driver.app.ui.prompt("jump") is pad_button("a", 56)
    assert driver.app.ui.prompt("join") is key_cap("2", 56)
