"""Scenery that moves by itself, and answers a robot."""

from itertools import pairwise

import pygame
import pytest

from game.sim.buttons import JUMP, LEFT, RIGHT
from game.tiled import load_map
from game.tiled.life import MOTIONS, POKES, SOUNDS, THROWS
from game.view.canvas import SurfaceCanvas, poses
from game.view.scenery import Instant, SceneryPainter
from game.view.scenery.living import layer as living_layer
from game.view.sound.names import effect_names
from game.view.sound.notes import NOTES, effect_for
from tests.tiled.maps import BLUE, GREEN, RED, YELLOW, item, layer, objects, point, properties
from tests.view.scenery.living import ANIMATED, house, noises, patch_of, prop, write_house
from tests.view.show import GROUND, changed

NEAR_IT = pygame.Rect(330, 480, 400, 304)


def alone(painter, clock=0, calm=False):
    """The scenery round the prop, with no robot."""
    surface = pygame.Surface(NEAR_IT.size, depth=32)
    canvas = SurfaceCanvas(surface)
    with canvas.camera(*NEAR_IT.topleft):
        painter.draw_behind(canvas, Instant(clock, 1, calm))
    return surface


def scenery(show):
    return alone(show.stage._scenery, calm=show.stage.calm)


def painter_of(folder, *props, **more):
    return SceneryPainter(load_map(write_house(folder, *props, **more)).scenery)


@pytest.mark.parametrize("motion", MOTIONS)
def test_each_motion_moves_comes_round_again_and_rests_where_it_was_placed(tmp_path, motion):
    placed = alone(painter_of(tmp_path, prop()))
    painter = painter_of(tmp_path, prop(motion=motion, motion_seconds=2, motion_phase=0))
    assert changed(alone(painter, 20), alone(painter, 50))
    assert not changed(alone(painter, 20), alone(painter, 140))
    assert not changed(alone(painter, 0), placed)


@pytest.mark.parametrize(
    ("values", "gid", "fixed_end"),
    [
        ({"pivot": "top"}, 1, "top"),
        ({}, 1, "bottom"),
        ({"mount": "hangs"}, 1, "top"),
        ({"pivot": "28,0"}, 1, "top"),
        ({"pivot": "top"}, 1 | 1 << 30, "bottom"),
    ],
)
def test_a_piece_sways_about_its_pivot_on_both_back_ends(
    easel_of, tmp_path, values, gid, fixed_end
):
    swaying = prop(gid=gid, size=(8, 200), motion="sway", motion_size=20, motion_phase=0, **values)
    painter = painter_of(tmp_path, swaying)

    def draw(canvas):
        with canvas.camera(*NEAR_IT.topleft):
            painter.draw_behind(canvas, Instant(45))

    picture = easel_of(NEAR_IT.size, 1).frame(draw, (0, 0, 0, 255))
    seen = patch_of(picture)
    assert seen.width == pytest.approx(75, abs=4)
    row = seen.top + 3 if fixed_end == "top" else seen.bottom - 4
    end = patch_of(picture.subsurface(0, row, picture.width, 1))
    assert end.centerx + NEAR_IT.left == pytest.approx(504, abs=3)


def test_an_object_overrules_its_tile(tmp_path):
    inherits = painter_of(tmp_path, prop(), tile={"motion": "bob"})
    refuses = painter_of(tmp_path, prop(motion="none"), tile={"motion": "bob"})
    assert changed(alone(inherits, 20), alone(inherits, 70))
    assert not changed(alone(refuses, 20), alone(refuses, 70))


def test_a_still_prop_stays_in_front_of_a_living_one_that_it_was_put_over(tmp_path):
    props = prop(y=600, motion="bob") + prop(510, 601, gid=2, size=(30, 30), id=61)
    picture = alone(painter_of(tmp_path, props), 20)
    assert patch_of(picture, GREEN).size == (30, 30)
    assert patch_of(picture).colliderect(patch_of(picture, GREEN))


@pytest.mark.slow
@pytest.mark.parametrize("poke", POKES)
def test_each_poke_sounds_once_is_seen_and_settles(tmp_path, poke):
    show = house(
        tmp_path, prop(gid=ANIMATED if poke in ("play", "hide", "switch") else 1, poke=poke)
    )
    before, heard, stirred = scenery(show), [], False
    for _ in range(15):
        heard += noises(show, 6, RIGHT)
        stirred = stirred or bool(changed(before, scenery(show)))
    heard += noises(show, 420)
    assert [noise.sound for noise in heard] == [POKES[poke]]
    assert stirred == (poke != "stay")
    assert bool(changed(before, scenery(show))) == (poke == "switch")
    assert not any(each._stirring for each in show.stage._scenery._living)


