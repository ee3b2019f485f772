import json
import os
import subprocess
import sys

import pytest

from game.bench.figures import Figure
from game.bench.parts import PARTS
from game.cli import bench
from game.cli.main import main


@pytest.fixture
def asked(monkeypatch):
    """The parts that were run. Each gives a figure met, one missed and one not taken."""
    names = []

    def run_part(name, setup):
        names.append(name)
        return [
            Figure("quick", "a quick toy", 5.123, "blits", at_most=6),
            Figure("slow", "a slow toy", 12_345.6, "ticks/s", at_least=20_000),
            Figure("absent", "a rival", None, "×", at_least=10, note="[not] installed"),
        ]

    monkeypatch.setattr(bench, "run_part", run_part)
    return names


def test_the_parts_that_take_minutes_run_only_when_asked_for(asked):
    main(["bench"])
    assert set(PARTS) - set(asked) == {"hour", "prove-long"}
    asked.clear()
    main(["bench", "Hour", "step", "step"])
    assert asked == ["step", "hour"]
    asked.clear()
    main(["bench", "all"])
    assert asked == list(PARTS)


def test_the_table_says_which_targets_were_met(asked, capsys):
    assert main(["bench", "step"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "a quick toy 5.12 blits <= 6 met" in lines
    assert "a slow toy 12,346 ticks/s >= 20,000 missed" in lines
    assert "a rival - >= 10 [not] installed" in lines


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["frames"], 'Did you mean "frame"?'),
        (["--level", "playrom-1"], 'Did you mean "playroom-1"?'),
        (["--level", "lab"], "only shipped levels"),
    ],
)
def test_a_mistake_is_told_before_anything_is_measured(asked, capsys, words, told):
    assert main(["bench", *words]) == 2
    assert told in capsys.readouterr().err
    assert not asked


@pytest.mark.slow
def test_with_no_display_it_prints_nothing_but_json(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.delenv(name, raising=False)
    parts = ["step", "frame", "latency", "launch", "enter", "present", "memory"]
    command = [sys.executable, "-m", "game", "bench", "--json", "--level", "playroom-1", *parts]
    figures = json.loads(subprocess.check_output(command))["figures"]
    assert list(dict.fromkeys(figure["part"] for figure in figures)) == parts
    assert all(figure["note"] if figure["value"] is None else figure["value"] for figure in figures)
    assert all(figure["met"] is not False for figure in figures if figure["part"] == "memory")
    share = next(figure for figure in figures if figure["key"] == "card_share")
    assert share["value"] or not os.environ.get("LEEWAY_TESTS_NEED_MESA"), share["note"]
