import os
import shutil
import subprocess
import sys
import tomllib
import zipfile

import pytest

from game import start
from game.errors import InputError

PYPROJECT = """
[project]
dependencies = ["toy=={}"]
[dependency-groups]
dev = ["pytest"]
"""


@pytest.fixture
def clone(tmp_path):
    clone = tmp_path / "Zoë's games"
    clone.mkdir()
    (clone / "pyproject.toml").write_text(PYPROJECT.format(1))
    return clone


@pytest.fixture
def installs(monkeypatch):
    """What each install was asked for. Nothing is really installed."""
    asked = []

    def install(clone, folder, python, requirements):
        asked.append(requirements)
        python.parent.mkdir(parents=True, exist_ok=True)
        python.touch()

    monkeypatch.setattr(start, "_install", install)
    return asked


def test_playing_and_testing_each_install_what_they_need_once(clone, installs):
    for group in (None, "dev", None, "dev"):
        start.prepare(clone, group)
    assert installs == [["toy==1"], ["toy==1", "pytest"]]


def test_other_libraries_another_python_or_a_lost_one_install_again(clone, installs, monkeypatch):
    start.prepare(clone)
    (clone / "pyproject.toml").write_text(PYPROJECT.format(2))
    start.prepare(clone)
    monkeypatch.setattr(sys, "version", "another")
    start.prepare(clone).unlink()
    start.prepare(clone)
    assert installs == [["toy==1"], ["toy==2"], ["toy==2"], ["toy==2"]]


@pytest.mark.parametrize(
    ("failure", "told"),
    [
        (KeyboardInterrupt(), KeyboardInterrupt),
        (subprocess.CalledProcessError(1, "pip"), InputError),
        (PermissionError(13, "Permission denied"), InputError),
    ],
)
def test_an_install_that_did_not_end_is_never_trusted(clone, installs, monkeypatch, failure, told):
    def fail(*_):
        raise failure

    start.prepare(clone)
    (clone / "pyproject.toml").write_text(PYPROJECT.format(2))
    with monkeypatch.context() as broken, pytest.raises(told):
        broken.setattr(start, "_install", fail)
        start.prepare(clone)
    (clone / "pyproject.toml").write_text(PYPROJECT.format(1))
    start.prepare(clone)
    assert len(installs) == 2


def test_a_python_without_ensurepip_is_told_which_package_has_it(clone, monkeypatch):
    monkeypatch.setattr(start, "find_spec", lambda name: None)
    with pytest.raises(InputError, match="apt install python3-venv"):
        start.prepare(clone)


def test_an_old_python_is_told_the_version_that_the_project_asks_for(clone, monkeypatch):
    project = tomllib.loads((start.CLONE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    oldest = project["requires-python"].removeprefix(">=")
    with monkeypatch.context() as old, pytest.raises(InputError, match=f"3.9, .* needs {oldest} "):
        old.setattr(sys, "version_info", (3, 9, 6))
        start.prepare(clone)


def test_it_needs_only_the_standard_library():
    command = [sys.executable, "-S", "-E", "-c", "import tests.__main__"]
    assert subprocess.run(command, cwd=start.CLONE).returncode == 0


def write_wheel(folder, name, code):
    with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", code)
        info = f"{name}-1.dist-info"
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")


@pytest.mark.slow
@pytest.mark.parametrize(("command", "runs"), [("game.start", "game"), ("tests", "pytest")])
def test_a_fresh_clone_installs_then_runs_and_can_be_moved(clone, tmp_path, command, runs):
    """With the real venv and pip, but with small libraries of the test's own."""
    for file in ("game/__init__.py", "game/errors.py", "game/start.py", "tests/__main__.py"):
        (clone / file).parent.mkdir(exist_ok=True)
        shutil.copy(start.CLONE / file, clone / file)
    (clone / "tests/__init__.py").touch()
    program = "import sys, toy; print({!r}, sys.argv[1:]); sys.exit(7)"
    (clone / "game/__main__.py").write_text(program.format("game"))
    write_wheel(tmp_path, "pytest", program.format("pytest"))
    offline = {**os.environ, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": tmp_path.as_uri()}

    def run(folder):
        words = [sys.executable, "-m", command, "--help", "two words"]
        done = subprocess.run(words, cwd=folder, env=offline, capture_output=True)
        return done.returncode, done.stdout.decode().strip(), done.stderr

    code, out, err = run(clone)
    assert (code, out) == (2, "")
    assert b"could not be installed" in err

    write_wheel(tmp_path, "toy", "")
    ran = (7, f"{runs} ['--help', 'two words']")
    assert run(clone)[:2] == ran
    moved = clone.rename(tmp_path / "Łódź")
    assert run(moved) == (*ran, b"")

    # Tiled starts the game with this Python, from the level's folder.
    python = start.prepare(moved, "dev" if command == "tests" else None)
    assert subprocess.run([python, "-m", "game"], cwd=tmp_path).returncode == 7
