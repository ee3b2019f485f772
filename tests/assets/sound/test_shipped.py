"""Measures the Ogg files that ship, as they are after encoding."""

import numpy as np
import pytest
import soundfile

from assets.source.sound import effects, measure
from assets.source.sound.loudness import loudest, loudness, peak
from assets.source.sound.music import LOUDNESS, perform
from assets.source.sound.score import SCORES, read_score
from assets.source.sound.theory import Key, hertz
from assets.source.sound.waves import samples
from game.view.sound.library import effect_files
from game.view.sound.names import FOLDER, GEMS, TRACKS, effect_names
from tests.assets.sound.test_synthesis import strongest_hertz

every_track = pytest.mark.parametrize("track", TRACKS)
REBUILD = "run: python -m assets.source sound"


@every_track
def test_a_track_is_as_long_as_its_score_and_at_least_45_seconds(track):
    score = read_score(SCORES / f"{track}.toml")
    seconds = score.seconds(sum(map(score.length, score.sections)))
    assert soundfile.info(FOLDER / "music" / f"{track}.ogg").frames == samples(seconds), REBUILD
    assert seconds >= 45


@every_track
def test_a_track_starts_from_silence_and_loops_without_a_click(track):
    loop = measure.read_track(track)
    assert measure.click(loop, loop) < -48
    assert measure.click(np.zeros((2, 2)), loop) < -42


@every_track
def test_every_effect_has_a_file_and_every_file_a_name(track):
    assert effect_files(track).keys() == effect_names()


def test_no_effect_clicks_startles_or_comes_late():
    paths = list(FOLDER.glob("effects/*/*.ogg"))
    assert len(paths) > len(effect_names())
    for path in paths:
        wave = measure.read(path)
        assert measure.edges(wave) < -70, path
        assert 0.03 < peak(wave) < 0.28, path
        assert peak(wave[: samples(1 / 60)]) > peak(wave) / 20, path


@every_track
def test_gem_notes_climb_the_five_note_scale_of_the_track(track):
    key = Key.parse(read_score(SCORES / f"{track}.toml").key)
    heard = [strongest_hertz(measure.read(effect_files(track)[name][0])) for name in GEMS]
    assert heard == pytest.approx([hertz(key.pentatonic(n)) for n in range(8)], rel=0.006)
    assert heard == sorted(heard)


def test_all_the_sound_fits_in_seven_megabytes():
    assert sum(path.stat().st_size for path in FOLDER.rglob("*.ogg")) < 7_000_000


@pytest.mark.slow
@every_track
def test_tracks_are_equally_loud_and_no_passage_jumps_out(track):
    loop = measure.read_track(track)
    assert loudness(loop) == pytest.approx(LOUDNESS, abs=0.3)
    assert loudest(loop, 3) < LOUDNESS + 3


@pytest.mark.slow
@every_track
def test_sdl_loops_a_track_without_gaining_or_losing_a_sample(track):
    assert measure.looping_error(track) < -45


@pytest.mark.slow
def test_the_busiest_mix_does_not_clip():
    assert 0.35 < peak(measure.busiest_mix("kitchen", 10)) < 0.9


@pytest.mark.slow
def test_the_shipped_files_are_what_the_sources_make():
    built = {f"effects/common/{effect.name}": effect.finish() for effect in effects.common()}
    built["music/title"] = perform(read_score(SCORES / "title.toml"))
    for name, wave in built.items():
        shipped = measure.read(FOLDER / f"{name}.ogg")
        assert shipped.shape == wave.shape, REBUILD
        assert np.corrcoef(shipped.ravel(), wave.ravel())[0, 1] > 0.9, REBUILD
