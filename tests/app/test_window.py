import os
import subprocess
import sys

import pygame
import pytest

from game.app.window import STAGE_SIZE, opening_size


@pytest.mark.parametrize("desktop", [(1366, 768), (1280, 1024), (1920, 1080), (800, 600)])
def test_a_new_window_fits_the_desktop_with_room_to_spare_and_keeps_its_shape(desktop):
    width, height = opening_size(desktop)
    assert width <= desktop[0] - 80
    assert height <= desktop[1] - 80
    assert width / height == pytest.approx(STAGE_SIZE[0] / STAGE_SIZE[1], abs=0.005)


def test_a_new_window_takes_most_of_a_4k_screen():
    assert opening_size((3840, 2160)) == (3377, 1901)


def test_f11_switches_fullscreen_and_is_remembered(driver, listener):
    driver.press("f11")
    assert driver.app.window.fullscreen
    driver.relaunch()
    assert driver.app.window.fullscreen


@pytest.mark.parametrize(
    ("scancode", "key", "mod"),
    [
        (pygame.KSCAN_RETURN, pygame.K_RETURN, pygame.KMOD_LALT),
        (pygame.KSCAN_F, pygame.K_f, pygame.KMOD_LCTRL | pygame.KMOD_LGUI),
    ],
)
def test_each_systems_own_keys_switch_fullscreen_too(driver, listener, scancode, key, mod):
    driver.post(pygame.KEYDOWN, scancode=scancode, key=key, mod=mod)
    driver.wait()
    assert (driver.app.window.fullscreen, driver.app.devices.held()) == (True, [])


def test_bluetooth_rumble_is_asked_for_only_while_rumble_is_on(driver):
    assert os.environ["SDL_JOYSTICK_HIDAPI_PS4_RUMBLE"] == "1"
    driver.app.settings.rumble = False
    driver.relaunch()
    assert os.environ["SDL_JOYSTICK_HIDAPI_PS4_RUMBLE"] == "0"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_a_clear_error(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    env["LEEWAY_HOME"] = str(tmp_path)
    done = subprocess.run(
        [sys.executable, "-m", "game"], env=env, capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 2
    assert "cannot open a window" in done.stderr
    assert "Traceback" not in done.stderr
