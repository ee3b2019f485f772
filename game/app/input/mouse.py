"""The mouse, for menus."""

import pygame

from game.app.input.controls import Command, Pointer
from game.app.window import Window


def read_mouse(event: pygame.Event, window: Window) -> Pointer | Command | None:
    """The left button points, the right one goes back, and the wheel steers."""
    match event.type:
        case pygame.MOUSEMOTION:
            return Pointer("drag" if event.buttons[0] else "move", window.to_stage(event.pos))
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return Pointer("press", window.to_stage(event.pos))
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return Pointer("release", window.to_stage(event.pos))
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
            return Command("back")
        case pygame.MOUSEWHEEL if event.y:
            return Command("up" if event.y > 0 else "down", repeat=True)
    return None
