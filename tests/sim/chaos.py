"""Random levels and random buttons, from a seed. Run as a module, it prints a digest of them."""

import hashlib
import random

from game.sim import track
from game.sim.buttons import DOWN, GRAB, JUMP, LEFT, RIGHT, UP
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.party import begin
from game.sim.slope import Slope
from game.sim.step import step
from game.sim.toy import Role
from game.sim.toys import TOYS
from game.sim.toys.spring import AIMS
from game.sim.units import DIRECTIONS, Box, body_box
from game.sim.world import KITS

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
LEFT_OUT = ("goal", "sign", "cork", "zone", "shot", "weak_spot")
KINDS = [kind for kind in TOYS if kind.name not in LEFT_OUT]
KINDS += [kind for kind in KINDS if kind.name in ("crate", "switch", "water", "warp")] * 2
KINDS += [kind for kind in KINDS if kind.name == "moving_solid"] * 2
SIDES = (2, 700, 1900, 5600, 30000)


class Jumble:
    """Draws the parts of a level. With `side` -1, it draws their mirror images."""

    def __init__(self, seed, side):
        self.dice, self.side = random.Random(seed), side

    def across(self, x):
        return x if self.side == 1 else WIDTH - x

    def spot(self):
        return self.across(self.dice.randrange(WIDTH)), self.dice.randrange(30_000, HEIGHT)

    def block(self, sides=SIDES):
        x, y = self.dice.randrange(0, WIDTH, 2), self.dice.randrange(HEIGHT)
        wide, high = (self.dice.choice(sides) for _ in "wh")
        left, right = sorted((self.across(x), self.across(x + wide)))
        return Box(left, y, right, y + high)

    def slope(self):
        left, top, right, bottom = self.block(SIDES[2:])
        middle = self.dice.randint(top, bottom)
        tops, bottoms = self.dice.choice(
            [
                ((top, bottom), (bottom, bottom)),
                ((top, top), (top, bottom)),
                ((top, middle), (bottom, middle)),
            ]
        )
        turn = self.side * self.dice.choice([1, -1])
        return Slope(left, right, *tops[::turn], *bottoms[::turn])

    def way(self, ways):
        dx, dy = self.dice.choice(list(ways))
        return dx * self.side, dy

    def toy(self, kind):
        dice, more = self.dice, self.settings(kind.name)
        if kind.motion:
            end = (self.side * dice.randint(-40_000, 40_000), dice.randint(-30_000, 30_000))
            more["track"] = track.along([(0, 0), end], dice.choice([0, 200, 900, 2000]))
        if kind.motion or kind.machine:
            more["channel"] = dice.choice([None, None, "red", "blue"])
        if kind.shaped and dice.random() < 0.5:
            shape = self.slope()
            if not (kind.shelf and shape.steep):
                return kind(shape.bounds, shape=(shape,), **more)
        if kind.liquid:
            return kind(self.block((16_000, 40_000)), **more)
        return kind(kind.usual_box(*self.spot(), **more), **more)

    def settings(self, name):
        dice, channel = self.dice, self.dice.choice(["red", "blue"])
        match name:
            case "conveyor":
                return {"speed": self.side * dice.choice([-900, -300, 500])}
            case "water":
                return {"current": self.side * dice.choice([-600, 0, 0, 200])}
            case "fan":
                return {
                    "direction": self.way(DIRECTIONS.values()),
                    "power": dice.choice([600, 1000]),
                }
            case "spring":
                return {"direction": self.way(AIMS.values())}
            case "launcher":
                return {"direction": self.way(DIRECTIONS.values()), "every": 60}
            case "switch":
                return {
                    "channel": channel,
                    "lasts": dice.choice([0, 40]),
                    "plate": dice.random() < 0.5,
                }
            case "gate":
                return {
                    "channel": channel,
                    "open": dice.random() < 0.5,
                    "blink": dice.choice([0, 120]),
                }
            case "kit":
                return {"kind": dice.choice(KITS)}
            case "warp":
                return {"to": self.spot()}
            case _ if name.startswith("boss"):
                return {"facing": self.side, "stage": dice.randint(1, 3), "channel": channel}
        return {}


def random_level(seed, side=1):
    """A jumble of everything, in which no body begins inside a solid."""
    jumble = Jumble(seed, side)
    dice = jumble.dice
    start = (jumble.across(dice.randrange(20_000, 140_000)), 50_000)
    solids = [jumble.block() for _ in range(18)] + [jumble.slope() for _ in range(10)]
    solids.append(Box(20_000, 95_000, 140_000, HEIGHT))
    shelves = [jumble.block() for _ in range(6)] + [jumble.slope() for _ in range(3)]
    solids = [each for each in solids if not each.overlaps(body_box(*start))]
    drawn = [jumble.toy(kind) for kind in dice.choices(KINDS, k=48)]
    drawn = [each for each in drawn if not each.box.overlaps(body_box(*start))]

    def is_clear(box, blocks):
        return (
            box.left >= 0 and box.right <= WIDTH and not any(each.overlaps(box) for each in blocks)
        )

    toys = []
    for toy in drawn:
        others = [each for each in drawn if each.solid and each is not toy]
        feet = toy.box.feet if toy.role is Role.RESPAWN else getattr(toy, "to", None)
        if feet and not is_clear(body_box(*feet), solids + [each.extent for each in others]):
            continue
        if not toy.roams or is_clear(toy.box, solids + [each.box for each in others]):
            toys += toy.pieces()
    return Level(WIDTH, HEIGHT, start, solids, shelves, toys, dice.choice([None, *KITS]))


def random_buttons(seed, ticks, side=1):
    dice, held = random.Random(seed), 0
    flips = {LEFT: 0.05, RIGHT: 0.05, JUMP: 0.12, GRAB: 0.06, UP: 0.04, DOWN: 0.03}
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
    world = world._replace(players=tuple(each._replace(facing=side) for each in world.players))
    presses = [random_buttons(seed * 2 + each, ticks, side) for each in range(players)]
    for buttons in zip(*presses, strict=True):
        before = world
        world, events = step(level, feels, world, buttons)
        yield level, before, world, events


def digest():
    total = hashlib.sha256()
    for seed in range(2):
        for level, _, world, events in romp(seed, players=1 + seed % 2):
            total.update(repr((level.digest, world, events)).encode())
    return total.hexdigest()


if __name__ == "__main__":
    print(digest())
