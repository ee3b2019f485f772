"""For each kind of ground, toy and attachment, a level that is finished with it and not without."""

import pytest

from game.feels import load_feel
from game.prover.pilot import Pilot
from game.prover.survey import Survey
from game.replay import Run
from game.sim.level import Level
from game.sim.toy import Toy
from game.sim.toys.spring import AIMS
from tests.prover.proving import checked, hold
from tests.sim.arenas import ARENAS, arena
from tests.sim.build import KINDS, box, fine, path, ramp, toy

pytestmark = pytest.mark.slow

FLOOR = box(0, 1000, 1800, 1200)
GOAL, HIGH_GOAL = toy("goal", 1700, 1000), toy("goal", 1700, 608)
CLIFF = FLOOR, box(1000, 608, 1800, 1000), HIGH_GOAL
CHASM = box(0, 1000, 500, 1200), box(1172, 1000, 1800, 1200), GOAL
LINTEL = box(1200, -1000, 1256, 776)
GATED = FLOOR, LINTEL, toy("gate", 1228, 1000), GOAL
WALLED = FLOOR, LINTEL, GOAL
PLUG = 1200, 776, 1256, 1000
SLIDE = ramp(500, 800, 300, 450, bottom=500)
CHUTE = toy("crate", 560, 302), box(800, 450, 1000, 500), toy("switch", 870, 450, plate=True)
BURROW = box(850, 860, 1050, 916), box(1000, 916, 1050, 1000), toy("switch", 960, 1000)
DIVE = (
    box(0, 600, 400, 1200), box(400, 1150, 1400, 1200), box(1400, 600, 1800, 1200),
    box(800, -1000, 1000, 900), toy("goal", 1700, 600),
)  # fmt: skip
POOL = toy("water", 400, 628, 1400, 1150)

# name: (the rest of the level, what it needs, and anything that stands in for that when it is gone)
NEEDS = {
    "slope": (CLIFF, [ramp(608, 1000, 1000, 608)]),
    "moving solid": (CHASM, [toy("moving_solid", 500, 1000, 668, 1100, track=path(504, 0, 3))]),
    "moving shelf": (CLIFF, [toy("moving_shelf", 800, 890, 1000, 900, track=path(0, -280, 3))]),
    "ice": ((*GATED, *CHUTE), [KINDS["ice"](SLIDE.bounds, shape=(SLIDE,))], SLIDE),
    "ladder": (CLIFF, [toy("ladder", 944, 608, 1000, 1000)]),
    "water": (CHASM, [toy("water", 500, 1028, 1172, 1200)]),
    "a dive": (DIVE, [POOL]),
    "switch": (GATED, [toy("switch", 60, 1000)]),
    "timed switch": (GATED, [toy("switch", 400, 1000, lasts=120)]),
    "plate": ((*GATED, toy("crate", 400, 1000)), [toy("switch", 600, 1000, plate=True)]),
    "gate": (
        (*CHASM, toy("switch", 350, 1000)), [toy("gate", 500, 1000, 1172, 1028, open=True)],
    ),
    "blinking gate": (CHASM, [toy("gate", 750, 1000, 920, 1028, blink=240)]),
    "machine": (
        (*CLIFF, toy("mover", 900, 986, track=path(0, -380, 3), channel="red")),
        [toy("switch", 500, 1000)],
    ),
    "crate": (
        (FLOOR, box(1000, 664, 1800, 1000), toy("goal", 1700, 664)), [toy("crate", 400, 1000)],
    ),
    "brick": (
        (FLOOR, box(0, 776, 600, 832), box(824, 776, 1800, 832), toy("goal", 1700, 700)),
        [toy("brick", 600, 776, 824, 832)],
        box(600, 776, 824, 832),
    ),
    "launcher": (CLIFF, [toy("launcher", 1042, 860, every=90)]),
    "warp": ((*WALLED, box(*PLUG)), [toy("warp", 600, 1000, to=fine(1400, 1000))]),
    "aimed spring": (CHASM, [toy("spring", 450, 1000, direction=AIMS["up-right"])]),
    "magnets": (
        (FLOOR, box(1000, 300, 1800, 1000), box(720, 0, 776, 776), toy("goal", 1700, 300)),
        [toy("kit", 400, 1000, kind="magnets")],
    ),
    "propeller": (CHASM, [toy("kit", 350, 1000, kind="propeller")]),
    "winder": (CHASM, [toy("kit", 350, 1000, kind="winder")]),
    "dashed bricks": ((*WALLED, toy("brick", *PLUG)), [toy("kit", 400, 1000, kind="winder")]),
    "charger": (
        (*GATED, toy("switch", 60, 1000), box(0, 776, 260, 910)),
        [toy("charger", 800, 1000)],
    ),
    "snail": ((*GATED, *BURROW), [toy("snail", 650, 1000)]),
}  # fmt: skip

