"""A figure is worth only as much as the work behind it."""

import re

import pytest

from game import commands
from game.bench.big_maps import write_repeated
from game.bench.headless import headless_game
from game.bench.latency import frames_to_show
from game.bench.routes import route_for
from game.bench.running_track import LAP, MARGIN, STRIDE, running_track
from game.bench.stepping import Runner
from game.errors import InputError
from game.feels import load_feel
from game.paths import shipped_levels
from game.replay import Run
from game.sim.buttons import JUMP, LEFT, RIGHT
from game.sim.units import TILE
from game.tiled import load_map
from game.view.camera import WIDE
from tests.app.yard import write_yard

FIRST = shipped_levels()[0]


def played(level, route):
    run = Run(level, [load_feel("standard")] * len(route[0]))
    for buttons in route:
        run.step(buttons)
    return run


@pytest.fixture(scope="module")
def route():
    return route_for(FIRST)


@pytest.mark.parametrize("furnished", [False, True])
def test_the_runner_goes_the_whole_length_and_back_unhurt(furnished):
    runner, places = Runner(running_track(furnished=furnished)), []
    for _ in range(80):
        runner.run(STRIDE)
        (player,) = runner.world.players
        assert not player.away
        places.append(player.x / TILE)
    turn = places.index(max(places))
    assert places[turn] > LAP - MARGIN - 9
    assert min(places[turn:]) < MARGIN + 9
    assert bool(runner.world.gone) == furnished


def test_ten_laps_have_ten_times_the_length_and_the_toys():
    short, long = (Runner(running_track(laps, furnished=True)).level for laps in (1, 10))
    assert len(short.toys) > 50
    assert (long.width, len(long.toys)) == (10 * short.width, 10 * len(short.toys))


@pytest.mark.slow
def test_keys_pressed_in_the_headless_game_take_two_players_along_the_route_to_the_goal(route):
    with headless_game() as game:
        game.enter(FIRST)
        play = game.app.scenes.top
        for buttons in route:
            game.hold(buttons)
            game.tick()
    assert play.world == played(play.session.loaded.level, route).world
    assert play.world.finished
    assert any(first != second for first, second in route)


@pytest.mark.slow
def test_four_players_reach_the_goal_and_the_camera_zooms_out_on_the_way():
    route, zooms = route_for(FIRST, 4), set()
    with headless_game(4) as game:
        game.enter(FIRST)
        play = game.app.scenes.top
        for buttons in route:
            game.hold(buttons)
            game.tick()
            zooms.add(play.stage.camera.zoom)
    assert play.world == played(play.session.loaded.level, route).world
    assert play.world.finished
    assert {1, WIDE} < zooms


def test_a_level_with_no_proof_is_refused_with_the_command_that_makes_one(tmp_path):
    with pytest.raises(InputError, match=re.escape(commands.leeway("prove"))):
        route_for(write_yard(tmp_path))


def test_a_repeated_map_multiplies_everything_and_the_route_works_in_its_last_copy(route, tmp_path):
    small = load_map(FIRST).level
    big = load_map(write_repeated(FIRST, tmp_path / "big.tmx", across=2, down=2)).level
    assert (big.width, big.height) == (2 * small.width, 2 * small.height)
    assert len(big.indices("gem")) == 4 * len(small.indices("gem"))
    assert big.start == (small.start[0] + small.width, small.start[1] + small.height)
    assert played(big, route).world.finished == played(small, route).world.finished


@pytest.mark.slow
@pytest.mark.parametrize(("button", "frames"), [(JUMP, 1), (LEFT, 1), (RIGHT, 1), (0, None)])
def test_a_press_is_in_the_first_frame_after_the_next_tick(tmp_path, button, frames):
    assert frames_to_show(write_yard(tmp_path), button) == frames
