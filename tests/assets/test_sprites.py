import pytest

from assets.source import ui
from assets.source.sprites import drawings, files
from assets.source.svg import shortened
from game.view import sprites


@pytest.mark.slow
def test_the_shipped_sprites_are_what_their_source_builds():
    built = {drawing.name: shortened(files.text_of(drawing)) for drawing in drawings()}
    assert sorted(built) == sprites.names()
    for name, text in built.items():
        assert (sprites.FOLDER / f"{name}.svg").read_text(encoding="utf-8") == text, name


def test_the_shipped_menu_pictures_are_what_their_source_builds():
    shipped = {file.stem: file.read_text(encoding="utf-8") for file in ui.FOLDER.glob("*.svg")}
    assert shipped == {name: shortened(svg) for name, svg in ui.documents()}
