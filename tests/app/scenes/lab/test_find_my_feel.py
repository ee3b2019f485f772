import pytest

from game.app.scenes.advice import AdviceScene


def press_with(driver, fitting, errors):
    for error in errors:
        attempt = fitting.attempt
        while attempt.world.tick + 1 < attempt.mark + error:
            driver.wait()
        driver.press("space")
        driver.frame(draw=True)
        while fitting.attempt is attempt and driver.scene is fitting:
            driver.wait()


@pytest.mark.slow
def test_a_dozen_jumps_give_windows_that_can_be_taken_up(driver, lab):
    driver.press("f")
    press_with(driver, driver.scene, [5] * 6 + [-15] * 6)
    assert isinstance(driver.scene, AdviceScene)
    driver.wait(40)
    driver.frame(draw=True)
    driver.press("space")
    assert driver.scene is lab
    assert (lab.tuner.feel.coyote_ticks, lab.tuner.feel.buffer_ticks) == (5, 12)


def test_a_try_with_no_press_is_made_again(driver, lab):
    driver.press("f")
    fitting, first = driver.scene, driver.scene.attempt
    driver.wait(300)
    assert fitting.attempt is not first
    assert fitting.done == 0


def test_a_click_counts_as_a_press(driver, lab):
    driver.click(lab.menu["fit"].box.center)
    fitting = driver.scene
    while fitting.attempt.world.tick < fitting.attempt.mark:
        driver.wait()
    driver.click((800, 400))
    assert fitting.errors["ledge"] == [2]


def test_giving_up_leaves_the_lab_as_it_was(driver, lab):
    before = lab.playground.run.now.player
    driver.press("f")
    driver.wait(150)
    driver.press("escape")
    assert driver.scene is lab
    assert lab.playground.run.now.player == before
    assert not lab.playground.paused
