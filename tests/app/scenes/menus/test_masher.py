"""A simulated toddler: any key, any button, any click, in any order."""

from random import Random

import pytest

from game.app.destinations import ToHouse, ToTitle, ToToyShelf, ToWardrobe
from game.app.menu_scene import MenuScene
from tests.app.scenes.menus.players import pass_levels

KEYS = ["left", "right", "right", "up", "down", "space", "return", "escape", "backspace", "2", "h"]
BUTTONS = ["a", "b", "x", "y", "start", "back", "dpleft", "dpright", "dpup", "dpdown"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_presses_breaks_a_screen_or_leaves_the_focus_nowhere(game, seed):
    luck, pads, seen = Random(seed), [game.plug(), game.plug()], set()
    pass_levels(game, 6 * seed)
    game.app.profile.visit("playroom-1").gems = 200 * seed
    for turn in range(1, 700):
        if turn % 100 == 0:  # Left alone, it may never get out of its first level.
            game.app.go(ToHouse())
            game.app.go(luck.choice([None, ToWardrobe(), ToToyShelf()]))
            seen.add(type(game.scene))
        scene, whim = game.scene, luck.random()
        if whim < 0.35:
            game.hold(luck.choice(KEYS), frames=luck.choice([1, 1, 14]))
        elif whim < 0.7:
            game.push(luck.choice(pads), luck.choice(BUTTONS))
        elif whim < 0.98 and isinstance(scene, MenuScene):
            game.click(luck.choice(scene.menu.widgets).box.center)
        elif whim >= 0.98:
            game.lose_focus()
        if not game.app.running:
            game.relaunch()
            game.app.go(ToTitle())
            pads = [game.plug(), game.plug()]
        if isinstance(game.scene, MenuScene):
            assert game.scene.menu.focus in game.scene.menu.widgets
        if game.scene is not scene:
            game.picture()
            seen.add(type(game.scene))
    assert len(seen) >= 6
