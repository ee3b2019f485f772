from random import Random

import pygame
import pytest

from game.errors import InputError
from game.sim.buttons import GRAB, JUMP, LEFT, RESTART, RIGHT
from game.sim.party import begin, join, leave
from game.sim.step import step
from game.sim.world import Player
from game.tiled import load_map
from game.view.hud import Hud
from game.view.palette import INK
from game.view.particles import MOST
from tests.sim.build import KINDS
from tests.tiled.maps import layer, point, sheet, write_level
from tests.view.show import GROUND, Show, block, changed, make_level, on_path


def toy_shop(folder):
    """One of everything, close together."""
    kinds = [kind for kind in KINDS if kind not in ("goal", "door")]
    toys = [
        point(kind, 400 + 130 * n, GROUND if KINDS[kind].stands else 560)
        for n, kind in enumerate(kinds)
    ]
    ends = point("door", 2800, GROUND), point("goal", 3000, GROUND)
    return make_level(folder, *toys, *ends, on_path("saw", 900, 200, "0,0 300,0"), width=60)


def test_the_same_game_gives_the_same_picture(tmp_path):
    first, second = (Show(toy_shop(tmp_path)).until("gem", RIGHT | JUMP).play(5) for _ in range(2))
    second.picture(0.3)
    assert first.stage.effects.particles.alive
    assert not changed(first.picture(), second.picture())


def test_a_running_robot_does_not_tremble_on_the_screen(tmp_path):
    show = Show(make_level(tmp_path)).play(260, RIGHT)
    places = {
        round(show.actor.at.x + show.camera.rounding) - show.camera.left
        for _ in show.ticks(30, RIGHT)
    }
    assert len(places) == 1


def test_a_calm_stage_keeps_its_ornaments_still(tmp_path):
    kinds = ("gem", "star", "key", "sign", "checkpoint", "goal", "ring", "parcel")
    loaded = make_level(tmp_path, *(point(k, 700 + 120 * n, GROUND) for n, k in enumerate(kinds)))

    def stirring(calm):
        show = Show(loaded, calm=calm).play(1)
        return changed(show.picture(), show.play(50).picture()).right > 400

    assert stirring(calm=False)
    assert not stirring(calm=True)


def test_calm_means_no_shake_and_fewer_particles(tmp_path):
    loaded = make_level(tmp_path, point("spikes", 600, GROUND))
    lively, calm = (Show(loaded, calm=calm).until("hurt", RIGHT).stage for calm in (False, True))
    assert 0 < max(map(abs, lively.effects.shake(0.5))) <= 8
    assert calm.effects.shake(0.5) == (0, 0)
    assert 0 < len(calm.effects.particles.alive) < len(lively.effects.particles.alive) / 2


def test_particles_are_bounded_and_die_away(tmp_path):
    gems = [point("gem", 400 + n, 700) for n in range(100)]
    show = Show(make_level(tmp_path, *gems))
    assert max(len(show.stage.effects.particles.alive) for _ in show.ticks(60, RIGHT)) == MOST
    assert not show.play(90).stage.effects.particles.alive


def test_only_the_target_that_would_be_grabbed_is_marked(tmp_path):
    def marked(x):
        """Whether a ring there looks any different once nothing can be grabbed."""
        show = Show(make_level(tmp_path, point("ring", x, 520)), calm=True)
        ring = pygame.Rect(0, 0, 130, 130).move_to(center=show.camera.to_screen(x, 520))
        before = show.picture().subsurface(ring)
        show.stage.cut(show.world._replace(finished=1))
        return bool(changed(before, show.picture().subsurface(ring)))

    assert marked(420)
    assert not marked(620)


def test_the_restart_ring_fills_while_restart_is_held(tmp_path):
    show = Show(make_level(tmp_path))

    def gold_after(ticks, buttons):
        above = show.play(ticks, buttons).picture().subsurface(150, 490, 100, 96)
        return pygame.mask.from_threshold(above, "#ffcb3d", (9, 9, 9, 255)).count()

    assert gold_after(1, 0) == 0
    assert 0 < 2 * gold_after(4, RESTART) < gold_after(12, RESTART)
    assert gold_after(1, 0) == 0


