"""A maker's whole road, with nothing but the built wheel and an empty folder."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.tiled.maps import GOAL, START, item, objects, properties, write_map

TESTS = Path(__file__).resolve().parents[1]
UV = shutil.which(os.environ.get("UV", "uv"))

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not UV, reason="needs uv")]


class Computer:
    """Somebody's empty folder and home, with the wheel installed."""

    def __init__(self, programs, root):
        self.programs, self.folder, self.home = programs, root / "work", root / "home"
        self.folder.mkdir(parents=True)
        self.helpers = root / "helpers"  # Through the clone, they would bring its `game` along.
        shutil.copytree(TESTS, self.helpers / "tests", ignore=shutil.ignore_patterns("*.replay"))

    def run(self, command, code=0, **more):
        program, *words = command.split()
        env = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "PYTEST"))}
        done = subprocess.run(
            [self.programs / program, *words],
            cwd=self.folder,
            env=env | {"LEEWAY_HOME": str(self.home), **more},
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout

    def play(self, who, words=""):
        command = f"python -m tests.wheel.at_the_keys {who} {words}"
        return self.run(command, PYTHONPATH=str(self.helpers))


@pytest.fixture
def programs(tmp_path):
    """Those of a new environment that has only the wheel, what it asks for, and pytest."""
    env = tmp_path / "env"
    subprocess.run([UV, "build", "-q", "--wheel", "-o", tmp_path, TESTS.parent], check=True)
    subprocess.run([UV, "venv", "-q", "-p", sys.executable, env], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run([UV, "pip", "install", "-q", "-p", env, wheel, "pytest"], check=True)
    return env / ("Scripts" if os.name == "nt" else "bin")


def test_levels_are_made_proved_tested_packed_and_finished_by_a_friend(programs, tmp_path):
    maker, friend = Computer(programs, tmp_path / "maker"), Computer(programs, tmp_path / "friend")
    maker.run("leeway new mine/first.tmx")
    mine = maker.folder / "mine"
    banks = [item("solid", x, 784, id=x + 9, width=700, height=168) for x in (0, 924)]
    write_map(mine, properties(title="The pit"), objects(START, GOAL, *banks), name="pit.tmx")
    (mine / "pack.toml").write_text('version = 1\ntitle = "Two"\nlevels = ["pit.tmx", "first.tmx"]')
    assert maker.run("leeway check mine").count("no mistakes") == 3

    maker.play("maker", "play mine/pit.tmx --feel gentle --record run.replay")
    gate = "--strict --min-slack 6 --json"
    (proof,) = json.loads(maker.run(f"leeway prove mine/pit.tmx --with run.replay {gate}"))
    assert (proof["verdict"], proof["own_run"]) == ("proved", True)
    maker.run("leeway prove mine/first.tmx --feel gentle --save")

    fall = "leeway-replay 1\nlevel mine/pit.tmx\n200 right until hurt\nexpect x {} 700\n"
    (maker.folder / "fall.replay").write_text(fall.format("<"))
    assert "fall.replay:4: tick" in maker.run("pytest", code=1)
    (maker.folder / "fall.replay").write_text(fall.format(">"))
    assert f"{len(list(maker.folder.rglob('*.replay')))} passed" in maker.run("pytest")

    maker.run("leeway pack mine two.leeway")
    sent = Path(shutil.move(maker.folder / "two.leeway", friend.folder))
    assert sent.stat().st_size < 100_000
    shutil.rmtree(maker.folder)
    friend.run("leeway install two.leeway")
    told = friend.play("friend").splitlines()
    assert told[-3:] == ["The pit: medal 3", "First: medal 3", "Two: finished"]
    saved = json.loads((friend.home / "profile-1.json").read_text())["levels"]
    assert [level["finished"] for level in saved.values()] == [True, True]
