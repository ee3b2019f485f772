from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.lab.export import replay_test
from game.lab.stations import LAB_MAP, MOVES_MAP, STATIONS, map_of
from game.replay import Playback, parse_replay
from game.sim.buttons import DOWN, GRAB, JUMP, LEFT, RIGHT, UP
from tests.lab.runs import early_jump, late_jump, loaded, play, take_at


def played(text, path=LAB_MAP):
    playback = Playback(parse_replay(text, Path("anywhere/test.replay")), loaded(path))
    playback.finish()
    return playback


def test_a_saved_jump_becomes_a_test_that_fails_without_its_aid():
    text = replay_test(play(late_jump(3), (50, RIGHT | JUMP)))
    assert "# 3 ticks late, saved by coyote time\nexpect jump == 1\nexpect coyote == 1\n" in text
    assert not played(text).failures
    assert played(text.replace("feel standard", "feel standard\nset coyote_ticks 2")).failures


def test_a_miss_becomes_a_test_that_fails_if_the_window_grows():
    text = replay_test(early_jump(10))
    assert "# 2 ticks too early for the buffer\nexpect jump == 1\n" in text
    assert not played(text).failures
    assert played(text.replace("feel standard", "feel standard\nset buffer_ticks 10")).failures


def test_the_test_begins_at_the_standstill_before_the_last_jump():
    run = play(take_at("Ledge"), (9, LEFT), (500, 0), (60, JUMP), (500, 0), (60, JUMP), (500, 0))
    playback = played(replay_test(run))
    assert playback.count("jump") == 1
    assert playback.ticks < 70


def test_a_test_that_begins_after_a_kit_begins_with_its_attachment():
    run = play(take_at("Turn"), (24, RIGHT), (60, 0), (2, GRAB), (20, LEFT), (60, 0))
    text = replay_test(run, "lab-moves")
    assert " 616 with winder\n" in text
    assert "expect dash_turn == 1" in text
    assert not played(text, MOVES_MAP).failures


def test_a_take_in_which_nothing_happened_is_still_a_test():
    assert not played(replay_test(take_at("Gap"))).failures


@pytest.mark.slow
@pytest.mark.parametrize("station", STATIONS, ids=lambda station: station.name)
def test_any_play_with_tuning_and_rewinding_gives_a_test_that_ends_where_it_did(station):
    chance, run = Random(station.name), take_at(station.name)
    path, presses = map_of(STATIONS.index(station)), (0, JUMP, GRAB, DOWN, UP)
    for _ in range(4):
        for _ in range(8):
            buttons = chance.choice((RIGHT, RIGHT, LEFT, 0)) | chance.choice(presses)
            play(run, (chance.randint(1, 30), buttons), (chance.choice((0, 0, 70)), 0))
        run.feel = replace(run.feel, gravity=chance.randint(60, 120))
        for _ in range(chance.randint(0, 20)):
            run.back()
        playback = played(replay_test(run, path.stem), path)
        assert not playback.failures
        assert playback.world.players[0][:4] == run.now.player[:4]
