import json
import multiprocessing
import os
import signal
import subprocess
import sys
from functools import partial

import pygame
import pytest

from game.cli.main import main
from game.errors import InputError
from game.feels import load_feel
from game.prover.batch import Job, prove_all
from game.view.palette import CORAL, GOLD, LEAF
from tests.tiled.maps import START, item, objects, point, write_map


def gap(folder, tiles, *toys, name="gap.tmx"):
    far = 56 * (14 + tiles)
    ground = [item("solid", x, 784, id=x + 2, width=784, height=168) for x in (0, far)]
    goal = point("goal", far + 400, 784, id=3)
    folder.mkdir(exist_ok=True)
    return write_map(folder, objects(START, goal, *ground, *toys), width=28 + tiles, name=name)


def prove(capsys, *words):
    code = main(["prove", *map(str, words)])
    return code, capsys.readouterr()


def results(capsys, *words):
    code, printed = prove(capsys, "--json", "--jobs", "1", *words)
    return code, json.loads(printed.out)


def pixels(path, colour):
    """How many pixels below the header have this colour."""
    picture = pygame.image.load(path)
    chart = picture.subsurface(0, 90, picture.width, picture.height - 90)
    return pygame.mask.from_threshold(chart, colour, (2, 2, 2)).count()


@pytest.mark.slow
def test_json_has_a_row_for_each_feel_and_each_replay_verifies(tmp_path, capsys):
    level = gap(tmp_path, 9)
    code, rows = results(capsys, level)
    assert code == 1
    assert [(row["level"], row["feel"], row["verdict"], row["slack"]) for row in rows] == [
        (str(level), "gentle", "proved", 6),
        (str(level), "standard", "not-found", None),
        (str(level), "sharp", "not-found", None),
    ]
    assert (rows[1]["ticks"], rows[1]["replay"]) == (None, None)
    assert main(["replay", rows[0]["replay"]]) == 0
    assert [file.name for file in tmp_path.iterdir()] == ["gap.tmx"]


@pytest.mark.slow
def test_the_report_gives_slack_stars_gems_and_traps(tmp_path, capsys):
    level = gap(tmp_path, 5, point("star", 500, 500, id=7), point("gem", 300, 28, id=8))
    code, printed = prove(capsys, level, "--feel", "standard")
    assert code == 0
    for words in (
        "proved",
        "slack 30",
        "star 1 at (8.9, 8.9)",
        "1 of 1 not touched",
        "traps: none",
    ):
        assert words in printed.out


@pytest.mark.slow
def test_the_picture_colours_a_jump_by_its_slack_and_marks_what_was_not_reached(tmp_path, capsys):
    for tiles, colour in ((5, LEAF), (8, GOLD), (10, CORAL)):
        prove(capsys, gap(tmp_path, tiles), "--feel", "standard", "--out", tmp_path / "out")
        counts = {each: pixels(tmp_path / "out/gap-standard.png", each) for each in (LEAF, CORAL)}
        assert pixels(tmp_path / "out/gap-standard.png", colour) > 300
        assert all(count < 100 for each, count in counts.items() if each != colour)
    written = sorted(file.name for file in (tmp_path / "out").glob("*.replay"))
    assert written == ["gap-standard-furthest.replay"]


def test_a_feel_file_is_spelt_out_in_the_replay_and_odd_names_survive(tmp_path, capsys):
    feel = tmp_path / "[moon] walk.toml"
    feel.write_text("gravity = 0.4\n", encoding="utf-8")
    level = gap(tmp_path / "Zoë's #1", 14, name="big gap.tmx")
    code, (row,) = results(capsys, level, "--feel", feel, "--out", tmp_path / "out put")
    feel.unlink()
    assert (code, main(["replay", row["replay"]])) == (0, 0)


@pytest.mark.slow
def test_two_maps_of_one_name_keep_separate_proofs(tmp_path, capsys):
    levels = gap(tmp_path / "a", 4), gap(tmp_path / "b", 7)
    _, rows = results(capsys, *levels, "--feel", "sharp", "--out", tmp_path / "out")
    assert len({row["replay"] for row in rows}) == 2
    assert main(["replay", *(row["replay"] for row in rows)]) == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["missing.tmx"], "no such map"),
        (["{level}", "--feel", "gentel"], 'Did you mean "gentle"'),
        (["{level}", "--feel", "sharp", "--out", "{level}"], "cannot write"),
    ],
)
def test_bad_input_exits_2_with_its_cause(tmp_path, capsys, words, cause):
    code, printed = prove(capsys, *(word.format(level=gap(tmp_path, 4)) for word in words))
    assert code == 2
    assert cause in printed.err


@pytest.mark.slow
def test_two_cores_give_what_one_does(tmp_path, capsys):
    level = gap(tmp_path, 6, point("walker", 500, 784))
    assert results(capsys, level) == results(capsys, level, "--jobs", "2")


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="signals a process group, as a terminal does")
def test_ctrl_c_stops_every_worker_without_a_traceback(tmp_path):
    command = [
        sys.executable,
        "-m",
        "game",
        "prove",
        gap(tmp_path, 4),
        *["lab"] * 20,
        "--jobs",
        "2",
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A shell's background job ignores SIGINT, and passes that on to its children.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, start_new_session=True, preexec_fn=heed, **pipes) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=60)  # The workers hold the pipes until they end.
    assert (process.returncode, errors) == (130, "")


@pytest.mark.slow
def test_a_worker_that_dies_is_reported_and_not_waited_for(tmp_path):
    others = set(multiprocessing.active_children())
    outcomes = prove_all([Job(gap(tmp_path, 4), load_feel("standard"))] * 200, workers=2)
    next(outcomes)
    (set(multiprocessing.active_children()) - others).pop().kill()
    with pytest.raises(InputError, match="a worker was stopped"):
        list(outcomes)
    assert set(multiprocessing.active_children()) == others
