"""Two ways to give a window a canvas and show it: on the graphics card, or on the processor."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import pygame
from pygame._sdl2 import sdl2, video

from game.view.camera import SIZE as STAGE_SIZE
from game.view.canvas import SurfaceCanvas
from game.view.canvas.card import CardCanvas
from game.view.canvas.pixels import Size, size_of

SDL_ERRORS = (pygame.error, sdl2.error)
_LINUX_CARDS = ("dri/renderD*", "nvidia*", "dxg")


def scale_for(window: Size) -> float:
    """The most pixels to a unit at which the stage fits a window."""
    return max(min(window[0] / STAGE_SIZE[0], window[1] / STAGE_SIZE[1]), 1 / STAGE_SIZE[1])


def letterbox(window: Size) -> pygame.Rect:
    """The largest box of the stage's shape in the middle of the window."""
    width, height = size_of(*STAGE_SIZE, scale_for(window))
    return pygame.Rect((window[0] - width) // 2, (window[1] - height) // 2, width, height)


class CardPresenter:
    """Draws with textures, and waits for the screen's refresh where it can."""

    def __init__(self, window: pygame.Window) -> None:
        self._renderer = video.Renderer(window, accelerated=1, vsync=True, target_texture=True)
        try:
            self.canvas = self._new_canvas()
        except SDL_ERRORS:
            self._renderer.target = None
            raise

    @property
    def pixels(self) -> Size:
        """The window's real size, which on a Retina screen is more than it says."""
        self._renderer.target = None
        self._renderer.set_viewport(None)
        return self._renderer.get_viewport().size

    def refit(self) -> None:
        """Begin again with a canvas for the window's present size."""
        self.canvas.close()
        self.canvas = self._new_canvas()

    def read(self) -> pygame.Surface:
        return self.canvas.read()

    def present(self) -> None:
        box = letterbox(self.pixels)
        self._renderer.draw_color = pygame.Color("black")
        self._renderer.clear()
        self.canvas.picture.draw(None, box)
        self._renderer.present()

    def close(self) -> None:
        """A window can have no other renderer, or surface, until nothing refers to this one."""
        self.canvas.close()
        with suppress(*SDL_ERRORS):
            self._renderer.target = None
        del self._renderer

    def _new_canvas(self) -> CardCanvas:
        self.scale = scale_for(self.pixels)
        return CardCanvas(self._renderer, size_of(*STAGE_SIZE, self.scale), self.scale, STAGE_SIZE)


class SoftwarePresenter:
    """Draws with Surfaces, which is several times faster than OpenGL without a card."""

    def __init__(self, window: pygame.Window) -> None:
        if pygame.display.get_driver() == "x11":  # or SDL sends even a plain surface through OpenGL
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._window = window
        self.refit()

    @property
    def pixels(self) -> Size:
        return self._window.get_surface().size

    def refit(self) -> None:
        """The canvas has a surface of its own, since SDL frees a window's when it is resized."""
        self.scale = scale_for(self.pixels)
        stage = pygame.Surface(size_of(*STAGE_SIZE, self.scale), 0, 32)
        self.canvas = SurfaceCanvas(stage, self.scale, STAGE_SIZE, moving=True)

    def read(self) -> pygame.Surface:
        return self.canvas.surface.copy()

    def present(self) -> None:
        screen, stage = self._window.get_surface(), self.canvas.surface
        box = letterbox(screen.size)
        across = pygame.Rect(0, 0, screen.width, box.top), (0, box.bottom, *screen.size)
        down = pygame.Rect(0, 0, box.left, screen.height), (box.right, 0, *screen.size)
        for bar in (*across, *down):
            screen.fill("black", bar)
        screen.blit(
            stage if box.size == stage.size else pygame.transform.scale(stage, box.size), box
        )
        with suppress(pygame.error):  # resized since `get_surface`: the next frame will fit
            self._window.flip()

    def close(self) -> None:
        """It holds nothing that must go before the window does."""


Presenter = CardPresenter | SoftwarePresenter


def presenter_for(window: pygame.Window) -> Presenter:
    """The card if there is one. `LEEWAY_PRESENT` set to `card` or `software` overrules that."""
    asked = os.environ.get("LEEWAY_PRESENT", "").lower()
    if asked == "card" or (asked != "software" and _has_card()):
        with suppress(*SDL_ERRORS):
            return CardPresenter(window)
    return SoftwarePresenter(window)


def _has_card() -> bool:
    """On Linux, OpenGL is offered even without one, so SDL cannot be asked."""
    if pygame.display.get_driver() == "dummy":  # On Windows, asking it for a card ends the program.
        return False
    return sys.platform != "linux" or any(any(Path("/dev").glob(name)) for name in _LINUX_CARDS)
