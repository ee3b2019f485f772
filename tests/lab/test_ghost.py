from random import Random

import pytest

from game.lab.tuning import without
from game.sim.buttons import GRAB, JUMP, LEFT, RIGHT, UP
from tests.lab.runs import STANDARD, early_jump, kinds, late_jump, play, take_at


def test_the_ghost_stays_unseen_while_no_aid_acts():
    run = play(take_at("Ledge"), (40, RIGHT), (60, RIGHT | JUMP), (30, 0))
    assert "jump" in kinds(run)
    assert not any(snapshot.ghost.world for snapshot in run.snapshots)


def test_the_ghost_falls_where_coyote_time_saved_the_player_and_then_rejoins():
    run = play(late_jump(3), (50, RIGHT | JUMP), (60, 0))
    (harm,) = [snapshot.ghost.harm for snapshot in run.snapshots if snapshot.ghost.harm]
    assert harm.fell
    assert "hurt" not in kinds(run)
    assert run.now.ghost.world is None


def test_the_ghost_does_not_inherit_a_buffered_press():
    run = play(early_jump(4), (10, JUMP))
    assert not run.now.player.grounded
    assert run.now.ghost.world.players[0].grounded


def test_the_ghost_flies_home_rather_than_vanishing():
    run = play(take_at("Lip"), (90, RIGHT), (120, 0))
    gaps = [m.player.x - m.ghost.world.players[0].x for m in run.snapshots if m.ghost.homing]
    assert gaps[0] > 10_000
    assert abs(gaps[-1]) < 1000


@pytest.mark.parametrize("ran", [30, 65], ids=["early", "late"])
def test_the_ghost_inherits_neither_window_of_up(ran):
    run = play(take_at("Warp"), (ran, RIGHT), (1, RIGHT | UP), (10, RIGHT))
    assert (run.now.player.mode, run.now.ghost.world.players[0].mode) == ("warp", "normal")


@pytest.mark.parametrize(
    "station",
    ["Ledge", "Corner", "Enemy", "Ring", "Ladder", "Warp", "Pool", "Wall", "Glide", "Dash"],
)
def test_a_player_with_no_aids_never_parts_from_the_ghost(station):
    chance, run = Random(station), take_at(station)
    run.feel = without(STANDARD)
    for _ in range(40):
        buttons = chance.choice((RIGHT, RIGHT, LEFT)) | chance.choice((0, JUMP, JUMP, GRAB, UP))
        play(run, (chance.randint(1, 25), buttons))
    assert not any(snapshot.ghost.world for snapshot in run.snapshots)
