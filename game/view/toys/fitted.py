"""Toys that come in any size, each fitted to a rectangle in units."""

from pygame import Rect

from game.view.canvas import Canvas
from game.view.sprites import posed, sprite

CELL = 56
FRAMES = 6
ARCH_HEADROOM = 74
"""How far the goal's banner is lifted above its box, so that a cheering robot fits under it."""


def cells(start: int, length: int, seen_from: int, seen_to: int) -> tuple[float, list[float]]:
    """Cut a length into equal cells of about a tile: their size, and where those in view begin."""
    count = max(1, round(length / CELL))
    size = max(length, 1) / count
    first, last = int((seen_from - start) // size), int((seen_to - start) // size)
    return size, [start + n * size for n in range(max(first, 0), min(last + 1, count))]


def padlock_of(box: Rect) -> tuple[int, int]:
    """Where a door's padlock hangs: in the middle, but within a robot's reach."""
    return box.centerx, max(box.centery, box.bottom - 112)


def draw_door(canvas: Canvas, box: Rect, lock: str, opened: float = 0) -> None:
    """A gate with a padlock of its key's shape. It rolls up as `opened` goes from 0 to 1."""
    gate = Rect(box.topleft, (box.width, round(box.height * (1 - opened))))
    canvas.patch(sprite(f"door/{lock}").image, gate, 11, 16)
    if not opened:
        size = min(box.width / 56, box.height / 84, 1)
        canvas.put(posed(f"padlock/{lock}", wide=size, tall=size), *padlock_of(box))


def draw_mover(canvas: Canvas, box: Rect, travelled: float) -> None:
    """A plank whose cogs turn as it travels."""
    canvas.patch(sprite("mover").image, Rect(box.topleft, (box.width, 28)), 14, 0)
    cog = sprite(f"cog/{int(travelled / 3) % FRAMES}")
    for x in (box.left + 28, box.right - 28) if box.width > 100 else (box.centerx,):
        canvas.put(cog, x, box.top + 22)


def draw_conveyor(canvas: Canvas, box: Rect, travelled: float, way: int) -> None:
    """A belt that has moved `travelled` rightward, with arrows showing which `way` it goes."""
    if not canvas.view.colliderect(box.inflate(CELL, CELL)):
        return
    canvas.patch(sprite("conveyor/housing").image, box, 28, 27)
    tread = sprite("conveyor/tread").image
    canvas.tile(tread, Rect(box.x + 13, box.y + 4, box.width - 26, 6), round(travelled))
    canvas.tile(tread, Rect(box.x + 13, box.bottom - 10, box.width - 26, 6), -round(travelled))
    roller = sprite(f"roller/{int(travelled / 6) % FRAMES}")
    size, starts = cells(box.x, box.width, canvas.view.left, canvas.view.right)
    y = box.centery
    canvas.put_each(roller, [(x + size / 2, y) for x in starts])
    if way:
        canvas.put_each(sprite("conveyor/arrow", way < 0), [(x, y) for x in starts if x > box.x])


def draw_biscuits(canvas: Canvas, box: Rect, state: str, rattle: int = 0, size: float = 1) -> None:
    """A crumbling block that is "whole", "cracked" or "gone". Neighbours rattle opposite ways."""
    if box.size == (CELL, CELL) and size == 1 and not rattle:
        canvas.put(sprite(f"crumble/{state}"), *box.topleft)
        return
    width, columns = cells(box.x, box.width, canvas.view.left, canvas.view.right)
    height, rows = cells(box.y, box.height, canvas.view.top, canvas.view.bottom)
    biscuit = posed(f"crumble/{state}", wide=size * width / CELL, tall=size * height / CELL)
    for x in columns:
        rattle = -rattle
        for y in rows:
            inset = (1 - size) / 2
            canvas.put(biscuit, x + width * inset + rattle, y + height * inset + rattle / 2)


def arch_of(box: Rect) -> Rect:
    """The rectangle between the tops and the feet of the goal's poles."""
    arch = Rect(0, 0, max(box.width, 112) + 28, max(box.height, 168) + ARCH_HEADROOM)
    arch.midbottom = box.midbottom
    return arch


def draw_arch(canvas: Canvas, box: Rect) -> None:
    """The goal: a chequered banner on two striped poles, with warm light between them."""
    arch = arch_of(box)
    canvas.patch(sprite("goal/light").image, Rect(arch.x, arch.bottom - 180, arch.width, 180), 0, 0)
    canvas.patch(sprite("goal/banner").image, Rect(arch.x, arch.y + 6, arch.width, 50), 0, 0)
    for x in (arch.left, arch.right):
        canvas.patch(sprite("goal/pole").image, Rect(x - 9, arch.y, 18, arch.height), 0, 0)
        canvas.put(sprite("goal/knob"), x, arch.top)
        canvas.put(sprite("goal/foot"), x, arch.bottom)
