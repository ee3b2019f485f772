"""An output never replaces a source, nor a proof that is another's."""

import json

import pytest

from game import Game
from game.cli.main import main
from game.errors import InputError
from tests.cli.test_prove import gap
from tests.tiled.maps import layer, sheet, write_level

pytestmark = pytest.mark.slow


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def level(tmp_path):
    return write_level(tmp_path, before=sheet(tmp_path) + layer([[1] * 30] * 17))


@pytest.mark.parametrize("name", ["level.tmx", "sheet.png"])
def test_a_recording_replaces_only_a_recording(level, name):
    before, game = contents(level.parent), Game(level)
    with pytest.raises(InputError, match="not a replay"):
        game.save_replay(level.with_name(name))
    assert contents(level.parent) == before
    for ticks in (3, 4):
        game.step("right", ticks=ticks)
        game.save_replay(level.with_name("run.txt"))
    assert "7 right" in level.with_name("run.txt").read_text()


@pytest.mark.parametrize("more", [[], ["--tiles"]])
def test_a_picture_does_not_replace_the_maps_own(level, capsys, more):
    before, roundabout = contents(level.parent), level.parent / ".." / level.parent.name
    assert main(["shot", str(level), str(roundabout / "sheet.png"), *more]) == 2
    assert "the level's own files" in capsys.readouterr().err
    with pytest.raises(InputError, match="the level's own files"):
        Game(level).save_picture(level.with_name("sheet.png"))
    assert contents(level.parent) == before


def feel_file(folder, name, gravity):
    folder.mkdir(exist_ok=True)
    (folder / f"{name}.toml").write_text(f"gravity = {gravity}")
    return str(folder / f"{name}.toml")


def prove(level, feel, *more):
    return main(["prove", str(level), "--jobs", "1", "--feel", feel, *map(str, more)])


def test_a_stored_proof_is_renewed_by_its_own_feel_however_retuned(tmp_path):
    level = gap(tmp_path, 3)
    for gravity in (0.7, 0.8):
        assert prove(level, feel_file(tmp_path, "moon", gravity), "--save") == 0
    assert "gravity 0.8\n" in (tmp_path / "proofs/gap/moon.replay").read_text()


@pytest.mark.parametrize("name", ["moon", "standard"])
def test_a_stored_proof_is_not_replaced_by_another_feel_of_its_name(tmp_path, capsys, name):
    level = gap(tmp_path, 3)
    first = feel_file(tmp_path / "mine", name, 0.7) if name == "moon" else name
    assert prove(level, first, "--save") == 0
    before = contents(tmp_path / "proofs")
    assert prove(level, feel_file(tmp_path / "yours", name, 0.8), "--save") == 2
    assert f'another feel called "{name}"' in capsys.readouterr().err
    assert contents(tmp_path / "proofs") == before


def test_a_stored_proof_is_not_replaced_by_another_map_of_its_name(tmp_path, capsys):
    one, other = gap(tmp_path, 3), gap(tmp_path, 4, name="gap.xml")
    assert main(["prove", str(one), str(other), "--feel", "sharp", "--save"]) == 2
    assert prove(one, "sharp", "--save") == 0
    before = contents(tmp_path / "proofs")
    assert prove(other, "sharp", "--save") == 2
    assert "this is a proof of" in capsys.readouterr().err
    assert contents(tmp_path / "proofs") == before


def test_elsewhere_anothers_name_is_numbered_and_ones_own_is_used_again(tmp_path, capsys):
    levels, names = [gap(tmp_path / folder, 3) for folder in "ab"], []
    for level in levels * 2:
        assert prove(level, "sharp", "--json", "--out", tmp_path / "out") == 0
        names.append(json.loads(capsys.readouterr().out)[0]["replay"])
    assert names == [str(tmp_path / "out" / f"gap-sharp{n}.replay") for n in ("", "-2")] * 2
