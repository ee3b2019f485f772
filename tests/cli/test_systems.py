"""What differs on other systems: code pages, shells, and the files that they leave about."""

import os
import shlex
import subprocess
import sys

import pytest

from game import commands
from game.cli.main import main
from game.tiled import load_map
from tests.cli.test_prove import gap
from tests.packs.building import packed, write_pack


@pytest.mark.slow
@pytest.mark.parametrize("page", ["cp1252", "cp437"])
@pytest.mark.parametrize(
    "words", [["check"], ["prove", "--feel", "sharp"], ["prove", "--feel", "sharp", "--json"]]
)
def test_a_pipe_in_a_legacy_code_page_takes_any_name(tmp_path, page, words):
    command = [sys.executable, "-m", "game", *words, str(gap(tmp_path, 3, name="łąka.tmx"))]
    env = {**os.environ, "PYTHONIOENCODING": page}
    assert b"\\u0142\\u0105ka" in subprocess.check_output(command, env=env)


@pytest.mark.slow
def test_it_takes_the_benchmarks_table_too():
    command = [sys.executable, "-m", "game", "bench", "latency", "--level", "playroom-1"]
    assert b"frame" in subprocess.check_output(
        command, env={**os.environ, "PYTHONIOENCODING": "cp437"}
    )


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, file names are always Unicode")
@pytest.mark.parametrize(
    "words", ["check mine", "check mine/pack.toml", "pack mine new.leeway", "install mine.leeway"]
)
def test_an_ascii_locale_is_blamed_for_a_name_that_it_cannot_spell(tmp_path, words):
    packed(write_pack(tmp_path / "mine", ["café.tmx"]))
    command, *names = words.split()
    done = subprocess.run(
        [sys.executable, "-m", "game", command, *(tmp_path / name for name in names)],
        env={**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        capture_output=True,
    )
    faults = done.stderr.splitlines()
    assert done.returncode == 2 and faults
    assert all(b"caf" in fault and b"UTF-8 locale" in fault for fault in faults)


def test_words_are_quoted_for_each_shell():
    words = "tiled", r"C:\Zoë's levels\a&b.tmx", r"mine\a.tmx"
    assert commands.typed(*words, windows=True) == r"""tiled "C:\Zoë's levels\a&b.tmx" mine\a.tmx"""
    assert tuple(shlex.split(commands.typed(*words, windows=False))) == words


@pytest.mark.slow
def test_a_printed_command_runs_in_a_shell_that_has_no_leeway_on_its_path(tmp_path, monkeypatch):
    monkeypatch.setenv("UV_RUN_RECURSION_DEPTH", "1")
    command = commands.leeway("check", gap(tmp_path / "Zoë's & mine", 3))
    env = {**os.environ, "PATH": os.defpath}
    assert b"no mistakes" in subprocess.check_output(command, shell=True, env=env)


def test_the_twin_that_macos_leaves_of_a_project_is_not_read(tmp_path):
    level = gap(tmp_path, 3)
    (tmp_path / "._leeway.tiled-project").write_bytes(b"\x00\x05\x16\x07\xff")
    (tmp_path / "leeway.tiled-project").write_text("{}")
    assert tmp_path / "leeway.tiled-project" in load_map(level).files
    assert main(["check", str(tmp_path)]) == 0
