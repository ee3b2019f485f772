"""What every screen is."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from game.app.input.controls import Command, Control, Pointer

if TYPE_CHECKING:
    from game.app.app import App


class Scene:
    """One screen. Only the scene on top of the stack ticks and hears input.

    `tick` changes things and `draw` only shows them, so a scene can run without being drawn.
    """

    opaque = True
    """False lets the scene below be drawn first, standing still."""
    hushed = False
    """True keeps the music low for as long as this scene is on the stack."""

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def speed(self) -> float:
        """How fast ticks come, as a share of sixty a second."""
        return 1.0

    def enter(self) -> None:
        """The scene has come to the top: for the first time, or because another left."""

    def close(self) -> None:
        """The scene has left the stack for good, perhaps because the game is ending."""

    def on_control(self, control: Control) -> bool:
        """A key or button went down or up. Return True to keep it from meaning anything else."""
        return False

    def on_command(self, command: Command) -> None:
        """Someone steered, confirmed, went back or pressed pause."""

    def on_pointer(self, pointer: Pointer) -> None:
        """The mouse moved or clicked."""

    def on_interrupt(self) -> None:
        """The window lost focus, or a player's pad was pulled out."""

    def tick(self) -> None:
        """A sixtieth of a second has passed."""

    def upkeep(self) -> None:
        """Called with every tick of the game, even while other scenes cover this one."""

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        """Draw the moment that is `alpha` of the way from the last tick but one to the last."""

    def replay_text(self) -> str | None:
        """A replay of what this scene has played, to be kept if the game crashes."""
        return None
