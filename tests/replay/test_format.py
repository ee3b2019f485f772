"""The replay text: what it accepts, and how it tells a mistake."""

import shutil

import pytest

from game.errors import InputError
from game.replay import open_replay, parse_replay
from game.replay.script import MOST_TICKS
from tests.sim.build import REPLAYS, floor, level, play, playback, toy

HEAD = "leeway-replay 1\nlevel chasm.tmx\n"


def parse(text):
    return parse_replay(text, REPLAYS / "x.replay")


def test_a_replay_may_be_typed_and_saved_untidily(tmp_path):
    (folder := tmp_path / "mes niveaux é").mkdir()
    shutil.copy(REPLAYS / "chasm.tmx", folder / "le gouffre.tmx")
    text = (
        "\ufeff\r\n# first\r\nLeeway-Replay 1\r\n  LEVEL mes niveaux é\\le gouffre.tmx  # here\r\n"
        "Set Coyote_Ticks = 9\r\nFeel Standard\r\n\r\n"
        "62\tRIGHT \r\n1 Right  Jump # late\r\nEXPECT vy==-20.50"
    )
    (tmp_path / "x.replay").write_bytes(text.encode())
    run = open_replay(tmp_path / "x.replay")
    assert (run.finish(), run.expectations, run.ticks) == ([], 1, 63)


def test_a_feel_may_be_a_path_from_the_replay():
    assert parse(HEAD + "feel ../samples/feel-1.toml").feels[0].gravity == 27


def test_set_and_feel_take_effect_where_they_stand():
    script = (
        "10 right; set run_speed 3; 1 right; expect vx == 3; feel sharp; 5 right; expect vx == 7.6"
    )
    assert play(level(floor()), script).feels[0].name == "sharp"


def test_a_replay_may_begin_at_a_checkpoint_or_a_spot():
    flags = level(floor(), toy("checkpoint", 600, 1000), toy("checkpoint", 900, 1000))
    play(flags, "from checkpoint 2; expect x == 900; expect grounded == true")
    play(flags, "from 1500.5 700; expect x == 1500.5; expect grounded == false")
    play(flags, "from 1500 700; from checkpoint 1; expect x == 1500; respawn; 1; expect x == 600")
    for place in ("checkpoint 3", "200 1100", "-500 0", "200 99999999"):
        with pytest.raises(InputError):
            playback(flags, f"from {place}")


def test_a_replay_may_begin_holding_a_key():
    hall = level(floor(), toy("key", 50, 50), toy("checkpoint", 600, 1000), toy("door", 800, 1000))
    play(hall, "from checkpoint 1; 40 right; expect door == 0")
    play(hall, "from checkpoint 1 with Gold; 40 right; expect door == 1")
    with pytest.raises(InputError, match="no silver key"):
        playback(hall, "from checkpoint 1 with silver")


def test_a_failure_names_file_line_tick_expected_and_actual_and_the_run_goes_on():
    run = playback(level(floor()), "5 right; expect x < 200; 2; expect grounded == false")
    assert [str(failure) for failure in run.finish()] == [
        f"{REPLAYS / 'inline'}:4: tick 5: expected x < 200, but it was 223.6",
        f"{REPLAYS / 'inline'}:6: tick 7: expected grounded == false, but it was true",
    ]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("30 rihgt", 'Did you mean "right"'),
        ("right", "number of ticks is missing"),
        ("-3 right", "not a number of ticks"),
        ("1.5", "not a number of ticks"),
        ("3 right | left", "no player 2"),
        ("expcet x < 3", 'Did you mean "expect"'),
        ("expect jumps == 1", 'Did you mean "jump"'),
        ("expect x = 3", "not a comparison"),
        ("expect x < 3,5", "not a number"),
        ("expect grounded == 7", "true"),
        ("expect player 2 x < 3", "no player 2"),
        ("set coyote 3", 'Did you mean "coyote_ticks"'),
        ("set gravity heavy", "cannot be"),
        ("feel gentel", 'Did you mean "gentle"'),
        ("feel sharp sharp sharp sharp sharp", "cannot read"),
        ("level chasm.tmx", "given once"),
        ("leave 1", "last player"),
        (f"{MOST_TICKS + 1}", "24 hours"),
        ("#" * 20_000, "10,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_names_its_line_and_mend(line, told):
    with pytest.raises(InputError, match=told) as caught:
        parse(HEAD + line)
    assert caught.value.where.endswith("x.replay:3")
    assert caught.value.mend


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "empty"),
        ("30 right", "not a Leeway replay"),
        ("leeway-replay 2", "Update Leeway"),
        ("leeway-replay 1\n30 right", "no level"),
        ("leeway-replay 1\nlevel nowhere.tmx", "no such map"),
    ],
)
def test_a_bad_beginning_is_refused(text, told):
    with pytest.raises(InputError, match=told):
        parse(text)


def test_a_replay_of_24_hours_is_accepted():
    assert parse(HEAD + f"{MOST_TICKS} right").ticks == 24 * 3600 * 60
