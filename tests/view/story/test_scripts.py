"""Every script, with every number of robots."""

from itertools import pairwise

import pygame
import pytest

from game.paths import ROOMS
from game.view.camera import SIZE
from game.view.canvas import SurfaceCanvas
from game.view.robots.outfit import PLAIN
from game.view.story.acting import STANCES
from game.view.story.art import art
from game.view.story.cast import BUILDS, FRIENDS
from game.view.story.creature import draw_creature
from game.view.story.figures import RobotFigure
from game.view.story.performance import Performance
from game.view.story.script import Cue, Script, Set, Thing
from game.view.story.scripts import bedroom, roof, scripts_of
from game.view.story.timeline import Timeline

SCRIPTS = [bedroom.OPENING, roof.ROOF, bedroom.HOME, roof.BOW]
SCRIPTS += [script for room in ROOMS for script in scripts_of(room)]
every_script = pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.name)


def cast(script, robots=4, calm=False):
    figures = [RobotFigure(seat, PLAIN) for seat in range(robots)]
    return Timeline(script, figures, list(FRIENDS.values()), calm)


def small_canvas(scale=0.06):
    surface = pygame.Surface((round(SIZE[0] * scale), round(SIZE[1] * scale)), 0, 32)
    return SurfaceCanvas(surface, scale, SIZE)


def test_every_room_has_a_friend_who_is_upset_and_then_helped():
    for room in ROOMS:
        assert len(scripts_of(room)) >= 2
        assert all({FRIENDS[room], "magpie", "robots"} <= set(s.cast) for s in scripts_of(room))
    assert len({script.name for script in SCRIPTS}) == len(SCRIPTS)


@every_script
def test_a_script_asks_only_for_those_in_it_and_brings_them_all_on(script):
    for robots in (1, 4):
        timeline = cast(script, robots)
        assert {cue.who for cue in timeline.cues} <= {*timeline.figures, "camera", "lights"}
        assert all(timeline.past(name, "to", script.seconds) for name in timeline.figures)


@every_script
def test_the_lights_never_change_quickly_and_cuts_are_seconds_apart(script):
    cues = [cue for cue in cast(script).cues if cue.at]
    assert all(cue.over >= 1 for cue in cues if cue.who == "lights")
    for calm in (False, True):
        cuts = [c.at for c in cast(script, calm=calm).cues if c.who == "camera" and not c.over]
        assert all(later - cut > 1 for cut, later in pairwise(cuts))


@every_script
def test_with_reduced_motion_the_camera_only_cuts(script):
    timeline = cast(script, calm=True)
    shots = {timeline.shot(tick / 10) for tick in range(round(script.seconds * 10))}
    assert len(shots) <= max(sum(cue.who == "camera" for cue in timeline.cues), 1)


def test_with_reduced_motion_nobody_dances_or_trembles():
    def moves(calm):
        performance, canvas, pictures = (
            Performance(cast(roof.BOW, 2, calm)),
            small_canvas(0.1),
            set(),
        )
        for time in (4, 4.05):
            performance.draw(canvas, time)
            pictures.add(pygame.image.tobytes(canvas.surface, "RGB"))
        return len(pictures) > 1

    assert moves(calm=False)
    assert not moves(calm=True)


@pytest.mark.slow
@every_script
def test_every_cue_can_be_drawn_and_every_thought_is_in_view(script):
    canvas = small_canvas()
    for robots in (1, 4):
        performance = Performance(timeline := cast(script, robots))
        for time in {round(cue.at + 0.06, 1) for cue in timeline.cues}:
            canvas.fill("magenta")
            performance.draw(canvas, time)
            assert not pygame.mask.from_threshold(canvas.surface, "magenta", (9, 9, 9)).count()
        for cue in (cue for cue in timeline.cues if cue.thinks or cue.mark):
            left, top, zoom = timeline.shot(cue.at + 1)
            view = pygame.FRect(left, top, SIZE[0] / zoom, SIZE[1] / zoom)
            assert view.collidepoint(timeline.place(cue.who, cue.at + 1) - (0, 100)), cue


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILDS)
def test_any_creature_can_take_any_stance(name):
    canvas = small_canvas()
    for stance in STANCES.values():
        canvas.fill("black")
        draw_creature(canvas, name, stance(7), (800, 600))
        assert pygame.transform.average_color(canvas.surface, (44, 30, 8, 6))[:3] != (0, 0, 0)


def test_a_close_shot_does_not_have_software_render_the_whole_game_at_that_size(make_easel):
    easel, bystander = make_easel("software", SIZE, 0.2), art("cheese")
    performance = Performance(cast(bedroom.HOME))
    easel.canvas.prepare([bystander])
    for _ in range(8):
        easel.frame(lambda canvas: performance.draw(canvas, 17))
        while easel.canvas.work():
            pass
    assert performance.timeline.shot(17)[2] > 2
    assert 0.2 * performance.timeline.shot(17)[2] not in bystander.rasters


def timeline_of(*cues):
    return cast(
        Script("test", "1", Set(), "title", 9, 0, (Thing("ball", "pot"), "robots"), cues), 2
    )


def test_a_move_that_is_cut_short_goes_on_from_where_it_had_got_to():
    timeline = timeline_of(
        Cue(0, "ball", to=(0, 0)),
        Cue(1, "ball", to=(100, 0), over=2, arc=40),
        Cue(2, "ball", to=(50, 160), over=2),
    )
    places = [tuple(timeline.place("ball", time)) for time in (1, 2, 3, 4)]
    assert places == [(0, 0), (50, -40), (50, 60), (50, 160)]


def test_a_group_follows_its_leader_and_what_is_held_goes_with_the_hand():
    timeline = timeline_of(
        Cue(0, "robots", to=(0, 0), lag=0),
        Cue(0, "ball", held_by="leader"),
        Cue(1, "robots", "run", to=(600, 0), gap=(-100, 0), over=1, lag=0.5, then="wave"),
    )
    assert [timeline.place(f"robot{seat}", 2).x for seat in (0, 1)] == [600, 250]
    assert [timeline.posing(f"robot{seat}", 2.3).name for seat in (0, 1)] == ["wave", "run"]
    assert 630 < timeline.place("ball", 3).x < 670
