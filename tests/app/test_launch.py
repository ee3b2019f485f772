import os
import subprocess
import sys

from game.bench.isolation import HEADLESS_ENV

FIRST_FRAME = """
import sys
import game.cli.main
from game.app.app import App
from game.app.destinations import ToTitle

app = App()
app.go(ToTitle())
app.draw()
app.close()
print(*sys.modules)
"""


def test_the_title_is_drawn_before_anything_that_only_a_level_needs_is_imported(tmp_path):
    """So launching gets no slower as toys are added."""
    env = {**os.environ, **HEADLESS_ENV, "LEEWAY_HOME": str(tmp_path)}
    said = subprocess.check_output([sys.executable, "-c", FIRST_FRAME], env=env, text=True)
    imported = set(said.split())
    assert "game.app.scenes.title" in imported
    assert not imported & {"game.sim.toys", "game.tiled", "game.view.stage", "game.prover", "numpy"}
    assert "babel" not in imported
