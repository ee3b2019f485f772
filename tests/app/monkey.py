"""A seeded monkey that does to the real game whatever a household might.

For a long soak: python -m tests.app.monkey TICKS [SEED]
"""

import gc
import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from game.app import flow
from game.app.input.pads import BUTTONS
from game.app.scenes.play import PlayScene
from game.app.scenes.title import TitleScene
from tests.app.driver import Driver
from tests.app.yard import assert_run_replays, store_proofs, write_yard
from tests.tiled.maps import point

KEYS = [
    *["left", "right", "up", "down", "space"] * 4,
    *["return", "escape", "backspace", "f3", "f11", "tab"],
    *"wasdzxklrph2q",
]
RATES = (30, 60, 60, 60, 144)


class Monkey:
    """Every recording that the game makes along the way is checked to replay exactly."""

    def __init__(self, driver, seed, draw_one_in=200):
        self.driver = driver
        self.chance = random.Random(seed)
        self.seen = Counter()
        """Frames spent on each kind of screen."""
        self.ticks = 0
        self.checked = 0
        self._draw_one_in = draw_one_in
        self._played = None
        self._deeds = {
            self._tap: 200,
            self._hold: 60,
            self._let_go: 40,
            self._use_pad: 100,
            self._click: 40,
            self._dash: 6,
            self._plug_or_pull: 8,
            self._resize: 2,
            self._edit_level: 6,
            self._play_somewhere: 4,
            self._wander: 3,
            driver.lose_focus: 3,
        }
        self._level = write_yard(driver.app.saves.folders.levels, name="yard.tmx")
        store_proofs(self._level)
        flow.to_level(driver.app, *driver.app.campaign.own())

    def play(self, ticks):
        until = self.ticks + ticks
        while self.ticks < until:
            (deed,) = self.chance.choices(list(self._deeds), list(self._deeds.values()))
            deed()
            self._wait(self.chance.randrange(1, 8))

    def find_the_way_out(self):
        """Show that no screen is stuck: going back leads to a level or the title."""
        for _ in range(12):
            if isinstance(self.driver.scene, PlayScene | TitleScene):
                return
            self.driver.up("escape")
            self.driver.press("escape")
            self._wait(60)
        raise AssertionError(f"stuck on {type(self.driver.scene).__name__}")

    def _wait(self, frames):
        driver, rate = self.driver, self.chance.choice(RATES)
        for _ in range(frames):
            if not driver.app.running:
                driver.relaunch()
                flow.to_title(driver.app)
            self.seen[type(driver.scene).__name__] += 1
            if driver.app.arrived:
                gc.collect()  # as the real loop does
            before = driver.app.ticks
            driver.frame(1 / rate)
            self.ticks += driver.app.ticks - before
            if driver.app.running and self.chance.randrange(self._draw_one_in) == 0:
                driver.app.draw()
                driver.app.window.present()
            self._check_finished_recording()
        if not driver.app.running:
            self._wait(1)

    def _check_finished_recording(self):
        play = next((s for s in self.driver.app.scenes if isinstance(s, PlayScene)), None)
        now = (play.attempt.run, play.loaded) if play else None
        if self._played and (now is None or now[0] is not self._played[0]):
            assert_run_replays(*self._played)
            self.checked += 1
        self._played = now

    def _tap(self):
        key = self.chance.choice(KEYS)
        self.driver.down(key)
        self.driver.up(key)

    def _hold(self):
        self.driver.down(self.chance.choice(KEYS))

    def _let_go(self):
        self.driver.up(*KEYS)

    def _dash(self):
        self._let_go()
        self.driver.down("right", "d")
        self._wait(300)

    def _pads(self):
        return [pad for pad in self.driver.pads if pad.plugged]

    def _use_pad(self):
        for pad in self.chance.sample(self._pads(), min(len(self._pads()), 1)):
            if self.chance.random() < 0.3:
                pad.stick(self.chance.uniform(-1, 1), self.chance.uniform(-1, 1))
            else:
                act = self.chance.choice([pad.tap, pad.tap, pad.down, pad.up])
                act(self.chance.choice([0, 0, *range(len(BUTTONS))]))

    def _plug_or_pull(self):
        self.driver.pads = pads = self._pads()
        if self.chance.randrange(3) < len(pads):
            self.chance.choice(pads).unplug()
        else:
            self.driver.plug(known=self.chance.random() < 0.7)

    def _click(self):
        self.driver.click((self.chance.randrange(-50, 1720), self.chance.randrange(-50, 990)))

    def _resize(self):
        self.driver.app.window.resize((self.chance.randint(1, 2000), self.chance.randint(1, 1200)))

    def _edit_level(self):
        kinds = ["gem", "star", "sign", "walker", "key", "crumble", "parcel", "nonsense"]
        things = [
            point(self.chance.choice(kinds), self.chance.randrange(300, 1600), 784, id=60 + n)
            for n in range(self.chance.choice([0, 0, 1, 4]))
        ]
        write_yard(self._level.parent, *things, name=self._level.name)
        if self.chance.random() < 0.2:
            self._level.write_bytes(self._level.read_bytes()[: self.chance.randrange(400)])

    def _wander(self):
        self.chance.choice([flow.to_title, flow.to_house])(self.driver.app)
        self.driver.press(*self.chance.choices(["left", "right", "down"], k=3))

    def _play_somewhere(self):
        campaign = self.driver.app.campaign
        if self.chance.random() < 0.3:
            self.driver.drop(self._level)
        else:
            entries = campaign.levels if self.chance.random() < 0.3 else campaign.own()
            flow.to_level(self.driver.app, self.chance.choice(entries))


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
    with tempfile.TemporaryDirectory() as home:
        monkey = Monkey(Driver(Path(home)), seed=int([*sys.argv, 0][2]))
        for _ in range(10):
            monkey.play(int(sys.argv[1]) // 10)
            monkey.find_the_way_out()
            gc.collect()
            blocks = sys.getallocatedblocks()
            print(f"{monkey.ticks} ticks, {monkey.checked} recordings replayed, {blocks} blocks")
        print(dict(monkey.seen))
        monkey.driver.close()
