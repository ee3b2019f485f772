"""The game playing itself behind the title, from the proofs stored with its levels."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from game.app.campaign import Campaign
from game.app.saves.profile import Profile
from game.app.saves.settings import Settings
from game.errors import InputError
from game.view.ui.panels import lay_over
from game.view.ui.pictures import painting

if TYPE_CHECKING:
    from game.app.campaign import LevelEntry
    from game.replay import Playback
    from game.view.stage import Stage

FADE = 30
SKY = 12
"""Ticks of bare sky before a showing: a press at launch is heard before a level is loaded."""
CHEER = 120
"""Ticks from the goal to the end of a showing."""


class AttractMode:
    """Shows each open level in turn, fading through the night sky between them.

    Nothing is loaded until the sky has been drawn once, so the title is up before the levels are.
    """

    def __init__(self, settings: Settings, campaign: Campaign, profile: Profile) -> None:
        self._settings = settings
        self._queue = [entry for entry in campaign.levels if campaign.is_open(entry, profile)]
        self._sky_seen = False
        self._showing: tuple[Playback, Stage] | None = None
        self._age = 0

    @property
    def playback(self) -> Playback | None:
        """The proof being played, if there is one."""
        return self._showing[0] if self._showing else None

    def tick(self) -> None:
        self._age += 1
        if self._showing is None:
            if self._sky_seen and self._age >= SKY and self._queue:
                self._open(self._queue.pop(0))
            return
        proof, stage = self._showing
        events = () if proof.done else proof.advance()
        stage.calm = self._settings.reduced_motion
        stage.tick(proof.world, events, proof.feels)
        if self._age >= proof.script.ticks + CHEER:
            self._showing, self._sky_seen, self._age = None, False, 0

    def _open(self, entry: LevelEntry) -> None:
        """Start a level's proof and queue the level again. One that has none is dropped."""
        from game.prover.store import stored_route
        from game.tiled import load_map
        from game.view.stage import Stage

        try:
            loaded = load_map(entry.path)
            if proof := stored_route(loaded, "standard"):
                stage = Stage(loaded, proof.world, proof.feels)
                stage.show_hud = False
                self._showing, self._age = (proof, stage), 0
                self._queue.append(entry)
        except InputError:  # the mistake is told when somebody tries to play the level
            return

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        shown = 0.0
        if self._showing:
            proof, stage = self._showing
            stage.draw(surface, alpha)
            shown = min(self._age, proof.script.ticks + CHEER - self._age, FADE) / FADE
        lay_over(surface, painting("night"), 1 - shown)
        self._sky_seen = self._showing is None
