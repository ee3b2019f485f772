"""Whatever is wrong with a pack, it is refused with a message or it plays, and only it is touched.

`python -m tests.packs.test_fuzz N` tries N of each kind of damage.
"""

import random
import shutil
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
import pytest

from game.errors import InputError
from game.packs import install, remove
from game.packs.archive import SHIPPED_ART
from game.paths import TILESETS
from game.prover.store import stored_guide, stored_route
from game.tiled import load_map
from tests.app.yard import store_proofs
from tests.fuzz import damaged
from tests.packs.building import packed, unzipped, write_pack, zipped
from tests.tiled.maps import THINGS, layer, properties, sheet, write_level

ODD_NAMES = [
    "../{}",
    "/{}",
    "C:{}",
    "a/../../{}",
    "{}/",
    "{}/x",
    "NUL",
    "{} ",
    ".{}",
    "{}" + "n" * 300,
]


def rich_pack(folder):
    """One with a file of every kind in it."""
    folder.mkdir()
    shutil.copy(TILESETS / "things" / "gem.png", folder)
    (folder / "moon.toml").write_text("gravity = 0.5")
    store_proofs(write_level(folder, before=sheet(folder) + layer([[1] * 30] * 17), name="a.tmx"))
    write_level(folder, before=properties(feel="moon.toml") + THINGS, name="b.tmx")
    return packed(write_pack(folder, ("a.tmx", "b.tmx"), picture="gem.png"))


def damage_the_zip(pack, out, seed):
    out.write_bytes(damaged(pack.read_bytes(), seed))


def damage_a_file(pack, out, seed):
    """The zip is sound, so no checksum stands in the way."""
    files = unzipped(pack)
    name = random.Random(seed).choice([*files, "pack.toml", SHIPPED_ART])
    zipped(out, files | {name: damaged(files[name], seed)})


def misplace_a_file(pack, out, seed):
    files, dice = unzipped(pack), random.Random(seed)
    name, other = dice.sample(sorted(files), 2)
    content = files[name] if dice.random() < 0.5 else files.pop(name)
    zipped(out, files | {dice.choice([*ODD_NAMES, other, name.upper()]).format(name): content})


DAMAGES = damage_the_zip, damage_a_file, misplace_a_file


def fuzz(folder, damage, seeds):
    pack, out, levels = rich_pack(folder / "mine"), folder / "sent.leeway", folder / "levels"
    levels.mkdir()
    outcomes = Counter()
    for seed in seeds:
        damage(pack, out, seed)
        try:
            installed = install(out, levels).pack
        except InputError:
            outcomes["refused"] += 1
        else:
            outcomes["played"] += 1
            for loaded in map(load_map, installed.maps):
                stored_route(loaded, "standard")
                stored_guide(loaded, "standard")
            remove(installed.folder)
        assert {*folder.iterdir(), *levels.iterdir()} == {pack, folder / "mine", out, levels}, seed
    return outcomes


@pytest.mark.slow
@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_pack_is_refused_or_plays(tmp_path, damage):
    outcomes = fuzz(tmp_path, damage, range(150))
    assert outcomes["refused"] > 15
    assert outcomes["played"] > 15 or damage is damage_the_zip


@pytest.mark.parametrize("name", ["moon.json", "moon.xml"])
def test_a_file_that_is_only_named_like_one_of_tiled_s_is_packed_as_it_is(tmp_path, name):
    folder = tmp_path / "mine"
    folder.mkdir()
    with (folder / name).open("wb") as file:
        pygame.image.save(pygame.Surface((8, 8)), file, "png")
    write_level(folder, name="a.tmx")
    files = unzipped(packed(write_pack(folder, ("a.tmx",), picture=name)))
    assert files[name] == (folder / name).read_bytes()


if __name__ == "__main__":
    for each in DAMAGES:
        with TemporaryDirectory() as temporary:
            print(each.__name__, dict(fuzz(Path(temporary), each, range(int(sys.argv[1])))))
