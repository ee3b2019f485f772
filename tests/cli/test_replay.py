"""`leeway replay` and `leeway shot`, as scripts see them."""

import json
import os
import subprocess
import sys

import pygame
import pytest

from game.cli.main import main
from tests.sim.build import REPLAYS

LATE = str(REPLAYS / "coyote-last-tick.replay")


def write(folder, body):
    file = folder / "mine.replay"
    file.write_text(f"leeway-replay 1\nlevel {REPLAYS / 'chasm.tmx'}\n{body}\n", encoding="utf-8")
    return str(file)


def test_a_trace_is_only_json_lines_and_needs_no_display():
    env = {
        key: value
        for key, value in os.environ.items()
        if not key.startswith(("SDL", "DISPLAY", "PYGAME"))
    }
    command = [sys.executable, "-m", "game", "replay", LATE, "--trace"]
    out = subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout
    lines = [json.loads(line) for line in out.splitlines()]
    assert len(lines) == 181
    assert lines[61] == {
        "replay": LATE, "tick": 62, "player": 1, "x": 768.8, "y": 739.18, "vx": 7.6, "vy": -20.5,
        "grounded": False, "events": ["jump"], "aids": ["coyote"],
    }  # fmt: skip


def test_a_trace_has_a_line_for_each_player(tmp_path, capsys):
    assert main(["replay", "--trace", write(tmp_path, "feel sharp gentle\n2 | jump")]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    told = [(line["tick"], line["player"], line["events"]) for line in lines]
    assert told == [(1, 1, []), (1, 2, ["jump"]), (2, 1, []), (2, 2, [])]


@pytest.mark.parametrize(
    ("body", "code", "told"),
    [("expect x == 312", 0, ""), ("3\nexpect x == 1", 1, ":4: tick 3"), ("3 jmup", 2, ":3: there")],
)
def test_the_worst_file_sets_the_exit_code_and_the_rest_still_run(
    tmp_path, capsys, body, code, told
):
    assert main(["replay", write(tmp_path, body), LATE]) == code
    out, err = capsys.readouterr()
    assert told in err
    assert f"ok {LATE}" in out


def test_json_lists_every_replay_of_a_folder_even_one_that_cannot_run(tmp_path, capsys):
    failing = write(tmp_path, "from object 4\n9 until goal\n2\nexpect tick == 1")
    (tmp_path / "spoilt.replay").write_text("hello")
    assert main(["replay", "--json", str(tmp_path), LATE]) == 2
    failed, spoilt, passed = json.loads(capsys.readouterr().out)
    message = f"{failing}:6: tick 3: expected tick == 1, but it was 3"
    assert failed == {
        "replay": failing, "passed": False, "ticks": 3, "finished": 1,
        "failures": [{"line": 6, "tick": 3, "message": message}],
    }  # fmt: skip
    assert not spoilt["passed"] and "not a Leeway replay" in spoilt["failures"][0]["message"]
    assert list(passed.values()) == [LATE, True, 181, 163, []]


def test_a_shot_shows_the_stage_at_the_tick_asked_for(tmp_path):
    pictures = []
    for source, *tick in (
        [str(REPLAYS / "chasm.tmx")],
        [LATE, "--tick", "0"],
        [LATE, "--tick", "80"],
    ):
        assert main(["shot", source, str(tmp_path / "new" / "é.png"), *tick]) == 0
        picture = pygame.image.load(tmp_path / "new" / "é.png")
        assert picture.size == (1672, 941)
        pictures.append(pygame.image.tobytes(picture, "RGB"))
    assert pictures[0] == pictures[1] != pictures[2]


@pytest.mark.parametrize("tick", ["-1", "182"])
def test_a_shot_outside_the_replay_is_refused(tmp_path, capsys, tick):
    assert main(["shot", LATE, str(tmp_path / "x.png"), "--tick", tick]) == 2
    assert tick in capsys.readouterr().err
    assert not (tmp_path / "x.png").exists()


def test_a_shot_never_replaces_a_file_that_is_not_a_picture(tmp_path, capsys):
    (other := tmp_path / "other.tmx").write_text("mine")
    assert main(["shot", str(REPLAYS / "chasm.tmx"), str(other)]) == 2
    assert "End it with .png" in capsys.readouterr().err
    assert other.read_text() == "mine"
