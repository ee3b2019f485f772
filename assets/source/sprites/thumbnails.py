"""A picture of each class at the size of its art box, for Tiled's tileset of things."""

from collections.abc import Iterator
from pathlib import Path

import pygame

from assets.source.sprites.treasure import LOCKS
from assets.source.svg import save
from game.view.canvas import Canvas
from game.view.robots.portrait import draw_robot
from game.view.sprites import names, sprite
from game.view.toys import fitted


def _blank(width: int, height: int) -> Canvas:
    return Canvas(pygame.Surface((width, height), pygame.SRCALPHA))


def _centred(name: str, width: int, height: int, y: int | None = None) -> pygame.Surface:
    canvas = _blank(width, height)
    canvas.put(sprite(name), width / 2, height / 2 if y is None else y)
    return canvas.surface


def _squeezed(canvas: Canvas, width: int, height: int) -> pygame.Surface:
    """What was drawn, made to fit a box that it overhangs in the game."""
    drawn = canvas.surface.subsurface(canvas.surface.get_bounding_rect(64))
    return pygame.transform.smoothscale(drawn, (width, height))


def pictures() -> Iterator[tuple[str, pygame.Surface]]:
    """Each file's name and picture. A class with variants has its default under its own name."""
    for name, drawn, width, height in (
        ("gem", "gem/6", 48, 48),
        ("star", "star/awake", 72, 72),
        ("spikes", "spikes/up", 56, 56),
        ("saw", "saw/0", 112, 112),
        ("walker", "walker/0", 96, 72),
        ("flyer", "flyer/0", 88, 72),
        ("hopper", "hopper/sit", 80, 80),
        ("spiky", "spiky/0", 96, 80),
        ("parcel", "parcel", 112, 84),
        ("ring", "ring", 64, 64),
        ("crumble", "crumble/whole", 56, 56),
        ("fan", "fan/up/0", 112, 56),
        ("fan-left", "fan/left/0", 56, 112),
        ("fan-right", "fan/right/0", 56, 112),
    ):
        yield name, sprite(drawn).image if name == "crumble" else _centred(drawn, width, height)
    yield "spring", _centred("spring/40", 84, 40, 40)
    yield "sign", _centred("sign/right/0", 112, 140, 140)
    for picture in sorted({name.split("/")[1] for name in names("sign/")}):
        yield f"sign-{picture}", _centred(f"sign/{picture}/1", 112, 140, 140)
    for suffix, lock in {"": "gold", **{f"-{lock}": lock for lock in LOCKS}}.items():
        yield f"key{suffix}", _centred(f"key/{lock}", 64, 64)
        door = _blank(56, 224)
        fitted.draw_door(door, door.view, lock)
        yield f"door{suffix}", door.surface
    mover, conveyor, lamp = (
        _blank(168, 28),
        _blank(168, 56),
        _centred("checkpoint/stand", 56, 168, 168),
    )
    fitted.draw_mover(mover, mover.view, 0)
    fitted.draw_conveyor(conveyor, conveyor.view, 0, 1)
    Canvas(lamp).put(sprite("checkpoint/awake"), 28, 168 - 114)
    yield from (("mover", mover.surface), ("conveyor", conveyor.surface), ("checkpoint", lamp))
    start, goal = _blank(300, 300), _blank(300, 400)
    draw_robot(start.surface, 0, (150, 280))
    fitted.draw_arch(goal, pygame.Rect(94, 200, 112, 168))
    yield "start", _squeezed(start, 72, 168)
    yield "goal", _squeezed(goal, 112, 168)


def write(folder: Path) -> None:
    for name, picture in pictures():
        save(picture, folder / f"{name}.png")
