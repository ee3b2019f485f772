"""Robots look at what is near, greet each other, and dance."""

from itertools import combinations, pairwise

import pygame
import pytest

from game.sim.buttons import LEFT, RIGHT
from game.view.robots.attention import GLANCE_TICKS, GREETING_TICKS
from game.view.robots.dances import BEAT, dance
from game.view.robots.ghosts import REACH
from tests.tiled.maps import point
from tests.view.robots.test_acting import portrait
from tests.view.scenery.living import house, prop
from tests.view.show import GROUND, Show, block, make_level


def faces(show, ticks, *buttons):
    return [show.actor.pose.face for _ in show.ticks(ticks, *buttons)]


@pytest.mark.parametrize(
    ("toy", "face", "nod"),
    [
        (point("star", 580, GROUND - 340), "up", -1),
        (point("star", 250, GROUND - 120), "aside", -1),
        (block(620, GROUND - 28, 560, 28, "spikes"), "worried", 1),
        (point("star", 1200, GROUND - 340), "calm", 0),
    ],
)
def test_it_looks_at_what_is_near_without_turning_round(tmp_path, toy, face, nod):
    show = Show(make_level(tmp_path, toy, start=(500, GROUND))).play(2 * GLANCE_TICKS)
    assert show.actor.pose.face == face
    assert round(show.actor.pose.nod / 10) == nod
    assert show.actor.facing == 1


def test_it_looks_at_scenery_that_can_be_poked(tmp_path):
    def face(**life):
        return faces(house(tmp_path, prop(300, GROUND - 280, **life)), 2 * GLANCE_TICKS)[-1]

    assert (face(poke="swing"), face()) == ("up", "calm")


def test_it_tires_of_one_thing_and_looks_at_the_next(tmp_path):
    toys = point("star", 580, GROUND - 340), point("gem", 250, GROUND - 120)
    seen = faces(Show(make_level(tmp_path, *toys, start=(500, GROUND))), 400)
    assert {"up", "aside"} <= set(seen)
    assert sum(before != after for before, after in pairwise(seen)) < 9


def test_a_running_robot_never_looks_back(tmp_path):
    stars = (point("star", x, GROUND - 330) for x in range(300, 1500, 400))
    seen = faces(Show(make_level(tmp_path, *stars)), 160, RIGHT)
    assert "up" in seen
    assert "aside" not in seen


def test_partners_wave_when_they_meet_and_again_only_after_being_apart(tmp_path):
    show = Show(make_level(tmp_path), players=2)

    def waves(ticks, *buttons):
        raised = set()
        for _ in show.ticks(ticks, *buttons):
            for seat, actor in enumerate(show.stage.actors):
                if min(actor.pose.near_hand.y, actor.pose.far_hand.y) < -15:
                    raised.add(seat)
        return raised

    assert waves(GREETING_TICKS + 20) == {0, 1}
    assert not waves(15, RIGHT) | waves(15, LEFT) | waves(60)
    assert not waves(90, RIGHT)
    assert waves(90, LEFT) == {0, 1}


def test_a_robot_alone_greets_nobody(tmp_path):
    assert "happy" not in faces(Show(make_level(tmp_path)), 60)


def test_at_the_goal_it_does_its_own_dance(tmp_path):
    show = Show(make_level(tmp_path, point("goal", 500, GROUND))).until("goal", RIGHT).play(60)
    for _ in range(3):
        show.play(BEAT - (show.world.tick - show.world.finished) % BEAT + 20)
        wanted = dance(0, show.world.tick - show.world.finished)
        assert show.actor.pose.near_hand == pytest.approx(wanted.near_hand, abs=1)


def test_no_two_dances_are_alike_and_each_comes_round_without_a_jolt():
    def hands(seat, tick):
        pose = dance(seat, tick)
        return pygame.Vector2(pose.near_hand[:2]), pygame.Vector2(pose.far_hand[:2])

    def apart(one, other):
        return max(a.distance_to(b) for a, b in zip(one, other, strict=True))

    bar = range(4 * BEAT)
    for one, other in combinations(range(4), 2):
        assert sum(apart(hands(one, t), hands(other, t)) for t in bar) / len(bar) > 15
    for seat in range(4):
        assert all(apart(hands(seat, t), hands(seat, t + 1)) < 14 for t in bar)
        assert apart(hands(seat, 0), hands(seat, len(bar))) < 0.01


@pytest.mark.parametrize("seat", range(4))
def test_a_dancer_stays_in_one_piece(seat):
    for tick in range(0, 4 * BEAT, 13):
        sheet = portrait(seat, "dance", tick)
        assert len(pygame.mask.from_surface(sheet, 200).connected_components(20)) == 1
        assert REACH.move(250, 400).contains(sheet.get_bounding_rect())
