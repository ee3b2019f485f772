import os
import shutil
import signal
import subprocess
import sys
import time
from functools import partial

import pygame
import pytest

from game.app import loop
from game.cli.main import main
from game.replay import open_replay
from game.sim.units import UNIT
from tests.app.driver import Driver
from tests.app.yard import run_right, run_to_goal, write_yard
from tests.sim.build import REPLAYS
from tests.tiled.maps import properties, write_level


@pytest.fixture
def yard(tmp_path):
    return write_yard(tmp_path)


def test_closing_the_window_writes_a_recording_with_the_feel_and_place_asked_for(yard, tmp_path):
    pygame.display.init()
    pygame.event.post(pygame.Event(pygame.QUIT))
    record = tmp_path / "new folder" / "run.replay"
    words = ["play", str(yard), "--feel", "sharp", "--from", "21", "--record", str(record)]
    assert main(words) == 0
    playback = open_replay(record)
    assert (playback.feels[0].name, playback.world.players[0].x) == ("sharp", 700 * UNIT)


def test_a_ghost_is_raced_on_the_feel_that_the_map_is_made_for(tmp_path, monkeypatch):
    def play(app, begin):
        begin(app)
        session = app.scenes.top.session
        monkeypatch.setattr(session.stage, "show_ghost", lambda _, world: shown.append(world))
        Driver.of(app).wait(20)
        assert session.feel_name(0) == "sharp"
        app.close()

    monkeypatch.setattr(loop, "run", play)
    level, shown = write_level(tmp_path, before=properties(feel="sharp")), []
    run_right(level).save(tmp_path / "run.replay")
    assert main(["play", str(level), "--ghost", str(tmp_path / "run.replay")]) == 0
    assert shown[-1].tick == len(shown) == 20 and shown[-1].players[0].x > 300 * UNIT


def test_every_attempt_is_kept_and_none_replaces_an_earlier_one(yard, tmp_path, monkeypatch):
    def play(app, begin):
        driver = Driver.of(app)
        begin(app)
        driver.hold("right", frames=10)
        driver.hold("r", frames=20)
        driver.wait(2)
        run_to_goal(driver, driver.scene)
        driver.scene.session.start_again()
        app.close()

    monkeypatch.setattr(loop, "run", play)
    (tmp_path / "run-1.replay").write_text("yesterday's")
    words = ["play", str(yard), "--record", str(tmp_path / "run.replay"), "--every-attempt"]
    assert main(words) == 0
    assert (tmp_path / "run-1.replay").read_text() == "yesterday's"
    runs = [open_replay(path) for path in sorted(tmp_path.glob("run-[2-9].replay"))]
    assert [(run.finish(), bool(run.finished)) for run in runs] == [([], False), ([], True)]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--feel", "gentel"], 'Did you mean "gentle"'),
        (["--from", "999"], "there is no object 999"),
        (["--ghost", str(REPLAYS / "coyote-last-tick.replay")], "it is a run of chasm.tmx"),
        (["--every-attempt"], "Add --record"),
        (["--record", "."], "cannot write the recording"),
        (["--record", "playroom-1.tmx"], "is not a replay"),
    ],
)
def test_bad_options_are_refused_before_playing_and_spoil_nothing(
    yard, monkeypatch, capsys, words, cause
):
    monkeypatch.chdir(yard.parent)
    before = yard.read_bytes()
    assert main(["play", str(yard), *words]) == 2
    assert cause in capsys.readouterr().err
    assert yard.read_bytes() == before


@pytest.fixture
def desktop():
    """The environment of a 1366×768 X display of the test's own."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    words = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-noreset"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            display = ":" + server.stdout.readline().strip()
            yield os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()


def xdotool(desktop, *words):
    done = subprocess.run(
        ["xdotool", *words], env=desktop, capture_output=True, text=True, timeout=60, check=True
    )
    return done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("end", ["SIGTERM", "SIGHUP"], ids=["told to end", "terminal closed"])
def test_a_run_played_in_a_real_window_replays_to_the_same_state(desktop, yard, tmp_path, end):
    record = tmp_path / "run.replay"
    words = [sys.executable, "-m", "game", "play", yard, "--record", record]
    heed = partial(signal.signal, getattr(signal, end), signal.SIG_DFL)  # Even under nohup.
    with subprocess.Popen(words, env=desktop, preexec_fn=heed) as game:
        try:
            window = xdotool(desktop, "search", "--sync", "--onlyvisible", "--name", "^Leeway$")
            xdotool(desktop, "windowfocus", "--sync", window.strip())
            time.sleep(2)
            xdotool(desktop, "keydown", "Right", "sleep", "0.3", "key", "--delay", "0", "space")
            xdotool(desktop, "sleep", "1.2", "keydown", "z", "sleep", "0.4", "keyup", "z")
            xdotool(desktop, "sleep", "0.5", "keyup", "Right")
        finally:
            game.send_signal(getattr(signal, end))
    assert game.returncode == 0
    # The recording ends with the digest of every state that the window saw, the last included.
    playback = open_replay(record)
    assert playback.finish() == []
    assert record.read_text().splitlines()[-1].startswith(f"digest {playback.digest.total}")
    assert playback.count("jump") == 2
    assert playback.world.players[0].x > 400 * UNIT


@pytest.mark.slow
def test_watching_a_replay_in_a_real_window_ends_by_itself(desktop, yard, tmp_path):
    run_right(yard).save(tmp_path / "run.replay")
    words = [sys.executable, "-m", "game", "replay", tmp_path / "run.replay", "--watch"]
    done = subprocess.run(words, env=desktop, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout[:3]) == (0, "ok ")
