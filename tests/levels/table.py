"""The table in docs/levels.md. `python -m tests.levels.table` rewrites it from the proofs."""

from pathlib import Path

from game.paths import shipped_levels
from game.prover import store
from game.sim.units import TICKS_PER_SECOND, TILE
from game.tiled import load_map

PAGE = Path(__file__).parents[2] / "docs" / "levels.md"
HEAD = "| level | name | tiles | idea | route | slack |\n| --- | --- | --- | --- | --- | --- |\n"


def row(path):
    loaded = load_map(path)
    level = loaded.level
    proofs = {feel: store.find(path, level, feel) for feel in store.PROVED_FEELS}
    assert all(proofs.values()), f"run: {store.refresh_command(path)}"
    slack = " / ".join(str(proof.slack or "–") for proof in proofs.values())
    seconds = round(proofs["standard"].ticks / TICKS_PER_SECOND)
    size = f"{level.width // TILE}×{level.height // TILE}"
    return f"| `{path.stem}` | {loaded.title} | {size} | {loaded.idea} | {seconds} s | {slack} |\n"


def page():
    """The page as it should be. The table is its last part."""
    prose = PAGE.read_text(encoding="utf-8").partition(HEAD)[0]
    return prose + HEAD + "".join(map(row, shipped_levels()))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
