"""Take me there."""

import pytest

from game.errors import InputError
from game.sim.party import MOST_PLAYERS
from game.sim.units import UNIT
from tests.sim.build import GROUND, box, floor, level, play, playback, toy

WALL = box(1500, -2000, 1600, GROUND)
COURSE = level(
    floor(0, 600),
    floor(1000, 4000),
    WALL,
    toy("spikes", 1100, 600, 1400, GROUND),
    toy("key", 100, 300),
    toy("kit", 1800, GROUND, kind="propeller"),
    toy("switch", 2000, GROUND),
    toy("checkpoint", 2400, GROUND),
    toy("goal", 3600, GROUND),
)


def feet_of(run, player=0):
    return tuple(each / UNIT for each in run.world.players[player][:2])


@pytest.mark.parametrize("before", ["1", "200 right until hurt", "10 jump", "respawn"])
def test_it_passes_walls_and_hazards_from_any_state_whatever_is_pressed(before):
    run = play(COURSE, f"{before}; tow checkpoint 1; 400 left jump grab until pop")
    assert feet_of(run) == (2400, GROUND)
    assert (run.count("tow"), run.count("checkpoint"), run.count("respawn")) == (1, 1, 0)
    assert run.world.players[0].grounded


def test_it_calls_at_what_is_needed_and_only_once():
    tow = "tow checkpoint 1 with gold propeller red; 900 until pop"
    first = play(COURSE, f"{tow}; expect key == 1; expect propeller == true; expect red == true")
    assert play(COURSE, f"{tow}; {tow}").ticks - first.ticks < 60


def test_a_tow_to_the_goal_finishes_the_level():
    assert play(COURSE, "tow goal 1; 400 until goal").finished


def test_everyone_goes_even_whoever_joins_or_rides_and_whoever_leaves():
    start = "feel gentle gentle sharp; 60 up; tow checkpoint 1 with propeller; 40"
    run = play(COURSE, f"{start}; join gentle; 20; leave 1; join sharp; 900 until pop; 200")
    assert [feet_of(run, n) for n in range(MOST_PLAYERS)] == [(2400, GROUND)] * MOST_PLAYERS
    assert {player.kit for player in run.world.players} == {"propeller"}
    assert (run.count("tow"), run.count("bubble")) == (1, 0)


def test_going_back_to_the_checkpoint_calls_it_off():
    assert feet_of(play(COURSE, "tow goal 1; 30; respawn; 400")) == (200, GROUND)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("tow", "tow checkpoint N"),
        ("tow key 1", "tow checkpoint N"),
        ("tow checkpoint 1 gold", "tow checkpoint N"),
        ("tow checkpoint next", "not a checkpoint's number"),
        ("tow checkpoint 2", "no checkpoint 2"),
        ("tow goal 0", "no goal 0"),
        ("tow goal 1 with silver", "no silver key"),
    ],
)
def test_a_wrong_line_is_refused_before_anything_is_played(line, cause):
    with pytest.raises(InputError, match=cause):
        playback(COURSE, f"10; {line}; 10")
