"""From the title to the ending, by keys, pressing what each level's stored proof presses."""

import pytest

from game.app.destinations import ToTitle
from game.app.scenes.ending import EndingScene
from game.app.scenes.results import ResultsScene
from game.app.storyline import chapters, due
from game.paths import shipped_levels
from game.prover.store import stored_route
from game.sim import buttons
from game.tiled import load_map

KEYS = {"jump": "z", "grab": "x", "restart": "r"}
"""The directions' keys are named as the directions are."""


def go_on(game):
    """Confirm, and skip whatever story that begins. The last press is heard on the next frame."""
    key, results = "return", game.scene
    if isinstance(results, ResultsScene) and due(
        game.app.campaign, game.app.profile, results.session.entry
    ):
        game.press("return")
        game.wait(game.scene.input_delay)
        key = "escape"
    game.down(key)
    game.up(key)


def play_level(game, path):
    """Go on, and in that same frame begin on the proof of the level which this opens."""
    feel = game.app.profile.feels[0]
    proof = stored_route(load_map(path), feel)
    assert proof, f"{path.stem} has no proof that is up to date"
    assert proof.feels[0].name == feel, f"{path.stem} has no proof on {feel}"
    go_on(game)
    held = set()
    while not proof.done:
        wanted = {KEYS.get(name, name) for name in buttons.names(proof.buttons[0])}
        game.up(*held - wanted)
        game.down(*wanted - held)
        held = wanted
        proof.advance()
        game.frame()
    game.up(*held)
    assert game.scene.session.entry.path == path
    assert game.scene.world.players == proof.world.players
    results = game.wait_for(ResultsScene)
    assert results.result.ticks == proof.world.finished
    game.wait(results.input_delay)


def play_through(game, levels):
    for path in levels:
        play_level(game, path)
    go_on(game)
    game.wait()
    assert isinstance(game.scene, EndingScene)
    story = {each.script.name for each in chapters(game.app.campaign)}
    game.relaunch()
    profile = game.app.profile
    assert profile.seen_ending
    assert profile.seen_scenes == story
    assert all(profile.progress(path.stem).medal == 3 for path in levels)


def test_the_toy_house_is_played_from_the_title_to_the_ending(game, toy_levels):
    play_through(game, toy_levels)


@pytest.mark.slow
def test_the_campaign_is_played_from_the_title_to_the_ending(game):
    """Every tick of the main way is played, but none is drawn or heard."""
    game.app.campaign.set_levels(shipped_levels())
    game.app.go(ToTitle())
    play_through(game, [entry.path for entry in game.app.campaign.main_way()])
