import pytest

from assets.source import story, ui
from assets.source.sprites import bosses, drawings, files
from assets.source.svg import shortened
from game.view import sprites
from game.view.story import art
from game.view.toys.bosses import rig


@pytest.mark.slow
def test_the_shipped_sprites_are_what_their_source_builds():
    built = {drawing.name: shortened(files.text_of(drawing)) for drawing in drawings()}
    assert sorted(built) == sprites.names()
    for name, text in built.items():
        assert (sprites.FOLDER / f"{name}.svg").read_text(encoding="utf-8") == text, name


@pytest.mark.slow
@pytest.mark.parametrize(("source", "folder"), [(story, art.FOLDER), (bosses, rig.FOLDER)])
def test_the_story_and_the_bosses_are_what_their_source_builds(source, folder):
    shipped = {
        file.relative_to(folder).with_suffix("").as_posix(): file.read_text(encoding="utf-8")
        for file in folder.rglob("*.svg")
    }
    assert shipped == {each.name: shortened(files.text_of(each)) for each in source.drawings()}


def test_the_shipped_menu_pictures_are_what_their_source_builds():
    shipped = {file.stem: file.read_text(encoding="utf-8") for file in ui.FOLDER.glob("*.svg")}
    assert shipped == {name: shortened(svg) for name, svg in ui.documents()}
