"""Commands as a person should type them here, to start this very copy of the game."""

import os
import re
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

DOWNLOADED = bool(getattr(sys, "frozen", False))
"""Whether this is the download, which has no Python to call."""
COMMAND_LINE = "leeway-cli"
"""The download's program for a terminal. Windows cannot tell `leeway` from `Leeway`, the game."""


def launcher() -> list[str]:
    """The words that start it from any folder, whatever is on the path."""
    if DOWNLOADED:
        return [str(Path(sys.executable).with_name(COMMAND_LINE + ".exe" * (os.name == "nt")))]
    return [sys.executable, "-m", "game"]


def leeway(*arguments: object) -> str:
    """A bare `leeway` only if that is on the person's own path, which `uv run` adds to."""
    script = not DOWNLOADED and shutil.which("leeway", path=sysconfig.get_path("scripts"))
    if not script:
        return typed(*launcher(), *arguments)
    on_path = shutil.which("leeway") if "UV_RUN_RECURSION_DEPTH" not in os.environ else None
    return typed("leeway" if on_path and Path(on_path).samefile(script) else script, *arguments)


def typed(*words: object, windows: bool = os.name == "nt") -> str:
    """Quoted for this system's shell."""
    if not windows:
        return shlex.join(map(str, words))
    return " ".join(w if re.fullmatch(r"[\w.:\\/-]+", w) else f'"{w}"' for w in map(str, words))
