from random import Random

import pytest

from game.app.input.bindings import MOVES, Bindings
from game.app.input.controls import KEYBOARD
from game.app.input.keyboard import Habits
from game.app.input.pads import Pad
from game.app.play.player_input import IDLE_TICKS
from game.sim.buttons import GRAB, JUMP, LEFT, RIGHT
from game.view.ui.prompts import key_cap
from tests.app.yard import assert_replays, enter, run_to_goal


def held(play):
    return [player.held for player in play.world.players]


def test_jump_on_a_spare_pad_joins_without_cutting_the_first_players_jump(driver, play):
    pad = driver.plug()
    driver.down("right", "space")
    driver.wait()
    pad.down("a")
    pad.stick(-1)
    driver.wait()
    assert held(play) == [RIGHT | JUMP, LEFT]
    driver.picture()


def test_the_keyboard_joins_a_player_who_has_a_pad(driver, play):
    driver.push(driver.plug(), "dpright")
    driver.press("space")
    driver.hold("a", "k")
    assert held(play) == [0, LEFT | JUMP]


def test_the_join_key_splits_the_keyboard_and_the_first_player_keeps_their_side(driver, play):
    driver.press("d", "2")
    driver.hold("d", "space", "left")
    assert held(play) == [RIGHT | JUMP, LEFT]
    driver.press("2")
    driver.hold("left", "k")
    assert held(play) == [LEFT | JUMP]


def test_a_key_held_as_the_keyboard_is_split_does_not_stick(driver, play):
    driver.down("right", "space")
    driver.press("2")
    driver.up("right", "space")
    driver.wait()
    assert held(play) == [0, 0]


def test_a_spare_pad_takes_over_only_from_a_player_who_has_stopped(driver, play):
    pad = driver.plug()
    driver.press("right")
    pad.down("dpleft")
    driver.wait(IDLE_TICKS)
    assert held(play) == [0]
    pad.down("dpright")
    driver.wait()
    assert held(play) == [RIGHT]


def test_a_fifth_device_does_nothing_until_a_pad_is_lost(driver, play):
    *joining, fifth = (driver.plug() for _ in range(4))
    driver.press("right")
    for pad in joining:
        driver.push(pad, "a")
        driver.wait(10)
    fifth.down("a")
    driver.wait()
    assert held(play) == [0, 0, 0, 0]
    joining[0].unplug()
    driver.press("escape")
    fifth.down("dpleft")
    driver.wait()
    assert held(play) == [0, LEFT, 0, 0]


def test_joins_leaves_and_changes_of_feel_replay_exactly(driver, play):
    driver.hold("right", frames=20)
    driver.press("2")
    play.session.choose_feel(1, "sharp")
    driver.hold("d", "space", "right", frames=50)
    assert [feel.name for feel in play.session.attempt.run.feels] == ["gentle", "sharp"]
    play.session.remove_player(0)
    driver.hold("a", "k", frames=20)
    play.session.add_player()
    driver.hold("d", "right", frames=40)
    assert_replays(play)


def test_whoever_stays_keeps_their_robot_and_feel_into_the_next_level(driver, play, yard):
    play.session.add_player()
    play.session.choose_feel(1, "sharp")
    play.session.remove_player(0)
    play = enter(driver, yard)
    driver.hold("right", frames=10)
    assert (play.world.players[0].seat, play.session.feel_name(0), held(play)) == (
        1,
        "sharp",
        [RIGHT],
    )
    assert driver.app.profile.feels == ["gentle", "sharp", "gentle", "gentle"]
    assert_replays(play)


def test_two_players_go_on_together_into_the_next_level(driver, play, yard):
    driver.press("right", "2")
    run_to_goal(driver, play)
    play = enter(driver, yard)
    driver.hold("left", "d")
    assert held(play) == [LEFT, RIGHT]


def test_harm_rumbles_only_that_players_pad_and_only_if_wanted(driver, play, monkeypatch):
    shaken, real = [], Pad.rumble
    monkeypatch.setattr(
        Pad, "rumble", lambda pad, *how: (shaken.append(pad.device), real(pad, *how))
    )
    first, second = driver.plug(), driver.plug()
    driver.push(first, "dpright")
    driver.push(second, "a")
    second.down("dpleft")
    driver.wait(60)
    assert shaken == [second.device]
    driver.app.settings.rumble = False
    driver.wait(120)
    assert play.session.attempt.run.count("hurt") > 1
    assert shaken == [second.device]


def test_robots_that_changed_places_stay_with_their_players_in_the_next_level(driver, play, yard):
    driver.press("right", "2")
    play.session.choose_feel(1, "sharp")
    play.session.remove_player(0)
    driver.press("d", "2")
    play = enter(driver, yard)
    driver.hold("d", "left", frames=40)
    assert [(p.seat, p.held) for p in play.world.players] == [(1, RIGHT), (0, LEFT)]
    assert [feel.name for feel in play.session.attempt.run.feels] == ["sharp", "gentle"]
    assert_replays(play)


@pytest.mark.parametrize(
    ("used", "first", "second"),
    [
        ("", "right space l", "d z x"),
        ("right space x", "right space x", "d z e"),
        ("right z", "right z l", "d space x"),
        ("d k l", "d k l", "right return j"),
        ("d space", "d space x", "right k l"),
        ("right space space z", "right space l", "d return x"),
    ],
)
def test_the_first_player_keeps_the_keys_they_used_and_each_sees_their_own(
    driver, play, used, first, second
):
    driver.press(*used.split(), "2")
    for player, keys in enumerate((first.split(), second.split())):
        driver.hold(*keys)
        assert held(play) == [(RIGHT | JUMP | GRAB) * (player == each) for each in range(2)]
        shown = [driver.app.ui.prompt(move, 44, player) for move in ("right", "jump", "grab")]
        assert shown == [key_cap(key, 44) for key in keys]


def test_whatever_keys_were_used_every_key_has_one_owner_and_everyone_every_move():
    bindings, luck = Bindings(), Random(1)
    for _ in range(200):
        habits = Habits()
        for key in luck.choices([*"adwszxerklj", "space", "return", "left", "backspace"], k=12):
            habits.note(*bindings.meaning(KEYBOARD, key), key)
        for move in MOVES:
            left, right, whole = (habits.keys(h, move, bindings) for h in ("left", "right", None))
            assert left
            assert right
            assert sorted(left + right) == sorted(whole)
