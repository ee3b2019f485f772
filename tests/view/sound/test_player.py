"""Drives the player through the real mixer, and listens to what SDL makes of it."""

from itertools import pairwise

import numpy as np
import pygame
import pytest
from pygame import mixer

from assets.source.sound.loudness import peak
from assets.source.sound.measure import event, read, read_track, recording, settle
from assets.source.sound.theory import hertz, pitch
from assets.source.sound.waves import RATE
from game.sim.events import AIDS, EVENTS
from game.sim.units import UNIT
from game.view.sound import Sound
from game.view.sound.band import FADE_TICKS
from game.view.sound.library import Library, effect_files
from game.view.sound.notes import INSTRUMENTS, effect_for
from game.view.sound.placing import FAR_EAR
from game.view.sound.player import CHANNELS
from tests.assets.sound.test_synthesis import strongest_hertz


def playing():
    return [take for n in range(CHANNELS) if (take := mixer.Channel(n).get_sound())]


def heard(act, seconds=0.5):
    """Everything that comes out of a new player when `act` is done to it."""
    with recording(delay_ms=1) as (sound, tape):
        act(sound)
        tape.run_to(tape.seconds() + seconds)
        return tape.wave()


def contains(wave, piece):
    """Whether a stereo wave has `piece` in it somewhere, at about its own volume."""
    size = 1 << (len(wave) + len(piece)).bit_length()
    match = np.fft.rfft(wave[:, 0], size) * np.fft.rfft(piece[:, 0], size).conj()
    found = wave[np.fft.irfft(match)[: len(wave)].argmax() :][: len(piece)]
    return found.shape == piece.shape and peak(found - piece) < 0.01


def test_without_a_device_everything_works_silently(monkeypatch):
    mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    sound = Sound()
    sound.music("attic")
    sound.hear(map(event, EVENTS))
    sound.play("choose")
    sound.set_volumes(0.5, 0.5)
    sound.pause(True)
    sound.close()
    assert not sound.audible
    assert sound.track == "attic"


def test_quitting_pygame_while_effects_are_decoding_leaves_a_silent_player(sound):
    sound.music("kitchen")
    pygame.quit()
    sound.play("jump")
    assert not sound.audible


def test_a_misspelt_effect_is_an_error(sound):
    with pytest.raises(ValueError, match="chose"):
        sound.play("chose")


def test_a_level_from_no_room_gets_the_playroom_music(sound):
    sound.music("")
    assert sound.track == "playroom"


@pytest.mark.parametrize("kind", sorted(EVENTS))
def test_an_event_sounds(kind):
    assert peak(heard(lambda sound: sound.hear([event(kind)]), 0.15)) > 0.02


def test_aids_work_unheard():
    assert peak(heard(lambda sound: sound.hear(map(event, AIDS)))) == 0


def test_a_hop_lands_more_softly_than_a_plunge():
    hop, plunge = (
        peak(heard(lambda sound, speed=speed: sound.hear([event("land", speed * UNIT)])))
        for speed in (5, 26)
    )
    assert 0 < hop < 0.6 * plunge


def test_two_players_jumping_together_are_no_louder_than_one():
    one, two = (heard(lambda sound, n=n: sound.hear([event("jump")] * n)) for n in (1, 2))
    assert peak(one) == peak(two) > 0


def test_every_event_at_once_leaves_room_for_the_music():
    assert peak(heard(lambda sound: sound.hear(map(event, sorted(EVENTS))))) < 0.4


def test_effects_follow_the_key_of_the_track():
    def gem_in_the_attic(sound):
        sound.set_volumes(0, 1)
        sound.music("attic")
        sound.hear([event("gem")])

    wave = heard(gem_in_the_attic, 1)
    attic, title = (read(effect_files(track)["gem-1"][0])[:, None] for track in ("attic", "title"))
    assert contains(wave, attic.repeat(2, axis=1))
    assert not contains(wave, title.repeat(2, axis=1))


def test_footsteps_never_repeat_a_take(sound):
    library = Library()
    takes = [library.take("step") for _ in range(50)]
    assert len(set(takes)) == 4
    assert all(a is not b for a, b in pairwise(takes))


def test_with_every_channel_busy_a_footstep_gives_way_but_a_fanfare_does_not(sound):
    drone = mixer.Sound(buffer=bytes(4096))
    for _ in range(CHANNELS):
        drone.play(loops=-1)
    sound.play("step")
    assert playing().count(drone) == CHANNELS
    sound.play("fanfare")
    assert playing().count(drone) == CHANNELS - 1


