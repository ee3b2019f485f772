"""What must hold under random input and random geometry."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from game.sim.buttons import DOWN, JUMP, LEFT, RIGHT, UP
from game.sim.events import AIDS, EVENTS
from game.sim.level import Level
from game.sim.party import begin
from game.sim.player.robot import Robot
from game.sim.step import step
from game.sim.tick import Tick
from game.sim.toys.spikes import Spikes
from game.sim.units import TILE, Box, body_box
from game.sim.world import Player, World
from tests.sim import chaos
from tests.sim.chaos import romp

BATCHES = [range(4), pytest.param(range(4, 61), marks=pytest.mark.slow)]
batches = pytest.mark.parametrize("seeds", BATCHES, ids=["some", "many"])


@batches
def test_a_body_is_never_inside_a_solid_and_never_passes_through_one(seeds):
    for seed in seeds:
        for level, before, after, events in romp(seed, players=1 + seed // 2 % 4):
            for index, toy in roamers(level, after):
                walls = level.walls_in(toy.box_in(after, index), after)
                assert len(walls) == toy.solid, (seed, after.tick, toy.name)
            for old, new in zip(before.players, after.players, strict=True):
                if new.away:
                    continue
                now = body_box(new.x, new.y)
                assert not level.walls_in(now, after), (seed, after.tick)
                # A body is wider than its longest step, so whatever it crossed lies in both boxes.
                if not (old.away or {"emerge", "return"} & {event.kind for event in events}):
                    assert body_box(old.x, old.y).grown(3600).overlaps(now), (seed, after.tick)
                    assert not any(
                        crossed(old, new, each) for each in level.solids_in(now.grown(12000))
                    )


def roamers(level, world):
    """Those that have moved or are awake. Any other is where it began, clear of all solids."""
    toys = [(index, level.toys[index]) for index in world.awake]
    return [(index, toy) for index, toy in toys if toy.roams and toy.is_there(world, index)]


def crossed(old, new, solid):
    was, now = body_box(old.x, old.y), body_box(new.x, new.y)
    beside = all(
        solid.top < box.bottom - 4000 and box.top + 4000 < solid.bottom for box in (was, now)
    )
    return beside and (old.x < solid.left) != (new.x < solid.left)


@batches
def test_left_mirrors_right(seeds):
    for seed in seeds:
        for (level, _, one, told), (*_, other, echoed) in zip(
            romp(seed), romp(seed, side=-1), strict=True
        ):
            a, b = one.players[0], other.players[0]
            assert (a.x, a.y, a.vx, a.vy, a.on) == (chaos.WIDTH - b.x, b.y, -b.vx, b.vy, b.on), (
                seed,
                one.tick,
            )
            assert [event.kind for event in told] == [event.kind for event in echoed]
            assert (one.gone, one.awake, one.channels) == (other.gone, other.awake, other.channels)
            for index, _ in roamers(level, one):
                a, b = one.states[index], other.states[index]
                assert (a.x, a.y, a.phase) == (chaos.WIDTH - b.x, b.y, b.phase), (seed, one.tick)


ESCAPES = [way | more for more in (0, JUMP, DOWN, UP) for way in (LEFT, RIGHT, 0)]


def gets_away(level, feel, world, buttons):
    """Whether holding these, and pressing them again and again, takes a robot half a tile."""
    x, y = world.players[0][:2]
    for tick in range(300):
        world, _ = step(level, [feel], world, [buttons * bool(tick % 20)])
        me = world.players[0]
        if not me.away and abs(me.x - x) + abs(me.y - y) > TILE // 2:
            return True
    return False


@batches
def test_nobody_is_stuck_for_good(seeds):
    for seed in seeds:
        feel = chaos.FEELS[seed % len(chaos.FEELS)]
        for level, _, world, _ in romp(seed):
            if not world.tick % 100:
                assert any(gets_away(level, feel, world, each) for each in ESCAPES), (
                    seed,
                    world.tick,
                )


@batches
def test_one_press_is_at_most_one_jump_and_no_contact_both_stomps_and_hurts(seeds):
    seen = Counter()
    for seed in seeds:
        unspent = False
        for _, before, after, events in romp(seed):
            kinds = [event.kind for event in events]
            seen.update(kinds)
            unspent |= bool(after.players[0].held & ~before.players[0].held & JUMP)
            if jumps := kinds.count("jump") + kinds.count("wall_jump"):
                assert unspent
                assert jumps == 1
                unspent = False
            assert not {"stomp", "hurt"} <= set(kinds)
    assert {"jump", "land"} <= set(seen) <= {*EVENTS, *AIDS}
    if len(seeds) > 50:
        assert {"stomp", "hurt", "fling", "climb", "swim", "push", "switch", "break"} <= set(seen)
        assert {"wall_jump", "glide", "dash", "squeeze", "notice", "fire", "lost"} <= set(seen)


def test_a_hazard_covered_by_a_solid_never_hurts():
    for seed in range(20):
        jumble = chaos.random_level(seed)
        solids = [*jumble.solids, Box(0, 99_000, chaos.WIDTH, 200_000)]
        buried = [Spikes(solid) for solid in solids]
        level = Level(jumble.width, jumble.height, jumble.start, solids, jumble.shelves, buried)
        world = begin(level)
        for held in chaos.random_buttons(seed, 300):
            world, events = step(level, [chaos.FEELS[seed % 4]], world, [held])
            assert all(event.kind != "hurt" for event in events)


def test_mutable_copies_keep_every_field_in_its_place():
    player = Player(*range(len(Player._fields)))
    world = World(0, (player,), *range(2, len(World._fields)))
    tick = Tick(None, world)
    body = Robot(tick, 0, player)
    assert {name: getattr(body, name) for name in Player._fields} == player._asdict()
    assert tick.freeze((body.freeze(),)) == world._replace(tick=1)


def digest_under(python):
    root = Path(__file__).parents[2]
    env = {**os.environ, "PYTHONHASHSEED": "7"}
    command = [python, "-m", "tests.sim.chaos"]
    return subprocess.run(
        command, cwd=root, env=env, capture_output=True, text=True, check=True
    ).stdout.strip()


def test_another_process_gives_the_same_digest():
    assert digest_under(sys.executable) == chaos.digest()


@pytest.mark.slow
def test_another_python_version_gives_the_same_digest():
    other = os.environ.get("LEEWAY_OTHER_PYTHON")
    if not other:
        pytest.skip("set LEEWAY_OTHER_PYTHON to a second interpreter, 3.11 or later")
    version = subprocess.run([other, "-V"], capture_output=True, text=True, check=True).stdout
    assert not version.startswith("Python {}.{}.".format(*sys.version_info))
    assert digest_under(other) == chaos.digest()
