"""What the campaign promises, checked against its maps and stored proofs."""

from collections import Counter, deque
from itertools import groupby, islice
from statistics import correlation, mean

import pytest

from game.paths import ROOMS, shipped_levels
from game.prover import store
from game.replay import Playback, read_replay
from game.sim.toys.boss import Boss
from game.sim.units import TICKS_PER_SECOND, UNIT, touches
from game.sim.world import GLIDE, KITS
from game.view.camera import HEIGHT, WIDTH
from game.view.stage import Stage
from tests.levels import table
from tests.levels.uses import kind_of, loaded, needs, uses
from tests.sim.build import KINDS

pytestmark = pytest.mark.slow

NAMES = [path.stem for path in shipped_levels()]
CHALLENGES = [name for name in NAMES if name.endswith("-challenge")]
FINALES = [name for name in NAMES if name.endswith("-finale")]
MAIN_WAY = [name for name in NAMES if name not in CHALLENGES]
WAYS_ON = [
    *KITS, "charger", "conveyor", "crate", "crumble", "fan", "flyer", "ice", "key", "ladder",
    "launcher", "mover", "moving_shelf", "moving_solid", "parcel", "ring", "shelf", "slope",
    "snail", "spring", "switch", "warp", "water",
]  # fmt: skip
"""The rest are only in the way, or are prizes."""
SLOW_RIDES = "playroom-4", "attic-3"
"""Their routes wait longer for rides than others may, and a released level keeps its layout."""
LEAST_SLACK = {"gentle": 12, "standard": 6, "sharp": 3}
UNTIMED = 60
"""A level with no timed press counts as the longest wait that the prover measures."""
each_level = pytest.mark.parametrize("name", NAMES)


def proof(name, feel):
    found = store.find(loaded(name).path, loaded(name).level, feel)
    assert found, f"run: {store.refresh_command(loaded(name).path)}"
    return found


def test_each_room_has_six_levels_then_its_finale_and_then_its_challenge():
    assert len(NAMES) == 48
    for room, first in zip(ROOMS, range(0, 48, 8), strict=True):
        *ordinary, finale, challenge = NAMES[first : first + 8]
        assert sorted(ordinary) == [f"{room}-{number}" for number in range(1, 7)]
        assert (finale, challenge) == (f"{room}-finale", f"{room}-challenge")


def test_the_routes_on_standard_last_forty_minutes():
    assert sum(proof(name, "standard").ticks for name in NAMES) >= 40 * 60 * TICKS_PER_SECOND


def test_a_new_toy_comes_within_three_levels_until_the_last_room():
    """The attic has only one ordinary level that was free to take a new toy."""
    seen, waits = set(), [0]
    for name in MAIN_WAY:
        kinds = {kind_of(toy) for toy in loaded(name).level.toys}
        waits.append(0 if kinds - seen else waits[-1] + 1)
        seen |= kinds
        assert waits[-1] < (4 if name.startswith(ROOMS[-1]) else 3), name


def test_every_ground_toy_and_attachment_is_met_on_two_routes():
    met = Counter(kind for name in NAMES for kind in uses(name))
    placed = {name for name, toy in KINDS.items() if toy.placed and not issubclass(toy, Boss)}
    kinds = {*placed, "moving_solid", "moving_shelf", "slope", *KITS} - {"sign", "kit"}
    assert {kind for kind in kinds if met[kind] < 2} == set()
    assert any(uses(name) & set(KITS) for name in MAIN_WAY if name.startswith(ROOMS[0]))


@pytest.mark.parametrize("kind", WAYS_ON)
def test_two_routes_fail_without_each_thing_that_leads_on(kind):
    needed = (name for name in NAMES if kind in uses(name) and needs(name, kind))
    assert len(list(islice(needed, 2))) == 2


def test_a_route_does_not_need_its_gems():
    assert not needs("bathroom-1", "gem")


def test_each_level_has_its_room_and_its_own_name_and_idea():
    assert all(name.startswith(loaded(name).room) for name in NAMES)
    assert len({loaded(name).title for name in NAMES} - {""}) == len(NAMES)
    assert len({loaded(name).idea for name in NAMES} - {""}) == len(NAMES)


def test_at_least_six_levels_are_taller_than_they_are_wide():
    assert sum(loaded(name).level.height > loaded(name).level.width for name in NAMES) >= 6


@each_level
def test_a_level_has_three_stars_and_no_warnings(name):
    assert len(loaded(name).level.indices("star")) == 3
    assert list(loaded(name).warnings) == []


