from itertools import pairwise
from pathlib import Path

import pytest

from assets.source.sound.score import SCORES, read_score
from assets.source.sound.theory import Chord, Key, hertz, pitch
from game.errors import InputError
from game.view.sound.names import PIECES, TONICS, TRACKS

SAMPLE = Path(__file__).parents[2] / "samples" / "score-1.toml"


def notes(role):
    score = read_score(SAMPLE)
    section = score.sections[0]
    return list(score.notes(section, section.parts()[role]))


def test_notes_are_named_as_musicians_name_them():
    assert [pitch(name) for name in ("C4", "F#5", "Bb2", "Cb4")] == [60, 78, 46, 59]
    assert hertz(pitch("A3")) == 220
    assert Chord.parse("D7/F#") == ((2, 6, 9, 0), 6)
    assert Key.parse("E minor").degree(-4) == pitch("G4")


def test_words_share_their_bar_and_ties_cross_bar_lines():
    assert notes("melody") == [(0, 2, 76), (2, 3.5, 79), (3.5, 4, 77), (4, 5, 74), (5.5, 6, 71)]


def test_a_figure_repeats_follows_the_chords_and_rings_until_they_change():
    assert notes("harmony") == [
        *[(1, 3, pitch("G3")), (1, 3, pitch("C4")), (2, 3, pitch("E4"))],
        *[(4, 5, pitch("A3")), (4, 5, pitch("C4")), (5, 6, pitch("F4"))],
    ]


def test_swing_delays_the_half_beat_and_nothing_else():
    score = read_score(SAMPLE)
    assert [score.seconds(beat) for beat in (1, 1.5, 2)] == pytest.approx([0.5, 0.8, 1])


def test_a_score_saved_on_windows_reads_the_same(tmp_path):
    path = tmp_path / "mélodie.toml"
    path.write_text(SAMPLE.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    assert read_score(path) == read_score(SAMPLE)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("E5 - G5", "E5 G5", "bar 1 of 'tune' has 2 words"),
        ("E5 - G5", "H5 - G5", "'H5' is not a note"),
        ("Dm7", "Dm13", "'Dm13' is not a chord"),
        ("C major", "C jolly", "'C jolly' is not a key"),
        ("C3 |", "C3 | C3 |", "the 3 bars of 'low' do not fit into 2"),
        ('line = "low"', 'line = "deep"', "no line called 'deep'"),
        ("ocarina", "kazoo", "no 'kazoo'"),
        ("swish", "gong", "no 'gong'"),
        ("version = 1", "version = 2", "version"),
    ],
)
def test_a_mistake_in_a_score_is_named(tmp_path, right, wrong, cause):
    path = tmp_path / "score.toml"
    path.write_text(SAMPLE.read_text(encoding="utf-8").replace(right, wrong), encoding="utf-8")
    with pytest.raises(InputError, match=cause):
        read_score(path)


@pytest.mark.parametrize(("piece", "track"), PIECES.items())
def test_a_piece_shares_its_scale_with_its_effects_and_the_notes_of_props(piece, track):
    key = Key.parse(read_score(SCORES / f"{piece}.toml").key)
    props = Key(TONICS[track], "major")
    assert {key.degree(n) % 12 for n in range(7)} == {props.degree(n) % 12 for n in range(7)}


def test_every_track_has_a_key_and_a_metre_of_its_own():
    scores = [read_score(SCORES / f"{track}.toml") for track in TRACKS]
    assert len({score.key for score in scores}) == len(TRACKS)
    assert len({score.metre for score in scores}) == len(TRACKS)


@pytest.mark.parametrize("track", PIECES)
def test_tunes_stand_on_their_chords_and_can_be_sung(track):
    score = read_score(SCORES / f"{track}.toml")
    for section in score.sections:
        tune = list(score.notes(section, section.melody))
        for note in tune:
            chord, _ = score.chord_at(section, note.start)
            added_sixth = (chord.tones[0] + 9) % 12
            if score.is_strong(note.start):
                assert note.sound % 12 in (*chord.tones, added_sixth), (section.name, note)
            assert pitch("G4") <= note.sound <= pitch("E6")
        assert max(abs(a.sound - b.sound) for a, b in pairwise(tune)) <= 12
