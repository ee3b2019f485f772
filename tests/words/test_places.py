"""Every screen and notice, measured in every language."""

import re
import string
import sys
from gettext import NullTranslations

import pytest

from game import words
from game.app.destinations import ToTitle
from game.app.language import use_language
from game.view.ui import text
from game.words import LANGUAGES
from tests.app.driver import Driver
from tests.app.scenes.menus import toy_house
from tests.app.scenes.menus.test_back_ends import every_scene
from tests.words.ruler import Ruler
from tests.words.tour import messages, tour

pytestmark = pytest.mark.slow

PICTURES = (
    "game.view.stage.Stage.draw",
    "game.app.attract.AttractMode.draw",
    "game.view.house_picture.HousePicture.draw",
    "game.app.menu_scene.MenuScene.draw_robot",
    "game.app.lab.marks.draw_signs",
)
"""These are slow and hold no words, or scroll them out of view. The tour stops at each sign."""
_MIRROR = str.maketrans(
    string.ascii_letters, "абцдефгһийклмнопқрстувшхызАБЦДЕФГҺИЙКЛМНОПҚРСТУВШХЫЗ"
)


class Mirror(NullTranslations):
    """English in Cyrillic letters, so that a Latin one has not been through gettext."""

    def gettext(self, message):
        return re.sub(
            r"{\w+}|\w", lambda m: m[0] if m[0][0] == "{" else m[0].translate(_MIRROR), message
        )

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


def fixed_parts(message):
    english = message.id[1] if message.pluralizable else message.id
    return re.split(r"{\w+}|\n", Mirror().gettext(english))


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    return toy_house.build(tmp_path_factory.mktemp("house"), toy_house.SIX_ROOMS)


@pytest.fixture
def measure(house, tmp_path, monkeypatch):
    """Tours the game in a language, and gives what was written at each stop, and the faults."""
    faults, fitted = set(), text.fitted
    every_scene()  # imports them all

    def fit(given, size, width):
        found = fitted(given, size, width)
        if found[0].endswith("...") and not given.endswith("..."):
            faults.add(f"{given!r} is cut short")
            return given, found[1]
        return found

    for name, module in list(sys.modules.items()):
        if name.startswith("game.") and getattr(module, "fitted", None) is fitted:
            monkeypatch.setattr(module, "fitted", fit)
    for name in PICTURES:
        monkeypatch.setattr(name, lambda *given: None)
    monkeypatch.setattr("game.view.ui.panels.draw_patch", lambda on, _, box, *rim: on.lay(box))
    monkeypatch.setattr("game.app.previews._cover", lambda path: None)
    monkeypatch.setattr("game.view.sound.player._open_device", lambda: False)
    monkeypatch.setattr("game.app.app.shipped_levels", lambda: house)

    def run(code):
        game, written = Driver(tmp_path / "home"), []
        try:
            use_language(code)
            game.app.go(ToTitle())
            for draw in tour(game, tmp_path):
                draw(ruler := Ruler())
                faults.update(ruler.faults())
                written.append(ruler.written)
        finally:
            game.close()
        return written, sorted(faults)

    return run


@pytest.mark.parametrize("code", [language.code for language in LANGUAGES])
def test_no_words_overflow_their_place(measure, code):
    written, faults = measure(code)
    assert not faults, "\n".join(faults)
    assert not any("..." in lines for lines in written), "a notice has lost its last lines"


def test_every_word_drawn_is_translated_and_every_message_is_drawn(measure, monkeypatch):
    monkeypatch.setattr(words, "catalogue", lambda language: Mirror())
    for scene in ("languages", "hold"):
        monkeypatch.setattr(f"game.app.scenes.{scene}.catalogue", words.catalogue)
    written, _ = measure("ru")

    not_ours = [
        *(language.name for language in LANGUAGES),
        *(f"{name.title()}" for name in toy_house.SIX_ROOMS),
        "leeway new castle.tmx",
    ]
    others = "|".join([*map(re.escape, not_ours), r"\S*[/\\]\S*", r"\(\w+\)", r"\w+\.\w{6}"])
    lines = {line for stop in written for line in stop}
    assert {line for line in lines if re.search("[A-Za-z]{2}", re.sub(others, "", line))} == set()

    everything = "\n".join({" ".join(stop) for stop in written})
    unseen = [
        message.id
        for message in messages()
        if message.context != "level idea"  # Only a maker's own are shown.
        and not all(part.strip() in everything for part in fixed_parts(message))
    ]
    assert unseen == [], "these need a stop on the tour"
