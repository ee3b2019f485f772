"""A profile from the campaign of 20 levels, opened in the campaign of 48."""

import json
from pathlib import Path

import pytest

from game.app import storyline
from game.app.campaign import Campaign
from game.app.saves.profile import Profile
from game.app.saves.save_file import SaveFile
from tests.app.saves.released import WAYS, write_released
from tests.app.saves.test_save_file import assert_within
from tests.app.scenes.menus.toy_house import FOUR_ROOMS, SIX_ROOMS

CAMPAIGN = Campaign([Path(f"{name}.tmx") for name in SIX_ROOMS], Path())
MAIN_WAY = [entry.key for entry in CAMPAIGN.main_way()]
every_point = pytest.mark.parametrize("passed", range(21))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "profile-1.json"


def load(path):
    return SaveFile(path, Profile, pytest.fail)


def opened(profile):
    return {entry.key for entry in CAMPAIGN.main_way() if CAMPAIGN.is_open(entry, profile)}


def scenes(profile):
    return [chapter.script.name for chapter in storyline.unseen(CAMPAIGN, profile)]


@every_point
def test_it_keeps_all_that_it_had_opened_and_won_when_read_and_when_saved_again(path, passed):
    for way in WAYS:
        released = write_released(path, passed, way)
        store = load(path)
        store.value.has_carried = True
        store.save()
        assert_within(released["levels"], json.loads(path.read_bytes())["levels"])
        for profile in (store.value, load(path).value):
            assert opened(profile) & {*FOUR_ROOMS} == {*FOUR_ROOMS[: passed + 1]}
            won = [room for room in CAMPAIGN.rooms if CAMPAIGN.is_won(room, profile)]
            assert won == ["playroom", "kitchen", "greenhouse", "attic"][: passed // 5]


@every_point
def test_one_press_and_then_next_play_all_that_is_left_in_order_and_nothing_twice(path, passed):
    write_released(path, passed, "mixed")
    profile, played = load(path).value, []
    entry = CAMPAIGN.resume(profile)
    while entry:
        assert CAMPAIGN.is_open(entry, profile)
        assert "roof" not in scenes(profile)
        played.append(entry.key)
        profile.visit(entry.key).finished = True
        entry = CAMPAIGN.onward(entry, profile, replayed=False)
    assert played == [key for key in MAIN_WAY if key not in FOUR_ROOMS[:passed]]
    assert scenes(profile)[-2:] == ["roof", "home"]
    assert all(entry.is_challenge for entry in CAMPAIGN.news(profile))


@pytest.mark.parametrize(
    ("passed", "news"),
    [
        (2, ""),
        (3, "playroom-6"),
        (5, "playroom-6 playroom-finale"),
        (10, "playroom-6 playroom-finale kitchen-6 kitchen-finale"),
    ],
)
def test_the_news_is_what_was_added_behind_it(path, passed, news):
    write_released(path, passed, "skipped")
    assert [entry.key for entry in CAMPAIGN.news(load(path).value)] == news.split()


def test_a_finished_game_has_every_new_level_open_but_the_last_and_has_not_earned_its_end(path):
    write_released(path, 20)
    profile = load(path).value
    assert opened(profile) == {*MAIN_WAY[:-1]}
    troubles = [f"{room}-trouble" for room in ("playroom", "kitchen", "greenhouse", "attic")]
    assert scenes(profile) == ["opening", *troubles, "attic-help"]


def test_one_who_goes_on_where_they_were_is_brought_back_for_the_rest_before_the_end(path):
    write_released(path, 19)
    profile = load(path).value
    last = CAMPAIGN.levels[SIX_ROOMS.index("attic-5")]
    profile.visit(last.key).finished = True
    for replayed in (False, True):
        assert CAMPAIGN.onward(last, profile, replayed).key == "playroom-6"


def test_version_2_keeps_its_way_on_too_and_will_be_shown_the_ending_again(path):
    released = write_released(path, 10)
    seen = {"version": 2, "seen_scenes": ["opening", "roof", "home"]}
    path.write_text(json.dumps(released | seen), encoding="utf-8")
    profile = load(path).value
    assert "greenhouse-1" in opened(profile)
    assert profile.seen_scenes == {"opening"}


def test_a_new_player_opens_one_level_at_a_time_and_has_no_news_however_often_it_is_saved(path):
    profile = Profile()
    for count, key in enumerate(MAIN_WAY, 1):
        assert opened(profile) == {*MAIN_WAY[:count]}
        assert CAMPAIGN.news(profile) == []
        profile.visit(key).finished = True
        if key.endswith("-5"):
            store = load(path)
            store.value = profile
            store.save()
            profile = load(path).value
            assert not CAMPAIGN.is_won(key.removesuffix("-5"), profile)
