import pytest

from game import commands
from game.sim.units import UNIT
from tests.app.yard import assert_replays, enter, run_right, run_to_goal, try_out, write_yard
from tests.tiled.maps import BLUE, RED, item, layer, point, sheet, write_image, write_level

HALF_A_SECOND = 30


@pytest.fixture
def play(driver, yard):
    """A maker's game, standing still just past the checkpoint."""
    play = try_out(driver, yard)
    driver.hold("right", frames=75)
    driver.wait(40)
    return play


def place(play):
    return play.world.players[0][:2]


def test_a_save_shows_within_half_a_second_even_at_half_speed_and_keeps_the_place(
    driver, play, yard
):
    driver.app.profile.help.speed = 50
    before = place(play)
    write_yard(yard.parent, point("gem", 300, 100))
    driver.wait(HALF_A_SECOND)
    assert len(play.session.loaded.level.indices("gem")) == 2
    assert place(play) == before
    assert play.session.loaded.level.toys[play.world.checkpoint].name == "checkpoint"
    driver.picture()


def test_the_recording_begins_again_in_the_new_level(driver, play, yard):
    driver.hold("right", frames=15)
    write_yard(yard.parent, point("gem", 300, 100))
    driver.wait(HALF_A_SECOND)
    driver.hold("left", frames=160)
    assert_replays(play)


def test_a_save_shows_while_the_maker_is_in_another_window(driver, play, yard):
    driver.lose_focus()
    write_yard(yard.parent, point("gem", 300, 100))
    driver.wait(HALF_A_SECOND)
    assert len(play.session.loaded.level.indices("gem")) == 2
    driver.picture()


@pytest.mark.parametrize(("height", "feet"), [(56, (None, 728)), (560, (700, 784))])
def test_a_player_who_is_built_over_is_lifted_or_else_sent_to_the_checkpoint(
    driver, play, yard, height, feet
):
    driver.hold("right", frames=25)
    driver.wait(40)
    x = place(play)[0]
    write_yard(yard.parent, item("solid", x // UNIT - 150, 784 - height, width=300, height=height))
    driver.wait(HALF_A_SECOND)
    assert place(play) == (feet[0] * UNIT if feet[0] else x, feet[1] * UNIT)


@pytest.mark.parametrize("spoil", [lambda p: p.write_text("<map><lay"), lambda p: p.unlink()])
def test_a_broken_save_shows_its_error_over_the_last_good_level_until_it_is_mended(
    driver, play, yard, spoil
):
    spoil(yard)
    driver.wait(730)  # longer than any passing notice
    (notice,) = driver.app.notices
    assert yard.name in notice
    before = place(play)
    driver.hold("right", frames=5)
    assert place(play) > before
    write_yard(yard.parent)
    driver.wait(HALF_A_SECOND)
    assert list(driver.app.notices) == [f"Reloaded {yard.name}"]


def test_a_saved_image_shows_without_disturbing_the_run_and_a_broken_one_is_told(driver, tmp_path):
    rows = [[1] * 30] * 17
    play = try_out(driver, write_level(tmp_path, before=sheet(tmp_path) + layer(rows)))
    driver.wait(10)
    run, sky = play.session.attempt.run, (836, 400)
    assert driver.picture().get_at(sky) == RED
    write_image(tmp_path / "sheet.png", [[BLUE, RED], [RED, RED]], 56)
    driver.wait(HALF_A_SECOND)
    assert driver.picture().get_at(sky) == BLUE
    assert play.session.attempt.run is run
    (tmp_path / "sheet.png").write_bytes((tmp_path / "sheet.png").read_bytes()[:60])
    driver.wait(HALF_A_SECOND)
    assert "sheet.png" in next(iter(driver.app.notices))
    assert driver.picture().get_at(sky) == BLUE


def test_a_run_that_was_reloaded_part_way_sets_no_record(driver, yard):
    play = enter(driver, yard)
    driver.hold("right", frames=100)
    write_yard(yard.parent, point("gem", 300, 100))
    run_to_goal(driver, play)
    progress = driver.app.profile.progress("playroom-1")
    assert (progress.finished, progress.records) == (True, {})


def test_a_key_that_was_found_is_still_held_after_a_reload(driver, yard):
    key = point("key", 400, 700, id=30)
    play = try_out(driver, write_yard(yard.parent, key))
    driver.hold("right", frames=45)
    write_yard(yard.parent, point("gem", 300, 100), key)
    driver.wait(HALF_A_SECOND)
    assert len(play.session.loaded.level.indices("gem")) == 2
    assert play.world.is_gone(*play.session.loaded.level.indices("key"))
    assert_replays(play)


def test_an_edit_that_makes_the_proof_stale_says_so_and_how_to_renew_it(driver, yard):
    run_right(yard).save(yard.parent / "proofs" / yard.stem / "standard.replay")
    try_out(driver, yard)
    assert list(driver.app.notices) == []
    write_yard(yard.parent, point("gem", 600, 600))
    driver.wait(HALF_A_SECOND)
    renew = commands.leeway("prove")
    assert any("no medals" in told and renew in told for told in driver.app.notices)


def test_the_save_that_voids_the_proof_says_so_and_later_ones_do_not_nag(driver, play, yard):
    run_right(yard).save(yard.parent / "proofs" / yard.stem / "standard.replay")
    told = []
    for gems in (1, 2):
        write_yard(yard.parent, *(point("gem", 300, 100, id=90 + n) for n in range(gems)))
        driver.wait(HALF_A_SECOND)
        told.append("--feel standard --save" in " ".join(driver.app.notices))
        driver.app.notices.withdraw("proof")
    assert len(play.session.loaded.level.indices("gem")) == 3 and told == [True, False]
