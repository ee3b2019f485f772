"""A game played onto a stage, for tests of what is seen."""

from functools import cache

import pygame

from game.feels import load_feel
from game.sim.party import begin
from game.sim.step import step
from game.tiled import load_map
from game.view.canvas import SurfaceCanvas
from game.view.sprites import names, sprite
from game.view.stage import SIZE, Stage
from tests.tiled.maps import item, objects, point, properties, write_map

GROUND = 784


def block(x, y, width, height, kind="solid", **values):
    return item(kind, x, y, properties(**values), width=width, height=height)


def polygon(x, y, points, kind="solid", **values):
    return item(kind, x, y, properties(**values) + f'<polygon points="{points}"/>')


def kit(kind, x=200):
    return item("kit", x, GROUND, properties(kind=kind) + "<point/>")


def on_path(kind, x, y, points, **values):
    """A toy that follows a polyline. A level may hold one."""
    line = f'<object id="900" x="{x}" y="{y}"><polyline points="{points}"/></object>'
    return point(kind, x, y, path=900, **values) + line


def make_level(folder, *toys, width=120, height=17, start=(200, GROUND), floor=True):
    """Sizes are in tiles. The floor is three tiles deep, and the goal is out of the way."""
    ground = (height - 3) * 56
    parts = [point("start", *start), point("goal", width * 56 - 100, 170), *toys]
    if floor:
        parts.append(block(0, ground, width * 56, 168))
    numbered = [part.replace('id="50"', f'id="{100 + n}"') for n, part in enumerate(parts)]
    return load_map(write_map(folder, objects(*numbered), width=width, height=height))


class _NotingCanvas(SurfaceCanvas):
    """Notes what is put in view, and draws none of that, nor any scenery."""

    def __init__(self, surface):
        super().__init__(surface)
        self.noted = []

    def put(self, image, x, y, *how, **more):
        if self.view.collidepoint(x, y):
            self.noted.append((image, (x, y)))

    def put_within(self, *what):
        pass


@cache
def _sprite_names():
    return {sprite(name): name for name in names()}


class Show:
    def __init__(self, loaded, players=1, feel=None, calm=False):
        self.level = loaded.level
        self.feels = [feel or load_feel("standard")] * players
        self.world = begin(self.level, players)
        self.stage = Stage(loaded, self.world, self.feels, calm)
        self.camera = self.stage.camera
        self.seen = []
        self._surface = pygame.Surface(SIZE, depth=32)

    @property
    def actor(self):
        return self.stage.actors[0]

    @property
    def player(self):
        return self.world.players[0]

    def ticks(self, count, *buttons):
        """Play, yielding the kinds of event after each tick."""
        for _ in range(count):
            self.world, events = step(self.level, self.feels, self.world, (*buttons, 0, 0))
            self.stage.tick(self.world, events, self.feels)
            kinds = [event.kind for event in events]
            self.seen += kinds
            yield kinds

    def play(self, count, *buttons):
        list(self.ticks(count, *buttons))
        return self

    def until(self, kind, *buttons):
        assert any(kind in kinds for kinds in self.ticks(900, *buttons)), f"no {kind}"
        return self

    def picture(self, alpha=1):
        self.stage.draw(SurfaceCanvas(self._surface), alpha)
        return self._surface.copy()

    def sprites(self):
        """The name of each sprite that a picture is drawn with, and where it goes."""
        canvas = _NotingCanvas(self._surface)
        self.stage.draw(canvas)
        return [
            (_sprite_names()[image], at) for image, at in canvas.noted if image in _sprite_names()
        ]

    def shows(self, prefix):
        return [at for name, at in self.sprites() if name.startswith(prefix)]

    def in_view(self, player):
        x, y = self.camera.to_screen(player.x / 100, player.y / 100)
        return 36 <= x <= SIZE[0] - 36 and 168 <= y <= SIZE[1]


def changed(first, second):
    """The rectangle round every pixel that differs between two pictures; empty if none does."""
    same = pygame.mask.from_threshold(first, "black", (1, 1, 1, 255), second)
    same.invert()
    rects = same.get_bounding_rects()
    return rects[0].unionall(rects) if rects else pygame.Rect()
