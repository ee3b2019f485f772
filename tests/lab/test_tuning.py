from dataclasses import replace

import pytest

from game.feels import load_feel
from game.lab.floor_jump import LONGEST, floor_jump
from game.lab.tuning import (
    AID_KEYS,
    is_on,
    notch,
    nudged,
    share_of,
    switched,
    value_at,
    with_key,
    without,
)
from game.sim.feel import TUNABLES
from tests.lab.runs import STANDARD


def test_standard_with_every_aid_off_is_the_literal_feel():
    assert without(STANDARD) == load_feel("literal")


@pytest.mark.parametrize("key", AID_KEYS)
def test_an_aid_switches_both_ways_from_any_feel(key):
    for feel in (load_feel("gentle"), load_feel("literal")):
        once = switched(feel, key, feel)
        assert is_on(once, key) != is_on(feel, key)
        assert switched(once, key, feel) == feel


@pytest.mark.parametrize("key", TUNABLES)
def test_a_slider_spans_the_declared_range_and_never_leaves_it(key):
    low, high, usual = TUNABLES[key].low, TUNABLES[key].high, getattr(STANDARD, key)
    assert [value_at(key, share) for share in (-1, 0, 1, 2)] == [low, low, high, high]
    assert [getattr(nudged(STANDARD, key, far), key) for far in (-9999, 9999)] == [low, high]
    assert abs(value_at(key, share_of(key, usual)) - usual) < notch(key)


def test_the_arc_is_the_real_jump():
    full = floor_jump(STANDARD)
    assert (full.height, full.ticks, full.reach) == (24912, 48, 48 * 760)
    assert floor_jump(STANDARD, held_for=1).height == 7110


def test_a_jump_that_never_comes_down_is_cut_short():
    arc = floor_jump(replace(STANDARD, gravity=1, jump_speed=6000))
    assert (arc.landed, arc.ticks) == (False, LONGEST)


@pytest.mark.parametrize("key", TUNABLES)
def test_there_is_an_arc_at_both_ends_of_every_slider(key):
    for value in (TUNABLES[key].low, TUNABLES[key].high):
        assert floor_jump(with_key(STANDARD, key, value)).ticks >= 1
