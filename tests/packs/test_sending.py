"""A pack on its way from its maker's folder to a friend's."""

import json
import shutil
import stat
import zipfile
from pathlib import Path

import pytest

from game.app.saves.folders import Folders
from game.cli.main import main
from game.errors import InputError
from game.packs import install, limits, remove
from game.paths import LAB_FILES, LEVELS, TILESETS, user_folders
from game.prover.store import stored_route
from game.tiled import load_map
from game.view.sound.names import music_file
from tests.app.yard import run_right
from tests.packs.building import files_in, packed, write_pack, zipped
from tests.tiled.maps import THINGS, item, layer, point, properties, sheet, write_level

SAMPLE = Path(__file__).parents[1] / "samples" / "pack-1.leeway"


@pytest.fixture
def mine(tmp_path):
    return write_pack(tmp_path / "mes tours")


@pytest.fixture
def levels():
    return Folders.usual().levels


def test_the_sample_installs_and_its_proof_plays(levels):
    pack = install(SAMPLE, levels).pack
    assert (pack.folder.name, len(pack.maps)) == ("three-towers-f871a0ea", 2)
    route = stored_route(load_map(pack.maps[0]), "standard")
    assert route.finish() == [] and route.finished


def test_a_pack_holds_only_what_it_needs_and_none_of_the_games_pictures(mine, levels, capsys):
    shutil.copytree(TILESETS, mine / "tilesets", copy_function=shutil.copyfile)
    shutil.copyfile(LEVELS / "playroom-1.tmx", mine / "easy.tmx")
    (mine / "diary.txt").write_text("private")
    write_level(mine, name="draft.tmx")
    out = mine / "towers.leeway"
    assert main(["pack", str(mine), str(out)]) == main(["install", str(out)]) == 0
    assert 'Installed "Three towers" by Me, 2 levels' in capsys.readouterr().out
    names = zipfile.ZipFile(out).namelist()
    others = {name for name in names if not name.endswith(".tsx")}
    assert others == {"pack.toml", "easy.tmx", "towers/hard.tmx", "shipped-art.json"}
    assert out.stat().st_size < 100_000
    (folder,) = levels.iterdir()
    copy, original = load_map(folder / "easy.tmx"), load_map(mine / "easy.tmx")
    assert (copy.level.digest, copy.warnings) == (original.level.digest, original.warnings)
    pictures = [[p.read_bytes() for p in m.scenery.document.images] for m in (copy, original)]
    assert pictures[0] == pictures[1] != []


def test_whatever_a_map_uses_from_outside_the_folder_travels_with_it(mine, levels, tmp_path):
    (lab := user_folders()[1] / LAB_FILES).mkdir()
    (lab / "moon.toml").write_text("gravity = 0.3")
    shutil.copy(music_file("attic"), tmp_path / "tune.ogg")
    spring = {"name": "spring", "members": [{"name": "power", "value": 44}]}
    project = {"commands": [{"command": "private"}], "propertyTypes": [spring]}
    (tmp_path / "my.tiled-project").write_text(json.dumps(project))
    art = sheet(tmp_path).replace("sheet.png", "../sheet.png").replace('gid="1"', 'gid="900"')
    before = properties(feel="moon", music="../tune.ogg") + THINGS + art + layer([[900]])
    write_level(mine, point("spring", 600, 784), item("", 900, 784, gid=2), before=before)
    original = load_map((mine / "level.tmx").replace(mine / "easy.tmx"))
    file = packed(mine)
    for each in (lab / "moon.toml", tmp_path / "tune.ogg", tmp_path / "sheet.png"):
        each.unlink()
    pack = install(file, levels).pack
    copy = load_map(pack.maps[0])
    assert (copy.level.digest, copy.feel.gravity) == (original.level.digest, 30)
    assert all(path.is_relative_to(pack.folder) for path in (*copy.files, copy.music))
    assert not any(b"private" in content for content in files_in(pack.folder).values())


def test_a_json_map_is_relinked_too(mine, levels):
    things = [("start", 200, 0), ("goal", 900, 0), ("solid", 0, 1680)]
    objects = [{"type": k, "x": x, "y": 784, "width": w, "height": w / 10} for k, x, w in things]
    level = {
        "type": "map", "orientation": "orthogonal", "width": 30, "height": 17,
        "tilewidth": 56, "tileheight": 56, "layers": [{"type": "objectgroup", "objects": objects}],
        "tilesets": [{"firstgid": 1, "source": str(TILESETS / "things.tsx")}],
    }  # fmt: skip
    (mine / "new.tmj").write_text(json.dumps(level))
    pack = install(packed(write_pack(mine, ["new.tmj"])), levels).pack
    assert load_map(pack.maps[0]).files[1] == pack.folder / "outside" / "1" / "things.tsx"


def test_a_fresh_proof_travels_and_a_stale_one_is_warned_of(mine, capsys):
    for path in (mine / "easy.tmx", mine / "towers/hard.tmx"):
        run_right(path).save(path.parent / "proofs" / path.stem / "standard.replay")
    write_level(mine / "towers", point("gem", 600, 700), name="hard.tmx")
    assert main(["pack", str(mine), str(mine / "out.leeway")]) == 0
    assert "hard.tmx: warning: its proof is stale on standard" in capsys.readouterr().err
    proofs = [name for name in zipfile.ZipFile(mine / "out.leeway").namelist() if "proofs" in name]
    assert proofs == ["proofs/easy/standard.replay"]