IN_THE_WAY = {
    "spider": (FLOOR, GOAL, box(0, 0, 1800, 600), toy("spider", 900, 640)),
    "fish": (*CHASM, toy("water", 500, 1028, 1172, 1200), toy("fish", 850, 1090)),
    "down fan": (FLOOR, GOAL, toy("spikes", 900, 1000), toy("fan", 900, 700, direction=(0, 1))),
}


def room(*parts):
    """The start is near the left, on the first part."""
    solids = [part for part in parts if not isinstance(part, Toy)]
    toys = [piece for part in parts if isinstance(part, Toy) for piece in part.pieces()]
    return Level(*fine(1800, 1200), (*fine(300), solids[0].top), solids, (), toys)


def finish(level):
    """The first run to the goal that exploring finds, trying every usual move and some others."""
    survey = Survey(Pilot(level, load_feel("standard")))
    explorer = survey.explorer
    while not survey.finish and explorer.agenda.has(explorer.curiosity):
        explorer.limit += 1000
        explorer.spread()
    explorer.limit += 10_000
    explorer.persist(lambda: [] if survey.finish else [GOAL.box.centre], 10_000)
    return survey.finish


@pytest.mark.parametrize("name", NEEDS)
def test_a_level_is_finished_with_it_and_not_without(name):
    rest, needed, *instead = NEEDS[name]
    level = room(*rest, *needed)
    buttons = b"".join(leg.buttons for leg in finish(level).history())
    run = hold(Run(level, [load_feel("standard")]), buttons)
    assert (run.world.finished, run.count("hurt")) == (run.ticks, 0)
    assert finish(room(*rest, *instead)) is None


@pytest.mark.parametrize("name", ARENAS)
def test_a_boss_is_beaten_with_time_to_spare(name):
    findings = checked(arena(name, 3)).findings
    assert findings.flawless
    assert findings.route.slack is None or findings.route.slack >= 12


@pytest.mark.parametrize("name", ["boss_jack", "boss_bin", "boss_octopus", "boss_boiler"])
def test_a_boss_is_not_beaten_without_its_weakness(name):
    assert finish(arena(name, armed=False)) is None


@pytest.mark.parametrize("name", IN_THE_WAY)
def test_what_is_only_in_the_way_is_passed_with_time_to_spare(name):
    route = checked(room(*IN_THE_WAY[name])).findings.route
    assert route.slack is None or route.slack >= 20


def test_a_swimmer_keeps_level_between_two_rows_of_tacks():
    tacks = [toy("spikes", 700, y, 1100, y + 56) for y in (760, 1094)]
    assert finish(room(*DIVE[:3], DIVE[4], box(700, -1000, 1100, 760), POOL, *tacks))


def test_up_may_be_held_on_the_way_to_a_ladder():
    level = room(box(0, 1000, 500, 1200), toy("ladder", 850, 608, 906, 1100), *CLIFF[1:])
    jumps = checked(level).plays[""].jumps
    assert any(jump.button == "up" for jump in jumps)
    assert min(jump.slack or 60 for jump in jumps) >= 20


def test_the_first_of_two_wall_jumps_in_one_flight_has_its_whole_window():
    walls = box(1000, 100, 1800, 1000), box(720, -400, 776, 776)
    level = room(FLOOR, *walls, toy("goal", 1700, 100), toy("kit", 400, 1000, kind="magnets"))
    route = checked(level).findings.route
    assert route.slack is None or route.slack > 12


def test_crates_that_are_not_needed_are_not_tried_in_every_arrangement():
    outcome = checked(room(FLOOR, GOAL, *(toy("crate", x, 1000) for x in (500, 800, 1100))))
    assert outcome.findings.flawless
    assert outcome.steps < 80_000
