"""The game playing itself behind the title, from the proofs stored with its levels."""

from __future__ import annotations

from concurrent.futures import Executor, Future
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.app.campaign import Campaign, LevelEntry
from game.app.saves.profile import Profile
from game.app.ui import Ui
from game.errors import InputError
from game.view.canvas import Bitmap, Canvas, Image, pixels
from game.view.ui.pictures import FOLDER

if TYPE_CHECKING:
    from game.replay import Playback
    from game.view.stage import Stage

OPENING = FOLDER / "opening.jpg"
"""A still of the first level, which that level fades in over unnoticed."""
FADE = 30
"""Ticks that a level takes to fade in. Its robot waits for that."""
CHEER = 120
"""Ticks from the goal to the end of a showing."""
LEAD = 300
"""The next level is loaded this many ticks before it is due."""
WARM_UP = 15
"""Ticks that a level waits once it is loaded, while the canvas gets its pictures ready."""


@dataclass
class _Showing:
    entry: LevelEntry
    stage: Stage
    proof: Playback
    age: int = -WARM_UP

    @property
    def ticks_left(self) -> int:
        return FADE + self.proof.script.ticks + CHEER - self.age

    def tick(self, calm: bool) -> None:
        proof = self.proof
        events = () if proof.done or self.age < FADE else proof.advance()
        self.age += 1
        self.stage.calm = calm
        self.stage.tick(proof.world, events, proof.feels)


class AttractMode:
    """Shows each open level in turn, and fades from one straight into the next.

    `worker` loads them, so nothing waits for one: a showing goes on until the next is ready. The
    first is begun only once its still has been drawn, so the title is up before it is.
    """

    def __init__(self, ui: Ui, campaign: Campaign, profile: Profile, worker: Executor) -> None:
        self._ui, self._worker = ui, worker
        self._queue = campaign.open_levels(profile)
        self._drawn = False
        self._still: Image | None = None
        self.loading: Future[_Showing | None] | None = None
        self._next: _Showing | None = None
        self._showing: _Showing | None = None
        self._leaving: _Showing | None = None

    @property
    def playback(self) -> Playback | None:
        """The proof being played, if there is one."""
        return self._showing.proof if self._showing else None

    @property
    def between_runs(self) -> bool:
        """Whether nobody is in mid-run, so that the picture may stand still."""
        showing = self._showing
        return (
            showing.ticks_left < FADE
            if showing
            else not (self._queue or self.loading or self._next)
        )

    def tick(self) -> None:
        ticks_left = self._showing.ticks_left if self._showing else 0
        if self.loading and self.loading.done():
            self._next, self.loading = self.loading.result(), None
        elif not (self.loading or self._next) and self._drawn and self._queue and ticks_left < LEAD:
            self.loading = self._worker.submit(_load, self._queue.pop(0))
        if self._next:
            self._next.age = min(self._next.age + 1, 0)
            if self._next.age == 0 and ticks_left <= 0:
                self._leaving, self._showing, self._next = self._showing, self._next, None
                self._queue.append(self._showing.entry)
        if self._showing and self._showing.age >= FADE:
            self._leaving = self._still = None
        for showing in filter(None, (self._showing, self._leaving)):
            showing.stage.outfit = self._ui.outfit
            showing.tick(self._ui.settings.reduced_motion)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        self._drawn = True
        if self._next:
            self._next.stage.prepare(canvas)
        before = 1.0
        if self._showing:
            self._showing.stage.draw(canvas, alpha)
            before = 1 - (self._showing.age - 1 + alpha) / FADE
        if before > 0 and self._leaving:
            with canvas.group(opacity=before):
                self._leaving.stage.draw(canvas, alpha)
        elif before > 0:
            self._still = self._still or Bitmap(pixels.without_alpha(pygame.image.load(OPENING)))
            canvas.put(self._still, 0, 0, opacity=before)


def _load(entry: LevelEntry) -> _Showing | None:
    staged = stage_of(entry.path)
    return _Showing(entry, *staged) if staged else None


def stage_of(path: Path) -> tuple[Stage, Playback] | None:
    """A level as the title shows it, and the proof to play there.

    None for a level with no proof, or with a mistake: that is told when somebody plays it.
    """
    from game.prover.store import stored_route
    from game.tiled import load_map
    from game.view.stage import Stage

    try:
        loaded = load_map(path)
        if not (proof := stored_route(loaded, "standard")):
            return None
        stage = Stage(loaded, proof.world, proof.feels)
    except InputError:
        return None
    stage.show_hud = False
    return stage, proof
