"""A real SDL pad with no hardware behind it, plugged in through SDL's own library."""

import ctypes
from functools import cache
from pathlib import Path

import pygame

from game.app.input.pads import AXES, BUTTONS

_GAME_CONTROLLER = 1


@cache
def sdl():
    """The very copy of SDL that pygame has loaded."""
    package = Path(pygame.__file__).parent
    library = ctypes.CDLL(
        str(
            next(
                path
                for pattern in ("../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll")
                for path in package.glob(pattern)
            )
        )
    )
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class VirtualPad:
    """Buttons and axes go by SDL's names. With `known=False` SDL has no layout for it."""

    def __init__(self, known=True):
        shape = (_GAME_CONTROLLER, 6, 15, 0) if known else (0, 2, 12, 1)
        index = sdl().SDL_JoystickAttachVirtual(*shape)
        self._handle = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))
        self.device = sdl().SDL_JoystickInstanceID(self._handle)
        self.plugged = True
        if known:
            self.axis("lefttrigger", -1)
            self.axis("righttrigger", -1)

    def down(self, button):
        self._button(button, 1)

    def up(self, button):
        self._button(button, 0)

    def tap(self, button):
        """Press and release before the game has looked."""
        self.down(button)
        self.up(button)

    def stick(self, x, y=0.0):
        """Push the left stick, from -1 to 1 each way. Down is positive."""
        self._axis("leftx", x)
        self.axis("lefty", y)

    def axis(self, name, value):
        self._axis(name, value)
        sdl().SDL_JoystickUpdate()

    def hat(self, bits):
        """Set an unknown pad's hat: 1 up, 2 right, 4 down, 8 left."""
        sdl().SDL_JoystickSetVirtualHat(self._handle, 0, bits)
        sdl().SDL_JoystickUpdate()

    def unplug(self):
        if self.plugged:
            self.plugged = False
            ids = [
                sdl().SDL_JoystickGetDeviceInstanceID(n) for n in range(sdl().SDL_NumJoysticks())
            ]
            sdl().SDL_JoystickDetachVirtual(ids.index(self.device))
            sdl().SDL_JoystickClose(self._handle)

    def _axis(self, name, value):
        position = ctypes.c_int16(
            max(round(value * 32768), -32768) if value < 0 else round(value * 32767)
        )
        sdl().SDL_JoystickSetVirtualAxis(self._handle, AXES.index(name), position)

    def _button(self, button, state):
        number = button if isinstance(button, int) else BUTTONS.index(button)
        sdl().SDL_JoystickSetVirtualButton(self._handle, number, state)
        sdl().SDL_JoystickUpdate()
