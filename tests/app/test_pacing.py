import random
from itertools import pairwise

import pytest

from game.app.pacing import Pacer

RATES = [30, 59.94, 60, 75, 144]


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