@pytest.mark.parametrize(("start", "button", "way"), [(400, RIGHT, 1), (100, LEFT, -1)])
def test_a_lamp_swings_the_way_it_is_pushed(tmp_path, start, button, way):
    show = house(tmp_path, prop(start, size=(8, 300), poke="swing", pivot="top"))
    assert any(show.stage.noises for _ in show.ticks(90, button))
    seen = patch_of(show.play(14, button).picture())
    assert (seen.centerx + show.camera.left - start - 4) * way > 20


def test_a_mouse_ducks_before_it_is_touched_stays_hidden_and_peeps_before_it_comes_out(tmp_path):
    show = house(tmp_path, prop(poke="duck"))
    assert any(show.stage.noises for _ in show.ticks(90, RIGHT))
    assert show.player.x / 100 < 400
    assert not patch_of(scenery(show.play(200)))
    show.play(20, LEFT)
    heights = [patch_of(scenery(show.play(10))).height for _ in range(14)]
    assert sum(40 < height < 70 for height in heights) >= 3
    assert heights == sorted(heights)
    assert heights[-1] >= 106


def test_painted_keys_play_a_scale_and_a_note_can_be_chosen(tmp_path):
    keys = layer([[0] * 30] * 13 + [[0] * 14 + [1] * 8 + [0] * 8], name="keys")
    show = house(tmp_path, keys, prop(1400, poke="press", note=12), tile={"poke": "press"})
    assert [noise.note for noise in noises(show, 220, RIGHT)] == [1, 2, 3, 4, 5, 6, 7, 8, 12]


def test_a_solid_that_minds_being_landed_on_ignores_being_walked_into(tmp_path):
    values = properties(poke="squash", poke_when="land")
    show = house(tmp_path, item("solid", 400, GROUND, values, id=60, gid=1, width=400, height=56))
    assert not noises(show, 60, RIGHT)
    assert len(noises(show, 20, RIGHT | JUMP) + noises(show, 50)) == 1
    assert len(noises(show, 10, JUMP) + noises(show, 50)) == 1


def test_a_piece_with_parallax_is_touched_where_it_is_seen(tmp_path):
    far = objects(prop(100, poke="stay"), parallaxx=0.5)
    show = house(tmp_path, far)
    seen = patch_of(show.picture()).move(show.camera.left, 0)
    assert any(show.stage.noises for _ in show.ticks(90, RIGHT))
    assert seen.left > 400
    assert show.player.x / 100 == pytest.approx(seen.left - 26, abs=16)


def test_a_robot_that_starts_inside_a_piece_does_not_sound_it(tmp_path):
    assert not noises(house(tmp_path, prop(180, poke="hop")), 30)


def test_a_switch_keeps_its_frame_and_no_masher_can_flash_it(tmp_path):
    show = house(tmp_path, prop(240, gid=ANIMATED, size=(200, 56), poke="switch"))
    assert patch_of(show.picture(), BLUE)
    times = []
    for turn in range(24):
        for _ in show.ticks(10, LEFT if turn % 2 else RIGHT | JUMP * (turn > 10)):
            times += [show.world.tick] * len(show.stage.noises)
    assert len(times) > 1
    assert min(b - a for a, b in pairwise(times)) >= 45
    assert patch_of(show.play(100).picture(), (BLUE, GREEN, YELLOW)[len(times) % 3])


def test_with_reduced_motion_a_piece_still_sounds_but_moves_far_less(tmp_path):
    def highest(calm):
        show = house(tmp_path, prop(poke="hop", motion="bob"), calm=calm)
        rest = patch_of(scenery(show)).top
        assert any(show.stage.noises for _ in show.ticks(90, RIGHT))
        return rest - patch_of(scenery(show.play(11))).top

    assert 0 < highest(calm=True) < highest(calm=False) / 2


