from pathlib import Path

import pytest

from game.app.campaign import Campaign
from game.app.saves.profile import Profile


@pytest.fixture
def campaign(tmp_path):
    return Campaign([Path(f"{n}.tmx") for n in ("playroom-1", "playroom-2", "kitchen-1")], tmp_path)


def test_finishing_or_skipping_a_level_opens_the_next(campaign):
    profile = Profile()
    assert [campaign.is_open(entry, profile) for entry in campaign.levels] == [True, False, False]
    profile.visit("playroom-1").finished = True
    assert [campaign.is_open(entry, profile) for entry in campaign.levels] == [True, True, False]
    profile.visit("playroom-2").skipped = True
    assert campaign.resume(profile).key == "kitchen-1"
    profile.visit("kitchen-1").finished = True
    assert campaign.resume(profile) is None


def test_levels_are_numbered_within_their_room_and_lead_on_across_rooms(campaign):
    _, second, third = campaign.levels
    assert (second.number, third.number) == (2, 1)
    assert (campaign.after(second), campaign.after(third)) == (third, None)


def test_the_players_own_maps_are_found_by_name_and_always_open(campaign, tmp_path):
    (tmp_path / "Zoë").mkdir()
    for name in ("b.TMX", "Zoë/château.tmj", "A.tmx", "things.tsx", "._b.tmx", "notes.txt"):
        (tmp_path / name).touch()
    own = campaign.own()
    assert [entry.key for entry in own] == ["own/A.tmx", "own/b.TMX", "own/Zoë/château.tmj"]
    assert all(campaign.is_open(entry, Profile()) and not campaign.after(entry) for entry in own)


def test_no_number_of_own_levels_is_too_many_and_they_sort_as_people_count(campaign, tmp_path):
    (tmp_path / "a" / "b").mkdir(parents=True)
    for number in range(300):
        (tmp_path / "a" / "b" / f"{number}.tmx").touch()
    assert [entry.path.stem for entry in campaign.own()] == [str(n) for n in range(300)]
