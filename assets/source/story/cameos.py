"""The cast as living scenery for levels: the tileset `cast`, drawn by the game's own puppets."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pygame

from assets.source.rooms.model import Setting
from assets.source.rooms.palette import save_small
from assets.source.rooms.tilesets import (
    FIRST_FRAME,
    animate,
    child,
    describe,
    tileset,
    write_in_order,
)
from game.view.canvas import Canvas, SurfaceCanvas, pixels
from game.view.story import acting
from game.view.story.acting import Stance
from game.view.story.cast import FRIENDS
from game.view.story.creature import draw_creature
from game.view.story.portrait import draw_magpie

SIZE = 0.7
NIGHT = (228, 220, 246)
"""A little dimmer than whatever can be touched."""
FRIEND, PERCHED, FLYING = (150, 170), (316, 330), (230, 170)
VOICES = {"duck": "quack", "cuckoo": "chirp", "ladybird": "chirp"}
GLOW: dict[str, Setting] = {"light": "#ffe6a0", "light_radius": 200}

Frame = Callable[[Canvas], None]


class Cameo(NamedTuple):
    name: str
    size: tuple[int, int]
    frames: list[Frame]
    frame_ms: int
    life: Mapping[str, Setting]


def _magpie(feet: tuple[float, float], pose: str, tick: float, opacity: float = 1) -> Frame:
    def draw(canvas: Canvas) -> None:
        with canvas.group(opacity=opacity):
            draw_magpie(canvas, feet, pose, tick, 1, SIZE)

    return draw


def _magpies() -> Iterator[Cameo]:
    x, y = 118, PERCHED[1] - 1
    away = (
        _magpie((x + 11 * n, y - 24 * n), "fly", 4.5 * n, min((8 - n) / 4, 1)) for n in range(1, 8)
    )
    frames = [_magpie((x, y), "strut", 0), _magpie((x, y), "peer", 0), *away, lambda _: None]
    life: dict[str, Setting] = {"poke": "hide", "sound": "chirp", "throws": "feathers"}
    yield Cameo("magpie", PERCHED, frames, 70, {**life, "motion": "breathe", "motion_size": 1.5})
    feet = (118, FLYING[1] - 1)
    strutting = [_magpie(feet, "strut", tick) for tick in (0, 8, 16, 24)]
    life = {"poke": "hop", "poke_when": "near", "sound": "chirp", "throws": "sparkles"}
    yield Cameo("magpie-gloating", FLYING, strutting, 170, {**life, **GLOW})
    flapping = [_magpie((112, 140), "fly", 3 * n) for n in range(6)]
    life = {"motion": "travel bob", "motion_size": 1400, "motion_seconds": 7, "mount": "fixed"}
    yield Cameo("magpie-flying", FLYING, flapping, 60, {**life, **GLOW})


def _friend(name: str, stance: Stance) -> Frame:
    feet = (FRIEND[0] / 2 + 1, FRIEND[1] - 1)
    return partial(draw_creature, name=name, stance=stance, feet=feet, facing=-1, size=SIZE)


def _friends() -> Iterator[Cameo]:
    for name in FRIENDS.values():
        life: dict[str, Setting] = {"sound": VOICES.get(name, "squeak"), "throws": "hearts"}
        sad, glad = acting.cry(0), acting.wave(7)
        between = sad.toward(glad, 0.5)._replace(face="calm")
        cheering_up = [_friend(name, each) for each in (sad, between, glad)]
        sobs: dict[str, Setting] = {"poke": "hide", "motion": "breathe", "motion_seconds": 1.2}
        yield Cameo(f"{name}-sad", FRIEND, cheering_up, 130, {**life, **sobs})
        waving = [_friend(name, acting.wave(tick)) for tick in (7, 21)]
        yield Cameo(name, FRIEND, waving, 260, {**life, "poke": "hop", "poke_when": "near"})


def cameos() -> list[Cameo]:
    """In the order of their tile ids. Levels hold those, so add only at the end."""
    return [*_magpies(), *_friends()]


def write_cast(folder: Path) -> None:
    cast, spare = cameos(), count(FIRST_FRAME)
    root = tileset("cast", *PERCHED, sum(len(cameo.frames) for cameo in cast), 0)
    child(root, "grid", orientation="orthogonal", width=1, height=1)
    for number, (name, size, frames, frame_ms, life) in enumerate(cast):
        ids = [number, *(next(spare) for _ in frames[1:])]
        tiles = [child(root, "tile", id=each) for each in ids]
        describe(tiles[0], **{"mount": "stands", "suits": "prop", **life})
        for place, (tile, frame) in enumerate(zip(tiles, frames, strict=True)):
            source = f"cast/{name}{f'.{place}' if place else ''}.png"
            save_small(_picture(frame, size), folder / source)
            child(tile, "image", width=size[0], height=size[1], source=source)
        animate(tiles[0], ids, frame_ms)
    write_in_order(root, folder)


def _picture(frame: Frame, size: tuple[int, int]) -> pygame.Surface:
    """Drawn large and shrunk, with its colours no longer multiplied by their alpha."""
    large = pixels.blank((2 * size[0], 2 * size[1]))
    frame(SurfaceCanvas(large, 2, size))
    picture = pygame.transform.smoothscale(large, size)
    colours, alpha = pygame.surfarray.pixels3d(picture), pygame.surfarray.array_alpha(picture)
    colours[:] = (colours / alpha.clip(1)[..., None] * NIGHT).clip(0, 255)
    return picture
