"""What is for grown-ups needs a hold."""

from random import Random

import msgspec
import pytest

from game.app.destinations import ToHouse, ToPause, ToTitle
from game.app.scenes.hold import HOLD_TICKS, WAIT_TICKS, HoldScene
from game.app.scenes.options import OptionsScene
from game.app.scenes.play import PlayScene
from tests.app.scenes.menus.players import EVERYONE, pass_levels


def ask_for_options(game):
    game.click(game.scene.menu["options"].box.center)
    assert isinstance(game.scene, HoldScene)


@pytest.mark.parametrize("device", EVERYONE)
def test_only_one_unbroken_hold_gets_through(game, device):
    player = device(game)
    ask_for_options(game)
    for _ in range(2):
        player.hold(HOLD_TICKS - 1)
    assert isinstance(game.scene, HoldScene)
    player.hold(HOLD_TICKS)
    assert isinstance(game.scene, OptionsScene)


def test_the_press_that_asks_is_the_beginning_of_the_hold(game):
    game.point(game.scene.menu["options"].box.center)
    game.hold("space", frames=HOLD_TICKS + 30)
    assert isinstance(game.scene, OptionsScene)
    assert game.app.settings.music == 80


@pytest.mark.parametrize("others", [["left"], ["x"], ["space", "return"] * 30])
def test_a_hand_on_other_keys_too_does_not_get_through(game, others):
    title = game.scene
    ask_for_options(game)
    game.down("z")
    game.press(*others)
    game.wait(WAIT_TICKS)
    assert game.scene is title


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_random_directions_and_confirm_change_nothing_that_is_for_grown_ups(game, seed):
    def kept():
        settings = msgspec.structs.replace(game.app.settings, profile=0)
        profiles = [(each.help, each.progress(first).finished) for each in game.app.saves.profiles]
        return msgspec.json.encode((settings, profiles))

    first = game.app.campaign.levels[0].key
    luck, pad, asked = Random(seed), game.plug(), 0
    pass_levels(game, 3)
    before = kept()
    for turn in range(2000):
        if turn >= 600 and asked >= 5:
            break
        if isinstance(game.scene, PlayScene):  # Back to the menus, where the harm could be done.
            game.app.go(luck.choice([ToTitle(), ToHouse(), ToPause(game.scene.session)]))
        way = luck.choice(["left", "right", "up", "down", ""])
        if luck.random() < 0.5:
            game.hold(way or "space", frames=luck.choice([1, 1, 1, 5, 5, 60]))
        else:
            game.push(pad, f"dp{way}" if way else "a")
        asked += isinstance(game.scene, HoldScene)
    assert game.app.running
    assert kept() == before
    assert asked >= 5
