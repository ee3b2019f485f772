import msgspec

from game.app.app import AUTOSAVE_TICKS
from game.app.destinations import ToHouse
from game.app.saves.folders import Folders
from game.app.saves.profile import Profile
from game.app.saves.saves import Saves
from game.sim.party import MOST_PLAYERS
from tests.app.driver import Driver
from tests.app.listener import Listener


def test_changes_are_saved_without_being_asked_or_quitting(driver, listener):
    driver.app.settings.music = 10
    driver.app.profile.help.speed = 60
    driver.wait(AUTOSAVE_TICKS)
    on_disk = Saves(driver.app.saves.folders, print)
    assert (on_disk.settings.music, on_disk.profile.help.speed) == (10, 60)


def test_three_profiles_are_kept_apart_and_the_chosen_one_is_remembered(driver):
    for slot in (0, 2, 1):
        driver.app.saves.choose(slot)
        driver.app.profile.last_level = f"level {slot}"
    driver.relaunch()
    assert [p.last_level for p in driver.app.saves.profiles] == ["level 0", "level 1", "level 2"]
    assert driver.app.profile.last_level == "level 1"


def test_an_erased_profile_stays_erased_with_its_ghosts_and_the_others_stay(driver):
    saves = driver.app.saves
    for profile in saves.profiles:
        profile.last_level = "playroom-1"
    saves.save()
    saves.ghosts.mkdir()
    saves.erase(0)
    driver.relaunch()
    assert [profile.fresh for profile in driver.app.saves.profiles] == [True, False, False]
    assert not driver.app.saves.ghosts.exists()


def test_a_guest_leaves_no_profile_behind(tmp_path):
    saves = Saves(Folders(tmp_path, tmp_path), print, guest=Profile())
    saves.profile.visit("playroom-1").finished = True
    saves.save()
    assert [path.name for path in tmp_path.iterdir()] == ["levels"]


def test_with_nowhere_to_save_there_is_a_notice_and_the_game_goes_on(tmp_path):
    (tmp_path / "a file").touch()
    driver = Driver(tmp_path / "a file" / "home")
    scene = Listener.opened(driver)
    driver.app.profile.last_level = "playroom-1"
    driver.wait(100)
    (notice,) = driver.app.notices
    driver.close()
    assert "Cannot save" in notice
    assert scene.ticks == 100


def test_leeway_home_replaces_the_usual_folders(monkeypatch, tmp_path):
    monkeypatch.setenv("LEEWAY_HOME", str(tmp_path))
    assert Folders.usual() == (tmp_path, tmp_path)
    monkeypatch.delenv("LEEWAY_HOME")
    assert [folder.name for folder in Folders.usual()] == ["leeway", "leeway"]


def test_a_guest_who_goes_on_to_the_map_plays_as_the_saved_profile(tmp_path):
    driver = Driver(tmp_path, guest=Profile())
    driver.app.go(ToHouse())
    driver.close()
    assert driver.app.profile is driver.app.saves.profiles[0]


def test_a_profile_saved_for_fewer_players_gets_a_feel_for_the_rest():
    profile = msgspec.json.decode('{"feels": ["sharp"]}', type=Profile)
    assert profile.feels == ["sharp"] + ["gentle"] * (MOST_PLAYERS - 1)
