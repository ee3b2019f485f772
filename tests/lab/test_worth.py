import json
from statistics import NormalDist
from xml.etree import ElementTree

import pytest

from game.cli.main import main
from game.feels import load_feel
from game.lab.chart import chart_svg
from game.lab.trials import TRIALS
from game.lab.tuning import AID_KEYS, is_on
from game.lab.worth import measure, widest
from tests.lab.runs import STANDARD

BY_AID = {trial.aid: trial for trial in TRIALS}


@pytest.fixture
def two_trials(monkeypatch):
    monkeypatch.setattr("game.lab.worth.TRIALS", (BY_AID["coyote"], BY_AID["corner"]))


def test_every_aid_that_standard_uses_has_a_trial():
    tried = {key for trial in TRIALS for key in trial.keys}
    assert tried == {key for key in AID_KEYS if is_on(STANDARD, key)}


@pytest.mark.parametrize(
    "aid",
    ["coyote", "buffer", "up_buffer", "dash_turn"]
    + [
        pytest.param(aid, marks=pytest.mark.slow)
        for aid in ("up_coyote", "ladder_coyote", "wall_coyote")
    ],
)
def test_a_window_of_time_adds_exactly_its_length(aid):
    worth = measure(BY_AID[aid], STANDARD)
    assert worth.window_on - worth.window_off == getattr(STANDARD, BY_AID[aid].keys[0])


@pytest.mark.parametrize("trial", TRIALS, ids=lambda trial: trial.aid)
def test_no_window_is_cut_short_by_the_choices_that_are_tried(trial):
    assert not any(trial.attempt(STANDARD, trial.choices[end]) for end in (1, -1))


def test_the_success_rate_is_what_the_stated_spread_predicts():
    worth = measure(BY_AID["coyote"], STANDARD, spread=3)
    errors, half = NormalDist(0, 3), worth.window_off / 2
    assert worth.success_off == pytest.approx(errors.cdf(half) - errors.cdf(-half), abs=0.03)
    assert worth.success_on == pytest.approx(errors.cdf(half + 8) - errors.cdf(-half), abs=0.03)


def test_the_seed_decides_the_errors():
    first, again, other = (measure(BY_AID["corner"], STANDARD, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


def test_an_aid_that_is_already_off_is_worth_nothing():
    worth = measure(BY_AID["corner"], load_feel("literal"))
    assert (worth.window_on, worth.success_on) == (worth.window_off, worth.success_off)


def test_a_window_is_the_longest_unbroken_run():
    assert widest([1, 2, 5, 6, 7, 9]) == range(5, 8)
    assert not widest([])


def test_the_chart_keeps_words_as_text():
    worth = measure(BY_AID["corner"], STANDARD)._replace(title="<up & over>")
    assert "<up & over>" in ElementTree.fromstring(chart_svg([worth])).itertext()


def test_json_is_all_that_is_printed(two_trials, capsys):
    assert main(["worth", "--json"]) == 0
    coyote, _ = json.loads(capsys.readouterr().out)
    assert (coyote["aid"], coyote["window_on"], coyote["window_off"]) == ("coyote", 15, 7)
    assert 0 < coyote["success_off"] < coyote["success_on"] < 1


def test_the_table_names_a_feel_file_and_says_the_player_is_simulated(two_trials, tmp_path, capsys):
    feel = tmp_path / "[red]é.toml"
    feel.write_text("coyote_ticks = 2", encoding="utf-8")
    assert main(["worth", "--feel", str(feel), "--chart", str(tmp_path / "new" / "a.svg")]) == 0
    printed = capsys.readouterr().out
    assert "[red]é" in printed
    assert "simulated" in printed
    assert "Coyote time" in (tmp_path / "new" / "a.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "words", [("--spread", "nan"), ("--spread", "-1"), ("--feel", "gentel"), ("--chart", "a.png")]
)
def test_bad_input_is_refused(words, capsys):
    assert main(["worth", *words]) == 2
    assert words[1] in capsys.readouterr().err
