"""The bosses: each shows its attacks, has its own weakness, and is fair to any party."""

import pytest

from game.feels import load_feel
from game.replay import Run
from game.sim.buttons import DOWN, GRAB, JUMP, LEFT, RIGHT
from game.sim.feel import Feel
from game.sim.party import begin
from game.sim.step import step
from game.sim.tow import is_towed
from game.sim.toys.boss import STAGES, Boss
from game.sim.toys.shot import WARN_TICKS, Shot
from game.sim.units import TILE, UNIT
from tests.sim.arenas import ARENAS, AT, GROUND, arena
from tests.sim.build import KINDS, fine, floor, level, play, toy
from tests.sim.chaos import random_buttons

STANDARD = load_feel("standard")
HARMLESS = Feel(harmless=1)
each_boss = pytest.mark.parametrize("name", ARENAS)
each_stage = pytest.mark.parametrize("stage", range(1, STAGES + 1))


def placed(where, x, y, **more):
    world = begin(where)
    return world._replace(players=(world.players[0]._replace(x=x * UNIT, y=y * UNIT, **more),))


def played(where, world, buttons, feel=HARMLESS):
    """The world and the kinds of event after each tick."""
    for held in buttons:
        world, events = step(where, [feel] * len(world.players), world, [held] * len(world.players))
        yield world, [event.kind for event in events]


def shots_in(where, world):
    return {
        index: each.box_in(world, index)
        for index, each in enumerate(where.toys)
        if isinstance(each, Shot) and each.is_there(world, index)
    }


def test_every_boss_has_an_arena():
    assert ARENAS.keys() == {name for name, kind in KINDS.items() if issubclass(kind, Boss)}


@each_boss
def test_a_boss_costs_nothing_until_a_robot_is_in_its_arena(name):
    assert play(arena(name), "200").world.states == {}
    play(arena(name), "100 right until boss_wake; 100 until boss_warn")


@pytest.mark.slow
@each_boss
@each_stage
def test_every_shot_is_shown_first_and_both_attacks_are_made(name, stage):
    where = arena(name, stage)
    flying, warned, looks = {}, None, set()
    for world, kinds in played(where, placed(where, 420, GROUND), [0] * 700):
        warned = world.tick if "boss_warn" in kinds else warned
        for index in shots_in(where, world).keys() - flying.keys():
            assert (world.tick - warned, "boss_attack" in kinds) == (WARN_TICKS, True)
            looks.add(where.toys[index].look)
        flying = shots_in(where, world)
    assert len(looks) == 2


@each_boss
def test_later_stages_throw_more(name):
    bosses = [arena(name, stage).toys[0] for stage in range(1, STAGES + 1)]
    rates = [sum(len(each.courses) for each in boss.attacks()) / boss.pace for boss in bosses]
    assert rates == sorted(set(rates))


# From where, and with what, each boss takes a hit: x, y, the buttons, and the robot's other fields.
ANSWERS = {
    "boss_jack": (AT[0], 200, [0] * 60, {}),
    "boss_bin": (AT[0], 440, [0] * 60, {}),
    "boss_octopus": (AT[0], GROUND + 112, [DOWN] * 60, {}),
    "boss_boiler": (AT[0] - 400, GROUND, [RIGHT, RIGHT | GRAB] + [0] * 20, {"kit": "winder"}),
    "boss_flytrap": (AT[0] - 200, 600, [RIGHT | GRAB] * 22, {}),
    "boss_magpie": (AT[0] - 300, GROUND, [RIGHT] * 30, {}),
}


def answered(name, answer, players=1):
    """A boss that is awake and ready meets an answer, from everybody at once."""
    where, (x, y, buttons, more) = arena(name, path=((0, 0), fine(0, -2000))), ANSWERS[answer]
    *_, (world, _) = played(where, placed(where, 420, GROUND), [0] * 35)
    me = begin(where).players[0]._replace(x=x * UNIT, y=y * UNIT, on=-1, **{"kit": None, **more})
    party = tuple(me._replace(seat=seat) for seat in range(players))
    ticks = list(played(where, world._replace(players=party), buttons))
    return ticks[-1][0], [kind for _, kinds in ticks for kind in kinds]


@each_boss
@pytest.mark.parametrize("players", [1, 4])
def test_its_own_answer_is_one_hit_however_many_give_it(name, players):
    assert answered(name, name, players)[1].count("boss_hit") == 1


@pytest.mark.parametrize("name", sorted(ARENAS.keys() - {"boss_magpie"}))
def test_no_other_answer_works(name):
    """The magpie flies from anyone. A fall from above is a stomp, a step on a biscuit or a dive."""
    falls = {"boss_jack", "boss_bin", "boss_octopus"}
    others = ANSWERS.keys() - (falls if name in falls else {name})
    assert [answer for answer in others if "boss_hit" in answered(name, answer)[1]] == []


