"""The public API, used as docs/api.md shows."""

import copy
import math
import re
from pathlib import Path

import pygame
import pytest

import game
from tests.sim.build import REPLAYS
from tests.tiled.maps import item, point, properties, write_level

CHASM = REPLAYS / "chasm.tmx"
PAGE = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")


def test_the_documented_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for example in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
        exec(example, {})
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


def test_four_players_carry_and_their_run_replays(tmp_path):
    play = game.Game(CHASM, ["gentle", "gentle", "sharp", "standard"])
    assert play.step("down", "", "", "up", ticks=30).count("board") == 2
    assert [play.status(player).mode for player in range(4)] == ["normal", "ride", "ride", "normal"]
    play.save_replay(tmp_path / "four.replay")
    assert game.run_replay(tmp_path / "four.replay") == []


@pytest.mark.slow
def test_a_proofs_route_finishes_the_level():
    proof, play = game.prove(CHASM), game.Game(CHASM)
    for held in proof.route:
        play.step(held)
    assert proof.proved
    assert (proof.findings["tightest"]["slack"], proof.findings["traps"]) == (proof.slack, [])
    assert play.finished
    assert proof.slack in range(6, 9)
    assert game.prove(CHASM, "literal") == game.Proof(
        proved=False, ticks=None, slack=None, route=()
    )


@pytest.mark.parametrize("branch", [game.Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way_and_records_its_whole_history(tmp_path, branch):
    play = game.Game(CHASM)
    play.step("right", ticks=20)
    twin, before = branch(play), play.players
    twin.tune(jump_speed=10)
    twin.step("jump", ticks=70)
    assert (play.players, play.tick, play.count("jump"), twin.count("jump")) == (before, 20, 0, 1)
    play.step("left", ticks=50)
    for each in (play, twin):
        each.save_replay(tmp_path / "run.replay")
        assert game.run_replay(tmp_path / "run.replay") == []


def test_feel_keys_are_changed_for_one_player_or_all():
    play = game.Game(CHASM, ["standard", "standard"])
    play.tune(coyote_ticks=3, safe_respawn=True)
    play.tune(1, jump_speed=12.5)
    play.step("jump", "jump")
    assert [player.vy for player in play.players] == [-20.5, -12.5]
    assert play.feel(1) == play.feel() | {"jump_speed": 12.5}
    assert (play.feel()["coyote_ticks"], play.feel()["safe_respawn"]) == (3, True)


def test_a_program_sees_the_goal_the_ground_and_the_things_where_they_are_now(tmp_path):
    ramp = item("solid", 900, 784, '<polygon points="0,0 112,-56 112,0"/>', id=8)
    saw = item("saw", 300, 300, properties(period=2) + '<polyline points="0,0 120,0"/>', id=7)
    play = game.Game(write_level(tmp_path, point("key", 320, 700, lock="silver"), ramp, saw))
    assert (play.size, play.goal.x, play.goal.bottom, play.goal.id) == ((1680, 952), 1500, 784, 3)
    floor, slope = play.ground(within=math.inf)
    assert play.ground(within=100) == (floor,) and (floor.kind, floor.top) == ("solid", 784)
    assert slope.corners[:2] == ((900, 784), (1012, 728))
    key, saw = play.things()
    assert (key.kind, key.properties, key.harms) == ("key", {"lock": "silver"}, False)
    play.step("right", ticks=20)
    play.step(ticks=40)
    assert [(each.id, each.x - saw.x, each.harms) for each in play.things()] == [(7, 120, True)]


def test_each_player_has_a_status_of_their_own(tmp_path):
    level = write_level(tmp_path, point("key", 320, 700), before=properties(kit="propeller"))
    play = game.Game(level, ["sharp", "sharp"])
    play.step("", "right", ticks=30)
    first, second = play.status(), play.status(1)
    assert (first.buttons, second.buttons, first.keys) == ("", "right", ("gold",))
    assert (first.counts["key"], second.counts["key"], play.count("key", 1)) == (0, 1, 1)
    assert (first.mode, first.kit) == ("normal", "propeller")


def test_a_picture_shows_the_present_tick(tmp_path):
    play = game.Game(CHASM)
    twin = play.copy()
    twin.step("right", ticks=30)
    pictures = [pygame.surfarray.array3d(each.picture(418)) for each in (play, twin, play)]
    changed = [(abs(pictures[0].astype(int) - each) > 60).sum() for each in pictures[1:]]
    assert changed[0] > 10 * changed[1] + 100
    play.save_picture(tmp_path / "a.png", width=418)
    assert pygame.image.load(tmp_path / "a.png").size == (418, 235)


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda _: game.Game("nowhere"), "no such map"),
        (lambda _: game.Game(None), "NoneType"),
        (lambda _: game.Game(CHASM, []), "0 were given"),
        (lambda _: game.Game(CHASM, ["sharp"] * 5), "5 were given"),
        (lambda _: game.Game(CHASM, 2), "the int 2"),
        (lambda _: game.Game(CHASM, {"gravity": 1}), "the dict"),
        (lambda _: game.run_replay("nowhere.replay"), "cannot read"),
        (lambda _: game.run_replay(b"a"), "the bytes"),
        (lambda _: game.prove(CHASM, ["sharp"]), "the list"),
        (lambda play: play.step("jmup"), "no button"),
        (lambda play: play.step(["right", "jump"]), "one string for each player.*the list"),
        (lambda play: play.step("right", 30), "the int 30"),
        (lambda play: play.step("left", "right"), "no player 2"),
        (lambda play: play.step(ticks=1.5), "the float"),
        (lambda play: play.step(ticks=-1), "out of range"),
        (lambda play: play.count("jumps"), "there is no"),
        (lambda play: play.count(["jump"]), "the list"),
        (lambda play: play.status(1), "out of range"),
        (lambda play: play.things(within="far"), "the str"),
        (lambda play: play.ground(within=math.nan), "not a distance"),
        (lambda play: play.tune(gravity=1, coyote=3), "no key"),
        (lambda play: play.tune(gravity=-1), "cannot be"),
        (lambda play: play.picture(0), "out of range"),
        (lambda play: play.save_picture("level.tmx"), "not a picture"),
        (lambda play: play.save_replay(3), "the int"),
    ],
)
def test_a_wrong_argument_is_an_input_error_with_its_real_cause(misuse, cause):
    play = game.Game(CHASM)
    with pytest.raises(game.InputError) as caught:
        misuse(play)
    assert re.search(cause, caught.value.cause) and caught.value.mend
    assert (play.tick, play.feel()) == (0, game.Game(CHASM).feel())
