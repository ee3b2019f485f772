"""The download runs with no Python. `LEEWAY_DOWNLOAD` names the folder that holds its programs."""

import json
import os
import subprocess
import time
from pathlib import Path

import pygame
import pytest

from game.app import loop
from game.cli import download
from game.commands import COMMAND_LINE
from game.paths import LEVELS

FOLDER = os.environ.get("LEEWAY_DOWNLOAD", "")
needs_download = pytest.mark.skipif(not FOLDER, reason="build one, and set LEEWAY_DOWNLOAD")
pytestmark = pytest.mark.slow


def start(name, *words, **more):
    """With nothing on the path, so that it cannot lean on this Python or its libraries."""
    program = Path(FOLDER).absolute() / (name + ".exe" * (os.name == "nt"))
    unwanted = ("PYTHON", "PATH", "WINEPATH", "LD_LIBRARY")
    env = {key: value for key, value in os.environ.items() if not key.startswith(unwanted)}
    env["PATH"] = ""  # On Windows, pygame needs there to be one.
    if os.name == "nt" or "DISPLAY" in env:
        del env["SDL_VIDEODRIVER"]
    return subprocess.Popen([program, *map(str, words)], env=env, **more)


def command_line(*words):
    with start(COMMAND_LINE, *words, stdout=subprocess.PIPE) as process:
        said = process.stdout.read().decode(errors="replace")
    assert process.returncode == 0
    return said


@needs_download
def test_the_command_line_makes_checks_proves_and_draws_a_level(tmp_path):
    level = tmp_path / "my levels" / "łąka.tmx"
    assert COMMAND_LINE in command_line("new", level)
    project = json.loads(level.with_name("leeway.tiled-project").read_text(encoding="utf-8"))
    assert {Path(each["command"]).stem for each in project["commands"]} == {COMMAND_LINE}
    assert "no mistakes" in command_line("check", level)
    feels = "--feel", "sharp", "--feel", "gentle"
    assert "2 of 2 proved" in command_line("prove", level, *feels, "--jobs", "2")
    command_line("shot", LEVELS / "proofs/playroom-1/sharp.replay", tmp_path / "goal.png")
    assert pygame.image.load(tmp_path / "goal.png").width == 1672


@needs_download
def test_the_game_opens_and_stays_open():
    home = Path(os.environ["LEEWAY_HOME"])
    with start("Leeway") as game:
        try:
            for _ in range(600):  # A game that cannot start waits for ever with a message box.
                if game.poll() is not None or (home / "levels").exists():
                    break
                time.sleep(0.1)
            with pytest.raises(subprocess.TimeoutExpired):
                game.wait(8)
        finally:
            game.terminate()
    assert (home / "levels").exists()
    assert not (home / "crashes").exists()


def test_a_crash_is_shown_in_a_box_that_says_where_the_details_are(monkeypatch):
    shown = []
    monkeypatch.setattr(loop, "_frames", lambda app: 1 / 0)
    monkeypatch.setattr(pygame.display, "message_box", lambda _, words, kind: shown.append(words))
    assert download.play([]) == 1
    (report,) = Path(os.environ["LEEWAY_HOME"], "crashes").glob("*.txt")
    assert str(report) in shown[0]
    assert "ZeroDivisionError" in shown[0]
