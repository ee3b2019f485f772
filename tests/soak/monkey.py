"""A seeded monkey that does to the real game whatever a household might."""

import gc
import random
from collections import Counter

import pygame

from game.app.destinations import (
    ToControls,
    ToGallery,
    ToHelp,
    ToHouse,
    ToLab,
    ToLanguages,
    ToOptions,
    ToPause,
    ToProfiles,
    ToTitle,
    ToToyShelf,
    ToTreeHouse,
    ToWardrobe,
)
from game.app.input.pads import BUTTONS
from game.app.loop import collect_garbage
from game.app.scenes.lab import LabScene
from game.app.scenes.play import PlayScene
from game.app.scenes.title import TitleScene
from game.app.storyline import chapters
from game.prover.store import stored_route
from game.sim.buttons import names
from game.sim.party import MOST_PLAYERS
from tests.app.yard import assert_run_replays, store_proofs, write_yard
from tests.fuzz import damaged
from tests.packs.building import packed, write_pack
from tests.tiled.maps import point

KEYS = [
    *["left", "right", "up", "down", "space"] * 4,
    *["return", "escape", "backspace", "f3", "f11", "tab"],
    *["comma", "period", "leftbracket", "rightbracket"],
    *"wasdzxklrph2qmgft",
]
RATES = (30, 60, 60, 60, 144)


