"""Feel files: the shipped numbers, and what people's own files may look like."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from game.errors import InputError
from game.feels import SHIPPED_FEELS, feel_toml, load_feel, show_value
from game.sim.feel import TUNABLES, Feel

STANDARD = {
    "gravity": "0.88", "fall_gravity_scale": "1", "max_fall": "26", "run_speed": "7.6",
    "run_accel": "1.6", "friction": "0.78", "stop_speed": "0.1", "jump_speed": "20.5",
    "cut_speed": "9", "coyote_ticks": "8", "buffer_ticks": "8", "grab_buffer_ticks": "12",
    "pinch": "20", "head_width": "2", "drop_ticks": "12", "restart_ticks": "18",
}  # fmt: skip
DIFFERENCES = {
    "standard": {},
    "gentle": {"cut_speed": "14", "coyote_ticks": "16", "buffer_ticks": "12", "pinch": "28"},
    "sharp": {
        "fall_gravity_scale": "1.25",
        "coyote_ticks": "6",
        "buffer_ticks": "6",
        "pinch": "22",
    },
    "literal": {
        "coyote_ticks": "0",
        "buffer_ticks": "0",
        "grab_buffer_ticks": "0",
        "pinch": "0",
        "head_width": "72",
    },
}
SAMPLE = Path(__file__).parent / "samples" / "feel-1.toml"


@pytest.mark.parametrize("name", SHIPPED_FEELS)
def test_the_shipped_feels_hold_the_documented_numbers(name):
    feel = load_feel(name.upper())
    assert {key: show_value(feel, key) for key in STANDARD} == STANDARD | DIFFERENCES[name]


def test_literal_has_every_aid_off():
    literal = load_feel("literal")
    assert all(getattr(literal, t.key) == t.off for t in TUNABLES.values() if t.off is not None)


def test_a_version_1_feel_file_opens_whole():
    feel = load_feel(SAMPLE)
    assert feel == replace(
        load_feel("standard"), gravity=27, buffer_ticks=6, safe_respawn=1, cable_range=40050
    )
    assert feel.name == "feel-1"


def test_a_saved_feel_reads_back_the_same(tmp_path):
    dice = random.Random(1)
    for _ in range(20):
        feel = Feel(**{key: dice.randint(t.low, t.high) for key, t in TUNABLES.items()})
        (tmp_path / "mine.toml").write_text(feel_toml(feel), encoding="utf-8")
        assert load_feel("mine.toml", tmp_path) == feel


def test_a_feel_file_may_be_saved_as_windows_saves_it(tmp_path):
    file = tmp_path / "légère.TOML"
    file.write_bytes(
        b"\xef\xbb\xbf\r\nversion = '1'\r\nGravity = 0.27\r\n\r\nCOYOTE_TICKS = 3.0\r\n"
    )
    assert load_feel(file) == replace(load_feel("standard"), gravity=27, coyote_ticks=3)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("gravty = 1", 'Did you mean "gravity"'),
        ("gravity = 0", "from 0.01 to 10"),
        ("gravity = 0.885", "two decimal places"),
        ("gravity = nan", "cannot be"),
        ("gravity = true", "cannot be"),
        ("gravity = 0,88", "line 1"),
        ("coyote_ticks = 2.5", "a whole number"),
        ("harmless = 3", "true or false"),
        ("pinch = 1\nPinch = 2", "given twice"),
        ("version = 2", "Update Leeway"),
        ("a = " + "[" * 5000, "not TOML"),
        ("#" * 200_000, "100,000 bytes"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_names_the_file_and_the_cause(tmp_path, text, told):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(InputError, match=told) as caught:
        load_feel(tmp_path / "bad.toml")
    assert "bad.toml" in caught.value.where


def test_a_misspelt_feel_is_mended():
    with pytest.raises(InputError, match='Did you mean "gentle"'):
        load_feel("gentel")


def test_every_window_of_the_later_moves_is_wider_on_gentle():
    keys = list(TUNABLES)
    windows = [key for key in keys[keys.index("squeeze") :] if TUNABLES[key].off is not None]
    gentle, standard = load_feel("gentle"), load_feel("standard")
    assert len(windows) >= 9
    assert [key for key in windows if getattr(gentle, key) <= getattr(standard, key)] == []
