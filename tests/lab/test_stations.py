import pytest

from game.errors import InputError
from game.lab.stations import STATIONS, checkpoints, station_at
from game.sim.buttons import DOWN, GRAB, JUMP, RIGHT
from game.sim.level import Level
from tests.lab.runs import kinds, lab, play, take_at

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
}


@pytest.mark.parametrize("station", STATIONS, ids=lambda station: station.name)
def test_doing_what_a_sign_says_shows_its_aid_at_work(station):
    happened = kinds(play(take_at(station.name), *AS_THE_SIGN_SAYS[station.name]))
    assert set(station.shown_by) & set(happened)
    assert "hurt" not in happened


@pytest.mark.parametrize("name", ["Ledge", "Landing", "Gap", "Enemy", "Tacks", "Ring"])
def test_the_same_presses_bring_the_ghost_to_harm(name):
    run = play(take_at(name), *AS_THE_SIGN_SAYS[name])
    assert any(snapshot.ghost.harm for snapshot in run.snapshots)


def test_each_station_begins_safely_and_within_its_own_stretch():
    for number, station in enumerate(STATIONS):
        run = play(take_at(station.name), (300, 0))
        assert kinds(run) == []
        assert station_at(lab(), run.now.player.x) == number


def test_a_map_without_a_checkpoint_for_each_station_is_refused():
    with pytest.raises(InputError, match="0 checkpoints for its 10 stations"):
        checkpoints(Level(100, 100, (0, 0)))
