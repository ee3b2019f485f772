import json
import shutil

import pytest

from game.app.campaign import LevelEntry
from game.app.crash import report_crash
from game.app.destinations import ToTitle
from game.app.language import use_language
from game.lab.explain import in_ticks
from game.paths import LEVELS
from game.view.ui.prompts import key_cap
from game.words import lazy_in, spoken, tr
from tests.app.driver import Driver
from tests.app.scenes.menus.players import EVERYONE


@pytest.fixture
def system(monkeypatch):
    """Sets the languages that the desktop asks for."""
    monkeypatch.delenv("LEEWAY_LANGUAGE")

    def prefer(*codes):
        locales = [{"language": code, "country": None} for code in codes]
        monkeypatch.setattr("pygame.system.get_pref_locales", lambda: locales)

    return prefer


@pytest.fixture
def launch(tmp_path, monkeypatch):
    monkeypatch.setattr("game.view.sound.player._open_device", lambda: False)
    games = []

    def start():
        games.append(Driver(tmp_path))
        games[-1].app.go(ToTitle())
        return games[-1]

    yield start
    games[-1].close()


@pytest.mark.parametrize(
    ("chosen", "preferred", "code"),
    [
        ("", ["pt", "en"], "pt"),
        ("", ["ja", "uk", "ru"], "uk"),
        ("", ["ja"], "en"),
        ("", [], "en"),
        ("en", ["de"], "en"),
        ("pt-BR", ["de"], "pt"),
        ("../xx", ["de"], "de"),
    ],
)
def test_the_choice_comes_before_the_system_and_that_before_english(
    system, chosen, preferred, code
):
    system(*preferred)
    use_language(chosen)
    assert spoken().code == code


@pytest.mark.slow
@pytest.mark.parametrize("kind", EVERYONE)
def test_the_globe_changes_the_language_at_once_and_for_good(system, launch, kind):
    system("fr")
    game = launch()
    assert game.scene.menu["map"].label == "Carte"
    kind(game).choose("languages", "el", "back")
    assert game.scene.menu["map"].label == "Χάρτης"
    game.close()
    game = launch()
    assert game.scene.menu["map"].label == "Χάρτης"
    kind(game).choose("languages", "system", "back")
    assert game.scene.menu["map"].label == "Carte"


@pytest.mark.slow
def test_damaged_settings_are_told_of_in_the_language_that_their_spare_chose(launch, tmp_path):
    (tmp_path / "settings.json").write_text("{")
    (tmp_path / "settings.spare.json").write_text(json.dumps({"version": 1, "language": "de"}))
    assert "ist beschädigt" in next(iter(launch().app.notices))


def test_a_number_takes_its_own_form_and_a_word_its_context():
    use_language("pl")
    assert list(map(in_ticks, (1, 22, 12))) == ["1 takt", "22 takty", "12 taktów"]
    assert [tr(lazy_in(context, "Up")) for context in ("action", "lane")] == ["W górę", "Góra"]


def test_no_picture_of_words_outlives_its_language():
    english = key_cap("space")
    use_language("ru")
    assert key_cap("space") is not english


def test_a_shipped_title_is_translated_and_a_makers_copy_of_it_is_not(tmp_path):
    paths = LEVELS / "playroom-4.tmx", shutil.copy(LEVELS / "playroom-4.tmx", tmp_path / "a.tmx")
    entries = [LevelEntry("key", path, "playroom", 1) for path in paths]
    assert [entry.title for entry in entries] == ["The Toy Train"] * 2
    use_language("fr")
    assert [entry.title for entry in entries] == ["Le petit train", "The Toy Train"]


def test_a_crash_is_told_in_the_players_language(tmp_path):
    use_language("es")
    told = report_crash(ValueError(), [], tmp_path / "{0}")
    assert told.startswith("Leeway ha fallado") and str(tmp_path / "{0}") in told
