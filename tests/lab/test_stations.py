import pytest

from game.errors import InputError
from game.lab.stations import STATIONS, checkpoints, map_of, numbers_in, station_at
from game.sim.buttons import DOWN, GRAB, JUMP, LEFT, RIGHT, UP
from game.sim.level import Level
from tests.lab.runs import kinds, play, take_at

LEAP = RIGHT | JUMP
AS_THE_SIGN_SAYS = {
    "Ledge": [(54, RIGHT), (50, LEAP)],
    "Landing": [(4, RIGHT), (30, LEAP), (46, RIGHT), (50, LEAP)],
    "Lip": [(110, RIGHT)],
    "Gap": [(110, RIGHT)],
    "Corner": [(18, RIGHT), (30, 0), (40, JUMP)],
    "Enemy": [(34, RIGHT), (60, LEAP)],
    "Tacks": [(33, RIGHT), (60, LEAP)],
    "Gems": [(120, RIGHT)],
    "Shelf": [(10, RIGHT), (34, LEAP), (20, 0), (90, DOWN)],
    "Ring": [(34, RIGHT), (4, LEAP), (80, LEAP | GRAB), (40, RIGHT)],
    "Ladder": [(50, RIGHT), (2, RIGHT | UP), (4, RIGHT), (10, 0), (60, UP)],
    "Rungs": [(26, RIGHT), (66, UP), (22, RIGHT), (50, LEAP)],
    "Warp": [(66, RIGHT), (2, RIGHT | UP), (70, RIGHT)],
    "Pool": [(30, LEAP), (6, RIGHT), (30, LEAP), (30, RIGHT), (40, DOWN), (60, 0), (50, JUMP)],
    "Ice": [(96, RIGHT), (60, 0)],
    "Crusher": [(40, RIGHT), (220, 0)],
    "Wall": [(84, RIGHT), (14, LEAP), (3, RIGHT), (20, JUMP), (3, 0), (60, LEAP)],
    "Glide": [(48, RIGHT), (50, LEAP), (3, RIGHT), (60, LEAP)],
    "Dash": [(40, RIGHT), (20, RIGHT | GRAB)],
    "Turn": [(24, RIGHT), (30, 0), (2, GRAB), (20, LEFT), (30, 0)],
}


@pytest.mark.parametrize("station", STATIONS, ids=lambda station: station.name)
def test_doing_what_a_sign_says_shows_its_aid_at_work(station):
    happened = kinds(play(take_at(station.name), *AS_THE_SIGN_SAYS[station.name]))
    assert set(station.shown_by) & set(happened)
    assert "hurt" not in happened


@pytest.mark.parametrize(
    "name",
    ["Ledge", "Landing", "Gap", "Enemy", "Tacks", "Ring", "Rungs", "Warp", "Crusher", "Turn"],
)
def test_the_same_presses_bring_the_ghost_to_harm(name):
    run = play(take_at(name), *AS_THE_SIGN_SAYS[name])
    assert any(snapshot.ghost.harm for snapshot in run.snapshots)


def test_each_station_begins_safely_and_within_its_own_stretch():
    for number, station in enumerate(STATIONS):
        run = play(take_at(station.name), (300, 0))
        assert kinds(run) == []
        assert numbers_in(map_of(number))[station_at(run.level, run.now.player.x)] == number


def test_a_map_without_a_checkpoint_for_each_station_is_refused():
    with pytest.raises(InputError, match="0 checkpoints for its 10 stations"):
        checkpoints(Level(100, 100, (0, 0)))