def test_the_hud_counts_gems_as_they_arrive_and_keys_until_they_are_used(tmp_path):
    toys = point("gem", 400, 560), point("key", 600, 700), point("door", 900, GROUND)
    show = Show(make_level(tmp_path, *toys))
    hud = Hud(show.level)
    assert hud.gems(show.until("magnet", RIGHT).world) == 0
    assert hud.gems(show.until("gem", RIGHT).world) == 1
    assert hud.keys(show.until("key", RIGHT).world) == ["gold"]
    assert hud.keys(show.until("door", RIGHT).world) == []
    assert hud.gems(show.until("restart", RESTART).world) == 0


def test_the_hud_and_the_timer_can_be_switched(tmp_path):
    show = Show(make_level(tmp_path, point("gem", 5000, 100)))
    plain = show.picture()
    show.stage.show_timer = True
    assert changed(plain, show.picture()).left > 1300
    show.stage.show_hud = False
    assert pygame.Rect(0, 0, 200, 100).contains(changed(plain, show.picture()))
    assert changed(plain, show.picture())


def test_the_robot_who_stays_keeps_its_shape_when_the_other_leaves(tmp_path):
    show = Show(make_level(tmp_path))
    show.world, show.feels = join(show.world), show.feels * 2
    guest = show.until("pop").stage.actors[1]
    show.world, show.feels = leave(show.world, 0), show.feels[1:]
    assert show.play(1).stage.actors == [guest]
    assert guest.player.seat == 1


def test_a_ghost_is_translucent_and_fades_when_it_is_no_longer_fed(tmp_path):
    loaded = make_level(tmp_path)
    alone, haunted = Show(loaded), Show(loaded)
    ghost = begin(loaded.level)
    for _ in range(60):
        ghost, _ = step(loaded.level, alone.feels, ghost, [RIGHT])
        haunted.stage.show_ghost("best", ghost)
        haunted.play(1)
    seen = changed(alone.play(60).picture(), haunted.picture())
    assert seen.collidepoint(haunted.camera.to_screen(ghost.players[0].x / 100, 700))
    ink = pygame.mask.from_threshold(haunted.picture(), INK, (4, 4, 4, 255))
    body = pygame.Mask((60, 160), fill=True)
    assert ink.overlap_area(body, haunted.camera.to_screen(170, 620)) > 200
    assert ink.overlap_area(body, (seen.centerx - 30, seen.top)) == 0
    assert not changed(alone.play(13).picture(), haunted.play(13).picture())


def test_the_camera_can_follow_a_ghost(tmp_path):
    show = Show(make_level(tmp_path))
    ghost, show.stage.follow = show.world, "guide"
    for _ in range(400):
        ghost, _ = step(show.level, show.feels, ghost, [RIGHT])
        show.stage.show_ghost("guide", ghost)
        assert show.play(1).in_view(ghost.players[0])
    assert not show.in_view(show.player)
    assert show.play(30).in_view(show.player)


def test_a_reload_keeps_the_camera(tmp_path):
    show = Show(make_level(tmp_path)).play(200, RIGHT)
    corner = show.camera.corner()
    show.stage.reload(make_level(tmp_path, block(1500, 300, 200, 56)), show.world)
    assert show.camera.corner() == corner


def test_a_reload_with_a_damaged_image_changes_nothing(tmp_path):
    show = Show(toy_shop(tmp_path)).play(30, RIGHT)
    before = show.picture()
    broken = load_map(write_level(tmp_path, before=sheet(tmp_path) + layer([[1] * 30] * 17)))
    image = tmp_path / "sheet.png"
    image.write_bytes(image.read_bytes()[:60])
    with pytest.raises(InputError):
        show.stage.reload(broken, begin(broken.level))
    assert not changed(before, show.picture())


@pytest.mark.slow
@pytest.mark.parametrize("calm", [False, True])
def test_two_players_mashing_buttons_can_always_be_drawn(tmp_path, calm):
    dice = Random(5)
    choices = (RIGHT, RIGHT | JUMP, RIGHT | JUMP, RIGHT | GRAB, GRAB, LEFT | JUMP, 0, RESTART)
    show = Show(toy_shop(tmp_path), players=2, calm=calm)
    for x in range(300_00, 3000_00, 100_00):
        dropped = tuple(Player(x, 300_00, seat=seat) for seat in (0, 1))
        show.world = show.world._replace(players=dropped)
        for _ in range(8):
            show.stage.show_overlay = dice.random() < 0.1
            show.play(dice.randint(1, 24), dice.choice(choices), dice.choice(choices))
            show.picture(dice.random())
    assert {"hurt", "bubble", "spring", "latch", "star", "key", "door", "goal"} <= set(show.seen)
