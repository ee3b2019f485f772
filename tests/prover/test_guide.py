from functools import cache

import msgspec
import pytest

from game.bench.sketch import sketch
from game.paths import LEVELS
from game.prover import store
from game.prover.guide import Guide
from game.sim.party import begin
from game.sim.units import TILE
from game.tiled import load_map
from tests.prover.proving import checked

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


def test_the_way_on_goes_to_the_key_first_and_then_to_the_goal():
    way = tiles_on(begin(LEVEL, spot=(10 * TILE, 7 * TILE)))
    assert 9 <= way[0] <= 11
    assert min(way) < 4.5
    assert way[-1] == 17.5


def test_with_the_key_it_does_not_go_back():
    world = begin(LEVEL, spot=(10 * TILE, 7 * TILE), keys=["gold"])
    assert min(tiles_on(world)) > 9
    assert guide().nearest(LEVEL, world).ticks < guide().nearest(LEVEL, begin(LEVEL)).ticks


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
