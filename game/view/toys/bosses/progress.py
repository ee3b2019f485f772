"""How the fights of a level stand: the meter at the top of the stage, and the music's intensity."""

import math

from pygame import Rect

from game.sim.level import Level
from game.sim.toys.boss import STAGES, Boss
from game.sim.world import World
from game.view.canvas import Canvas
from game.view.easing import smooth
from game.view.palette import WELL
from game.view.patches import draw_rounded
from game.view.toys.bosses.rig import part
from game.view.ui.panels import draw_pill

LINGER_TICKS, SLIDE_TICKS, BOUNCE_TICKS = 150, 16, 16
ICON, SLOT, PIP, GAP = 104, 52, 40, 8


def bosses_of(level: Level) -> dict[int, Boss]:
    return {index: toy for index, toy in enumerate(level.toys) if isinstance(toy, Boss)}


def intensity(bosses: dict[int, Boss], world: World) -> float:
    """Each stage that is beaten brings in a layer of the music, until the last."""
    begun = [
        boss.stage - 1 + boss.is_beaten(world, index)
        for index, boss in bosses.items()
        if index in world.states
    ]
    return max(begun, default=0) % STAGES / (STAGES - 1)


def draw_meter(
    canvas: Canvas, bosses: dict[int, Boss], world: World, row: Rect, calm: bool
) -> None:
    """The boss's face and a well for each stage. This stage's has a pip for each hit."""
    fights = [(world.states[index].since, index) for index in bosses if index in world.states]
    if not fights:
        return
    since, index = max(fights)
    boss, age = bosses[index], world.clock() - since
    hits, beaten = boss.hits(world, index), boss.is_beaten(world, index)
    shown = LINGER_TICKS - age if beaten else SLIDE_TICKS if hits else age
    if shown < 0:
        return
    widths = [SLOT] * STAGES
    widths[boss.stage - 1] = PIP * len(boss.stations) + 12
    pill = Rect(0, row.top, ICON + sum(widths) + GAP * STAGES + 4, row.height)
    pill.centerx = row.centerx
    pill.y -= 0 if calm else round((row.bottom + 20) * (1 - smooth(shown / SLIDE_TICKS)))
    draw_pill(canvas, pill)
    canvas.put(part(f"{boss.name}/icon"), pill.left + 52, pill.centery)
    left = pill.left + ICON
    for stage, width in enumerate(widths, 1):
        well = Rect(left, pill.centery - SLOT // 2, width, SLOT)
        draw_rounded(canvas, WELL, well, SLOT // 2)
        if stage == boss.stage:
            _draw_pips(canvas, well, len(boss.stations), hits, BOUNCE_TICKS if calm else age)
        else:
            canvas.put(part("face/heart" if stage < boss.stage else "hint/later"), *well.center)
        left = well.right + GAP


def _draw_pips(canvas: Canvas, well: Rect, count: int, hits: int, age: int) -> None:
    """Each hit turns one into a heart."""
    for number in range(count):
        x = well.centerx + PIP * (number - (count - 1) / 2)
        if number >= hits:
            canvas.put(part("hint/pip"), x, well.centery)
        else:
            fresh = number == hits - 1 and age < BOUNCE_TICKS
            size = 0.8 + fresh * round(0.8 * math.sin(math.pi * age / BOUNCE_TICKS), 1)
            canvas.put(part("face/heart"), x, well.centery, wide=size, tall=size)
