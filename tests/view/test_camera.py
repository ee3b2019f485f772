from itertools import pairwise, takewhile
from random import Random

import pygame
import pytest

from game.paths import shipped_levels
from game.prover.store import stored_route
from game.sim.buttons import JUMP, LEFT, RIGHT, UP
from game.sim.together.leader import PUT_DOWN_TICKS
from game.tiled import load_map
from game.view.camera import HEIGHT, WIDE, WIDTH, Camera, Subject
from tests.tiled.maps import point
from tests.view.show import GROUND, Show, block, make_level


def tall(folder, *toys, start=(900, 57 * 56)):
    return make_level(folder, *toys, height=60, start=start)


@pytest.mark.parametrize(("way", "sign"), [(RIGHT, 1), (LEFT, -1)])
def test_it_shows_more_ahead_of_a_runner_than_behind(tmp_path, way, sign):
    show = Show(make_level(tmp_path, start=(3300, GROUND))).play(120, way)
    x, _ = show.camera.to_screen(show.player.x / 100, 0)
    assert sign * (WIDTH / 2 - x) > 150


def test_shuffling_on_the_spot_does_not_move_it(tmp_path):
    show = Show(make_level(tmp_path, start=(3300, GROUND)))
    before = show.camera.corner()
    for way in (LEFT, RIGHT) * 5:
        show.play(3, way).play(12)
        assert show.camera.corner() == before


def test_it_does_not_bob_with_a_jump(tmp_path):
    show = Show(tall(tmp_path, block(0, 1680, 5000, 56), start=(900, 1680)))
    tops = {show.camera.top for _ in range(3) for b in (JUMP, 0) for _ in show.ticks(30, b | RIGHT)}
    assert show.seen.count("land") == 3
    assert len(tops) == 1


def test_it_follows_a_climb(tmp_path):
    shelves = [block(800, 57 * 56 - 224 * n, 200, 20, "shelf") for n in range(1, 11)]
    show = Show(tall(tmp_path, *shelves))
    for _ in shelves:
        for _ in show.ticks(40, JUMP):
            assert show.in_view(show.player)
        show.play(2)
    assert show.player.y == (57 * 56 - 2240) * 100
    assert show.play(90).camera.to_screen(0, show.player.y / 100)[1] == 630


def test_the_end_of_a_long_fall_is_in_view_a_quarter_of_a_second_early(tmp_path):
    show = Show(tall(tmp_path, block(0, 2800, 3000, 56), start=(900, 400)))
    floors = []
    while not show.player.grounded:
        assert show.play(1).in_view(show.player)
        floors.append(show.camera.to_screen(0, 2800)[1])
    assert floors[-15] < HEIGHT


def test_it_keeps_up_with_the_strongest_spring(tmp_path):
    show = Show(tall(tmp_path, point("spring", 900, 57 * 56, power=60)))
    assert all(show.in_view(show.player) for _ in show.ticks(200))
    assert show.seen.count("spring") == 2


def test_it_never_leaves_the_level_even_when_shaken():
    dice, camera = Random(1), Camera(3000, 2000)
    for _ in range(60):
        subject = Subject(0, dice.uniform(-200, 3200), dice.uniform(-600, 2600))
        for _ in range(20):
            camera.tick([subject])
            camera.frame(dice.random(), (dice.uniform(-9, 9), dice.uniform(-9, 9)))
            assert 0 <= camera.left <= 3000 - WIDTH
            assert 0 <= camera.top <= 2000 - HEIGHT


def test_a_small_level_sits_at_the_bottom_in_the_middle():
    camera = Camera(672, 400)
    camera.cut([Subject(0, 100, 300)])
    assert camera.corner() == (-500, 400 - HEIGHT)


@pytest.mark.parametrize("rate", [30, 59.94, 60, 75, 144])
def test_scrolling_is_even_at_any_frame_rate(tmp_path, rate):
    show = Show(make_level(tmp_path)).play(260, RIGHT)
    lefts = []
    for frame in range(100):
        ticks, alpha = divmod(frame * 60 / rate, 1)
        show.play(260 + int(ticks) - show.world.tick, RIGHT)
        show.camera.frame(alpha)
        lefts.append(show.camera.left)
    assert all(abs(b - a - 7.6 * 60 / rate) <= 1 for a, b in pairwise(lefts))


@pytest.mark.parametrize("tacks", [1500, 2100, 5000])
def test_a_respawn_is_in_view_within_six_ticks(tmp_path, tacks):
    show = Show(make_level(tmp_path, point("spikes", tacks, GROUND))).until("respawn", RIGHT)
    assert show.play(6).in_view(show.player)


def test_a_calm_respawn_is_a_cut_and_not_a_glide(tmp_path):
    show = Show(make_level(tmp_path, point("spikes", 1500, GROUND)), calm=True)
    assert show.until("hurt", RIGHT).camera.left > 500
    assert show.until("respawn").camera.corner(0)[0] == 0


