"""Switches and what they run, crates, water, and the enemies that notice."""

from itertools import pairwise
from random import Random

import pygame
import pytest

from game.sim.buttons import DOWN, GRAB, JUMP, LEFT, RIGHT, UP
from game.sim.world import KITS, Player
from game.view.sound.names import effect_names
from tests.card import colours, unlike
from tests.tiled.maps import point
from tests.view.show import GROUND, Show, block, changed, make_level, on_path, polygon

MACHINES = {
    "conveyor": block(900, 400, 280, 56, "conveyor", channel="blue"),
    "fan": point("fan", 1000, 500, channel="blue"),
    "launcher": point("launcher", 1000, 400, channel="blue", period=1),
    "saw": on_path("saw", 1000, 400, "0,0 300,0", channel="blue"),
    "mover": on_path("mover", 1000, 400, "0,0 300,0", channel="blue"),
}
POOL = block(0, 400, 2000, 384, "water")
HUNTERS = {
    "charger": ([point("charger", 700, GROUND)], GROUND),
    "snail": ([point("snail", 600, GROUND)], GROUND),
    "spider": ([point("spider", 600, 450)], GROUND),
    "fish": ([POOL, point("fish", 600, 700)], 512),
}
EVERYTHING = (
    polygon(1300, GROUND, "0,0 150,-100 300,0"),
    polygon(40, 300, "0,0 200,-90 200,0", "ice"),
    block(300, 100, 400, 200, "water"),
    block(750, 100, 56, 224, "ladder"),
    *(point(kind, 900 + 130 * n, 330) for n, kind in enumerate(("gate", "warp", "kit", "switch"))),
    *(point(kind, 800 + 200 * n, GROUND) for n, kind in enumerate(("crate", "snail", "charger"))),
    point("spider", 1450, 200),
    point("fish", 500, 220),
)


def right_half(show):
    return show.picture().subsurface(750, 100, 850, 500)


def dials(show):
    return [int(name[5:]) for name, _ in show.sprites() if name.startswith("dial/")]


@pytest.mark.slow
@pytest.mark.parametrize("kind", MACHINES)
def test_a_machine_wears_its_channels_lamp_and_keeps_still_until_that_is_lit(tmp_path, kind):
    show = Show(make_level(tmp_path, MACHINES[kind], point("switch", 80, GROUND, channel="blue")))
    assert len(show.shows("badge/blue/off")) == 2
    assert not changed(right_half(show), right_half(show.play(25)))
    assert len(show.until("switch", LEFT).shows("badge/blue/on")) == 2
    assert changed(right_half(show.play(10)), right_half(show.play(25)))


def test_a_timed_switch_and_its_gate_count_down_and_the_gate_comes_out_before_it_shuts(tmp_path):
    toys = point("switch", 200, GROUND, seconds=2), point("gate", 1000, 500)
    show = Show(make_level(tmp_path, *toys), calm=True).play(20, LEFT)
    readings = [dials(show.play(30)) for _ in range(3)]
    assert all(on_switch == on_gate for on_switch, on_gate in readings)
    assert all(later < first for first, later in pairwise(readings))
    wide_open = right_half(show).subsurface(200, 130, 100, 90)
    show.until("switch_off").play(12)
    assert "gate_shut" not in show.seen
    assert changed(wide_open, right_half(show).subsurface(200, 130, 100, 90)).height >= 24


def test_a_blinking_gate_counts_down_to_opening_as_well_as_to_shutting(tmp_path):
    show = Show(make_level(tmp_path, point("gate", 1000, 500, period=4)))
    for change in ("gate_open", "gate_shut"):
        assert dials(show.until(change).play(3)) == [23]
        assert dials(show.play(105)) == [2]


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("kind", HUNTERS)
def test_an_enemy_is_marked_for_half_a_second_before_it_moves(tmp_path, kind, calm):
    toys, y = HUNTERS[kind]
    show = Show(make_level(tmp_path, *toys, start=(100, y)), calm=calm)
    assert show.shows(f"{kind}/asleep")
    assert not show.shows("alarm")
    (index,) = show.until("notice", RIGHT).level.indices(kind)
    for _ in range(3):
        assert show.shows("alarm")
        assert show.play(10).world.states[index][:2] == show.level.toys[index].box.feet
    assert show.shows("alarm")
    assert bool(show.shows("chevron")) == (kind != "snail")
    assert not show.play(10).shows("alarm")


@pytest.mark.slow
def test_a_crate_is_drawn_far_from_its_place_and_its_place_is_marked(tmp_path):
    show = Show(make_level(tmp_path, point("crate", 400, GROUND)))
    assert not show.shows("crate/place")
    assert show.play(80, RIGHT).shows("crate/place") == [(400, GROUND - 56)]
    show.play(600, RIGHT).play(60)
    (crate,) = show.level.indices("crate")
    assert crate not in show.world.awake
    assert show.shows("crate/whole") == [(show.world.states[crate].x / 100, GROUND - 56)]
    assert show.camera.left > 1400


@pytest.mark.parametrize(("ceiling", "spool"), [(250, 246), (100, 360)])
def test_a_spider_hangs_from_a_ceiling_that_is_close_above_it(tmp_path, ceiling, spool):
    level = make_level(tmp_path, block(0, 0, 900, ceiling), point("spider", 700, 400))
    assert Show(level).shows("spool") == [(700, spool)]


