"""The tileset of living props."""

from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import quoteattr

import pytest

from assets.source.rooms.living import write_living
from game.paths import LEVELS
from game.sim.buttons import RIGHT
from game.tiled import inspect_map
from tests.assets.test_rooms import pixels
from tests.tiled.maps import item, properties, write_level
from tests.view.show import Show

TILESET = LEVELS / "tilesets" / "living.tsx"
PIECES = {
    Path(tile.find("image").get("source")).stem: int(tile.get("id")) + 1
    for tile in ElementTree.parse(TILESET).iter("tile")
    if tile.find("properties") is not None
}


@pytest.mark.slow
@pytest.mark.parametrize("name", PIECES)
def test_each_is_free_of_mistakes_and_answers_a_robot(tmp_path, name):
    tileset = f'<tileset firstgid="1" source={quoteattr(str(TILESET))}/>'
    low = properties(motion_phase=0.1) if name == "rising-bubble" else ""
    path = write_level(tmp_path, item("", 500, 784, low, gid=PIECES[name]), before=tileset)
    report = inspect_map(path, thorough=True)
    told = [each.cause for each in report.problems]
    assert [c for c in told if "absolute" not in c] == []
    show = Show(report.loaded)
    assert any(show.stage.noises for _ in show.ticks(90, RIGHT))


@pytest.mark.slow
def test_the_shipped_files_are_what_the_source_builds(tmp_path):
    write_living(tmp_path)
    assert (tmp_path / "living.tsx").read_bytes() == TILESET.read_bytes()
    shipped = sorted((TILESET.parent / "living").iterdir())
    assert [file.name for file in shipped] == sorted(
        f.name for f in (tmp_path / "living").iterdir()
    )
    for file in shipped:
        assert abs(pixels(file).astype(int) - pixels(tmp_path / "living" / file.name)).mean() < 1
