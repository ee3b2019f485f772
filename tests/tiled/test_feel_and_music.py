"""A map's `feel` and `music`, and what an installed map may not read."""

import shutil

import pytest

from game.feels import load_feel
from game.paths import INSTALLED, LAB_FILES, user_folders
from game.tiled import inspect_map, load_map
from game.view.sound.names import music_file
from tests.tiled.maps import THINGS, layer, properties, sheet, write_level


def level(folder, **values):
    return load_map(write_level(folder, before=properties(**values)))


def test_a_map_names_a_shipped_feel_a_file_or_one_saved_from_the_lab(tmp_path):
    (lab := user_folders()[1] / LAB_FILES).mkdir()
    (lab / "Moon.toml").write_text("gravity = 0.3")
    (tmp_path / "lead.toml").write_text("gravity = 2")
    assert level(tmp_path).feel is None
    assert level(tmp_path, feel="Sharp").feel == load_feel("sharp")
    assert level(tmp_path, feel="moon").feel.gravity == 30
    loaded = level(tmp_path, feel="lead.toml")
    assert (loaded.feel.gravity, loaded.files[-1]) == (200, tmp_path / "lead.toml")


def test_a_map_names_a_room_or_an_ogg_file_for_its_music(tmp_path):
    shutil.copy(music_file("attic"), tmp_path / "mélodie.ogg")
    assert level(tmp_path, music="Kitchen").music == "kitchen"
    assert level(tmp_path, music="mélodie.ogg").music == tmp_path / "mélodie.ogg"


@pytest.mark.parametrize(
    ("values", "told"),
    [
        ({"music": "tune.ogg"}, "no such Ogg file"),
        ({"music": "kitchn"}, 'Did you mean "kitchen"'),
        ({"music": "level.tmx"}, "not Ogg Vorbis"),
        ({"feel": "sharpe"}, 'Did you mean "sharp"'),
        ({"feel": "gone.toml"}, "missing"),
        ({"feel": "level.tmx"}, "not TOML"),
    ],
)
def test_one_that_cannot_be_used_only_warns(tmp_path, values, told):
    loaded = level(tmp_path, **values)
    assert (loaded.feel, loaded.music) == (None, None)
    assert [told in str(warning) for warning in loaded.warnings] == [True]


def test_an_installed_map_reads_only_its_own_files_and_the_games_art(tmp_path):
    (pack := tmp_path / "pack").mkdir()
    (pack / INSTALLED).touch()
    (tmp_path / "mine.toml").write_text("gravity = 2")
    (tmp_path / "mine.tiled-project").write_text("not read, or this would warn")
    shutil.copy(music_file("attic"), tmp_path / "mine.ogg")
    assert load_map(write_level(pack, before=THINGS)).warnings == ()
    for parts in (
        sheet(tmp_path).replace("sheet.png", "../sheet.png") + layer([[1]]),
        f'<tileset firstgid="1" source="{tmp_path}/mine.tsx"/>',
        properties(feel="../mine.toml"),
        properties(music="../mine.ogg"),
    ):
        report = inspect_map(write_level(pack, before=parts))
        assert ["outside its pack" in str(problem) for problem in report.problems] == [True]
        assert report.files == (pack / "level.tmx",)
