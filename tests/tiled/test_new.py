"""`leeway new` writes a level that plays, and never overwrites."""

import json
import sys
from xml.etree import ElementTree

import pytest

from game.cli.main import main
from game.cli.new import STARTER
from game.paths import ROOMS, TILESETS
from game.tiled import load_map


@pytest.mark.parametrize(
    ("asked", "written"),
    [("été/tom & <jo>.tmx", "été/tom & <jo>.tmx"), ("my-cave", "my-cave/my-cave.tmx")],
)
@pytest.mark.slow
def test_the_starter_is_whole_and_needs_nothing_outside_its_folder(tmp_path, asked, written):
    assert main(["new", str(tmp_path / asked)]) == 0
    loaded = load_map(tmp_path / written)
    assert loaded.title in ("Tom & <jo>", "My cave")
    assert loaded.warnings == ()
    assert all(file.is_relative_to(loaded.path.parent) for file in loaded.files)
    project = json.loads((loaded.path.parent / "leeway.tiled-project").read_text())
    assert {command["command"] for command in project["commands"]} == {sys.executable}


@pytest.mark.parametrize("room", ROOMS)
def test_the_starter_offers_every_room_s_own_tilesets(room):
    kinds = ("", "-facade", "-slopes", "-solids", "-props", "-backdrop", "-creatures", "-ice")
    shipped = {f"{room}{kind}.tsx" for kind in kinds if (TILESETS / f"{room}{kind}.tsx").exists()}
    attached = {node.get("source") for node in ElementTree.parse(STARTER).iter("tileset")}
    assert attached >= {f"../tilesets/{name}" for name in shipped} > set()


@pytest.mark.slow
def test_nothing_that_exists_is_overwritten(tmp_path, capsys):
    (tmp_path / "tilesets").mkdir()
    mine = [tmp_path / name for name in ("a.tmx", "leeway.tiled-project", "tilesets/things.tsx")]
    for file in mine:
        file.write_text("mine")
    assert main(["new", str(tmp_path / "a.tmx")]) == 2
    assert "already exists" in capsys.readouterr().err
    assert not (tmp_path / "templates").exists()
    assert main(["new", str(tmp_path / "b.tmx")]) == 0
    assert [file.read_text() for file in mine] == ["mine"] * 3


@pytest.mark.parametrize("asked", ["file", "file/level.tmx", "level.tmj", "x" * 300])
def test_a_place_that_cannot_be_written_is_bad_input(tmp_path, asked):
    (tmp_path / "file").write_text("mine")
    assert main(["new", str(tmp_path / asked)]) == 2
    assert [path.name for path in tmp_path.iterdir()] == ["file"]
