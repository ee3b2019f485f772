"""The reach that the level maker's guide gives for each later move is the simulation's."""

import pytest

from game.feels import load_feel
from game.sim.buttons import GRAB, JUMP, RIGHT
from game.sim.level import Level
from game.sim.party import begin
from game.sim.step import step
from game.sim.toys.crate import Crate
from game.sim.toys.spring import AIMS, Spring
from game.sim.toys.water import Water
from game.sim.units import HALF_WIDTH, TILE, Box
from tests.tiled.test_project import FEELS, FLOOR, GUIDE

DEPTH, WIDTH = 40 * TILE, 60 * TILE
NEAR = Box(0, FLOOR, 6 * TILE, DEPTH)


def course(far, *toys, kit=None, near=NEAR):
    return Level(WIDTH, DEPTH, (3 * TILE, FLOOR), [near, far], toys=toys, kit=kit)


def across(tiles):
    return Box((6 + tiles) * TILE, FLOOR, WIDTH, DEPTH)


def above(tiles):
    return Box(6 * TILE, FLOOR - tiles * TILE, WIDTH, DEPTH)


def sprung(aim):
    box = Spring.usual_box(5 * TILE, FLOOR, direction=AIMS[aim])
    return lambda tiles: course(across(tiles), Spring(box, direction=AIMS[aim]))


LATE_JUMPS = [[(press, RIGHT), (200, RIGHT | JUMP)] for press in range(26, 48)]
DASHES = [
    [(press, RIGHT), (flight, RIGHT | JUMP), (40, RIGHT | JUMP | GRAB)]
    for press in range(28, 48)
    for flight in (24, 40, 44, 46)
]
RUN = [[(90, RIGHT)]]
POOL = Water(Box(0, FLOOR, 6 * TILE, DEPTH))
ROWS = {
    "highest wall from a crate": (
        lambda tiles: course(above(tiles), Crate(Crate.usual_box(5 * TILE, FLOOR))),
        [[(20, RIGHT | JUMP), (40, RIGHT), (60, RIGHT | JUMP)]],
    ),
    "highest bank": (
        lambda tiles: course(above(tiles), POOL, near=NEAR._replace(top=30 * TILE)),
        [[(120, RIGHT), (60, RIGHT | JUMP)]],
    ),
    "widest gap with the propeller": (lambda n: course(across(n), kit="propeller"), LATE_JUMPS),
    "widest gap with the winder": (lambda n: course(across(n), kit="winder"), DASHES),
    "widest gap from a sideways spring": (sprung("right"), RUN),
    "widest gap from a diagonal spring": (sprung("up-right"), RUN),
}


def arrives(level, feel, holds):
    world, far = begin(level), level.solids[1]
    for ticks, buttons in holds:
        for _ in range(ticks):
            world, _ = step(level, [feel], world, [buttons])
            me = world.players[0]
            if me.y == far.top and me.grounded and me.x + HALF_WIDTH > far.left:
                return True
            if me.y > FLOOR + 4 * TILE:
                return False
    return False


def works(row, feel, tiles):
    build, tries = ROWS[row]
    level = build(tiles)
    return any(arrives(level, load_feel(feel), holds) for holds in tries)


@pytest.mark.slow
@pytest.mark.parametrize("row", ROWS)
def test_the_guides_reach_of_a_move_is_the_simulations(row):
    line = next(line for line in GUIDE.splitlines() if line.startswith(f"| {row}"))
    for feel, cell in zip(FEELS, line.split("|")[2:6], strict=True):
        assert [works(row, feel, int(cell) + more) for more in (0, 1)] == [True, False], feel
