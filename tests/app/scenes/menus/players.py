"""Someone with only a keyboard, only a pad or only a mouse, finding their way round the menus."""

from collections import deque

from game.app.campaign import OWN
from game.app.map_widgets import LevelButton
from game.app.menu_scene import STEPS
from game.app.scenes.hold import HOLD_TICKS, HoldScene
from game.app.scenes.results import ResultsScene
from game.app.scenes.story import StoryScene
from game.view.ui.widgets import Slider


def routes(menu):
    """The pushes that lead from the focus to each widget within reach, by its name."""
    found, waiting = {menu.focus.name: []}, deque([menu.focus])
    while waiting:
        here = waiting.popleft()
        for way, (dx, dy) in STEPS.items():
            there = None if _takes(here, dx, menu) else menu.neighbour(here, dx, dy)
            if there and there.name not in found:
                found[there.name] = [*found[here.name], way]
                waiting.append(there)
    return found


def _takes(widget, dx, menu):
    """Whether a push sideways is the widget's own affair, which may change the screen."""
    if isinstance(widget, LevelButton):
        return dx < 0 or (dx and OWN not in (each.name for each in menu.widgets))
    return dx and isinstance(widget, Slider)


class Keyboard:
    def __init__(self, game):
        self.game = game

    def steer(self, way):
        self.game.press(way)

    def confirm(self):
        self.game.press("space")

    def hold(self, frames):
        self.game.hold("space", frames=frames)
        self.game.wait()

    def pause(self):
        self.game.press("escape")

    def run_right(self, frames):
        self.game.hold("right", frames=frames)

    def choose(self, *names, skipping=True):
        """Press each named widget in turn, holding on where asked, and skipping any story."""
        for name in names:
            self.game.wait(self.game.scene.input_delay)
            self._use(name)
            if isinstance(self.game.scene, HoldScene):
                self.hold(HOLD_TICKS)
            if skipping and isinstance(self.game.scene, StoryScene):
                self.game.wait(StoryScene.input_delay)
                self.game.press("escape")

    def finish_level(self):
        self.run_right(80)
        return self.game.wait_for(ResultsScene)

    def _use(self, name):
        menu = self.game.scene.menu
        trail = [each.name for each in menu.widgets if isinstance(each, LevelButton)]
        if name in trail and menu.focus.name in trail:
            ahead = trail.index(name) - trail.index(menu.focus.name)
            for _ in range(abs(ahead)):
                self.steer("right" if ahead > 0 else "left")
        for way in routes(self.game.scene.menu)[name]:
            self.steer(way)
        assert self.game.scene.menu.focus.name == name
        self.confirm()


class Pad(Keyboard):
    def __init__(self, game):
        super().__init__(game)
        self.pad = game.plug()

    def steer(self, way):
        self.game.push(self.pad, f"dp{way}")

    def confirm(self):
        self.game.push(self.pad, "a")

    def hold(self, frames):
        self.pad.down("a")
        self.game.wait(frames)
        self.pad.up("a")
        self.game.wait()

    def pause(self):
        self.game.push(self.pad, "start")

    def run_right(self, frames):
        self.pad.stick(1)
        self.game.wait(frames)
        self.pad.stick(0)


class Mouse(Keyboard):
    """The mouse works the menus; the robot still needs keys."""

    def confirm(self):
        self._use(self.game.scene.menu.focus.name)

    def hold(self, frames):
        self.game.click((836, 460), frames=frames)

    def pause(self):
        self.game.click((20, 500))

    def _use(self, name):
        while not self.game.scene.shows_menu:
            self.game.wait()
        self.game.click(self.game.scene.menu[name].box.center)


EVERYONE = (Keyboard, Pad, Mouse)


def pass_levels(game, count):
    """Mark the first levels of the campaign as finished."""
    for entry in game.app.campaign.main_way()[:count]:
        game.app.profile.visit(entry.key).finished = True
