"""`python -m game.start`: runs the game from a clone, with nothing installed but Python.

On first use it installs the libraries that pyproject.toml names into a private environment in the
clone. So it may use only the standard library, and an old Python must be able to read it as far as
the message that says so.
"""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import sysconfig
import venv
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

from game.errors import InputError

CLONE = Path(__file__).resolve().parents[1]
OLDEST_PYTHON = (3, 11)
_BAD_INPUT = 2
_INTERRUPTED = 130


def start(module: str, group: str | None = None) -> NoReturn:
    """Run a module with this command's arguments, and with a dependency group if one is named."""
    try:
        python = prepare(CLONE, group)
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(_BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    command = [str(python), "-m", module, *sys.argv[1:]]
    if os.name == "posix":
        os.execv(python, command)
    # Windows cannot replace a process. Ctrl+C reaches both, and is the child's to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def prepare(clone: Path, group: str | None = None) -> Path:
    """The Python of an environment that can run the clone, made afresh if it is out of date.

    Each group has its own, so that a first run of the tests never disturbs a running game.
    """
    if sys.version_info[:2] < OLDEST_PYTHON:
        cause = "this is Python {}.{}, and Leeway needs {}.{} or later"
        mend = "Get a newer one from https://www.python.org/downloads/"
        raise InputError(sys.executable, cause.format(*sys.version_info[:2], *OLDEST_PYTHON), mend)
    folder = clone / ".environments" / (group or "play")
    python = _inside(folder, "scripts") / ("python.exe" if os.name == "nt" else "python")
    requirements = _requirements(clone / "pyproject.toml", group)
    wanted = json.dumps([sys.version, sys.base_prefix, *requirements], indent=0).encode()
    receipt = folder / "installed.json"
    try:
        if not (python.exists() and receipt.exists() and receipt.read_bytes() == wanted):
            receipt.unlink(missing_ok=True)
            _install(clone, folder, python, requirements)
            receipt.write_bytes(wanted)  # last, so that an interrupted install is begun again
    except OSError as error:
        cause = f"cannot make the environment ({error.strerror})"
        raise InputError(folder, cause, "Put the clone where you can write.") from error
    except subprocess.CalledProcessError as error:
        mend = "Check the connection and the free space, and run this again."
        raise InputError(folder, "the libraries could not be installed", mend) from error
    return python


def _requirements(pyproject: Path, group: str | None) -> list[str]:
    import tomllib  # not above: an old Python lacks it

    try:
        table = tomllib.loads(pyproject.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        mend = "Run this in a whole clone of Leeway."
        raise InputError(pyproject, f"cannot read it: {error}", mend) from error
    return [
        *table["project"]["dependencies"],
        *(table["dependency-groups"][group] if group else ()),
    ]


def _install(clone: Path, folder: Path, python: Path, requirements: Sequence[str]) -> None:
    if not find_spec("ensurepip"):
        mend = "On Debian or Ubuntu, run: sudo apt install python3-venv"
        raise InputError(sys.executable, "this Python cannot make environments", mend)
    print(f"Installing libraries into {folder}. This is done once.", file=sys.stderr, flush=True)
    venv.create(folder, clear=True, symlinks=os.name == "posix", with_pip=True)
    pip = [str(python), "-I", "-m", "pip", "--disable-pip-version-check"]
    # Standard output belongs to the command that follows, which may be printing JSON.
    subprocess.run([*pip, "install", *requirements], stdout=sys.stderr, check=True)
    # The way to the clone is relative. Python may read this file in the locale's encoding, which
    # would spoil a path with an accent in it, and so the clone can also be moved.
    libraries = _inside(folder, "purelib")
    (libraries / "leeway.pth").write_text(os.path.relpath(clone, libraries) + "\n")


def _inside(environment: Path, part: str) -> Path:
    return Path(sysconfig.get_path(part, "venv", {"base": str(environment)}))


if __name__ == "__main__":
    start("game")
