"""Two ways to put the stage in a window: by the graphics card, or by the processor."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import pygame
from pygame._sdl2 import sdl2, video

SDL_ERRORS = (pygame.error, sdl2.error)
_LINUX_CARDS = ("dri/renderD*", "nvidia*", "dxg")


def letterbox(stage: tuple[int, int], window: tuple[int, int]) -> pygame.Rect:
    """The largest box of the stage's shape in the middle of the window."""
    scale = min(window[0] / stage[0], window[1] / stage[1])
    width, height = (max(round(side * scale), 1) for side in stage)
    return pygame.Rect((window[0] - width) // 2, (window[1] - height) // 2, width, height)


class CardPresenter:
    """Uploads the stage as a texture, and waits for the screen's refresh where it can."""

    def __init__(self, window: pygame.Window, stage: pygame.Surface) -> None:
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
        self._stage = stage
        self._renderer = video.Renderer(window, vsync=True)
        self._renderer.draw_color = pygame.Color("black")
        self._texture = video.Texture(self._renderer, stage.size, streaming=True)
        self._texture.blend_mode = pygame.BLENDMODE_NONE

    def present(self) -> None:
        self._texture.update(self._stage)
        self._renderer.clear()
        self._texture.draw(dstrect=letterbox(self._stage.size, self._renderer.get_viewport().size))
        self._renderer.present()


class SoftwarePresenter:
    """Scales the stage itself, which is several times faster than OpenGL without a card."""

    def __init__(self, window: pygame.Window, stage: pygame.Surface) -> None:
        if pygame.display.get_driver() == "x11":  # or SDL sends even a plain surface through OpenGL
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._window = window
        self._stage = stage

    def present(self) -> None:
        screen = self._window.get_surface()
        box = letterbox(self._stage.size, screen.size)
        across = pygame.Rect(0, 0, screen.width, box.top), (0, box.bottom, *screen.size)
        down = pygame.Rect(0, 0, box.left, screen.height), (box.right, 0, *screen.size)
        for bar in (*across, *down):
            screen.fill("black", bar)
        if box.size == self._stage.size:
            screen.blit(self._stage, box)
        elif screen.get_masks()[:3] == self._stage.get_masks()[:3] and screen.get_bytesize() == 4:
            pygame.transform.smoothscale(self._stage, box.size, screen.subsurface(box))
        else:
            screen.blit(pygame.transform.smoothscale(self._stage, box.size), box)
        with suppress(pygame.error):  # resized since `get_surface`: the next frame will fit
            self._window.flip()


def presenter_for(
    window: pygame.Window, stage: pygame.Surface
) -> CardPresenter | SoftwarePresenter:
    """The card if there is one. `LEEWAY_PRESENT` set to `card` or `software` overrules that."""
    asked = os.environ.get("LEEWAY_PRESENT", "").lower()
    if asked == "card" or (asked != "software" and _has_card()):
        with suppress(*SDL_ERRORS):
            return CardPresenter(window, stage)
    return SoftwarePresenter(window, stage)


def _has_card() -> bool:
    """On Linux, OpenGL is offered even without one, so SDL cannot be asked."""
    return sys.platform != "linux" or any(any(Path("/dev").glob(name)) for name in _LINUX_CARDS)