class Monkey:
    """Every recording that the game makes along the way is checked to replay exactly."""

    def __init__(self, driver, seed, draw_one_in=600):
        self.driver = driver
        self.chance = random.Random(seed)
        self.seen = Counter()
        """Frames spent on each kind of screen."""
        self.done = Counter()
        """How often each deed was done."""
        self.parties = Counter()
        """Frames played by each number of players."""
        self.ticks = 0
        self.checked = 0
        self._draw_one_in = draw_one_in
        self._played = None
        self._drawn = None
        self.deeds = {
            self._tap: 800,
            self._hold: 240,
            self._let_go: 160,
            self._use_pad: 400,
            self._click: 80,
            self._drag: 20,
            self._dash: 30,
            self._plug_or_pull: 30,
            self._join_or_leave: 20,
            self._resize: 4,
            self._edit_level: 12,
            self._play_somewhere: 8,
            self._rebind: 4,
            self._visit_lab: 1,
            self._wander: 3,
            self._see_the_story: 2,
            self._lose_focus: 8,
            self._fill_the_sofa: 3,
            self._get_a_pack: 2,
            self._open_a_board: 4,
            self._follow_the_proof: 1,
            self._reset_the_card: 1,
        }
        self._level = write_yard(driver.app.saves.folders.levels, name="yard.tmx")
        store_proofs(self._level)
        self._pack = packed(write_pack(driver.home / "sent"))
        driver.app.router.open_level(*driver.app.campaign.own())

    def play(self, ticks):
        until = self.ticks + ticks
        while self.ticks < until:
            self.do(*self.chance.choices(list(self.deeds), list(self.deeds.values())))

    def do(self, action):
        self.done[action.__name__.strip("_")] += 1
        action()
        self._wait(self.chance.randrange(1, 8))

    def find_the_way_out(self):
        """Show that no screen is stuck: going back leads to play or the title."""
        for _ in range(12):
            if isinstance(self.driver.scene, PlayScene | LabScene | TitleScene):
                return
            self.driver.up("escape")
            self.driver.press("escape")
            self._wait(60)
        raise AssertionError(f"stuck on {type(self.driver.scene).__name__}")

    def go_home(self):
        """Rest on a fresh title screen, where memory should be the same every time."""
        self.driver.app.go(ToTitle())
        self._wait(1)
        self.driver.app.preloader.worker.submit(int).result()  # It may be loading a level still.
        gc.collect()

    def _wait(self, frames, rate=None):
        driver, rate = self.driver, rate or self.chance.choice(RATES)
        for _ in range(frames):
            if not driver.app.running:
                self.done["relaunch"] += 1
                driver.relaunch()
                driver.app.go(ToTitle())
            self.seen[type(driver.scene).__name__] += 1
            if driver.app.arrived:
                collect_garbage()
                gc.unfreeze()  # or the soak could not see what is alive
            before = driver.app.ui.ticks
            driver.frame(1 / rate)
            self.ticks += driver.app.ui.ticks - before
            if driver.app.running:
                self._draw_sometimes()
            self._check_finished_recording()
        if not driver.app.running:
            self._wait(1)

    def _draw_sometimes(self):
        """Drawing is most of the cost, so it is done at random, but sooner on a new screen."""
        screen = type(self.driver.scene)
        if self.chance.randrange(self._draw_one_in if screen is self._drawn else 60) == 0:
            self._drawn = screen
            self.done["draw"] += 1
            self.driver.app.draw()
            self.driver.app.window.present()

    def _check_finished_recording(self):
        play = next((s for s in self.driver.app.scenes if isinstance(s, PlayScene)), None)
        now = (play.session.attempt.run, play.session.loaded) if play else None
        if self._played and (now is None or now[0] is not self._played[0]):
            assert_run_replays(*self._played)
            self.checked += 1
        self._played = now
        if play:
            self.parties[play.session.players] += 1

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
        if self.chance.randrange(MOST_PLAYERS + 2) < len(pads):
            self.chance.choice(pads).unplug()
        else:
            self.driver.plug(known=self.chance.random() < 0.7)

    def _somewhere(self):
        return self.chance.randrange(-50, 1720), self.chance.randrange(-50, 990)

    def _click(self):
        self.driver.click(self._somewhere())

    def _drag(self):
        window = self.driver.app.window.picture
        x, y = (self.chance.randrange(side + 1) for side in window.bottomright)
        self.driver.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_LEFT)
        self.driver.point(self._somewhere(), dragging=True)

    def _lose_focus(self):
        self.driver.lose_focus()

    def _join_or_leave(self):
        self.driver.press(self.driver.app.settings.bindings.controls("shared", "join")[0])

    def _rebind(self):
        """Pick a slot and offer it a key or a button. Now and then, go back to the defaults."""
        app = self.driver.app
        if self.chance.random() < 0.3:
            for scheme in ("shared", "pad"):
                app.settings.bindings.reset(scheme)
        if isinstance(self.driver.scene, PlayScene):
            app.go(ToPause(self.driver.scene.session))
        elif not isinstance(self.driver.scene, TitleScene):
            app.go(ToTitle())
        app.go(ToControls())
        self._let_go()
        self.driver.press(*self.chance.choices(["right", "down"], k=self.chance.randrange(9)))
        self.driver.press("return")
        self._wait(2)
        self.chance.choice([self._tap, self._use_pad])()

    def _visit_lab(self):
        self.driver.app.go(ToLab())

    def _see_the_story(self):
        app = self.driver.app
        app.profile.visit(self.chance.choice(chapters(app.campaign)).level.key).skipped = True
        app.go(ToHouse())
        app.go(ToGallery())
        self._let_go()
        self.driver.press("return")

    def _fill_the_sofa(self):
        self.driver.app.router.open_level(self.chance.choice(self.driver.app.campaign.own()))
        self._wait(30)
        for _ in range(MOST_PLAYERS - len(self._pads())):
            self.driver.plug()
        for pad in self._pads():
            pad.tap(0)
            self._wait(8)

    def _get_a_pack(self):
        """Now and then it has been damaged on the way."""
        content, sent = self._pack.read_bytes(), self._pack.with_stem("dropped")
        is_whole = self.chance.random() < 0.8
        sent.write_bytes(content if is_whole else damaged(content, self.chance.random()))
        self.driver.drop(sent)
        for _ in range(2):
            self.driver.app.preloader.worker.submit(int).result()
            self._wait(30)

    def _open_a_board(self):
        self.driver.app.go(ToTitle())
        boards = ToOptions, ToHelp, ToProfiles, ToTreeHouse, ToLanguages
        self.driver.app.go(self.chance.choice(boards)())
        self.driver.press(*self.chance.choices(["left", "right", "down", "return"], k=4))

    def _follow_the_proof(self):
        """A way into any level, boss and all, that it would never find by itself."""
        app, keys = self.driver.app, {"jump": "space", "grab": "x"}
        app.router.open_level(self.chance.choice(app.campaign.levels))
        session = self.driver.scene.session
        route = stored_route(session.loaded, session.feel_name(0))
        self._let_go()
        while not route.done and isinstance(self.driver.scene, PlayScene):
            held = {keys.get(name, name) for name in names(route.buttons[0])}
            self.driver.up(*sorted({"left", "right", "up", "down", *keys.values()} - held))
            self.driver.down(*sorted(held))
            self._wait(1, rate=60)
            route.advance()

    def _reset_the_card(self):
        resets = pygame.RENDER_TARGETS_RESET, pygame.RENDER_DEVICE_RESET
        self.driver.post(self.chance.choice(resets))

    def _resize(self):
        self.driver.app.window.resize((self.chance.randint(1, 2000), self.chance.randint(1, 1200)))

    def _edit_level(self):
        kinds = ["gem", "star", "sign", "walker", "key", "crumble", "parcel", "nonsense"]
        toys = [
            point(self.chance.choice(kinds), self.chance.randrange(300, 1600), 784, id=60 + n)
            for n in range(self.chance.choice([0, 0, 1, 4]))
        ]
        write_yard(self._level.parent, *toys, name=self._level.name)
        if self.chance.random() < 0.2:
            self._level.write_bytes(self._level.read_bytes()[: self.chance.randrange(400)])

    def _wander(self):
        self.driver.app.go(self.chance.choice([ToTitle(), ToHouse()]))
        self.driver.app.go(self.chance.choice([None, None, ToWardrobe(), ToToyShelf()]))
        self.driver.press(*self.chance.choices(["left", "right", "down"], k=3))

    def _play_somewhere(self):
        campaign = self.driver.app.campaign
        if self.chance.random() < 0.3:
            self.driver.drop(self._level)
        else:
            entries = campaign.levels if self.chance.random() < 0.3 else campaign.own()
            self.driver.app.router.open_level(self.chance.choice(entries))
