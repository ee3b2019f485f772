"""Carrying is taught when it would first help, and not again once it has been done."""

from tests.app.yard import enter


def stumble(driver, pad):
    """Run onto the tacks behind the start, and float back."""
    pad.down("dpleft")
    driver.wait(20)
    pad.up("dpleft")
    driver.wait(50)


def joined(driver):
    pad = driver.plug()
    driver.press("right")
    driver.push(pad, "a")
    driver.wait(40)
    return pad


def test_it_comes_with_a_second_setback_and_goes_for_good_with_the_first_ride(driver, play, yard):
    pad = joined(driver)
    stumble(driver, pad)
    assert not play.lesson.showing
    stumble(driver, pad)
    assert play.lesson.showing
    driver.hold("up", frames=40)
    assert play.world.players[1].mode == "ride"
    assert not play.lesson.showing

    again = enter(driver, yard)
    driver.press("right")
    for _ in range(3):
        stumble(driver, pad)
    assert again.session.attempt.run.count("hurt") == 3
    assert not again.lesson.showing


def test_it_goes_when_the_partner_leaves(driver, play):
    pad = joined(driver)
    for _ in range(2):
        stumble(driver, pad)
    play.session.remove_player(1)
    assert not play.lesson.showing
    driver.wait(draw=True)
