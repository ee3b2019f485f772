"""Levels that need waiting, riding, dodging or going back, and ones that can lock a player in."""

import pytest

from game.sim.level import Level
from game.sim.toys.walker import Walker
from game.sim.units import TILE
from tests.prover.proving import checked, played
from tests.sim.build import box, fine, path, toy


def room(width, height, start, goal, solids, *toys):
    pieces = [piece for each in (toy("goal", *goal), *toys) for piece in each.pieces()]
    return Level(*fine(width, height), fine(*start), [box(*each) for each in solids], (), pieces)


def tacks_across_a_ride():
    ride = toy("mover", 280, 784, 616, 812, track=path(1568, 0, 3, wait=60))
    banks = [(0, 784, 280, 1008), (2184, 784, 2464, 1008)]
    return room(2464, 1008, (112, 784), (2352, 784), banks, ride, toy("spikes", 1176, 784))


def tacks_across_a_lift():
    lift = toy("mover", 112, 2100, 448, 2128, track=path(0, -1764, 2, wait=60))
    tacks = [toy("spikes", x, y, x + 280, y + 56) for x, y in ((0, 1568), (280, 1120), (0, 672))]
    floors = [(0, 2128, 560, 2240), (448, 336, 560, 392)]
    return room(560, 2240, (56, 2128), (504, 336), floors, lift, *tacks)


def a_saw_to_duck_in_an_alcove():
    ground = [(0, 672, 840, 1008), (840, 840, 1008, 1008), (1008, 672, 1904, 1008)]
    saw = toy("saw", 280, 588, track=path(1344, 0, 6))
    return room(1904, 1008, (84, 672), (1820, 672), [*ground, (224, 0, 1680, 476)], saw)


@pytest.mark.slow
@pytest.mark.parametrize(
    "build", [tacks_across_a_ride, tacks_across_a_lift, a_saw_to_duck_in_an_alcove]
)
@pytest.mark.parametrize("feel", ["standard", "sharp"])
def test_a_route_is_found_past(build, feel):
    assert checked(build(), feel).findings.flawless


def test_going_back_through_a_trapdoor_needs_no_timed_press():
    floors = [(0, 336, 336, 392), (504, 336, 896, 392), (0, 784, 896, 896)]
    toys = toy("door", 336, 336, 504, 392), toy("key", 784, 252)
    route = checked(room(896, 896, (112, 336), (784, 784), floors, *toys)).findings.route
    assert route.tightest is None


@pytest.mark.slow
def test_a_hundred_rings_do_not_distract_from_a_short_walk():
    rings = [toy("ring", 300 + 80 * i, 200 + 100 * j) for i in range(20) for j in range(5)]
    outcome = checked(room(2240, 952, (120, 896), (2000, 896), [(0, 896, 2240, 952)], *rings))
    assert outcome.findings.route.tightest is None
    assert outcome.steps < 300_000


@pytest.mark.slow
def test_a_checkpoint_is_tried_without_a_key_that_can_be_left_behind():
    solids = [(0, 448, 672, 1120), (672, 1008, 1680, 1120), (1344, 0, 1400, 784)]
    toys = toy("key", 56, 364), toy("door", 1372, 1008), toy("checkpoint", 952, 1008)
    findings = checked(room(1680, 1120, (448, 448), (1568, 1008), solids, *toys)).findings
    assert findings.route
    assert [(each.route, each.keys) for each in findings.checkpoints] == [(None, ())]
    assert [(trap.y, trap.lacking) for trap in findings.traps] == [(18, ("gold",))]


@pytest.mark.parametrize("feel", ["standard", pytest.param("gentle", marks=pytest.mark.slow)])
def test_stomping_the_only_step_up_is_a_trap_and_a_replay_walks_into_it(feel):
    solids = [(0, 560, 504, 1120), (504, 1008, 784, 1120), (784, 560, 1456, 1120)]
    walker = toy("walker", 560, 1008, track=path(168, 0, 2))
    level = room(1456, 1120, (112, 560), (1344, 560), solids, walker)
    outcome = checked(level, feel)
    (trap,) = outcome.findings.traps
    assert 9 < trap.left < trap.right < 14

    world = played(level, feel, outcome.plays["trap-1"]).world
    assert world.players[0].y == 18 * TILE
    assert world.is_gone(level.indices(Walker.name)[0])
