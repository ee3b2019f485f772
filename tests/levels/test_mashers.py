"""The first level can be finished by a simulated player who only holds right and mashes jump."""

from collections import Counter
from itertools import islice, repeat
from random import Random
from statistics import median

import pytest

from game.feels import load_feel
from game.paths import find_level
from game.sim.buttons import JUMP, RIGHT
from game.sim.party import begin
from game.sim.step import step
from game.sim.units import TICKS_PER_SECOND
from game.tiled import load_map

pytestmark = pytest.mark.slow

MASHERS = 50
PATIENCE = 120 * TICKS_PER_SECOND

RHYTHMS = {
    "drummer": ((2, 6), (3, 9)),
    "tapper": ((2, 8), (12, 40)),
    "squeezer": ((25, 70), (4, 20)),
    "dreamer": ((5, 25), (45, 130)),
    "anyhow": ((1, 45), (2, 60)),
}
"""The least and most ticks for which each kind of thumb holds jump down, and then leaves it up."""


def mash(seed):
    """One masher's buttons, for ever: bursts of presses at their own tempo, with lulls between."""
    chance = Random(seed)
    down, up = list(RHYTHMS.values())[seed % len(RHYTHMS)]
    tempo = chance.uniform(0.8, 1.3)
    while True:
        yield from repeat(RIGHT, chance.randint(0, 90))
        for _ in range(chance.randint(3, 15)):
            yield from repeat(RIGHT | JUMP, round(chance.randint(*down) * tempo))
            yield from repeat(RIGHT, round(chance.randint(*up) * tempo))


def play(level, buttons):
    """How often each event happens on gentle, until the goal or the end of a child's patience."""
    feels, world, seen = (load_feel("gentle"),), begin(level), Counter()
    for held in islice(buttons, PATIENCE):
        world, events = step(level, feels, world, (held,))
        seen.update(event.kind for event in events)
        if world.finished:
            break
    return seen


@pytest.fixture(scope="module")
def level():
    return load_map(find_level("playroom-1")).level


@pytest.fixture(scope="module")
def games(level):
    return [play(level, mash(seed)) for seed in range(MASHERS)]


def test_every_masher_finishes_the_first_level_on_gentle(games):
    assert [seed for seed, seen in enumerate(games) if not seen["goal"]] == []


def test_most_mashers_find_out_about_stomping(games):
    assert sum(seen["stomp"] > 0 for seen in games) >= 0.8 * MASHERS


def test_the_usual_masher_is_hurt_at_most_twice(games):
    assert median(seen["hurt"] for seen in games) <= 2


def test_holding_right_without_jumping_is_safe_but_not_enough(level):
    seen = play(level, repeat(RIGHT))
    assert seen["gem"]
    assert not seen["hurt"]
    assert not seen["goal"]
