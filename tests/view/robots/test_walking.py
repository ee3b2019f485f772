from dataclasses import replace
from random import Random

import pytest

from game.feels import load_feel
from game.sim.buttons import JUMP, LEFT, RIGHT
from game.view.robots.gait import Gait
from tests.tiled.maps import item, properties
from tests.view.show import GROUND, Show, block, make_level, on_path


def soles(show, alpha):
    """Where the drawn left and right feet are: x, and height above the ground."""
    at, pose = show.actor.shown(alpha)
    facing = show.actor.facing
    feet = (pose.near_foot, pose.far_foot)[::facing]
    return [(at.x + facing * foot.x, -foot.y) for foot in feet]


def drifts(show, script, surface_speed=0):
    """For each time a drawn foot was on the ground, how far it slid over the surface."""
    finished, contacts = [], [[], []]
    for count, buttons in script:
        for _ in show.ticks(count, buttons):
            for alpha in (0.3, 0.7, 1):
                carried = surface_speed * (show.world.tick + alpha)
                for contact, (x, height) in zip(contacts, soles(show, alpha), strict=True):
                    if show.player.grounded and height < 0.01:
                        contact.append(x - carried)
                    elif contact:
                        finished.append(max(contact) - min(contact))
                        contact.clear()
    return finished + [max(contact) - min(contact) for contact in contacts if contact]


@pytest.mark.parametrize("speed", [0.3, 1, 2, 3.3, 5, 6.5, 7.6, 12, 20])
@pytest.mark.parametrize("way", [LEFT, RIGHT])
def test_a_planted_foot_drifts_at_most_four_units(tmp_path, speed, way):
    feel = replace(load_feel("standard"), run_speed=round(speed * 100))
    show = Show(make_level(tmp_path, start=(3300, GROUND)), feel=feel)
    slides = drifts(show, [(min(round(900 / speed), 300), way), (40, 0)])
    assert len(slides) >= 4
    assert max(slides) <= 4


def test_feet_do_not_slide_through_stops_turns_and_landings(tmp_path):
    dice = Random(3)
    choices = (LEFT, RIGHT, LEFT, RIGHT, 0, RIGHT | JUMP)
    script = [(dice.randint(1, 25), dice.choice(choices)) for _ in range(120)]
    slides = drifts(Show(make_level(tmp_path, start=(3300, GROUND))), script)
    assert len(slides) > 60
    assert max(slides) <= 4


def test_feet_grip_a_conveyor(tmp_path):
    belt = item("conveyor", 0, 700, properties(speed=3), width=6000, height=56)
    show = Show(make_level(tmp_path, belt, start=(3000, 700)))
    slides = drifts(show, [(60, LEFT), (40, 0), (60, RIGHT)], surface_speed=3)
    assert len(slides) > 8
    assert max(slides) <= 4


def test_riding_a_platform_is_not_walking(tmp_path):
    show = Show(make_level(tmp_path, on_path("mover", 600, 514, "0,0 600,-100"), start=(600, 500)))
    for _ in show.ticks(150):
        assert not show.stage.sounds
        assert [foot.x for foot in show.actor.gait.feet] == [-12, 12]
    assert show.player.x > 900_00


def test_a_robot_does_not_walk_against_a_wall(tmp_path):
    show = Show(make_level(tmp_path, block(500, 400, 56, 384))).play(80, RIGHT)
    before = soles(show, 1)
    for _ in show.ticks(60, RIGHT):
        assert soles(show, 1) == before
        assert not show.stage.sounds


def test_the_cycle_depends_on_distance_and_not_on_time():
    def footfalls(speed):
        gait = Gait()
        return sum(gait.advance(speed) for _ in range(round(2000 / speed)))

    assert footfalls(0.5) == footfalls(1) == footfalls(2) > 50


def test_a_run_leaves_the_ground_and_a_walk_never_does():
    def flies(speed):
        gait = Gait()
        for _ in range(200):
            gait.advance(speed)
            if not any(foot.planted for foot in gait.feet):
                return True
        return False

    assert flies(7.6)
    assert not flies(1)


def test_each_footfall_is_heard_as_the_foot_comes_down(tmp_path):
    show = Show(make_level(tmp_path))
    planted, heard = 2, 0
    for _ in show.ticks(130, RIGHT):
        was, planted = planted, sum(foot.planted for foot in show.actor.gait.feet)
        assert show.stage.sounds == ["step"] * (planted > was)
        heard += planted > was
    assert heard >= 9


def test_turning_at_speed_skids_once(tmp_path):
    show = Show(make_level(tmp_path)).play(60, RIGHT)
    assert [sound for _ in show.ticks(30, LEFT) for sound in show.stage.sounds].count("skid") == 1
