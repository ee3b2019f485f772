from dataclasses import replace
from functools import cache

import msgspec
import pytest

from game.bench.sketch import sketch
from game.paths import LEVELS
from game.prover import store
from game.prover.guide import Guide
from game.sim.party import begin
from game.sim.units import TILE, UNIT
from game.tiled import load_map
from tests.prover.proving import checked
from tests.sim.build import GROUND, box, fine, floor, level, play, toy

LEVEL = sketch(
    """
    ##################
    .            #
    .            #
    .
    .
    .
    . k    S     D   G
    ##################
    """
)


@cache
def guide():
    return checked(LEVEL).guide


def tiles_on(world):
    return [x / TILE for x, _ in guide().way_on(LEVEL, world)]


def test_the_way_on_goes_to_the_key_first():
    way = tiles_on(begin(LEVEL, spot=(10 * TILE, 7 * TILE)))
    assert 9 <= way[0] <= 11
    assert way[-1] == 2.5


def test_with_the_key_it_goes_to_the_goal_and_not_back():
    world = begin(LEVEL, spot=(10 * TILE, 7 * TILE), keys=["gold"])
    assert min(tiles_on(world)) > 9
    assert tiles_on(world)[-1] == 17.5
    assert guide().nearest(LEVEL, world).ticks < guide().nearest(LEVEL, begin(LEVEL)).ticks


def test_the_nearest_waypoint_is_found_without_looking_at_them_all():
    _, first, end = next(stage for stage in guide().stages if not stage[0])
    for point in guide().waypoints[first:end]:
        for aside in (-1, 0, 1):
            world = begin(LEVEL, spot=((point.x + aside) * UNIT, point.y * UNIT))
            found = guide().nearest(LEVEL, world)
            assert abs(found.x - point.x - aside) + abs(found.y - point.y) <= 1


@pytest.mark.slow
def test_it_leads_to_a_timed_switch_until_that_is_down_and_then_through_the_gate():
    switch = toy("switch", 300, GROUND, lasts=360)
    gate = replace(toy("gate", 1500, GROUND), box=box(1472, -2000, 1528, GROUND))
    shut = level(floor(), switch, gate, toy("goal", 1900, GROUND), start=(900, GROUND))
    found = checked(shut).guide
    for x in range(600, 1400, 100):
        waiting = begin(shut, spot=fine(x, GROUND))
        assert min(x for x, _ in found.way_on(shut, waiting)) < 500 * UNIT
    hurrying = play(shut, "100 left until switch\n70 right").world
    assert min(x for x, _ in found.way_on(shut, hurrying)) > 600 * UNIT


def test_a_guide_survives_its_file_and_one_that_runs_in_a_circle_is_refused():
    read = msgspec.json.decode(msgspec.json.encode(guide()), type=Guide)
    assert read == guide()
    assert read.is_true_of(LEVEL)
    first, *rest = read.waypoints
    looped = msgspec.structs.replace(read, waypoints=(first._replace(onward=0), *rest))
    assert not looped.is_true_of(LEVEL)


def test_a_proof_stored_without_a_guide_leads_along_its_route(monkeypatch):
    monkeypatch.setattr(store, "guide_name", lambda stem: "absent")
    loaded = load_map(LEVELS / "playroom-1.tmx")
    along = store.stored_guide(loaded, "standard")
    assert along.is_true_of(loaded.level)
    proof = store.find(loaded.path, loaded.level, "standard")
    assert along.nearest(loaded.level, begin(loaded.level)).ticks == pytest.approx(
        proof.ticks, abs=10
    )
