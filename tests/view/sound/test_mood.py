"""The music answers play: first the gains alone, then what SDL really plays."""

import time
from itertools import pairwise

import numpy as np
import pytest
from pygame import mixer

from assets.source.sound.loudness import loudness, peak
from assets.source.sound.measure import read, read_loop, read_track, recording, settle
from assets.source.sound.music import LOUDNESS
from assets.source.sound.ogg import LINK, write_loop
from assets.source.sound.waves import RATE, clock
from game.view.sound.loops import OVERLAP, links_of
from game.view.sound.mood import BLEND_TICKS, HUSHED, SETTLE_TICKS, Blend, Mood
from game.view.sound.names import MOODS, PHASES, layer_files, music_file
from game.view.sound.player import AIR_CHANNELS, BUFFER, CHANNELS
from game.view.sound.soundscape import Soundscape

WET, HIDDEN = Mood(under_water=True), Mood(in_secret=True)
CHANGE = SETTLE_TICKS + BLEND_TICKS


def gains(*moods, layers=MOODS, ticks=2 * CHANGE):
    blend, history = Blend(), []
    for blend.mood in moods:
        for _ in range(ticks):
            blend.tick()
            history.append(blend.gains(set(layers)))
    return history


def heard(gains):
    return {name for name, gain in gains.items() if gain > 0.001}


@pytest.mark.parametrize(
    ("mood", "layer"),
    [(Mood(), "piece"), (WET, "water"), (HIDDEN, "secret"), (Mood(True, True), "secret")],
)
def test_a_mood_ends_with_only_its_own_loop(mood, layer):
    assert heard(gains(WET, mood)[-1]) == {layer}


def test_changes_are_gradual_and_keep_the_power():
    history = gains(WET, Mood(True, True), Mood(), HIDDEN, WET, ticks=35)
    for before, after in pairwise(history):
        assert max(abs(after[name] - before[name]) for name in after) < 0.06
        assert sum(gain**2 for gain in after.values()) == pytest.approx(1)


def test_a_head_that_bobs_under_changes_nothing():
    assert all(each["piece"] == 1 for each in gains(*[WET, Mood()] * 9, ticks=SETTLE_TICKS - 1))


def test_a_finale_gains_its_drums_and_then_its_descant():
    at = [heard(gains(Mood(intensity=i), layers=MOODS + PHASES)[-1]) for i in (-1, 0.5, 1)]
    assert at == [{"piece"}, {"piece", "drive"}, {"piece", "drive", "descant"}]


def test_intensity_leaves_a_rooms_piece_alone():
    assert gains(Mood(intensity=1))[-1]["piece"] == 1


def test_a_makers_own_music_is_hushed_instead(sound):
    sound.enter(Soundscape(music_file("friends"), "attic"))
    sound.answer(WET)
    settle(sound, CHANGE)
    assert mixer.music.get_volume() == pytest.approx(HUSHED, abs=0.01)


def test_a_mood_does_not_follow_the_player_out_of_the_level(sound):
    sound.enter(Soundscape("attic", "attic"))
    sound.answer(WET)
    settle(sound, CHANGE)
    assert mixer.music.get_volume() == 0
    sound.music("attic")
    settle(sound, CHANGE)
    assert mixer.music.get_volume() == 1


def airs(sound, count):
    """Tick until so many airs are at full volume and the rest have stopped."""
    channels = [mixer.Channel(CHANNELS + n) for n in range(AIR_CHANNELS)]
    for _ in range(5000):
        sound.tick()
        playing = [channel.get_sound() for channel in channels if channel.get_busy()]
        if [loop.get_volume() for loop in playing] == [1] * count:
            return playing
        time.sleep(0.001)
    pytest.fail(f"{len(playing)} airs are playing")


def test_the_air_goes_on_from_level_to_level_and_stops_for_the_map(sound):
    sound.enter(Soundscape("kitchen", "kitchen"))
    (kitchen,) = airs(sound, 1)
    sound.enter(Soundscape("kitchen-b", "kitchen", rain=True))
    assert airs(sound, 2)[0] is kitchen
    sound.enter(Soundscape("attic", "attic"))
    assert airs(sound, 1) != [kitchen]
    sound.music("title")
    assert airs(sound, 0) == []


def test_a_flood_of_effects_takes_no_loops_channel_and_their_slider_rules_the_air(sound):
    sound.enter(Soundscape("kitchen", "kitchen"))
    (air,) = airs(sound, 1)
    for _ in range(3 * CHANNELS):
        sound.play("fanfare")
    assert airs(sound, 1) == [air]
    sound.set_volumes(1, 0)
    sound.tick()
    assert air.get_volume() == 0


@pytest.mark.slow
def test_a_chained_loop_comes_back_whole_from_short_links(tmp_path):
    tone = 0.3 * np.sin(2 * np.pi * 220 * clock(11))
    write_loop(tmp_path / "loop.ogg", tone, 0.5)
    lengths = [len(read(link)) for link in links_of(tmp_path / "loop.ogg")]
    assert len(lengths) == 3
    assert max(lengths) <= LINK + OVERLAP
    assert peak(read_loop(tmp_path / "loop.ogg")[:, 0] - tone) < 0.02


def start_of(piece, wave):
    size = 1 << (2 * len(wave)).bit_length()
    match = np.fft.irfft(np.fft.rfft(wave[:, 0], size) * np.fft.rfft(piece[:, 0], size).conj())
    return int(match[: len(wave)].argmax())


@pytest.mark.slow
def test_sdl_brings_the_water_in_on_the_beat_of_the_piece():
    water = read_loop(layer_files("kitchen-b")["water"])
    with recording(delay_ms=10) as (sound, tape):
        sound.set_volumes(1, 0)
        sound.enter(Soundscape("kitchen-b", "kitchen"))
        settle(sound)
        tape.run_to(tape.seconds() + 1.5)
        sound.answer(WET)
        settle(sound, CHANGE)
        dived = round(tape.seconds() * RATE)
        tape.run_to(tape.seconds() + 2)
        wave = tape.wave()
    piece = start_of(read_track("kitchen-b")[:RATE], wave[:dived])
    wave[:dived] = 0
    assert abs(start_of(water[: len(wave)], wave) - piece) <= 3 * BUFFER


@pytest.mark.slow
def test_a_finale_at_its_height_is_louder_by_less_than_two_decibels():
    piece = read_track("finale")
    loops = {name: read_loop(path) for name, path in layer_files("finale").items()}
    at_height = gains(Mood(intensity=1), layers=loops)[-1]
    mix = sum(at_height[name] * np.resize(loop, piece.shape) for name, loop in loops.items())
    mix += at_height["piece"] * piece
    assert LOUDNESS < loudness(mix) < LOUDNESS + 2
    assert peak(mix) < 0.56