@pytest.mark.slow
def test_the_two_volumes_are_separate():
    def at(music, effects):
        def act(sound):
            sound.set_volumes(music, effects)
            sound.music("title")
            sound.play("hurt")

        return peak(heard(act))

    assert at(0, 0) == 0
    assert 0 < at(0, 0.1) < at(0, 0.5) < at(0, 1) == at(-1, 7)
    assert 0 < at(0.1, 0) < at(0.5, 0) < at(1, 0)


def test_pausing_hushes_the_music_and_resuming_brings_it_back(sound):
    sound.set_volumes(0.8, 1)
    before = mixer.music.get_volume()
    sound.pause(True)
    assert 0 < mixer.music.get_volume() < before / 2
    sound.pause(False)
    assert mixer.music.get_volume() == before


def fade(sound, ticks=FADE_TICKS):
    for _ in range(ticks):
        sound.tick()


def test_a_change_of_music_fades_the_old_track_out_first(sound):
    sound.music("title")
    sound.music("kitchen")
    fade(sound, FADE_TICKS - 1)
    assert mixer.music.get_metadata()["title"] == "Lights Out"
    assert mixer.music.get_volume() < 0.05
    fade(sound, 1)
    assert sound.playing != "title"
    settle(sound)
    assert mixer.music.get_metadata()["title"] != "Lights Out"
    assert mixer.music.get_volume() == 1


def test_going_back_during_a_fade_brings_the_same_track_up_again(sound):
    sound.music("title")
    sound.music("kitchen")
    fade(sound, 10)
    sound.music("title")
    fade(sound)
    assert (mixer.music.get_metadata()["title"], mixer.music.get_volume()) == ("Lights Out", 1)


@pytest.mark.slow
def test_of_several_quick_changes_the_last_is_played_from_its_start():
    with recording(delay_ms=2) as (sound, tape):
        sound.music("title")
        tape.run_to(tape.seconds() + 0.3)
        sound.music("kitchen")
        sound.music("attic")
        settle(sound)
        tape.run_to(tape.seconds() + 0.5)
        sound.music("attic")
        tape.run_to(tape.seconds() + 1.5)
        assert contains(tape.wave(), read_track("attic")[: RATE * 3 // 2])


def test_no_music_fades_to_silence_and_cancels_a_change():
    with recording(delay_ms=2) as (sound, tape):
        sound.music("title")
        tape.run_to(tape.seconds() + 0.3)
        sound.music("kitchen")
        sound.music(None)
        fade(sound)
        tape.run_to(tape.seconds() + 0.5)
        wave = tape.wave()
    assert peak(wave) > 0.05
    assert peak(wave[-RATE // 4 :]) == 0


@pytest.mark.parametrize(("x", "balance"), [(-1, 1 / FAR_EAR), (0, 1), (1, FAR_EAR), (9, FAR_EAR)])
def test_an_event_is_heard_from_its_side(x, balance):
    hurt = event("hurt")._replace(x=x * UNIT)
    wave = heard(lambda sound: sound.hear([hurt], side_of=lambda x: x))
    left, right = map(peak, wave[np.flatnonzero(wave[:, 0])[-1] - RATE // 5 :].T)
    assert left / right == pytest.approx(balance, rel=0.05)


def test_an_effect_is_not_left_on_the_side_of_the_channels_last_one():
    def act(sound):
        for _ in range(CHANNELS):
            sound.play("fanfare", 0, side=1)
        sound.play("hurt")

    left, right = map(peak, heard(act).T)
    assert left == right > 0


@pytest.mark.parametrize("instrument", INSTRUMENTS)
@pytest.mark.parametrize(("track", "tonic"), [("kitchen", "Bb3"), ("attic", "G3"), ("title", "F4")])
def test_props_play_two_octaves_of_the_musics_scale(sound, instrument, track, tonic):
    library = Library()
    library.tune(track)
    takes = [library.take(effect_for(instrument, note)) for note in (1, 3, 7, 12, 15)]
    library.close()
    played = [strongest_hertz(np.frombuffer(take.get_raw(), np.int16)[::2]) for take in takes]
    lowest = pitch(tonic) + 12 * (instrument == "chime")
    assert played == pytest.approx([hertz(lowest + n) for n in (0, 4, 11, 19, 24)], rel=0.008)


def test_a_room_keeps_its_floor_under_another_rooms_music():
    files = effect_files("attic", "kitchen")
    assert (files["step"][0].parent.name, files["star"][0].parent.name) == ("kitchen", "attic")


def test_the_effects_of_a_room_that_has_been_left_are_let_go(sound):
    library = Library()
    library.tune("kitchen")
    star, hurt = library.take("star"), library.take("hurt")
    library.tune("attic")
    library.tune("kitchen")
    assert library.take("star") is not star
    assert library.take("hurt") is hurt
    library.close()
