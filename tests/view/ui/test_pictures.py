from itertools import combinations

import pygame
import pytest

from game.app.input.pads import AXES, BUTTONS
from game.feels import SHIPPED_FEELS
from game.view.canvas import SurfaceCanvas
from game.view.ui.menu import Menu
from game.view.ui.panels import draw_block
from game.view.ui.pictures import FOLDER, picture
from game.view.ui.prompts import key_cap, pad_button
from game.view.ui.widgets import Button, Toggle


def pixels(image):
    return pygame.image.tobytes(image.raster(1), "RGBA")


@pytest.mark.parametrize(
    "family",
    [
        ["medal-bronze", "medal-silver", "medal-gold"],
        ["profile-1", "profile-2", "profile-3"],
        ["player-1", "player-2"],
        [f"feel-{feel}" for feel in SHIPPED_FEELS],
    ],
)
def test_pictures_that_mean_different_things_differ_in_outline(family):
    for one, other in combinations(
        (pygame.mask.from_surface(picture(n, 100).raster(1)) for n in family), 2
    ):
        shared = one.overlap_area(other, (0, 0))
        assert one.count() + other.count() - 2 * shared > 250


def test_every_control_of_a_pad_has_a_picture_unlike_the_others():
    sticks = [axis + way for axis in AXES if "trigger" not in axis for way in "-+"]
    names = [*BUTTONS, *sticks, "lefttrigger", "righttrigger", "button 17", "button 18"]
    assert len({pixels(pad_button(name)) for name in names}) == len(names)


def test_keys_that_are_easily_confused_look_different():
    names = ["left", "l", "left shift", "right shift", "return", "enter", "1", "keypad 1", "é", "e"]
    assert len({pixels(key_cap(name)) for name in names}) == len(names)


def test_the_focus_changes_a_buttons_outline():
    first, second = (
        Button(n, pygame.Rect(x, 60, 100, 100), "play", "", print)
        for n, x in (("a", 50), ("b", 250))
    )
    surface = pygame.Surface((400, 200), pygame.SRCALPHA)
    Menu([first, second], print).draw(SurfaceCanvas(surface))
    focused, plain = (
        pygame.mask.from_surface(surface.subsurface(x, 0, 200, 200)) for x in (0, 200)
    )
    assert focused.count() > 1.4 * plain.count()


def test_a_switch_is_read_in_greyscale_by_the_side_of_its_knob():
    def brightness(on, x):
        surface = pygame.Surface((500, 80))
        Toggle("", surface.get_rect(), "timer", "", lambda: on, print).draw(
            SurfaceCanvas(surface), False
        )
        return pygame.transform.average_color(pygame.transform.grayscale(surface), (x, 20, 40, 40))[
            0
        ]

    assert brightness(True, 424) > brightness(True, 366)
    assert brightness(False, 424) < brightness(False, 366)


@pytest.mark.parametrize("size", [(1, 1), (30, 300), (77, 77), (900, 41)])
def test_a_block_of_any_size_fills_its_box_and_no_more(size):
    surface, box = pygame.Surface((1000, 400), pygame.SRCALPHA), pygame.Rect((20, 20), size)
    draw_block(SurfaceCanvas(surface), box)
    assert surface.get_bounding_rect() == box


def test_the_pictures_all_open_and_are_small_enough_to_ship():
    files = list(FOLDER.iterdir())
    named = (file.stem for file in files if file.name != "opening.jpg")  # the title loads that
    assert all(picture(name, 40).render(1).get_bounding_rect() for name in named)
    assert 0 < sum(file.stat().st_size for file in files) < 4_000_000
