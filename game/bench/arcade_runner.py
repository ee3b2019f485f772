"""A runner moved by Arcade's platformer engine. It needs Arcade, which the game does not."""

import os
from importlib import import_module

from game.bench.running_track import MARGIN, STRIDE

_TILE = 64
_BODY = 40, 56
_RUN, _JUMP, _GRAVITY = 5, 20, 1


class ArcadeRunner:
    """Set up as Arcade's documentation advises for speed: its walls are in a spatial hash."""

    def __init__(self, rows: list[str]) -> None:
        options = import_module("pyglet").options  # Importing Arcade must open no device.
        options.shadow_window, options.audio = False, ("silent",)
        os.environ["ARCADE_SOUND_BACKENDS"] = "silent"
        arcade = import_module("arcade")
        self.version: str = arcade.__version__
        walls = arcade.SpriteList(use_spatial_hash=True, lazy=True)
        for y, row in enumerate(reversed(rows)):
            for x, letter in enumerate(row):
                middle = (x + 0.5) * _TILE, (y + 0.5) * _TILE
                if letter == "#":
                    walls.append(arcade.SpriteSolidColor(_TILE, _TILE, *middle))
                elif letter == "S":
                    self._body = arcade.SpriteSolidColor(*_BODY, *middle)
        self._engine = arcade.PhysicsEnginePlatformer(
            self._body, walls=walls, gravity_constant=_GRAVITY
        )
        self._ends = MARGIN * _TILE, (len(rows[0]) - MARGIN) * _TILE
        self._speed = _RUN

    def run(self, ticks: int) -> None:
        body, engine, (west, east) = self._body, self._engine, self._ends
        for tick in range(ticks):
            if not west < body.center_x < east:
                self._speed = _RUN if body.center_x <= west else -_RUN
            if tick % STRIDE == 0 and engine.can_jump(y_distance=10):
                body.change_y = _JUMP
            body.change_x = self._speed
            engine.update()