@pytest.mark.slow
@pytest.mark.parametrize("throws", THROWS)
def test_what_a_piece_throws_is_drawn(tmp_path, throws):
    plain, show = (house(tmp_path, prop(poke="stay", throws=each)) for each in ("none", throws))
    assert any(show.stage.noises for _ in show.ticks(90, RIGHT))
    plain.play(show.world.tick + 6, RIGHT)
    assert len(show.play(6, RIGHT).sprites()) > len(plain.sprites())


def test_every_sound_has_an_effect():
    wanted = {effect_for(sound, note) for sound in (*SOUNDS, "secret") for note in range(1, 16)}
    assert wanted <= effect_names() | NOTES.keys()


def test_a_stomp_dips_the_camera_and_makes_things_near_by_jump(tmp_path):
    def stomp(calm):
        show = house(tmp_path, prop(poke="hop"), toys=point("walker", 330, GROUND), calm=calm)
        rest = patch_of(scenery(show)).top
        show.play(12, JUMP).play(16, JUMP | RIGHT).until("stomp")
        dip = max(abs(show.stage.effects.shake(1)[1]) for _ in show.ticks(8))
        return dip, rest - patch_of(scenery(show)).top, show.play(60).stage.effects.shake(1)

    dip, hop, afterwards = stomp(calm=False)
    assert (dip > 8, hop > 30, afterwards) == (True, True, (0, 0))
    assert stomp(calm=True)[0] == 0


@pytest.mark.slow
@pytest.mark.parametrize("calm", [False, True])
def test_a_star_opens_in_rays_unless_motion_is_reduced_and_never_flashes(tmp_path, calm):
    show = house(tmp_path, toys=point("star", 400, 700), calm=calm).play(8, RIGHT)
    rays, brightness = False, []
    for _ in show.ticks(40, RIGHT):
        rays = rays or bool(show.shows("sunburst"))
        brightness.append(sum(pygame.transform.average_color(show.picture())[:3]) / 3)
    assert ("star" in show.seen, rays) == (True, not calm)
    assert max(abs(b - a) for a, b in pairwise(brightness)) < 4


def test_life_changes_neither_the_level_nor_its_digest(tmp_path):
    def level(**values):
        block = item("solid", 400, GROUND, properties(**values), id=60, gid=1, width=56, height=56)
        more = {"weather": "rain", "darkness": 1} if values else {}
        return load_map(write_house(tmp_path, block, **more)).level

    assert level(motion="bob", poke="pop", light="#ffffff").digest == level().digest


def test_only_what_is_near_costs_time(tmp_path, monkeypatch):
    many = "".join(prop(500 + 900 * n, id=60 + n, motion="bob", poke="hop") for n in range(300))
    show, asked = house(tmp_path, many), set()
    real = living_layer.stance_at
    monkeypatch.setattr(living_layer, "stance_at", lambda p, at: asked.add(p.x) or real(p, at))
    show.play(60, RIGHT).picture()
    assert asked == {528, 1428}


def test_software_turns_big_things_less_often_but_never_far_behind(tmp_path, monkeypatch):
    cogs = [prop(380 + n, id=60 + n, size=(300, 290 + n), motion="spin") for n in range(2)]
    painter, made, real = painter_of(tmp_path, "".join(cogs)), [], poses._pose
    monkeypatch.setattr(poses, "_pose", lambda *how: made.append(how) or real(*how))
    canvas = SurfaceCanvas(pygame.Surface(NEAR_IT.size, depth=32), moving=True)
    for clock in range(1, 21):
        canvas.begin()
        with canvas.camera(*NEAR_IT.topleft):
            painter.draw_behind(canvas, Instant(clock))
    assert 12 <= len(made) <= 20
    exact = pygame.mask.from_threshold(alone(painter, 20), RED, (9, 9, 9, 255))
    hurried = pygame.mask.from_threshold(canvas.surface, RED, (9, 9, 9, 255))
    assert exact.overlap_area(hurried, (0, 0)) > 0.98 * exact.count()


def test_software_keeps_only_so_many_poses_of_what_spins(tmp_path, monkeypatch):
    monkeypatch.setattr(poses, "_RESTLESS_PIXELS", 100_000)
    painter = painter_of(tmp_path, prop(motion="spin"))
    for clock in range(1, 200, 5):
        assert patch_of(alone(painter, clock), RED)
    kept = poses._restless._kept.values()
    assert 50_000 < sum(pose.art.width * pose.art.height for pose in kept) <= 100_000
