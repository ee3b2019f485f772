"""The window: gives the game a canvas of its real size, and keeps one there whatever fails."""

import locale
import os
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.app.presenters import (
    SDL_ERRORS,
    CardPresenter,
    SoftwarePresenter,
    letterbox,
    presenter_for,
    scale_for,
)
from game.errors import InputError
from game.paths import ASSETS
from game.view.camera import SIZE as STAGE_SIZE
from game.view.canvas import Canvas, Image
from game.view.sprites import every_sprite

TITLE = "Leeway"
_SMALLEST = (418, 235)
_DESKTOP_SHARE = 0.88
"""How much of the desktop a new window takes at most, which leaves room for bars and its frame."""
_SETTLING_FRAMES = 6
"""While a window is being resized its picture is stretched. Once it has kept a size for this
long, everything is drawn again for that size."""
_TRUSTED_FRAMES = 600
"""A card that fails is started afresh. If it fails again this soon, software takes over."""

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # the bottom button is `a` on every pad
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest window of the stage's shape that fits comfortably on this desktop."""
    width, height = STAGE_SIZE
    scale = _DESKTOP_SHARE * scale_for(desktop)
    return max(round(width * scale), _SMALLEST[0]), max(round(height * scale), _SMALLEST[1])


class Window:
    """`draw` a frame, then `present` it."""

    def __init__(self) -> None:
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "leeway"  # pygame has named it after the script
        try:
            _start_video()
            unseen = pygame.display.get_driver() in _UNSEEN_DRIVERS
            size = STAGE_SIZE if unseen else opening_size(pygame.display.get_desktop_sizes()[0])
            self._window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
            self._presenter = presenter_for(self._window)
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
        self.busy = False
        """Whether the next frames will be better than the last, even if nothing moves."""
        self._pixels, self._unchanged = self._presenter.pixels, 0
        self._prepared: Canvas | None = None
        self._on_trial = 0

    @property
    def refresh_rate(self) -> int:
        """The fastest screen's frames a second, or 0 if SDL cannot tell."""
        return max(pygame.display.get_desktop_refresh_rates(), default=0)

    @property
    def on_card(self) -> bool:
        return isinstance(self._presenter, CardPresenter)

    @property
    def canvas(self) -> Canvas:
        """The one in use, which is replaced when the window is resized or the card is reset."""
        return self._presenter.canvas

    def draw(self, paint: Callable[[Canvas], None], arriving: bool = False) -> None:
        """Have `paint` draw a frame. `arriving` is for the first of a whole new screen."""

        def attempt() -> None:
            canvas = self._presenter.canvas
            canvas.begin(arriving or canvas is not self._prepared)
            if canvas is not self._prepared:
                self._prepared = canvas
                canvas.prepare(every_sprite())
            paint(canvas)
            self.busy = canvas.work() or self._presenter.scale != scale_for(self._pixels)

        while not self._survives(attempt):
            pass

    def present(self) -> None:
        """Show the last frame."""
        self._on_trial -= 1
        self._survives(self._show)

    def snapshot(self) -> Image | None:
        """The last frame, to be drawn again. None if it has just been lost."""
        taken: list[Image] = []
        self._survives(lambda: taken.append(self.canvas.snapshot()))
        return taken[0] if taken else None

    def read(self) -> pygame.Surface:
        """The last frame's pixels. From a card, that is slow."""
        return self._presenter.read()

    def hear(self, event: pygame.Event) -> None:
        """A card may lose its textures at any time, as when another program takes the screen."""
        if self.on_card and event.type == pygame.RENDER_TARGETS_RESET:
            self._survives(self._refit)
        elif self.on_card and event.type == pygame.RENDER_DEVICE_RESET:
            self._restart(on_card=True)

    @property
    def picture(self) -> pygame.Rect:
        """Where the stage is in the window, in the coordinates that the mouse uses."""
        return letterbox(self._window.size)

    def to_stage(self, point: tuple[int, int]) -> tuple[int, int]:
        box = self.picture
        x, y = point[0] - box.left, point[1] - box.top
        return round(x * STAGE_SIZE[0] / box.width), round(y * STAGE_SIZE[1] / box.height)

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size
        self._survives(self._refit)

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
        self._presenter.close()
        self._window.destroy()

    def _show(self) -> None:
        self._presenter.present()
        pixels = self._presenter.pixels
        self._pixels, self._unchanged = pixels, (self._unchanged + 1) * (pixels == self._pixels)
        if self._presenter.scale != scale_for(pixels):
            self.busy = True
            if self._unchanged >= _SETTLING_FRAMES:
                self._refit()

    def _refit(self) -> None:
        self._pixels, self.busy = self._presenter.pixels, True
        self._presenter.refit()

    def _survives(self, work: Callable[[], object]) -> bool:
        """Do some work. If the card fails at it, replace the card and return False."""
        if not self.on_card:
            work()
            return True
        with suppress(*SDL_ERRORS):
            work()
            return True
        # Only now has the traceback let go of the old card's textures.
        self._restart(on_card=self._on_trial <= 0)
        self._on_trial = _TRUSTED_FRAMES
        return False

    def _restart(self, on_card: bool) -> None:
        self._presenter.close()
        self._presenter = (presenter_for if on_card else SoftwarePresenter)(self._window)
        self.busy = True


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
