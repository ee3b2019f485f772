"""The window: shows the stage smoothly scaled and letterboxed at any size."""

import os

import pygame
from pygame._sdl2 import sdl2, video

from game.errors import InputError
from game.paths import ASSETS

STAGE_SIZE = (1672, 941)
_SMALLEST = (418, 235)
_DESKTOP_SHARE = 0.85
"""How much of the desktop a new window takes at most, which leaves room for bars and its frame."""

_HINTS = {
    "SDL_RENDER_SCALE_QUALITY": "linear",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # the bottom button is `a` on every pad
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_X11_WMCLASS": "leeway",
}
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The stage's own size, or as much of it as fits comfortably on this desktop."""
    width, height = STAGE_SIZE
    scale = min(1, _DESKTOP_SHARE * desktop[0] / width, _DESKTOP_SHARE * desktop[1] / height)
    return max(round(width * scale), _SMALLEST[0]), max(round(height * scale), _SMALLEST[1])


class Window:
    """Draw on `stage`, then `present` it. SDL gives mouse events in the stage's coordinates."""

    def __init__(self) -> None:
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        try:
            _start_video()
            size = opening_size(pygame.display.get_desktop_sizes()[0])
            self._window = pygame.Window("Leeway", size, resizable=True, allow_high_dpi=True)
            self._renderer = _renderer_for(self._window)
            self._texture = video.Texture(self._renderer, STAGE_SIZE, streaming=True)
        except (pygame.error, sdl2.error) as error:
            raise InputError(
                "leeway",
                f"cannot open a window ({error})",
                "Run it on a desktop. replay, shot, check and prove need no display.",
            ) from error
        self._window.minimum_size = _SMALLEST
        if (icon := ASSETS / "ui" / "icon.png").is_file():
            self._window.set_icon(pygame.image.load(icon))
        self._renderer.logical_size = STAGE_SIZE
        self._renderer.draw_color = pygame.Color("black")
        self._texture.blend_mode = pygame.BLENDMODE_NONE
        pygame.key.stop_text_input()
        self.stage = pygame.Surface(STAGE_SIZE, depth=32)
        self.fullscreen = False

    @property
    def refresh_rate(self) -> int:
        """The fastest screen's frames a second, or 0 if SDL cannot tell."""
        return max(pygame.display.get_desktop_refresh_rates(), default=0)

    def present(self) -> None:
        self._texture.update(self.stage)
        self._renderer.clear()
        self._texture.draw()
        self._renderer.present()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Fill the screen or stop. If the desktop refuses, `fullscreen` stays as it was."""
        if fullscreen == self.fullscreen:
            return
        try:
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        except pygame.error:
            return
        self.fullscreen = fullscreen

    def close(self) -> None:
        del self._texture, self._renderer
        self._window.destroy()


def _start_video() -> None:
    pygame.display.init()
    # With no display, SDL quietly falls back on a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise pygame.error("there is no display")


def _renderer_for(window: pygame.Window) -> video.Renderer:
    try:
        return video.Renderer(window, vsync=True)
    except (pygame.error, sdl2.error):
        return video.Renderer(window)
