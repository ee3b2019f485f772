"""What a player must be able to see and hear of a boss."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.sim.level import Level
from game.sim.party import begin
from game.sim.toys.fight import Fight
from game.sim.toys.shot import WARN_TICKS
from game.view.canvas import SurfaceCanvas, pixels
from game.view.moment import Moment, rect_of
from game.view.sound.names import effect_names
from game.view.sprites import names, sprite
from game.view.toys.bosses.acting import GONE_TICKS, act_of
from game.view.toys.bosses.progress import bosses_of, draw_meter, intensity
from game.view.toys.bosses.rig import FOLDER, parts_of
from game.view.toys.bosses.thought import place_of
from game.view.toys.looks import Depth, looks_of
from tests.sim.arenas import ARENAS, GROUND, arena
from tests.sim.build import box, toy
from tests.view.show import Show, make_level

NOW = 1000
every_boss = pytest.mark.parametrize("name", ARENAS)


class Notes:
    """A canvas that lists the sprites and parts that are put on it, by name, with their places."""

    view = pygame.Rect(-2000, -2000, 8000, 8000)

    def __init__(self, name):
        self.held, self.seen = parts_of([name]), []
        folders = name, "face", "hint"
        files = [file for each in folders for file in sorted((FOLDER / each).glob("*.svg"))]
        parts = (f"{file.parent.name}/{file.stem}" for file in files)
        self.names = dict(zip(self.held, parts, strict=True))
        wanted = (*names("shot/"), *names("cloud/"), "chevron", "target")
        self.names |= {sprite(each): each for each in wanted}

    def put(self, image, x, y, *how, **more):
        self.seen.append((self.names.get(image, ""), pygame.Vector2(x, y)))

    def __getattr__(self, other):
        return lambda *what, **more: None

    def of(self, moment, *kinds):
        self.seen = []
        for index, each in enumerate(moment.level.toys):
            if each.name in kinds:
                for paint in looks_of(each.name).coats.values():
                    paint(self, moment, index, each)
        return self

    def places(self, *prefixes):
        return [at for name, at in self.seen if name.startswith(prefixes)]


def at(level, hits=None, since=500, ready=0, calm=False, index=0):
    """The instant that is `since` ticks after the last hit, and `ready` after it landed."""
    states = {} if hits is None else {index: Fight(hits, NOW - since, NOW - ready)}
    world = begin(level)._replace(tick=NOW, states=states)
    return Moment(level, world, world, 1, NOW, calm)


def body(moment):
    boss, canvas = moment.level.toys[0], SurfaceCanvas(pixels.blank((175, 250)))
    x, y = moment.roamed(boss, 0)
    with canvas.camera(x - 350, y - 650, 0.25):
        looks_of(boss.name).coats[Depth.BOSS](canvas, moment, 0, boss)
    return canvas.surface


def unlike(one, other):
    """The number of pixels that plainly differ."""
    same = pygame.mask.from_threshold(one, "black", (40, 40, 40, 255), other)
    return one.width * one.height - same.count()


@pytest.mark.slow
@pytest.mark.parametrize("calm", [False, True])
@every_boss
def test_each_state_of_a_boss_looks_unlike_every_other(name, calm):
    first, last = arena(name), arena(name, 3)
    pace = first.toys[0].pace
    moments = {
        "dozing": at(first),
        "waking": at(first, 0, 12, -18),
        "idling": at(first, 0, ready=110),
        "first wind-up": at(first, 0, ready=38),
        "first throw": at(first, 0, ready=WARN_TICKS + 4),
        "second wind-up": at(first, 0, ready=pace + 38),
        "second throw": at(first, 0, ready=pace + WARN_TICKS + 4),
        "reeling": at(first, 1, 6, -54),
        "leaping": at(first, 1, 40, -20),
        "flustered": at(last, 0, ready=90),
        "befriended": at(last, 3),
    }
    pictures = {state: body(moment._replace(calm=calm)) for state, moment in moments.items()}
    for one, other in combinations(pictures, 2):
        assert unlike(pictures[one], pictures[other]) > 150, (one, other)


@pytest.mark.slow
@pytest.mark.parametrize("stage", [1, 2, 3])
@every_boss
def test_every_shot_has_its_course_marked_first_and_comes_and_goes_in_a_puff(name, stage):
    level, notes = arena(name, stage), Notes(name)
    shots = [level.toys[each] for each in level.indices("shot") if not level.toys[each].station]
    assert shots
    for shot in shots:
        course = [rect_of(each).center for each in shot.course]

        def seen(flown, *prefixes, shot=shot):
            moment = at(level, 0, ready=shot.leaves + flown, calm=True)
            return notes.of(moment, "shot").places(*prefixes)

        def near(places, point, within):
            return any(each.distance_to(point) < within for each in places)

        marks = seen(-WARN_TICKS // 2, "chevron", "target")
        assert all(near(marks, point, 180) for point in course)
        assert near(seen(0, "cloud/"), course[0], 2)
        assert near(seen(9, f"shot/{shot.look}"), course[9], 2)
        assert near(seen(len(course), "cloud/"), course[-1], 2)


@pytest.mark.slow
@every_boss
def test_the_weak_spot_is_pointed_out_only_while_it_can_be_hit(name):
    level, notes = arena(name), Notes(name)
    spot = level.toys[level.indices("crumble")[-1] if name == "boss_bin" else 1]
    notes.of(at(level, 0, ready=20, calm=True), "weak_spot", name)
    rings = "hint/round", "hint/wide", "hint/large"
    assert notes.places(*rings) == [rect_of(spot.box).center]
    assert len(notes.places("hint/arrow")) == len(notes.places(f"{name}/wish")) == 1
    for moment in (at(level), at(level, 1, 30, -30), at(level, 3)):
        assert not notes.of(moment, "weak_spot", name).places("hint/", f"{name}/wish")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "piece", "within"),
    [("boss_jack", "hat", 20), ("boss_boiler", "valve", 1), ("boss_flytrap", "ring", 1)],
)
def test_a_weak_spots_art_stays_on_it(name, piece, within):
    level, notes = arena(name, 3), Notes(name)
    for ready in range(0, 240, 7):
        moment = at(level, 1, ready=20 + ready)
        world = moment.world._replace(tick=NOW + 5 * ready)
        moment = moment._replace(before=world, world=world)
        (art,) = notes.of(moment, name).places(f"{name}/{piece}")
        assert art.distance_to(moment.centre(level.toys[2])) < within


@pytest.mark.slow
@every_boss
def test_a_card_draws_a_boss_as_software_does(make_easel, name):
    moment = at(arena(name, 3), 0, ready=38)
    boss = moment.level.toys[0]

    def draw(canvas):
        with canvas.camera(1050, 300):
            looks_of(name).coats[Depth.BOSS](canvas, moment, 0, boss)

    software, card = (make_easel(each, (700, 900), 1).frame(draw) for each in ("software", "card"))
    drawn = unlike(software, pygame.Surface(software.size, depth=32))
    assert unlike(software, card) < drawn / 6


def test_a_thought_keeps_off_the_ground():
    level = arena("boss_jack")
    usual = place_of(level, level.toys[0], 0)
    ledge = box(usual.left, usual.centery, usual.right, usual.centery + 28)
    level = Level(level.width, level.height, level.start, [ledge], (), level.toys)
    assert not place_of(level, level.toys[0], 0).colliderect(rect_of(ledge))


def test_a_beaten_boss_flees_to_its_next_stage_and_is_never_in_both():
    later = toy("boss_jack", 200, GROUND, stage=2)
    level = arena("boss_jack")
    toys, second = [*level.toys, *later.pieces()], len(level.toys)
    level = Level(level.width, level.height, level.start, level.solids, (), toys)

    def both(moment):
        return act_of(moment, 0, level.toys[0]), act_of(moment, second, later)

    assert both(at(level, 1))[1] is None
    fleeing, waiting = both(at(level, 3, GONE_TICKS))
    assert (fleeing.x < 1000, fleeing.y < GROUND - 1500, waiting.y < 0) == (True, True, True)
    gone, waiting = both(at(level, 3))
    assert (gone, waiting.y) == (None, GROUND)


def test_the_meter_counts_the_stages_and_the_hits():
    notes = Notes("boss_bin")

    def meter(moment):
        notes.seen = []
        draw_meter(notes, bosses_of(moment.level), moment.world, pygame.Rect(0, 24, 900, 68), False)
        return [name.partition("/")[2] for name, _ in notes.seen if name]

    level = arena("boss_bin", 2)
    assert meter(at(level, 1)) == ["icon", "heart", "heart", "pip", "pip", "later"]
    assert meter(at(level)) == meter(at(level, 3)) == []


@pytest.mark.parametrize(("stage", "during", "after"), [(1, 0, 0.5), (2, 0.5, 1), (3, 1, 0)])
def test_the_music_gains_a_layer_with_each_stage(stage, during, after):
    level = arena("boss_bin", stage)
    heard = [intensity(bosses_of(level), at(level, hits).world) for hits in (None, 1, 3)]
    assert heard == [0, during, after]


@pytest.mark.slow
def test_a_fight_is_heard_in_the_bosss_voice_and_a_hit_puffs_its_shots_away(tmp_path):
    show = Show(replace(make_level(tmp_path, height=25), level=arena("boss_magpie", 2)))
    heard = []

    def play(x, until):
        robot = show.player._replace(x=x * 100)
        show.world = show.world._replace(players=(robot,))
        if not heard:
            show.stage.cut(show.world)
        for kinds in show.ticks(200):
            heard.extend(each for each in show.stage.sounds if each.startswith("boss"))
            if until in kinds:
                return

    play(1120, "boss_attack")
    show.play(30)
    flying = show.shows("shot/")
    play(1300, "boss_hit")
    puffs = [pygame.Vector2(each) for each in show.shows("cloud/")]
    assert flying
    assert all(any(puff.distance_to(each) < 30 for puff in puffs) for each in flying)
    assert show.stage.intensity == 0.5
    play(1100, "boss_land")
    play(700, "boss_hit")
    play(900, "boss_land")
    play(1300, "boss_beaten")
    calls = [each.removeprefix("boss_magpie-") for each in heard if "warn" not in each]
    assert calls == ["wake", "attack", "hit", "hit", "flee"]
    assert set(heard) <= effect_names()
    assert show.stage.intensity == 1
