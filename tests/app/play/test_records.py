import pytest

from game.app.play.category import Category
from game.app.play.medals import medal_for, medal_times
from game.app.saves.saves import Saves
from game.replay import open_replay
from tests.app.yard import enter, run_to_goal, store_proofs, try_out, write_yard
from tests.tiled.maps import point, write_level


def finish(driver, yard, dawdle=0):
    play = enter(driver, yard)
    driver.wait(dawdle)
    return run_to_goal(driver, play)


def records(driver):
    return {k: r.ticks for k, r in driver.app.profile.progress("playroom-1").records.items()}


def haunted(driver, play, ticks):
    """Where the ghost is after this many ticks, if there is one."""
    driver.wait(ticks)
    ghosts = play.stage._ghosts.actors("best")
    return ghosts[0].player.x if ghosts else None


def test_progress_is_on_disk_the_moment_the_goal_is_touched(driver, yard):
    ticks = finish(driver, yard)
    progress = Saves(driver.app.saves.folders, print).profile.progress("playroom-1")
    assert (progress.finished, progress.gems, progress.stars) == (True, 1, {1})
    assert progress.records["gentle"].ticks == ticks


def test_only_a_faster_run_replaces_the_record(driver, yard):
    first = finish(driver, yard, dawdle=20)
    finish(driver, yard, dawdle=40)
    assert records(driver) == {"gentle": first}
    finish(driver, yard)
    assert records(driver) == {"gentle": first - 20}


def test_records_are_kept_apart_by_feel_and_help(driver, yard):
    profile = driver.app.profile
    finish(driver, yard)
    profile.feels[0] = "sharp"
    finish(driver, yard)
    profile.help.speed, profile.help.no_harm = 70, True
    finish(driver, yard)
    assert list(records(driver)) == ["gentle", "sharp", "sharp speed-70 no-harm"]


@pytest.mark.parametrize(("frames", "key"), [(0, "sharp"), (5, "gentle")])
def test_a_run_counts_as_the_kindest_feel_that_was_really_used(driver, play, frames, key):
    driver.wait(5)
    if frames:
        driver.hold("right", frames=frames)
    play.session.choose_feel(0, "sharp")
    run_to_goal(driver, play)
    assert list(records(driver)) == [key]


def test_help_or_a_friend_for_part_of_a_run_counts_for_all_of_it():
    alone = Category(((0, "sharp"),))
    helped = Category(((0, "standard"), (1, "gentle")), speed=50, no_harm=True)
    assert alone.merged(helped).merged(alone).key == "gentle+standard speed-50 no-harm"


def test_the_best_run_comes_back_as_a_ghost_after_a_relaunch(driver, yard):
    play = enter(driver, yard)
    driver.hold("right", frames=70)
    driver.hold("r", frames=18)
    driver.hold("right", frames=40)
    x = play.world.players[0].x
    run_to_goal(driver, play)
    driver.relaunch()
    assert haunted(driver, enter(driver, yard), 40) == x
    (ghost,) = driver.app.saves.ghosts.rglob("*.replay")
    assert open_replay(ghost).finish() == []


@pytest.mark.parametrize("why", ["off", "other feel", "damaged", "level changed"])
def test_there_is_no_ghost_when_it_would_mislead(driver, yard, why):
    finish(driver, yard)
    if why == "off":
        driver.app.settings.ghost = False
    elif why == "other feel":
        driver.app.profile.feels[0] = "sharp"
    elif why == "damaged":
        next(driver.app.saves.ghosts.rglob("*.replay")).write_bytes(b"\0\xff")
    else:
        write_yard(yard.parent, point("gem", 300, 100))
    assert haunted(driver, enter(driver, yard), 10) is None


def test_a_time_on_an_older_layout_is_not_one_to_beat(driver, yard):
    finish(driver, yard)
    write_yard(yard.parent, point("gem", 300, 100))
    slower = finish(driver, yard, dawdle=30)
    assert records(driver) == {"gentle": slower}


def test_a_makers_run_saves_nothing(driver, yard):
    run_to_goal(driver, try_out(driver, yard))
    driver.relaunch()
    assert [path.name for path in driver.home.iterdir()] == ["levels"]


def test_skipping_passes_a_level_without_finishing_it(driver, play):
    play.session.skip()
    progress = driver.app.profile.progress("playroom-1")
    assert (progress.passed, progress.finished) == (True, False)


def test_medal_times_are_whole_seconds_from_the_proof_and_each_edge_counts():
    times = medal_times(20 * 60)
    assert times == (60 * 60, 34 * 60, 23 * 60)
    edges = [ticks + late for ticks in times for late in (0, 1)]
    assert [medal_for(ticks, times) for ticks in edges] == [1, 0, 2, 1, 3, 2]
    assert medal_times(1) == (180, 120, 60)


@pytest.mark.slow
@pytest.mark.parametrize(("dawdle", "medal"), [(0, 3), (100, 2), (400, 0)])
def test_a_levels_proof_sets_its_medals(driver, yard, dawdle, medal):
    store_proofs(yard)
    finish(driver, yard, dawdle)
    assert driver.app.profile.progress("playroom-1").medal == medal


def test_a_proof_of_an_older_layout_sets_no_medals(driver, yard):
    store_proofs(yard)
    write_yard(yard.parent, point("gem", 300, 100))
    finish(driver, yard)
    assert driver.app.profile.progress("playroom-1").medal == 0


def test_editing_a_level_neither_turns_one_star_into_three_nor_loses_it(driver, tmp_path):
    found = point("star", 600, 700, id=40)
    for others in range(3):
        hidden = [point("star", 100 * n + 100, 60, id=41 + n) for n in range(others)]
        finish(driver, write_level(tmp_path, *hidden, found, name="playroom-1.tmx"))
        assert driver.app.profile.progress("playroom-1").stars == {others}
    for stars, numbers in (([], set()), ([found], {0})):
        enter(driver, write_level(tmp_path, *stars, name="playroom-1.tmx"))
        assert driver.app.profile.progress("playroom-1").stars == numbers


def test_a_better_time_in_another_copy_of_the_game_keeps_its_ghost(driver, yard):
    finish(driver, yard, dawdle=40)
    other = Saves(driver.app.saves.folders, print)
    play = enter(driver, yard)
    other.profile.visit("playroom-1").records["gentle"].ticks = 5
    other.save()
    (ghost,) = other.ghosts.rglob("*.replay")
    ghost.write_text("theirs")
    run_to_goal(driver, play)
    assert (records(driver), ghost.read_text()) == ({"gentle": 5}, "theirs")
