"""The window: shows the stage smoothly scaled and letterboxed at any size."""

import locale
import os

import pygame

from game.app.presenters import SDL_ERRORS, letterbox, presenter_for
from game.errors import InputError
from game.paths import ASSETS
from game.view.camera import SIZE as STAGE_SIZE

TITLE = "Leeway"
_SMALLEST = (418, 235)
_DESKTOP_SHARE = 0.88
"""How much of the desktop a new window takes at most, which leaves room for bars and its frame."""

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # the bottom button is `a` on every pad
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The stage's own size, or as much of it as fits comfortably on this desktop."""
    width, height = STAGE_SIZE
    scale = min(1, _DESKTOP_SHARE * desktop[0] / width, _DESKTOP_SHARE * desktop[1] / height)
    return max(round(width * scale), _SMALLEST[0]), max(round(height * scale), _SMALLEST[1])


class Window:
    """Draw on `stage`, then `present` it."""

    def __init__(self) -> None:
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "leeway"  # pygame has named it after the script
        self.stage = pygame.Surface(STAGE_SIZE, depth=32)
        try:
            _start_video()
            size = opening_size(pygame.display.get_desktop_sizes()[0])
            self._window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
            self._presenter = presenter_for(self._window, self.stage)
        except SDL_ERRORS as error:
            raise InputError(
                "leeway",
                f"cannot open a window ({error})",
                "Run it on a desktop. replay, shot, check and prove need no display.",
            ) from error
        _name_plainly(self._window)
        self._window.minimum_size = _SMALLEST
        if (icon := ASSETS / "ui" / "icon.png").is_file():
            self._window.set_icon(pygame.image.load(icon))
        pygame.key.stop_text_input()
        _forget_opening()
        self.fullscreen = False

    @property
    def refresh_rate(self) -> int:
        """The fastest screen's frames a second, or 0 if SDL cannot tell."""
        return max(pygame.display.get_desktop_refresh_rates(), default=0)

    def present(self) -> None:
        self._presenter.present()

    @property
    def picture(self) -> pygame.Rect:
        """Where the stage is in the window, in the coordinates that the mouse uses."""
        return letterbox(STAGE_SIZE, self._window.size)

    def to_stage(self, point: tuple[int, int]) -> tuple[int, int]:
        box = self.picture
        x, y = point[0] - box.left, point[1] - box.top
        return round(x * STAGE_SIZE[0] / box.width), round(y * STAGE_SIZE[1] / box.height)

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
        del self._presenter
        self._window.destroy()


def _start_video() -> None:
    pygame.display.init()
    # With no display, SDL quietly falls back on a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise pygame.error("there is no display")


def _forget_opening() -> None:
    """SDL may remake a window as it opens, and the focus lost then must not pause the game."""
    for event in pygame.event.get():
        if event.type in (pygame.QUIT, pygame.DROPFILE):
            pygame.event.post(event)


def _name_plainly(window: pygame.Window) -> None:
    """In a UTF-8 locale, SDL gives X11 the title in a form that xdotool cannot read."""
    if pygame.display.get_driver() == "x11":
        usual = locale.setlocale(locale.LC_CTYPE)
        locale.setlocale(locale.LC_CTYPE, "C")
        window.title = TITLE
        locale.setlocale(locale.LC_CTYPE, usual)