CHASE = toy("boss_magpie", 1400, 1000, path=((0, 0), fine(1000, 0), fine(2000, 0)), reach=6 * TILE)
CHASED = level(CHASE, toy("gate", 3800, 1000), floor())
PERCHES = "set harmless true; 600 right until boss_hit; "


def test_a_stage_takes_a_hit_at_each_corner_and_then_turns_its_channel_on_for_good():
    run = play(CHASED, PERCHES + "600 right until boss_beaten; 1")
    assert (run.count("boss_hit"), run.count("boss_land"), run.world.is_on("red")) == (3, 2, True)
    assert (run.world.awake, shots_in(CHASED, run.world)) == ((), {})


def test_nothing_is_thrown_or_in_the_air_from_a_hit_until_it_has_landed_and_warned_again():
    run = play(CHASED, PERCHES + "1")
    for world, kinds in played(CHASED, run.world, [0] * 300):
        if "boss_attack" in kinds:
            break
        assert shots_in(CHASED, world) == {}
    assert CHASE.box_in(world, 0) == CHASE.stations[1]


def test_it_cannot_be_hit_at_its_next_station_until_it_has_landed_there():
    run = play(CHASED, PERCHES + "1")
    waiting = run.world.players[0]._replace(x=CHASE.stations[1].feet[0])
    ticks = played(CHASED, run.world._replace(players=(waiting,)), [0] * 300)
    hit = next(world.tick for world, kinds in ticks if "boss_hit" in kinds)
    assert hit == run.world.states[0].ready > run.ticks + 30


@pytest.mark.parametrize(("feel", "kept"), [("standard", 0), ("gentle", 1)])
def test_harm_begins_the_stage_again_only_for_those_it_returns_to_the_checkpoint(feel, kept):
    pit = level(CHASE, floor(0, 1500))
    run = play(pit, f"feel {feel}; set harmless true; 600 right until respawn; 1")
    assert (run.count("boss_hit"), CHASE.hits(run.world, 0)) == (1, kept)


def test_a_stage_that_is_won_stays_won_after_harm():
    run = play(level(CHASE, floor(0, 3600)), PERCHES + "900 right until respawn; 1")
    assert run.world.is_on("red")


def test_a_switch_on_its_channel_does_not_take_a_hit_for_a_win():
    where = level(CHASE, toy("switch", 1500, 1000, plate=True), floor())
    run = play(where, PERCHES + "200 right until switch_off; 1")
    assert not run.world.is_on("red")


@each_boss
def test_a_tow_past_it_wins_the_stage(name):
    where = arena(name)
    run = Run(where, [load_feel("gentle")] * 2)
    run.tow(where.goals[0], ["red"])
    while is_towed(run.world):
        run.step([0, 0])
    assert run.finished
    assert (run.count("boss_beaten"), run.world.is_on("red")) == (1, True)


MOVES = [bytes([held]) * 16 for held in (0, LEFT, RIGHT, DOWN, DOWN | LEFT, DOWN | RIGHT)]
MOVES += [bytes([way]) + bytes([way | JUMP]) * 31 for way in (0, LEFT, RIGHT)]
REACTION_TICKS = 30


def survives(where, world, until, tried):
    """Whether some coarse moves keep a robot unhurt, and in the middle of the attacks."""
    me = world.players[0]
    if world.tick >= until:
        return True
    if not 7 * TILE < me.x < AT[0] * UNIT - 4 * TILE or (key := (world.tick, *me[:4])) in tried:
        return False
    tried.add(key)
    runs = (list(played(where, world, move, STANDARD)) for move in MOVES)
    unhurt = (run[-1][0] for run in runs if not any("hurt" in kinds for _, kinds in run))
    return any(survives(where, after, until, tried) for after in unhurt)


@pytest.mark.slow
@each_boss
@each_stage
def test_from_anywhere_a_slow_player_can_dodge_everything_without_leaving(name, stage):
    where = arena(name, stage)
    for x in range(420, 1170, 75):
        ticks = played(where, placed(where, x, GROUND), [0] * 200, STANDARD)
        warned = next(world for world, kinds in ticks if "boss_warn" in kinds)
        *_, (world, _) = played(where, warned, [0] * REACTION_TICKS, STANDARD)
        assert survives(where, world, world.tick + 4 * where.toys[0].pace, set()), x


@pytest.mark.slow
@each_boss
def test_it_throws_the_same_whoever_is_there_and_whatever_they_do(name):
    where, seen = arena(name, STAGES), []
    for players in range(1, 5):
        world, thrown = begin(where, players, spot=fine(420, GROUND)), []
        for buttons in zip(*(random_buttons(n, 120) for n in range(players)), strict=True):
            still = [held & ~(LEFT | RIGHT) for held in buttons]
            world, _ = step(where, [HARMLESS] * players, world, still)
            thrown.append(shots_in(where, world))
        seen.append(thrown)
    assert any(seen[0])
    assert all(thrown == seen[0] for thrown in seen)
