"""The public API, used as docs/api.md shows."""

import re
from pathlib import Path

import pytest

import game
from tests.sim.build import REPLAYS

CHASM = REPLAYS / "chasm.tmx"
PAGE = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")


def test_the_documented_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {})
    assert (tmp_path / "hop.replay").is_file()


def test_every_public_name_is_documented():
    assert [name for name in game.__all__ if f"`{getattr(game, name).__name__}" not in PAGE] == []


def test_two_players_are_stepped_in_units():
    play = game.Game(CHASM, ["gentle", "sharp"])
    assert play.step("", "Right jump") == ["jump"]
    assert play.players == (
        game.PlayerState(x=312, y=728, vx=0, vy=0, grounded=True),
        game.PlayerState(x=313.6, y=707.5, vx=1.6, vy=-20.5, grounded=False),
    )
    assert (play.tick, play.count("jump"), play.finished) == (1, 1, False)


def test_a_proofs_route_finishes_the_level():
    proof, play = game.prove(CHASM), game.Game(CHASM)
    for held in proof.route:
        play.step(held)
    assert proof.proved
    assert play.finished
    assert proof.slack in range(6, 9)
    assert game.prove(CHASM, "literal") == game.Proof(
        proved=False, ticks=None, slack=None, route=()
    )


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: game.Game("nowhere"),
        lambda: game.Game(CHASM, []),
        lambda: game.Game(CHASM).step("jmup"),
        lambda: game.Game(CHASM).step("left", "right"),
        lambda: game.Game(CHASM).count("jumps"),
        lambda: game.run_replay("nowhere.replay"),
    ],
)
def test_bad_input_raises_input_error_with_a_mend(misuse):
    with pytest.raises(game.InputError) as caught:
        misuse()
    assert caught.value.mend
