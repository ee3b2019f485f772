"""Decides when the game may stop drawing, because nobody is looking or nothing would change."""

import pygame

_HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)
_SPOILING = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWDISPLAYCHANGED,
    pygame.WINDOWFOCUSLOST,
    pygame.RENDER_TARGETS_RESET,
    pygame.RENDER_DEVICE_RESET,
    pygame.JOYDEVICEADDED,
    pygame.JOYDEVICEREMOVED,
)
"""After these the picture must be drawn again, though nobody has come back."""


class Idleness:
    def __init__(self) -> None:
        self.seconds = 0.0
        """Since anybody did anything, or the screen changed."""
        self.hidden = False
        """Whether the window is minimised."""
        self.stale = True
        """Whether the last picture may be out of date, however long the game has been left."""
        self.noticed = False
        """Whether the top scene has been told that it was left."""

    def reset(self) -> None:
        self.seconds, self.stale, self.noticed = 0, True, False

    def hear(self, event: pygame.Event) -> None:
        """Take in what an event says of the window."""
        if event.type in _HIDING:
            self.hidden = True
        elif event.type in _SHOWING or event.type == pygame.WINDOWFOCUSGAINED:
            self.hidden = False
            self.reset()
        elif event.type in _SPOILING:
            self.stale = True
