import random
from itertools import pairwise

import pytest

from game.app.pacing import Pacer, Steadier

RATES = [30, 59.94, 60, 75, 120, 144]


def moments(pacer, frames, speed=1.0):
    """The time in ticks that each frame shows."""
    ticks, shown = 0, []
    for seconds in frames:
        ticks += pacer.advance(seconds, speed)
        shown.append(ticks - 1 + pacer.alpha)
    return shown


@pytest.mark.parametrize("rate", RATES)
@pytest.mark.parametrize("speed", [1.0, 0.7, 0.5])
def test_every_frame_moves_the_picture_on_by_the_same_amount(rate, speed):
    shown = moments(Pacer(), [1 / rate] * round(rate * 60), speed)
    steps = [later - earlier for earlier, later in pairwise(shown)]
    assert max(steps) - min(steps) < 1e-4
    assert shown[-1] == pytest.approx(3600 * speed, rel=0.002)


@pytest.mark.parametrize("rate", [59.94, 60, 60.06])
def test_a_sixty_hertz_screen_with_a_shaky_clock_runs_one_tick_every_frame(rate):
    chance = random.Random(0)
    times = [frame / rate + chance.uniform(-0.0004, 0.0004) for frame in range(10_000)]
    pacer = Pacer()
    assert {pacer.advance(later - earlier) for earlier, later in pairwise(times)} == {1}
    assert pacer.alpha == 1


def test_a_five_second_stall_runs_one_tick():
    pacer = Pacer()
    assert [pacer.advance(seconds) for seconds in (1 / 60, 5, 1 / 60)] == [1, 1, 1]


def test_uneven_frames_neither_lose_nor_gain_time():
    chance = random.Random(0)
    frames = [chance.uniform(0.002, 0.05) for _ in range(5000)]
    shown = moments(Pacer(), frames)
    assert shown == sorted(shown)
    assert shown[-1] == pytest.approx(sum(frames) * 60, rel=0.002)


def test_after_a_hiccup_the_newest_tick_is_soon_shown_whole_again():
    pacer = Pacer()
    moments(pacer, [0.02] + [1 / 60] * 100)
    assert pacer.alpha == 1


def wakings(refreshes, rate, shake):
    """The times between frames that begin up to `shake` seconds after each of these refreshes."""
    chance = random.Random(0)
    times = [refresh / rate + chance.uniform(0, shake) for refresh in refreshes]
    return [later - earlier for earlier, later in pairwise(times)]


def steps(frames):
    """How far each frame moves the picture on, in seconds."""
    shown = moments(Pacer(), frames)
    return [(later - earlier) / 60 for earlier, later in pairwise(shown)]


@pytest.mark.parametrize("rate", [59.94, 60, 75, 119.88, 120, 143.86, 144, 165])
def test_motion_is_even_though_the_game_wakes_up_to_two_milliseconds_late(rate):
    frames = wakings(range(3000), rate, 0.002)
    even = steps(map(Steadier().steady, frames))
    assert all(step * rate == pytest.approx(1, abs=0.025) for step in even[200:])
    assert sum(even) == pytest.approx(sum(frames), rel=0.003)
    assert rate < 100 or max(steps(frames)) * rate > 1.2, "there was no judder to take out"


@pytest.mark.parametrize("rate", [120, 144])
def test_a_missed_refresh_is_made_up_at_once_and_upsets_no_other_frame(rate):
    frames = wakings([n for n in range(1000) if n != 500], rate, 0.002)
    counts = [step * rate for step in steps(map(Steadier().steady, frames))[200:]]
    assert sorted(counts) == pytest.approx([1] * (len(counts) - 1) + [2], abs=0.05)


def test_a_window_moved_to_a_slower_screen_is_soon_even_again_and_loses_no_time():
    frames = wakings(range(500), 144, 0.002) + wakings(range(500), 60, 0.002)
    even = steps(map(Steadier().steady, frames))
    assert all(step * 60 == pytest.approx(1, abs=0.025) for step in even[-300:])
    assert sum(even) == pytest.approx(sum(frames), rel=0.005)


def test_steadying_keeps_up_with_frames_that_follow_no_screen():
    chance, steadier, behind = random.Random(0), Steadier(), 0
    for _ in range(5000):
        seconds = chance.uniform(0.002, 0.05)
        shown = steadier.steady(seconds)
        behind += seconds - shown
        assert shown >= 0
        assert abs(behind) < 0.005
