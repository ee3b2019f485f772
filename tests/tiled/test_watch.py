from game.tiled import load_map
from game.tiled.watch import Watcher
from tests.tiled.maps import sheet, write_level


def test_a_save_by_rename_is_noticed_once(tmp_path):
    path = write_level(tmp_path)
    watcher = Watcher([path])
    assert not watcher.changed()
    write_level(tmp_path, name="new.tmx").replace(path)
    assert [watcher.changed(), watcher.changed()] == [True, False]


def test_a_file_going_and_coming_back_is_noticed(tmp_path):
    path = write_level(tmp_path)
    watcher = Watcher([path])
    path.unlink()
    assert watcher.changed()
    write_level(tmp_path)
    assert watcher.changed()


def test_a_levels_files_are_its_map_templates_tilesets_and_images(tmp_path):
    (tmp_path / "sheet.tsx").write_text(sheet(tmp_path))
    (tmp_path / "tile.tx").write_text(
        '<template><tileset firstgid="1" source="sheet.tsx"/><object gid="1"/></template>'
    )
    files = load_map(write_level(tmp_path, '<object id="9" template="tile.tx"/>')).files
    assert {file.name for file in files} == {"level.tmx", "tile.tx", "sheet.tsx", "sheet.png"}
