"""Small pictures of the player's own levels and packs, made while a menu is showing."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.errors import InputError
from game.view.canvas import Bitmap, Image, SurfaceCanvas, pixels

if TYPE_CHECKING:
    from game.tiled.watch import Watcher
    from game.view.stage import Stage

SIZE = 512, 288
"""In pixels: enough for a card on a large screen."""
_MOST_KEPT = 32


@dataclass
class Preview:
    """A level as it begins, or a pack's picture. One with a `fault` cannot be played."""

    watcher: Watcher
    picture: Image | None = None
    fault: str = ""
    stale: bool = False
    """Whether its stored proof is of an earlier layout."""
    stars: int = 0
    idea: str = ""


class Previews:
    """The worker loads one file at a time. Only the last step, drawing, is done in a tick."""

    def __init__(self, worker: Executor) -> None:
        self._worker = worker
        self._made: dict[Path, Preview] = {}
        self._coming: tuple[Path, Future[tuple[Preview, Stage | None]]] | None = None

    def get(self, path: Path) -> Preview | None:
        return self._made.get(path)

    def forget_changed(self) -> None:
        self._made = {path: p for path, p in self._made.items() if not p.watcher.changed()}

    def stop(self) -> None:
        """Let go of the level that is being loaded, now that nobody waits for its picture."""
        if self._coming:
            self._coming[1].cancel()
        self._coming = None

    def work_on(self, paths: Sequence[Path]) -> bool:
        """Say, on every tick, which are wanted, the most urgent first. True once all are made."""
        if self._coming and self._coming[1].done():
            (path, future), self._coming = self._coming, None
            preview, stage = future.result()
            preview.picture = framed(photograph(stage)) if stage else preview.picture
            self._made = dict([*self._made.items(), (path, preview)][-_MOST_KEPT:])
        missing = [path for path in paths if path not in self._made]
        if missing and not self._coming:
            self._coming = missing[0], self._worker.submit(_load, missing[0])
        return not missing


def _load(path: Path) -> tuple[Preview, Stage | None]:
    from game.feels import load_feel
    from game.prover.freshness import has_lost_its_proof
    from game.prover.store import folder_of
    from game.sim.party import begin
    from game.tiled import inspect_map
    from game.tiled.relink import TILED_SUFFIXES
    from game.tiled.watch import Watcher
    from game.view.stage import Stage

    if path.suffix.lower() not in TILED_SUFFIXES:
        return Preview(Watcher([path]), _cover(path)), None
    report = inspect_map(path)
    preview = Preview(Watcher([path, *report.files, folder_of(path)]))
    try:
        report.problems.raise_errors()
        assert report.loaded is not None
        level = report.loaded.level
        preview.stale, preview.stars = has_lost_its_proof(report.loaded), len(level.indices("star"))
        preview.idea = report.loaded.idea
        return preview, Stage(report.loaded, begin(level), [load_feel("standard")], calm=True)
    except InputError as error:
        preview.fault = error.cause
        return preview, None


def _cover(path: Path) -> Image | None:
    """The middle of a picture of any shape."""
    from game.tiled.files import Files
    from game.view.scenery.images import load_image

    try:
        Files(path).image_size(path, path)
        art = pixels.premultiplied(load_image(path, None))
    except InputError:
        return None
    middle = pygame.Rect((0, 0), SIZE).fit(art.get_rect())
    return framed(pixels.resized(art.subsurface(middle) if middle else art, SIZE))


def photograph(stage: Stage, size: tuple[int, int] = SIZE) -> pygame.Surface:
    from game.view.stage import SIZE as STAGE

    surface = pygame.Surface(size, 0, 32)
    stage.show_hud = False
    stage.draw(SurfaceCanvas(surface, size[0] / STAGE[0], STAGE))
    return surface


def framed(art: pygame.Surface, width: int = SIZE[0] // 2) -> Image:
    """With round corners, that many units wide."""
    shape = pixels.blank(art.size)
    pygame.draw.rect(shape, "white", shape.get_rect(), border_radius=art.width // 20)
    shape.blit(pixels.with_alpha(art), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return Bitmap(shape, (0, 0, width, width * 9 / 16))