@each_level
@pytest.mark.parametrize("feel", LEAST_SLACK)
def test_a_level_is_fair_and_long_enough_with_checkpoints_close_together(name, feel):
    found = proof(name, feel)
    assert found.findings.flawless
    assert found.findings.above_top is None
    assert name in CHALLENGES or (found.slack or UNTIMED) >= LEAST_SLACK[feel]
    assert found.ticks >= 20 * TICKS_PER_SECOND
    assert max(found.findings.stretches) <= 15 * TICKS_PER_SECOND


@pytest.mark.parametrize("name", CHALLENGES)
def test_a_challenge_is_tight_and_a_retry_is_short(name):
    found = proof(name, "standard")
    assert 3 <= found.slack <= 8
    assert max(found.findings.stretches) <= 10 * TICKS_PER_SECOND


@pytest.mark.parametrize("feel", LEAST_SLACK)
def test_slack_tends_to_tighten_through_the_campaign(feel):
    slacks = [min(proof(name, feel).slack or UNTIMED, UNTIMED) for name in MAIN_WAY]
    assert correlation(range(len(slacks)), slacks) < -0.4
    rooms = {
        room: mean(slack for name, slack in zip(MAIN_WAY, slacks, strict=True) if room in name)
        for room in ROOMS
    }
    assert rooms["attic"] < min(rooms[room] for room in ROOMS[:-1] if room != "cellar")
    assert rooms["attic"] < rooms["cellar"] or feel == "gentle"


@each_level
def test_little_of_a_route_is_spent_standing_still(name):
    run, places = store.stored_route(loaded(name), "standard"), []
    while not run.finished:
        run.advance()
        places.append(run.world.players[0][:2])
    waits = [ticks for _, same in groupby(places) if (ticks := len(list(same))) > 1]
    seconds, share = (6, 1 / 3) if name in SLOW_RIDES else (5, 1 / 5)
    assert max(waits, default=0) <= seconds * TICKS_PER_SECOND
    assert sum(waits) <= share * len(places)


def test_each_finale_has_its_own_boss_in_three_stages_with_a_checkpoint_between():
    kinds = set()
    for name in FINALES:
        run, told = store.stored_route(loaded(name), "standard"), []
        while not run.finished:
            told += [
                event for event in run.advance() if event.kind in ("checkpoint", "boss_beaten")
            ]
        order = [stage for stage, _ in groupby(e.amount * (e.kind != "checkpoint") for e in told)]
        assert order[:6] == [0, 1, 0, 2, 0, 3]
        kinds |= {run.level.toys[event.toy].name for event in told} - {"checkpoint"}
    assert len(kinds) == len(FINALES)


@each_level
@pytest.mark.parametrize("feel", LEAST_SLACK)
def test_every_landing_on_the_main_route_is_on_screen_at_take_off(name, feel):
    run = Playback(read_replay(proof(name, feel).replay()), loaded(name))
    stage = Stage(run.loaded, run.world, run.feels)
    winds = [run.level.toys[index].extent for index in run.level.indices("fan")]
    blind, view, lately = [], None, deque(maxlen=TICKS_PER_SECOND)
    while not run.done:
        kinds = {event.kind for event in run.advance()}
        stage.tick(run.world, run.events, run.feels)
        x, y = run.world.players[0][:2]
        lately.append(stage.camera.corner())
        if view and run.world.players[0].mode == GLIDE:  # It is steered until its last second.
            view = lately[0] if view not in lately else view
        caught = kinds & {"land", "stomp", "spring", "grab", "goal"}
        if view and (caught or any(touches(x, y, wind) for wind in winds)):
            if not (0 <= x / UNIT - view[0] <= WIDTH and 0 <= y / UNIT - view[1] <= HEIGHT):
                blind.append(f"tick {run.ticks}, tile {x / UNIT / 56:.0f},{y / UNIT / 56:.0f}")
            view = None
        if "jump" in kinds:
            view = stage.camera.corner()
        elif "wall_jump" in kinds:  # The top of the wall being climbed may be half a tile out.
            left, top = stage.camera.corner()
            view = left, top - 28
        elif kinds & {"warp", "swim"}:  # Nobody needs to see water before landing in it.
            view = None
    assert blind == []


def test_the_table_of_levels_is_up_to_date():
    assert table.PAGE.read_text(encoding="utf-8") == table.page(), (
        "run: python -m tests.levels.table"
    )
