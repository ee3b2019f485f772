"""The one sweep moves a body of any size."""

import random

import pytest

from game.sim.feel import Feel
from game.sim.physics.body import Body
from game.sim.physics.slopes import travel
from game.sim.units import MAX_STEP, Box
from game.sim.world import AIR, FLOOR, UNTOUCHED
from tests.sim import chaos
from tests.sim.build import GROUND, box, fine, floor, level

RIGID = Feel(pinch=0, head_width=10**9)
"""The feel of a body that is never nudged."""
SIZES = [fine(8, 8), fine(112, 112), fine(300, 40), fine(72, 400)]


def move(where, size, body, dx, dy):
    travel(body, RIGID, where.patches(*size).ground(UNTOUCHED, body.x, body.y), dx, dy)


@pytest.mark.parametrize("size", SIZES)
def test_a_body_stops_flush_against_floor_wall_and_ceiling(size):
    room = level(floor(), box(1000, 0, 1001, GROUND), box(0, 99, 1000, 100))
    body = Body(size[0], *fine(500, 700))
    for _ in range(20):
        move(room, size, body, MAX_STEP, MAX_STEP)
    assert (body.x + size[0] // 2, body.y, body.on) == (*fine(1000, GROUND), FLOOR)
    for _ in range(20):
        move(room, size, body, 0, -MAX_STEP)
    assert (body.y - size[1], body.on) == (*fine(100), AIR)


@pytest.mark.parametrize(("height", "passes"), [(112, True), (112.01, False)])
def test_a_body_passes_under_whatever_it_fits_under(height, passes):
    tunnel, size = level(floor(), box(600, 0, 700, GROUND - 112)), fine(112, height)
    body = Body(size[0], *fine(400, GROUND), on=FLOOR)
    for _ in range(60):
        move(tunnel, size, body, *fine(10, 1))
    assert body.x == fine(1000 if passes else 544)[0]


@pytest.mark.parametrize("size", SIZES)
def test_a_body_thrown_about_never_ends_inside_a_solid(size):
    moves = 0
    for seed in range(12):
        dice, jumble = random.Random(seed), chaos.random_level(seed)
        body = Body(size[0], *jumble.start)
        if jumble.walls_in(Box.standing(body.x, body.y, *size), UNTOUCHED):
            continue
        for _ in range(300):
            move(jumble, size, body, *(dice.randint(-MAX_STEP, MAX_STEP) for _ in "xy"))
            assert not jumble.walls_in(Box.standing(body.x, body.y, *size), UNTOUCHED)
            moves += 1
    assert moves >= 900
