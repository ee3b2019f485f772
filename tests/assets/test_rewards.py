import pygame
import pytest

from assets.source import rewards, thumbnails
from assets.source.sprites.files import text_of
from assets.source.svg import shortened
from game.app.thumbnails import FOLDER, counts
from game.app.toy_shelf import STARS_FOR
from game.paths import ASSETS, shipped_levels
from game.tiled import load_map
from game.view.sound.names import effect_names
from game.view.sprites import reward
from game.view.ui.house_plan import BOXES
from game.view.ui.pictures import has_picture
from game.view.ui.shelf_toys import TOYS

BUILD = "run `python -m assets.source thumbnails`"


def test_every_level_has_a_thumbnail():
    assert {f.stem for f in FOLDER.glob("*.jpg")} == {f.stem for f in shipped_levels()}, BUILD
    assert {pygame.image.load(file).size for file in FOLDER.glob("*.jpg")} == {thumbnails.SIZE}


@pytest.mark.slow
def test_the_map_knows_how_many_stars_and_gems_each_level_holds():
    for file in shipped_levels():
        assert counts(file.stem) == thumbnails.counts_of(load_map(file)), BUILD


def test_every_room_has_a_place_in_the_house_and_an_icon():
    assert {file.stem.partition("-")[0] for file in shipped_levels()} <= BOXES.keys()
    assert all(has_picture(f"room-{room}") for room in BOXES)


def test_every_toy_of_the_shelf_has_a_picture_a_move_and_a_sound():
    assert TOYS.keys() == STARS_FOR.keys()
    assert {toy.sound for toy in TOYS.values()} <= effect_names()
    assert all(reward(f"toy/{name}/moves").width > 50 for name in TOYS)


@pytest.mark.slow
def test_the_built_rewards_are_what_their_source_draws():
    folder = ASSETS / "rewards"
    built = {file: file.read_text(encoding="utf-8") for file in folder.rglob("*.svg")}
    assert built == {folder / f"{d.name}.svg": shortened(text_of(d)) for d in rewards.drawings()}
