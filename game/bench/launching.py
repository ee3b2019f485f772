"""How long from starting Python until the title has been shown and has answered a key."""

import os
import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

from game.bench.figures import Figure, Setup

LAUNCHES = 5
_PROGRAM = "import game.cli.main, game.bench.first_press as game; game.launch()"
"""A real launch pays for importing the command line too."""


def measure(setup: Setup) -> list[Figure]:
    with TemporaryDirectory() as home:
        _, *warm = (_launch(home, setup) for _ in range(1 + LAUNCHES))
    return [Figure("launch", "launch to the title, warm", median(warm), "s", 1)]


def _launch(home: str, setup: Setup) -> float:
    began = time.time()
    said = subprocess.check_output(
        [sys.executable, "-c", _PROGRAM], env={**os.environ, "LEEWAY_HOME": home}
    )
    wall, processor = map(float, said.split())
    return processor if setup.processor_time else wall - began
