"""A graphics card for tests: SDL's renderer on Mesa, through the driver that needs no display."""

import os
from contextlib import contextmanager
from functools import cache
from unittest import mock

import numpy as np
import pygame
import pytest
from pygame._sdl2 import video

from game.view.canvas import SurfaceCanvas
from game.view.canvas.card import CardCanvas
from game.view.canvas.pixels import size_of


@cache
def _has_opengl():
    try:
        pygame.display.init()
        pygame.Window(opengl=True).destroy()
    except pygame.error:
        return False
    return True


@contextmanager
def opengl():
    """Inside this `with`, a window has OpenGL, and the game draws on it as on a card."""
    pygame.display.quit()
    with mock.patch.dict(os.environ, SDL_VIDEODRIVER="offscreen", LEEWAY_PRESENT="card"):
        try:
            if not (os.environ.get("LEEWAY_TESTS_NEED_MESA") or _has_opengl()):
                pytest.skip("needs EGL and Mesa: on Debian, libegl1, libgl1 and libgl1-mesa-dri")
            pygame.display.init()
            yield
        finally:
            pygame.display.quit()


class Easel:
    """Draws frames on either back end, and reads them back."""

    def __init__(self, size, scale, renderer=None):
        pixels = size_of(*size, scale)
        self.on_card = renderer is not None
        self._begun = False
        if self.on_card:
            self.canvas = CardCanvas(renderer, pixels, scale, size)
        else:
            self.canvas = SurfaceCanvas(pygame.Surface(pixels, 0, 32), scale, size, moving=True)

    def frame(self, draw, ground="black"):
        self.canvas.begin(arriving=not self._begun)
        self._begun = True
        self.canvas.fill(ground)
        draw(self.canvas)
        picture = self.canvas.read() if self.on_card else self.canvas.surface.copy()
        self.canvas.work()
        return picture

    def settle(self):
        """Wait for everything that is being prepared."""
        while self.canvas.work():
            pass


@contextmanager
def easels():
    """Gives a maker of easels: `make("card", (width, height), scale)`, or "software"."""
    with opengl():
        window = pygame.Window(size=(16, 16))
        renderers, made = [video.Renderer(window, accelerated=1, target_texture=True)], []

        def make(back_end, size=(200, 120), scale=1):
            made.append(Easel(size, scale, renderers[0] if back_end == "card" else None))
            return made[-1]

        try:
            yield make
        finally:
            for easel in made:
                if easel.on_card:
                    easel.canvas.close()
            renderers.clear()
            window.destroy()


def colours(picture):
    """A picture as rows of red, green and blue."""
    return pygame.surfarray.array3d(picture).swapaxes(0, 1).astype(np.int16)


def count_colours(rows):
    return len(np.unique(rows.astype(np.int32) @ (1 << 16, 1 << 8, 1)))


def unlike(first, second, by=24):
    """The share of pixels that differ by more than `by` from the other picture's range nearby.

    The back ends may put an edge a pixel apart, so a pixel is compared with those round its twin.
    """
    one, other = colours(first), colours(second)
    assert one.shape == other.shape
    wrong = np.zeros(one.shape[:2], bool)
    for ours, theirs in ((one, other), (other, one)):
        padded, (height, width) = np.pad(theirs, ((1, 1), (1, 1), (0, 0)), "edge"), wrong.shape
        near = [padded[y : y + height, x : x + width] for y in range(3) for x in range(3)]
        low, high = np.minimum.reduce(near), np.maximum.reduce(near)
        wrong |= ((ours < low - by) | (ours > high + by)).any(axis=2)
    return wrong.mean()
