"""Whoever follows a level's proof is never dragged back, whatever their partners do.

A partner may press a switch, push a crate or wake an enemy, after which the proof is no guide.
"""

import random
from itertools import count

import pytest

from game.feels import load_feel
from game.paths import shipped_levels
from game.prover.store import stored_route
from game.replay import Run
from game.sim.buttons import DOWN, GRAB, JUMP, LEFT, RIGHT
from game.sim.together.bubbles import APART_Y
from game.sim.units import length
from game.tiled import load_map

pytestmark = pytest.mark.slow


def idle(route, dice):
    return (0 for _ in count())


def masher(route, dice):
    while True:
        held = sum(button for button in (JUMP, GRAB, DOWN) if dice.random() < 0.4)
        yield from [held | dice.choice((LEFT, RIGHT, 0))] * dice.randint(2, 20)


def wrong_way(route, dice):
    """Runs, hopping, against the way that the route last went."""
    way = LEFT
    for tick, held in enumerate(route):
        way = {LEFT: RIGHT, RIGHT: LEFT}.get(held & (LEFT | RIGHT), way)
        yield way | JUMP * (tick % 50 < 20)


def runs_left(route, dice):
    return (LEFT for _ in count())


def runs_right(route, dice):
    return (RIGHT for _ in count())


PARTIES = [[idle], [masher], [wrong_way], [runs_left], [runs_right], [idle, masher, wrong_way]]


def route_of(loaded, feel):
    """The buttons of each tick, and the world that they lead to."""
    proof, route, worlds = stored_route(loaded, feel), [], []
    while not proof.done:
        route.append(proof.buttons[0])
        proof.advance()
        worlds.append(proof.world)
    return route, worlds


def play_until_moved(run, columns, follower, worlds):
    """Play to the goal, or until the follower is hurt or bubbled.

    Stop short, and return True, if a toy that a partner has changed takes it off the route.
    """
    for *held, alone in zip(*columns, worlds, strict=False):
        before = run.world, worlds[max(run.ticks - 1, 0)]
        stomps = [event.player for event in run.step(held) if event.kind == "stomp"]
        me = run.world.players[follower]
        if run.count("hurt", follower) or (not me.away and me[:4] != alone.players[0][:4]):
            pairs = before, (run.world, alone)
            is_beaten_to_it = stomps and follower not in stomps
            if is_beaten_to_it or any(
                toys_of(run.level, a) != toys_of(run.level, b) for a, b in pairs
            ):
                return True
        if run.finished or me.away:
            break
    return False


def toys_of(level, world):
    """How they all stand, but for those that are collected."""
    toys = (index for index, toy in enumerate(level.toys) if not toy.collected)
    return world.channels, [(world.is_gone(index), world.states.get(index)) for index in toys]


@pytest.mark.parametrize(
    ("number", "path"),
    [pytest.param(n, path, id=path.stem) for n, path in enumerate(shipped_levels())],
)
def test_a_proof_can_be_followed_beside_any_partners_in_any_seat(number, path):
    """Now and then a partner who is set down on a lift runs far ahead, and so really leads."""
    loaded = load_map(path)
    for turn, partners in enumerate(PARTIES, number):
        feel, seat = ("gentle", "standard")[turn // 2 % 2], turn % (len(partners) + 1)
        route, worlds = route_of(loaded, feel)
        columns = [partner(route, random.Random(path.stem)) for partner in partners]
        columns.insert(seat, route)
        run = Run(loaded.level, [load_feel(feel)] * len(columns))
        if play_until_moved(run, columns, seat, worlds) or run.finished:
            continue
        assert wrong_way in partners, (partners, run.ticks)
        assert (run.count("bubble", seat), run.count("hurt", seat)) == (1, 0)
        left_off = run.ticks
        while run.world.players[seat].away:
            run.step([0] * len(columns))
        x, y = run.world.players[seat][:2]
        distances = [length(x - each.players[0].x, y - each.players[0].y) for each in worlds]
        assert min(distances[left_off + 60 :]) < min(APART_Y, *distances[:left_off])
