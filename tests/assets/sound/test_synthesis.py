import numpy as np
import pytest

from assets.source.sound.instruments import INSTRUMENTS
from assets.source.sound.loudness import loudness, peak
from assets.source.sound.measure import click, read
from assets.source.sound.music import LOUDNESS, perform
from assets.source.sound.ogg import write_ogg
from assets.source.sound.score import read_score
from assets.source.sound.waves import RATE, clock
from tests.assets.sound.test_score import SAMPLE


def sine(hertz, seconds):
    return np.sin(2 * np.pi * hertz * clock(seconds))


def strongest_hertz(wave):
    return np.abs(np.fft.rfft(wave, 4 * RATE)).argmax() / 4


def test_the_loudness_meter_reads_the_standard_test_tone():
    tone = sine(1000, 3) * 10 ** (-23 / 20)
    assert loudness(np.column_stack((tone, tone))) == pytest.approx(-23, abs=0.1)


def test_the_click_meter_hears_a_badly_cut_loop():
    whole, cut = 0.05 * sine(440, 1), 0.05 * sine(440, 1)[:-25]
    assert click(whole, whole) < -70
    assert click(cut, cut) > -30


@pytest.mark.parametrize("name", INSTRUMENTS)
def test_every_instrument_is_in_tune_and_starts_and_ends_in_silence(name):
    wave = INSTRUMENTS[name](69, 0.5)
    assert strongest_hertz(wave) == pytest.approx(440, rel=0.003)
    assert wave[0] == wave[-1] == 0


def test_a_performance_lasts_exactly_its_bars_and_its_end_rings_on_into_its_start():
    loop = perform(read_score(SAMPLE))
    assert loop.shape == (3 * RATE, 2)
    assert loudness(loop) == pytest.approx(LOUDNESS, abs=0.2)
    assert peak(loop[:200]) > 0.005
    assert click(loop, loop) < -48


def test_encoding_twice_gives_the_same_bytes_and_they_decode(tmp_path):
    wave = 0.2 * sine(440, 1)
    for name in "ab":
        write_ogg(tmp_path / f"{name}.ogg", wave, 0.5)
    assert (tmp_path / "a.ogg").read_bytes() == (tmp_path / "b.ogg").read_bytes()
    assert peak(read(tmp_path / "a.ogg") - wave) < 0.02
