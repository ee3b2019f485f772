"""Each drawing can be finished only by using its toy."""

import re

import pytest

from game.prover.store import PROVED_FEELS
from game.sim.toys.fan import Fan
from game.sim.units import TILE, UNIT
from tests.prover.drawings import TOYS, gap
from tests.prover.proving import proved

QUICK = (
    "spring",
    "crumbling blocks",
    "conveyors",
    "fan",
    "a key behind the start",
    "bounces",
    "rings",
)
COSTLY = ("two movers", "a hop while riding", "patrols", "bounces on moving flyers", "lift")


@pytest.mark.parametrize(
    ("name", "feel"),
    [
        pytest.param(
            name, feel, marks=[pytest.mark.slow] * (name not in QUICK or feel != "standard")
        )
        for name in TOYS
        for feel in PROVED_FEELS
        if name not in COSTLY or feel == "standard"
    ],
)
def test_a_route_is_found_by_way_of(name, feel):
    findings = proved(TOYS[name], feel)
    assert findings.proved
    assert bool(findings.traps) == (name == "a bounce off a walker")  # Which can be wasted.


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "toy"),
    [
        ("spring", "s"),
        ("mover", "m"),
        ("crumbling blocks", "%"),
        ("fan", "F"),
        ("a key behind the start", "k"),
        ("bounces", "f"),
        ("a bounce off a walker", "w"),
        ("rings", "r"),
        ("parcels", "p"),
    ],
)
def test_no_route_is_found_once_the_toy_is_taken_away(name, toy):
    assert not proved(re.sub(toy, " ", TOYS[name])).proved


@pytest.mark.slow
def test_a_tail_wind_carries_a_jump_over_a_gap_that_is_otherwise_too_wide():
    box = Fan.usual_box(18 * TILE, 5 * TILE)
    wind = Fan(box, direction=(1, 0), reach=16 * TILE, power=5 * UNIT)
    assert not proved(gap(10)).proved
    assert proved(gap(10), "standard", wind).proved


def test_a_start_in_mid_air_is_steered_to_a_footing():
    level = """
        .
          S
        .
        .
        .
        .
        .        G
        .   #######
        """
    assert proved(level).proved
