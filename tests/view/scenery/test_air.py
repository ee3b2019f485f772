"""Light, darkness, weather and the covers of secrets."""

from itertools import pairwise

import pygame
import pytest

from game.sim.buttons import LEFT, RIGHT
from game.tiled.air import WEATHERS
from game.view.stage import SIZE
from tests.tiled.maps import RED, layer, objects, point, properties
from tests.view.scenery.living import ANIMATED, house, noises, patch_of, prop
from tests.view.show import GROUND, changed

COVER = properties(cover="true")
ROBOT = pygame.Rect(180, 640, 40, 100)


def mean(picture, area):
    return pygame.transform.average_color(picture, area)[:3]


def pictured(easel_of, show):
    return easel_of(SIZE, 0.5).frame(show.stage.draw, (0, 0, 0, 255))


def secrets(inside=COVER):
    """Two patches, of which the first is on the robot's way."""
    rows = [[0] * 8 + [1] * 4 + [0] * 8 + [1] * 3 + [0] * 7] * 4
    return layer([[0] * 30] * 10 + rows, name="Secrets", inside=inside)


@pytest.mark.parametrize(
    "lamp",
    [
        prop(290, light="#ff00ff00"),
        prop(290, light="#00ff00", motion="sway"),
        point("", 290, 700, light="#00ff00"),
    ],
)
def test_a_light_colours_a_robot_near_it_and_nothing_else(tmp_path, lamp):
    plain = house(tmp_path, lamp.replace('name="light"', 'name="mine"')).picture()
    lit = house(tmp_path, lamp).picture()
    (red, green, _), (was_red, was_green, _) = mean(lit, ROBOT), mean(plain, ROBOT)
    assert green > was_green + 20
    assert red < was_red
    assert pygame.Rect(120, 560, 160, 230).contains(changed(plain, lit))


def test_a_light_does_not_reach_beyond_its_radius(tmp_path):
    plain = house(tmp_path, prop()).picture()
    assert not changed(plain, house(tmp_path, prop(light="#00ff00")).picture())
    assert changed(plain, house(tmp_path, prop(light="#00ff00", light_radius=500)).picture())


@pytest.mark.slow
def test_darkness_spares_robots_lamps_and_toys(easel_of, tmp_path):
    def picture(darkness):
        lamp, saw = point("", 900, 200, light="#ffffff"), point("saw", 1300, 500)
        return pictured(easel_of, house(tmp_path, lamp, toys=saw, darkness=darkness))

    day, night = picture(0), picture(1)

    def share(x, y):
        area = x // 2 - 8, y // 2 - 8, 16, 16
        return sum(mean(night, area)) / sum(mean(day, area))

    assert min(share(200, 690), share(900, 190), share(1300, 490)) > 0.85
    assert 0.1 < share(1400, 100) < 0.25


def test_a_switched_lamp_lights_the_dark_only_in_its_last_frame(tmp_path):
    lamp = prop(gid=ANIMATED, poke="switch", light="#ffffff", light_at="28,-200")
    show, above = house(tmp_path, lamp, darkness=1), (500, 200, 40, 40)
    dark = mean(show.picture(), above)
    assert mean(show.play(70, RIGHT).play(30).picture(), above) == dark
    assert sum(mean(show.play(70, LEFT).picture(), above)) > 3 * sum(dark)


def test_a_grade_tints_only_what_has_parallax(tmp_path):
    far = objects(prop(100, 400, id=61), parallaxx=0.5)
    picture = house(tmp_path, far, prop(900, 400), grade="#800000").picture()
    assert patch_of(picture, (128, 0, 0, 255)).size == patch_of(picture, RED).size == (56, 112)


@pytest.mark.slow
@pytest.mark.parametrize("weather", WEATHERS)
def test_weather_fills_the_view_and_moves_unless_motion_is_reduced(tmp_path, weather):
    sky = pygame.Rect(0, 250, 1400, 300)
    for calm in (False, True):
        clear = house(tmp_path, calm=calm).picture().subsurface(sky)
        show = house(tmp_path, weather=weather, weather_amount=3, wind=0.5, calm=calm)
        first, later = (show.play(20).picture().subsurface(sky) for _ in range(2))
        assert changed(clear, first).width > 700
        assert bool(changed(first, later)) != calm


def test_a_layers_weather_falls_behind_the_layers_above_it(tmp_path):
    rain = objects(properties(weather="rain, snow", weather_amount=3), name="outside")
    wall, clear = prop(400, 600, size=(900, 400)), house(tmp_path).picture()
    picture = house(tmp_path, rain, wall).picture()
    assert pygame.mask.from_threshold(picture, RED, (1, 1, 1, 255)).count() == 900 * 400
    assert changed(clear, picture).width > 1400


@pytest.mark.slow
@pytest.mark.parametrize(
    "cover",
    [
        secrets(),
        objects(
            COVER,
            prop(448, size=(112, 224)),
            prop(560, size=(112, 224), id=61),
            prop(1120, size=(168, 224), id=62),
        ),
    ],
    ids=["tiles", "objects"],
)
def test_a_cover_fades_only_where_it_is_entered_and_chimes_only_the_first_time(tmp_path, cover):
    show = house(tmp_path, front=cover)
    closed = patch_of(show.picture())
    assert closed.width == 15 * 56
    heard = noises(show, 38, RIGHT)
    assert [noise.sound for noise in heard] == ["secret"]
    assert show.stage.in_secret
    assert show.shows("shimmer")
    assert patch_of(show.play(90).picture()).width == 3 * 56
    show.play(40, LEFT).play(60)
    assert not show.stage.in_secret
    assert patch_of(show.picture()).size == closed.size
    assert not noises(show, 45, RIGHT)
    assert show.stage.in_secret


def test_a_cover_fades_by_small_steps(tmp_path):
    show = house(tmp_path, front=secrets(), calm=True)
    assert any(show.stage.in_secret for _ in show.ticks(60, RIGHT))
    reds = [mean(show.play(4).picture(), (650, 560, 8, 8))[0] for _ in range(6)]
    assert reds == sorted(reds, reverse=True)
    assert reds[0] - reds[-1] > 100
    assert max(a - b for a, b in pairwise(reds)) < 60


def test_a_layer_that_is_only_named_secrets_is_no_cover(tmp_path):
    show = house(tmp_path, front=secrets(inside=""))
    assert not noises(show, 50, RIGHT)
    assert show.player.y == GROUND * 100
    assert patch_of(show.play(30).picture()).width == 15 * 56
