"""Measures the Ogg files that ship, as they are after encoding."""

import numpy as np
import pytest
import soundfile

from assets.source.sound import effects, layers, measure
from assets.source.sound.loudness import loudest, loudness, peak
from assets.source.sound.music import LOUDNESS, perform
from assets.source.sound.score import SCORES, read_score
from assets.source.sound.theory import Key, hertz
from assets.source.sound.waves import samples
from game.paths import ROOMS
from game.view.sound.library import effect_files
from game.view.sound.names import (
    AIRS,
    FOLDER,
    GEMS,
    PIECES,
    STORY_PIECES,
    TRACKS,
    air_file,
    effect_names,
    layer_files,
)
from tests.assets.sound.test_synthesis import strongest_hertz

every_track = pytest.mark.parametrize("track", TRACKS)
every_piece = pytest.mark.parametrize("track", PIECES)
LAYERS = [(piece, layer) for piece in PIECES for layer in layer_files(piece)]
REBUILD = "run: python -m assets.source sound"


@every_piece
def test_a_piece_is_as_long_as_its_score_and_long_enough_for_its_use(track):
    score = read_score(SCORES / f"{track}.toml")
    seconds = score.seconds(sum(map(score.length, score.sections)))
    assert soundfile.info(FOLDER / "music" / f"{track}.ogg").frames == samples(seconds), REBUILD
    assert seconds >= (15 if track in STORY_PIECES else 45)


@pytest.mark.slow
@every_piece
def test_a_piece_starts_from_silence_and_loops_without_a_click(track):
    loop = measure.read_track(track)
    assert measure.click(loop, loop) < -48
    assert measure.click(np.zeros((2, 2)), loop) < -42


@every_track
def test_every_effect_has_a_file_and_every_file_a_name(track):
    assert effect_files(track).keys() == effect_names()


def test_no_effect_clicks_startles_or_comes_late():
    paths = [*FOLDER.glob("effects/*/*.ogg"), *FOLDER.glob("notes/*.ogg")]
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


def test_the_sound_fits_its_share_of_the_wheel():
    budget = 3_400_000 + 1_500_000 * len(ROOMS)
    assert sum(path.stat().st_size for path in FOLDER.rglob("*.ogg")) < budget


@pytest.mark.slow
@every_piece
def test_pieces_are_equally_loud_and_no_passage_jumps_out(track):
    loop = measure.read_track(track)
    assert loudness(loop) == pytest.approx(LOUDNESS, abs=0.3)
    assert loudest(loop, 3) < LOUDNESS + 3


@pytest.mark.slow
@pytest.mark.parametrize("track", ["title", "kitchen-b", "finale", "mischief"])
def test_sdl_loops_a_track_without_gaining_or_losing_a_sample(track):
    assert measure.looping_error(track) < -45


@pytest.mark.slow
@pytest.mark.parametrize("track", ["kitchen", "finale"])
def test_the_busiest_mix_does_not_clip(track):
    assert 0.35 < peak(measure.busiest_mix(track, 6)) < 0.9


@pytest.mark.slow
@pytest.mark.parametrize(("piece", "layer"), LAYERS)
def test_a_layer_is_whole_bars_of_its_piece_at_its_level_with_no_click(piece, layer):
    score = read_score(SCORES / f"{piece}.toml")
    loop = measure.read_loop(layer_files(piece)[layer])[:, 0]
    bars = round(len(loop) / samples(score.seconds(score.beats)))
    assert len(loop) == samples(score.seconds(bars * score.beats)), REBUILD
    assert loudness(loop) == pytest.approx(LOUDNESS + layers.LEVELS[layer], abs=0.5)
    assert peak(loop) < 0.45
    assert measure.click(loop, loop) < -45


@pytest.mark.slow
@pytest.mark.parametrize("name", AIRS)
def test_an_air_lies_far_below_the_music_and_differs_between_the_ears(name):
    loop = measure.read_loop(air_file(name))
    assert LOUDNESS - 20 < loudness(loop) < LOUDNESS - 10
    assert peak(loop) < 0.15
    assert np.corrcoef(loop.T)[0, 1] < 0.9


@pytest.mark.slow
def test_the_shipped_files_are_what_the_sources_make():
    built = {f"effects/common/{effect.name}": effect.finish() for effect in effects.common()}
    built["music/title"] = perform(read_score(SCORES / "title.toml"))
    for name, wave in built.items():
        shipped = measure.read(FOLDER / f"{name}.ogg")
        assert shipped.shape == wave.shape, REBUILD
        assert np.corrcoef(shipped.ravel(), wave.ravel())[0, 1] > 0.9, REBUILD
