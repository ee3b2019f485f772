"""Random levels and random buttons, from a seed. Run as a module, it prints a digest of them."""

import hashlib
import random

from game.sim import track
from game.sim.buttons import DOWN, GRAB, JUMP, LEFT, RIGHT, UP
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.party import begin
from game.sim.step import step
from game.sim.toy import Role
from game.sim.toys import TOYS
from game.sim.units import Box, body_box

WIDTH, HEIGHT = 160_000, 100_000
FEELS = [
    Feel(),
    Feel(pinch=2800, coyote_ticks=16, buffer_ticks=12, safe_respawn=1, magnet_radius=11200),
    Feel(pinch=0, head_width=7200, coyote_ticks=0, buffer_ticks=0, round_hazards=0, stomp_first=0),
    Feel(
        pinch=4000,
        run_speed=6000,
        run_accel=900,
        max_fall=6000,
        jump_speed=4500,
        gravity=300,
        cable_speed=6000,
    ),
]
KINDS = [kind for kind in TOYS if kind.name not in ("goal", "sign")]


def random_level(seed, side=1):
    """A jumble of everything. With `side` -1, its mirror image."""
    dice = random.Random(seed)

    def across(x):
        return x if side == 1 else WIDTH - x

    def block():
        x, y = dice.randrange(WIDTH), dice.randrange(HEIGHT)
        wide, high = (dice.choice([1, 700, 1900, 5600, 30000]) for _ in "wh")
        left, right = sorted((across(x), across(x + wide)))
        return Box(left, y, right, y + high)

    start = (across(dice.randrange(20_000, 140_000)), 50_000)
    solids = [block() for _ in range(30)] + [Box(40_000, 95_000, 120_000, HEIGHT)]
    shelves = [block() for _ in range(8)]
    toys = []
    for kind in dice.choices(KINDS, k=32):
        more = {}
        art = kind.usual_box(across(dice.randrange(WIDTH)), dice.randrange(30_000, HEIGHT))
        if kind.motion:
            end = (side * dice.randint(-40_000, 40_000), dice.randint(-30_000, 30_000))
            more["track"] = track.along([(0, 0), end], dice.choice([0, 200, 900, 2000]))
        elif kind.name == "conveyor":
            more["speed"] = side * dice.choice([-900, -300, 500])
        elif kind.name == "fan":
            more["direction"] = dice.choice([(0, -1), (side, 0), (-side, 0)])
            more["power"] = dice.choice([600, 1000])
        toys.append(kind(art, **more))

    blocks = solids + [toy.box for toy in toys if toy.solid]
    toys = [
        toy
        for toy in toys
        if toy.role is not Role.RESPAWN
        or (
            3600 <= toy.box.feet[0] <= WIDTH - 3600
            and not any(body_box(*toy.box.feet).overlaps(each) for each in blocks)
        )
    ]
    clear = body_box(*start)
    solids = [each for each in solids if not each.overlaps(clear)]
    toys = [each for each in toys if not each.box.overlaps(clear)]
    return Level(WIDTH, HEIGHT, start, solids, shelves, toys)


def random_buttons(seed, ticks, side=1):
    dice, held = random.Random(seed), 0
    flips = {LEFT: 0.05, RIGHT: 0.05, JUMP: 0.12, GRAB: 0.06, UP: 0.02, DOWN: 0.03}
    for _ in range(ticks):
        for button, chance in flips.items():
            if dice.random() < chance:
                held ^= button
        swapped = held & ~(LEFT | RIGHT) | bool(held & LEFT) * RIGHT | bool(held & RIGHT) * LEFT
        yield held if side == 1 else swapped


def romp(seed, ticks=400, side=1, players=1):
    """Yields the level, the world before and after each tick, and its events."""
    level = random_level(seed, side)
    feels = [FEELS[(seed + each) % len(FEELS)] for each in range(players)]
    world = begin(level, players)
    presses = [random_buttons(seed * 2 + each, ticks, side) for each in range(players)]
    for buttons in zip(*presses, strict=True):
        before = world
        world, events = step(level, feels, world, buttons)
        yield level, before, world, events


def digest():
    total = hashlib.sha256()
    for seed in range(12):
        for level, _, world, events in romp(seed, players=1 + seed % 2):
            total.update(repr((level.digest, world, events)).encode())
    return total.hexdigest()


if __name__ == "__main__":
    print(digest())