@pytest.mark.parametrize(
    ("out", "keys", "told"),
    [
        ("easy.tmx", {}, "End it with .leeway"),
        ("a.leeway", {"picture": "cover.png"}, "cover.png is missing"),
        ("a.leeway", {"music": "easy.tmx"}, "not Ogg"),
        pytest.param(
            "a.leeway",
            {"levels": ["aux.tmx"]},
            "some systems cannot",
            marks=pytest.mark.skipif("sys.platform == 'win32'", reason="it is such a system"),
        ),
    ],
)
def test_a_pack_that_would_not_work_is_not_written(mine, capsys, out, keys, told):
    before = files_in(write_pack(mine, **keys))
    assert main(["pack", str(mine), str(mine / out)]) == 2
    assert told in capsys.readouterr().err
    assert files_in(mine) == before


def test_a_newer_copy_takes_the_place_of_the_old_and_another_makers_does_not(mine, levels):
    first = install(packed(mine), levels)
    second = install(packed(write_pack(mine, ["new.tmx"], title="THREE TOWERS")), levels)
    assert (first.replaced, second.replaced, second.pack.folder) == (False, True, first.pack.folder)
    assert not (first.pack.folder / "easy.tmx").exists()
    assert not install(packed(write_pack(mine, author="You")), levels).replaced
    renamed = [install(packed(write_pack(mine, id="x", title=t)), levels) for t in ("A", "B")]
    assert [each.replaced for each in renamed] == [False, True]


@pytest.mark.parametrize("title", ["../../up", "CON", "塔", "a" * 200, "."])
def test_no_title_chooses_where_it_is_installed(mine, levels, title):
    pack = install(packed(write_pack(mine, title=title)), levels).pack
    assert (pack.title, list(levels.iterdir())) == (title, [pack.folder])
    limits.check_names([pack.folder.name], "")


def test_a_zip_made_by_hand_installs_without_what_it_does_not_need(mine, levels, tmp_path):
    (tmp_path / "secret.toml").write_text("gravity = 2")
    nosy = f"leeway-replay 1\nlevel ../../easy.tmx\nfeel {tmp_path}/secret.toml\n9 right"
    files = {**files_in(mine), "run-me.exe": "MZ", "proofs/easy/standard.replay": nosy}
    file = zipped(tmp_path / "a.zip", {f"top/{name}": content for name, content in files.items()})
    kept = set(files_in(install(file, levels).pack.folder))
    assert kept == {".leeway-installed", "pack.toml", "easy.tmx", "towers/hard.tmx"}


def link():
    entry = zipfile.ZipInfo("link.png")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def art(files, version=1):
    return {"shipped-art.json": json.dumps({"version": version, "files": files})}


REFUSED = {
    "would be outside": [{"../up.tmx": ""}, {"/root.tmx": ""}, {"a\\..\\..\\up.tmx": ""},
                         art({"../up.png": "things/gem.png"})],
    "some systems cannot": [{"C:/a.tmx": ""}, {"nul.png": ""}, {"a\x1b.tmx": ""}],
    "two files are called": [{"EASY.tmx": ""}],
    "is a link": [{link(): "../up"}],
    "version 2 pack.*Update Leeway": [{"pack.toml": "version = 2"}, art({}, 2)],
    "this version of the game lacks": [art({"a.png": "../lab.tmx"})],
    "easy.tmx: the file is half-saved": [{"easy.tmx": "<map"}],
    "cannot be unpacked": [{"easy.tmx/under": ""}],
    "no such map": [{"pack.toml": 'title = "Three towers"\nauthor = "Me"\nlevels = ["a.tmx"]'}],
}  # fmt: skip


@pytest.mark.parametrize(
    ("told", "changes"), [(told, each) for told, cases in REFUSED.items() for each in cases]
)
def test_a_bad_pack_is_refused_and_changes_nothing(mine, levels, tmp_path, told, changes):
    install(packed(mine), levels)
    before = files_in(levels.parent)
    file = zipped(tmp_path / "bad.leeway", files_in(mine) | changes)
    with pytest.raises(InputError, match=told) as caught:
        install(file, levels)
    assert caught.value.where.startswith(str(file)) and str(caught.value).isprintable()
    assert files_in(levels.parent) == before


def test_a_pack_that_asks_for_a_file_of_the_players_is_refused(mine, levels, tmp_path):
    nosy = sheet(tmp_path).replace("sheet.png", str(tmp_path / "sheet.png"))
    write_level(mine, before=nosy, name="easy.tmx")
    with pytest.raises(InputError, match="outside its pack"):
        install(zipped(tmp_path / "nosy.leeway", files_in(mine)), levels)


@pytest.mark.parametrize("limit", ["PACKED", "UNPACKED", "FILES"])
def test_a_pack_past_a_limit_is_refused_before_anything_is_inflated(levels, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, getattr(limits, limit)._replace(most=2))
    monkeypatch.delattr(zipfile.ZipFile, "open")
    with pytest.raises(InputError, match="limit"):
        install(SAMPLE, levels)
    assert not levels.exists()


def test_a_full_disk_leaves_the_old_copy(mine, levels, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    install(file := packed(mine), levels)
    before = files_in(levels)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(InputError, match="No space"):
        install(file, levels)
    assert files_in(levels) == before


def test_only_an_installed_pack_is_ever_removed_or_replaced(mine, levels):
    folder = install(file := packed(mine), levels).pack.folder
    remove(folder)
    assert list(levels.iterdir()) == []
    shutil.copytree(mine, folder)
    for deed in (lambda: remove(folder), lambda: install(file, levels)):
        with pytest.raises(InputError):
            deed()
    assert files_in(folder) == files_in(mine)