def test_an_arrow_shows_where_up_leads_somewhere(tmp_path):
    warps = point("warp", 500, GROUND, to=900), point("warp", 900, GROUND, id=900)
    show = Show(make_level(tmp_path, *warps)).play(1)
    arrows = [[x for x, _ in show.play(ticks, RIGHT).shows("up")] for ticks in (1, 42, 52)]
    assert arrows == [[], [500], []]


def test_a_launcher_is_heard_only_from_the_stage(tmp_path):
    def heard(x):
        show = Show(make_level(tmp_path, point("launcher", x, 400, period=1, reach=10)))
        kinds = {event.kind for _ in show.ticks(130) for event in show.stage.heard}
        assert "fire" in show.seen
        return kinds

    assert heard(1400) >= {"wind_up", "fire"}
    assert not heard(2200) & {"wind_up", "fire"}


def test_water_tints_a_robot_without_hiding_it(tmp_path):
    shallow = block(0, GROUND - 170, 600, 170, "water")
    dry, wet = (Show(make_level(tmp_path, *toys)) for toys in ((), (shallow,)))
    screen = dry.camera.to_screen(207, GROUND - 136)
    clear, tinted = (show.picture().get_at([*map(int, screen)]) for show in (dry, wet))
    assert 15 < tinted.b - clear.b < 60


def test_water_has_waves_only_where_it_meets_the_air(tmp_path):
    pools = block(600, 300, 400, 200, "water"), block(400, 500, 800, 200, "water", current=1)
    show = Show(make_level(tmp_path, *pools))
    picture = show.picture()

    def has_foam(x, y):
        column = picture.subsurface(show.camera.to_screen(x, y - 14), (4, 28))
        return pygame.mask.from_threshold(column, "#eaffff", (12, 12, 12, 255)).count() > 8

    assert [has_foam(*at) for at in ((800, 300), (500, 500), (800, 500))] == [True, True, False]


def test_a_calm_stage_of_sleeping_toys_is_still(tmp_path):
    show = Show(make_level(tmp_path, *EVERYTHING, start=(100, 210)), calm=True)
    area = 300, 60, 1300, 840
    before = show.play(2).picture().subsurface(area)
    assert not changed(before, show.play(13).picture().subsurface(area))


@pytest.mark.slow
@pytest.mark.parametrize("scale", [1, 1.2])
def test_both_back_ends_draw_the_same(tmp_path, make_easel, scale):
    show = Show(make_level(tmp_path, *EVERYTHING)).play(70, RIGHT)
    easels = [make_easel(back_end, (1600, 900), scale) for back_end in ("software", "card")]
    assert unlike(*(easel.frame(show.stage.draw) for easel in easels)) < 0.004


@pytest.mark.slow
@pytest.mark.parametrize("moving", [False, True])
def test_water_is_poured_round_ground(tmp_path, moving):
    ground = polygon(600, GROUND, "0,0 400,-500 500,-500 900,0"), block(300, 600, 130, 70)
    line = '<object id="900" x="0" y="0"><polyline points="0,0 0,-90"/></object>'
    water = block(280, 450, 1300, 420, "water", **({"path": 900} if moving else {})) + line
    dry, wet = (
        colours(Show(make_level(tmp_path, *ground, *more), calm=True).play(40).picture())
        for more in ((), (water,))
    )
    top = round(Show(make_level(tmp_path)).camera.top)
    tinted = (dry != wet).any(axis=2)
    for x, y, width, height in ((302, 602, 126, 66), (980, 380, 140, 460), (280, 786, 1300, 80)):
        assert not tinted[y - top :, x:][:height, :width].any()
    assert tinted[500 - top : 590 - top, 282:740].all()


@pytest.mark.parametrize(
    ("kind", "name", "lift"),
    [("switch", "switch/", 0), ("checkpoint", "checkpoint/stand", 0), ("crate", "crate/whole", 56)],
)
def test_a_toy_on_a_slope_is_drawn_on_the_slope(tmp_path, kind, name, lift):
    ramp = polygon(600, GROUND, "0,0 800,-400 800,0")
    show = Show(make_level(tmp_path, ramp, point(kind, 1000, GROUND - 230))).play(60)
    ((x, y),) = show.shows(name)
    above = (GROUND - (x - 600) / 2 - y) * 2 / 5**0.5
    assert above == pytest.approx(lift, abs=1.5)


@pytest.mark.slow
@pytest.mark.parametrize("calm", [False, True])
def test_two_players_and_a_ghost_mashing_buttons_among_them_can_always_be_drawn(tmp_path, calm):
    dice, more = Random(2), (point("launcher", 1650, 600), block(500, 420, 168, 56, "brick"))
    warp = point("warp", 600, GROUND, to=900), point("warp", 2400, GROUND, id=900)
    show = Show(make_level(tmp_path, *EVERYTHING, *more, *warp), players=2, calm=calm)
    choices = (RIGHT, LEFT, RIGHT | JUMP, LEFT | JUMP, JUMP, GRAB, UP, UP, DOWN, 0)
    for x in range(100_00, 1600_00, 100_00):
        for y in (260_00, 640_00):
            dropped = (Player(x, y, seat=seat, kit=dice.choice(KITS)) for seat in (0, 1))
            show.world = show.world._replace(players=tuple(dropped))
            for _ in range(5):
                for _ in show.ticks(dice.randint(1, 24), *dice.choices(choices, k=2)):
                    show.stage.show_ghost("best", show.world)
                    assert set(show.stage.sounds) <= effect_names()
                show.stage.show_overlay = dice.random() < 0.1
                show.picture(dice.random())
    assert {"swim", "climb", "dash", "glide", "notice", "fire", "emerge"} <= set(show.seen)
