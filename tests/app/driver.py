"""Plays the real App as a person would, by SDL's events, with a clock that the test holds."""

import pygame

from game.app.app import App
from game.app.input.keys import scancode_of
from game.app.saves.folders import Folders
from tests.app.virtual_pad import VirtualPad


class Driver:
    """Keys go by position: `space`, `left`, `a`, `return`, `escape`, `f3`.

    Nothing happens until time passes, with `wait` or `frame`. Nothing is drawn unless asked.
    """

    def __init__(self, home, guest=None):
        self.home = home
        self._guest = guest
        self._launch()

    @classmethod
    def of(cls, app):
        """Drive a game that a command has launched."""
        driver = cls.__new__(cls)
        driver.app, driver.pads = app, []
        pygame.event.clear()
        return driver

    @property
    def scene(self):
        return self.app.scenes.top

    def frame(self, seconds=1 / 60, draw=False):
        self.app.update(seconds)
        if draw:
            self.app.draw()

    def wait(self, frames=1, draw=False):
        """Run that many frames at 60 Hz: one tick each, at full speed."""
        for _ in range(frames):
            self.frame(draw=draw)

    def wait_for(self, kind, within=600):
        """Run until the top scene is of this class, and return it."""
        for _ in range(within):
            if isinstance(self.scene, kind):
                return self.scene
            self.frame()
        raise AssertionError(f"still on {type(self.scene).__name__}, not {kind.__name__}")

    def catch_up(self):
        """Let the loading thread finish all that it has been given, and run a frame."""
        self.app.preloader.worker.submit(int).result()
        self.frame()

    def down(self, *keys):
        for key in keys:
            self.post(pygame.KEYDOWN, scancode=scancode_of(key))

    def up(self, *keys):
        for key in keys:
            self.post(pygame.KEYUP, scancode=scancode_of(key))

    def hold(self, *keys, frames=1):
        """Hold keys for that many frames. The release is heard on the next."""
        self.down(*keys)
        self.wait(frames)
        self.up(*keys)

    def press(self, *keys):
        """Press and release each key in turn, a frame down and a frame up."""
        for key in keys:
            self.hold(key)
            self.wait()

    def plug(self, known=True):
        """Plug in a virtual pad, let the game notice, and return it."""
        pad = VirtualPad(known)
        self.pads.append(pad)
        self.wait()
        return pad

    def push(self, pad, *buttons):
        """Press and release each of a pad's buttons in turn, a frame down and a frame up."""
        for button in buttons:
            pad.down(button)
            self.wait()
            pad.up(button)
            self.wait()

    def point(self, at, dragging=False):
        self.post(
            pygame.MOUSEMOTION,
            pos=self._in_window(at),
            rel=(1, 1),
            buttons=(dragging, False, False),
        )
        self.wait()

    def click(self, at, button=pygame.BUTTON_LEFT, frames=1):
        self.point(at)
        for kind, wait in ((pygame.MOUSEBUTTONDOWN, frames), (pygame.MOUSEBUTTONUP, 1)):
            self.post(kind, pos=self._in_window(at), button=button)
            self.wait(wait)

    def lose_focus(self):
        self.post(pygame.WINDOWFOCUSLOST)
        self.wait()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.wait()

    def post(self, kind, **details):
        """Any SDL event. The methods above take places on the stage; this takes the window's."""
        pygame.event.post(pygame.Event(kind, details))

    def picture(self, path=None):
        """Draw the stage and return a copy of it, saved to `path` if one is given."""
        self.app.draw()
        stage = self.app.window.read()
        if path:
            pygame.image.save(stage, path)
        return stage

    def relaunch(self):
        """Quit and start again with the same save folders. No scene is open yet."""
        self.close()
        self._launch()

    def close(self):
        for pad in self.pads:
            pad.unplug()
        self.app.close()

    def _in_window(self, at):
        box = self.app.window.picture
        width, height = self.app.window.canvas.size
        return box.left + at[0] * box.width / width, box.top + at[1] * box.height / height

    def _launch(self):
        self.app = App(Folders(self.home, self.home), self._guest)
        self.pads = []
        pygame.event.clear()
