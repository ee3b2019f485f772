"""What the campaign promises, checked against its maps and stored proofs."""

from collections import Counter
from functools import cache
from statistics import correlation

import pytest

from game.paths import LEVELS, ROOMS, shipped_levels
from game.prover import store
from game.replay import Playback, read_replay
from game.sim.units import TICKS_PER_SECOND, UNIT, touches
from game.tiled import load_map
from game.tiled.released import FIRST_CLASSES
from game.view.camera import HEIGHT, WIDTH
from game.view.stage import Stage
from tests.levels import table
from tests.sim.build import KINDS

NAMES = [path.stem for path in shipped_levels()]
LEAST_SLACK = {"gentle": 12, "standard": 6, "sharp": 3}
UNTIMED = 60
"""A level with no timed press counts as the longest wait that the prover measures."""
each_level = pytest.mark.parametrize("name", NAMES)


@cache
def loaded(name):
    return load_map(LEVELS / f"{name}.tmx")


def proof(name, feel):
    found = store.find(loaded(name).path, loaded(name).level, feel)
    assert found, f"run: {store.refresh_command(loaded(name).path)}"
    return found


def test_there_are_five_levels_in_each_room_each_with_its_own_name_and_idea():
    assert [f"{room}-{number}" for room in ROOMS for number in range(1, 6)] == NAMES
    assert all(name.startswith(loaded(name).room) for name in NAMES)
    assert len({loaded(name).title for name in NAMES} - {""}) == 20
    assert len({loaded(name).idea for name in NAMES} - {""}) == 20


def test_at_least_four_levels_are_taller_than_they_are_wide():
    assert sum(loaded(name).level.height > loaded(name).level.width for name in NAMES) >= 4


def test_every_toy_and_enemy_is_in_at_least_two_levels():
    uses = Counter(kind for name in NAMES for kind in {t.name for t in loaded(name).level.toys})
    assert [kind for kind in KINDS if kind in FIRST_CLASSES and uses[kind] < 2] == []


@each_level
def test_a_level_has_three_stars_and_no_warnings(name):
    assert len(loaded(name).level.indices("star")) == 3
    assert list(loaded(name).warnings) == []


@each_level
@pytest.mark.parametrize("feel", LEAST_SLACK)
def test_a_level_is_fair_and_long_enough_with_checkpoints_close_together(name, feel):
    found = proof(name, feel)
    assert found.findings.flawless
    assert found.slack is None or found.slack >= LEAST_SLACK[feel]
    assert found.ticks >= 20 * TICKS_PER_SECOND
    assert max(found.findings.stretches) <= 15 * TICKS_PER_SECOND


@pytest.mark.parametrize("feel", LEAST_SLACK)
def test_slack_tends_to_tighten_through_the_campaign(feel):
    slacks = [proof(name, feel).slack or UNTIMED for name in NAMES]
    assert correlation(range(len(slacks)), slacks) < -0.4
    assert sum(slacks[-5:]) == min(sum(slacks[first : first + 5]) for first in range(0, 20, 5))


@pytest.mark.slow
@each_level
@pytest.mark.parametrize("feel", LEAST_SLACK)
def test_every_landing_on_the_main_route_is_on_screen_at_take_off(name, feel):
    run = Playback(read_replay(proof(name, feel).replay()), loaded(name))
    stage = Stage(run.loaded, run.world, run.feels)
    winds = [run.level.toys[index].extent for index in run.level.indices("fan")]
    blind, view = [], None
    while not run.done:
        kinds = {event.kind for event in run.advance()}
        stage.tick(run.world, run.events, run.feels)
        x, y = run.world.players[0][:2]
        caught = kinds & {"land", "stomp", "spring", "grab", "goal"}
        if view and (caught or any(touches(x, y, wind) for wind in winds)):
            if not (0 <= x / UNIT - view[0] <= WIDTH and 0 <= y / UNIT - view[1] <= HEIGHT):
                blind.append(f"tick {run.ticks}, tile {x / UNIT / 56:.0f},{y / UNIT / 56:.0f}")
            view = None
        if "jump" in kinds:
            view = stage.camera.corner()
    assert blind == []


@pytest.mark.slow
def test_the_table_of_levels_is_up_to_date():
    assert table.PAGE.read_text(encoding="utf-8") == table.page(), (
        "run: python -m tests.levels.table"
    )
