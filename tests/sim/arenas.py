"""A small arena for each boss, which is finished only by beating it."""

from game.sim.level import Level
from game.sim.toy import Toy
from tests.sim.build import box, fine, toy

GROUND = 900
FLOOR = box(0, GROUND, 2000, 1400)
WAY_OUT = box(1750, -1000, 1806, 676), toy("gate", 1778, GROUND), toy("goal", 1920, GROUND)
THERE_AND_BACK = (0, 0), fine(-800, 0), (0, 0)
AT = 1400, GROUND
POOL = (
    box(0, GROUND, 300, 1400), box(300, 1380, 1700, 1400), box(1700, GROUND, 2000, 1400),
    toy("water", 300, GROUND, 1700, 1380),
)  # fmt: skip
BISCUITS = [toy("crumble", x - 56, 452, x + 56, 508) for x in (600, 1400)]

# For each boss: its ground, what it is beaten with, and the attachment that is worn.
ARENAS = {
    "boss_jack": ([FLOOR], [toy("spring", 1000, GROUND)], None),
    "boss_bin": ([FLOOR, toy("spring", 1000, GROUND)], BISCUITS, None),
    "boss_octopus": (POOL[:3], POOL[3:], None),
    "boss_boiler": ([FLOOR], [], "winder"),
    "boss_flytrap": ([FLOOR, toy("ring", 750, 420)], [], None),
    "boss_magpie": ([FLOOR], [], None),
}


def arena(name, stage=1, *, armed=True, **more):
    """The boss is the first toy. Unless `armed`, what it is beaten with is left out."""
    ground, means, kit = ARENAS[name]
    boss = toy(name, *AT, **{"stage": stage, "path": THERE_AND_BACK, **more})
    parts = [boss, *ground, *WAY_OUT, *(means if armed else ())]
    solids = [part for part in parts if not isinstance(part, Toy)]
    toys = [piece for part in parts if isinstance(part, Toy) for piece in part.pieces()]
    return Level(*fine(2000, 1400), fine(100, GROUND), solids, (), toys, kit if armed else None)