def test_two_players_who_run_apart_stay_in_view(tmp_path):
    show = Show(make_level(tmp_path, start=(3300, GROUND)), players=2)
    for _ in show.ticks(300, LEFT, RIGHT):
        assert all(show.in_view(player) for player in show.world.players if not player.away)
    assert "bubble" in show.seen


def test_two_players_stay_in_view_when_one_falls(tmp_path):
    show = Show(tall(tmp_path, block(700, 1000, 300, 56), start=(900, 1000)), players=2)
    for _ in show.ticks(200, RIGHT, 0):
        in_play = [player for player in show.world.players if not player.away]
        tops = [show.camera.to_screen(0, player.y / 100 - 168)[1] for player in in_play]
        assert all(0 <= top <= HEIGHT - 84 for top in tops)
    assert "bubble" in show.seen


def test_it_zooms_out_before_anyone_is_left_behind_and_in_again_once_they_gather(tmp_path):
    show = Show(make_level(tmp_path, start=(3300, GROUND)), players=2)
    zooms = [
        show.camera.zoom
        for _ in takewhile(lambda told: "bubble" not in told, show.ticks(600, RIGHT, 0))
    ]
    assert (zooms[0], zooms[-1]) == (1, WIDE)
    assert max(abs(b - a) for a, b in pairwise(zooms)) < 0.02
    assert show.play(200).camera.zoom == WIDE
    assert show.play(200).camera.zoom == 1


def test_it_does_not_wait_for_a_pad_that_is_put_down(tmp_path):
    show = Show(make_level(tmp_path, start=(3300, GROUND)), players=2).play(PUT_DOWN_TICKS)
    alone = Show(make_level(tmp_path, start=(3300, GROUND))).play(170, RIGHT)
    assert show.play(170, RIGHT, 0).camera.corner() == pytest.approx(alone.camera.corner(), abs=1)
    assert show.shows("marker/1")


def test_a_zone_holds_it_until_the_robot_leaves_and_it_never_jolts(tmp_path):
    zone = block(1500, 0, 1900, 952, "zone")
    show = Show(make_level(tmp_path, zone, start=(1600, GROUND)))
    seen = [(show.player.x / 100, show.camera.corner()[0]) for _ in show.ticks(420, RIGHT)]
    inside = [left for x, left in seen if x <= 3400]
    assert (min(inside), max(inside)) == pytest.approx((1500, 3400 - WIDTH), abs=1)
    assert seen[-1][1] > 3400
    lefts = [left for _, left in seen]
    assert max(abs(b - a) for a, b in pairwise(lefts)) < 180


def test_a_zone_smaller_than_the_stage_is_in_the_middle(tmp_path):
    show = Show(tall(tmp_path, block(2000, 2400, 900, 800, "zone"), start=(2100, 57 * 56)))
    assert show.play(40, RIGHT).camera.to_screen(2450, 2800) == pytest.approx(
        (WIDTH / 2, HEIGHT / 2), abs=1
    )


@pytest.mark.slow
@pytest.mark.parametrize("far", [600, 3000])
def test_a_warp_fades_out_and_cuts_however_near_its_end_is(tmp_path, far):
    warps = point("warp", 1500, GROUND, to=900), point("warp", 1500 + far, GROUND, id=900)
    show = Show(make_level(tmp_path, *warps, start=(1500, GROUND))).play(2)

    def brightness():
        return sum(pygame.transform.average_color(show.picture())[:3])

    usual = brightness()
    assert show.play(19, UP).camera.corner()[0] == 1500 - WIDTH / 2
    assert brightness() < 0.8 * usual
    show.until("emerge")
    assert show.camera.corner(0)[0] == show.camera.corner(1)[0] == 1500 + far - WIDTH / 2
    assert show.actor.shown(0)[0].x == 1500 + far


@pytest.mark.slow
@pytest.mark.parametrize("path", shipped_levels(), ids=lambda path: path.stem)
def test_zoomed_out_a_shipped_level_shows_no_bare_strip_along_the_top(path, monkeypatch):
    """Parallax layers that were placed for the usual zoom can fall short of the wider view."""
    monkeypatch.setattr("game.view.camera.SPREAD_OUT", (-1, -1))
    loaded = load_map(path)
    show, proof, worlds = Show(loaded), stored_route(loaded, "standard"), []
    while not proof.done:
        proof.advance()
        worlds.append(proof.world)
    show.stage.cut(min(worlds, key=lambda world: world.players[0].y))
    strip = show.picture().subsurface(0, 0, WIDTH, 20)
    bare = pygame.mask.from_threshold(strip, loaded.scenery.document.background, (1, 1, 1, 255))
    assert show.camera.zoom < 1
    assert bare.count() < 0.6 * WIDTH * 20
