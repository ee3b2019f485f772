from pathlib import Path

import pytest

from game.cli.main import main
from game.commands import leeway
from game.errors import InputError
from game.manifest import read_pack
from game.paths import LEVELS, ROOMS, shipped_levels
from tests.packs.building import write_pack
from tests.tiled.maps import point, write_level

SAMPLE = (Path(__file__).parents[1] / "samples" / "pack-1.toml").read_text()


def read(folder, text):
    (folder / "pack.toml").write_bytes(text.encode())
    return read_pack(folder)


def test_the_sample_reads_the_same_however_it_is_typed_and_saved(tmp_path):
    pack = read(tmp_path, SAMPLE)
    assert str(pack) == '"Three towers" by Me, 2 levels'
    assert pack.maps == [tmp_path / "easy.tmx", tmp_path / "towers" / "hard.tmx"]
    untidy = SAMPLE.replace("title", " TITLE").replace('"towers/hard.tmx"', r"' .\towers\hard.tmx'")
    for ending in ("\r\n\r\n", "\r"):
        assert read(tmp_path, "\ufeff" + untidy.replace("\n", ending)) == pack


def test_the_campaign_is_a_pack_that_lists_every_level_of_every_room():
    assert read_pack(LEVELS).maps == shipped_levels()
    assert set(shipped_levels()) == {p for room in ROOMS for p in LEVELS.glob(f"{room}-*.tmx")}


def test_a_title_is_one_line_of_plain_text_and_a_stray_key_is_warned_of(tmp_path):
    pack = read(tmp_path, 'titel = "x"\n' + SAMPLE.replace("Three ", r"\u001b[2JThree\n"))
    assert pack.title == "[2JThree towers"
    assert ['Did you mean "title"' in mend for _, mend in pack.unused_keys] == [True]


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("= 1", "= 2", "Update Leeway"),
        ('"Me"', "“Me”", "straight quotes"),
        ('"Me"', '["Me"]', "author must be text"),
        ('"Me"', f'"{"e" * 201}"', "200 characters"),
        ("title", "name", "no title"),
        ("author", "Title", "given twice"),
        ("levels", "level", "no list of levels"),
        ('"easy.tmx"', "3", "a file's name"),
        ('"easy.tmx"', '"Towers/Hard.tmx"', "listed twice"),
        ('"easy.tmx"', r'"towers\north.tmx"', "between folders"),
        ('"easy.tmx"', '"a",' * 200 + '"b"', "200 levels"),
        *[("easy", out, "not inside") for out in ("../easy", "/easy", "C:/easy", "a/../../easy")],
    ],
    ids=lambda value: value[:16],
)
def test_a_mistake_is_named(tmp_path, old, new, told):
    with pytest.raises(InputError, match=told):
        read(tmp_path, SAMPLE.replace(old, new))


def test_check_covers_a_packs_own_file_and_says_what_a_packed_one_is(tmp_path, capsys):
    write_level(tmp_path, name="a.tmx")
    write_level(tmp_path, point("wlaker", 600, 784), name="draft.tmx")
    write_pack(tmp_path, ["a.tmx"], auther="Me")
    assert main(["check", str(tmp_path / "pack.toml")]) == 0
    assert "warning: the key 'auther' does nothing. Did you mean" in capsys.readouterr().err
    (tmp_path / "draft.tmx").unlink()
    for levels, keys, told in (
        (["a.tmx", "b.tmx"], {}, 'pack.toml: there is no level "b.tmx"'),
        (["a.tmx"], {"music": "atic"}, 'pack.toml: its music "atic" cannot be played'),
    ):
        write_pack(tmp_path, levels, **keys)
        (tmp_path / "b.tmx").unlink(missing_ok=True)
        assert main(["check", str(tmp_path)]) == 2
        assert told in capsys.readouterr().err
    (tmp_path / "towers.leeway").write_bytes(b"PK")
    for name, told in (("towers.leeway", leeway("install")), ("pack.toml", "a list of levels")):
        assert main(["play", str(tmp_path / name)]) == 2
        assert told in capsys.readouterr().err
