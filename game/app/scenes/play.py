"""Playing a level. The parts in `game.app.play` do the work; this calls them in order."""

from functools import partial

import pygame

from game.app import flow
from game.app.app import App
from game.app.campaign import Entry
from game.app.input.controls import Control, Pointer
from game.app.play.attempt import Attempt
from game.app.play.feedback import present, rumble
from game.app.play.guide import Guide
from game.app.play.hands import Hands
from game.app.play.hints import Hints
from game.app.play.outcome import Outcome
from game.app.play.party import Party
from game.app.play.place import START, Place, plays_alike, same_place
from game.app.play.records import Records
from game.app.play.reloader import Reloader
from game.app.scene import Scene
from game.app.scenes.show import ShowScene
from game.app.scenes.waiting import WaitingScene
from game.sim.feel import Feel
from game.sim.state import World
from game.tiled import LoadedMap
from game.view.stage import Stage

CHEER_TICKS = 100
"""From the goal to the results."""


class PlayScene(Scene):
    """A level from the map has an `entry`. Any other is a maker's, and saves nothing."""

    def __init__(
        self,
        app: App,
        loaded: LoadedMap,
        entry: Entry | None = None,
        *,
        feel: Feel | None = None,
        place: Place = START,
    ) -> None:
        super().__init__(app)
        self.entry = entry
        self._party = Party(app, feel)
        self._hands = Hands(app, self.add_player)
        self._hints = Hints(app, for_maker=entry is None)
        self._reloader = Reloader(loaded, app.notices, self._swap)
        self._open(loaded, place)
        self.stage = Stage(loaded, self.world, self.attempt.run.feels)
        self.stage.prompts = partial(app.prompt, player=0)
        if not app.seats.full:
            app.seats.give(0, None)  # whoever moves first plays

    # What the menus over it may ask.

    @property
    def world(self) -> World:
        return self.attempt.run.world

    @property
    def players(self) -> int:
        return len(self.app.seats)

    @property
    def can_show(self) -> bool:
        return self._guide.route(self.world, self._party.category) is not None

    def feel_name(self, player: int) -> str:
        return self._party.feels[player].name

    def choose_feel(self, player: int, name: str) -> None:
        self._party.choose_feel(player, name)
        self._adopt()

    def add_player(self, device: int | None = None) -> None:
        self._party.join(self.attempt.run, device)
        self._adopt()

    def remove_player(self, player: int) -> None:
        self._party.leave(self.attempt.run, player)
        self._adopt()

    def back_to_checkpoint(self) -> None:
        if not self.world.finished:
            self.attempt.run.respawn()
        self.app.scenes.pop_to(self)

    def start_again(self) -> None:
        self._begin(Place(start=self._start))
        self.stage.cut(self.world)
        self.app.scenes.pop_to(self)

    def show_me(self) -> None:
        self.app.scenes.pop_to(self)
        if route := self._guide.route(self.world, self._party.category):
            self.attempt.recent_falls = 0
            self.app.scenes.push(ShowScene(self.app, route, self.attempt.run), transition=True)

    def skip(self) -> None:
        if self.entry:
            progress = self.app.profile.visit(self.entry.key)
            progress.skipped = not progress.finished

    # As a scene.

    @property
    def speed(self) -> float:
        return self.app.profile.help.speed / 100

    def enter(self) -> None:
        self.app.sound.music(self.loaded.room)
        self.stage.calm = self.app.settings.reduced_motion
        self.stage.show_timer = self.app.settings.timer
        self._hands.reset()
        self._adopt()

    def close(self) -> None:
        self._reloader.close()

    def on_control(self, control: Control) -> bool:
        action = self._hands.hear(control)
        match action:
            case "pause":
                flow.to_pause(self.app, self)
            case "show" if self._guide.offering:
                self.show_me()
            case "overlay":
                self.stage.show_overlay = not self.stage.show_overlay
            case "join":
                self._party.toggle_keyboard(self.attempt.run)
                self._adopt()
        return action != "fullscreen"

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "release":
            flow.to_pause(self.app, self)

    def on_interrupt(self) -> None:
        if self.entry in self.app.campaign.levels:
            flow.to_pause(self.app, self)
        else:  # its maker has probably gone to Tiled, and wants to see the level change
            self.app.scenes.push(WaitingScene(self.app))

    def upkeep(self) -> None:
        self._reloader.tick()

    def tick(self) -> None:
        events = self.attempt.step(self._hands.buttons())
        if ghost := self._records.ghost_at(self.world.tick):
            self.stage.haunt("best", ghost)
        present(self.app, self.stage, self.attempt.run)
        rumble(self.app, events)
        self._hints.tick()
        if events:
            self._review()
        if self._outcome and self.world.tick >= self.world.finished + CHEER_TICKS:
            flow.to_results(self.app, self, self._outcome)

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        self.stage.draw(surface, alpha)
        if self.app.scenes.top is self and not (self.world.finished or self.stage.show_overlay):
            self._hints.draw(surface, self._guide.offering)

    def replay_text(self) -> str:
        return self.attempt.run.text(self.app.saves.folders.crashes)

    def _open(self, loaded: LoadedMap, place: Place) -> None:
        self.loaded = loaded
        self._start = place.start
        self._records = Records(self.app, loaded, self.entry)
        self._begin(place)

    def _begin(self, place: Place = START) -> None:
        run = self._party.begin(self.loaded, place)
        self.attempt = Attempt(run, self._party.category, whole=place == START)
        self._outcome: Outcome | None = None
        self._guide = Guide(self.loaded, self.app.profile.help)
        self._records.call_ghost(self.attempt.category)
        self._hands.reset()

    def _adopt(self) -> None:
        """Catch up with a change of players, feels or help."""
        before = self.attempt.category
        self.attempt.run.retune(self._party.feels)
        self.attempt.adopt(self._party.category)
        if self.attempt.category != before:
            self._records.call_ghost(self.attempt.category)
        self._guide.review(self.attempt, self._party.category)

    def _review(self) -> None:
        """Act on a tick in which something happened."""
        if self.world.finished and not self._outcome:
            self._outcome = self._records.finish(self.attempt)
        elif self.world.tick == 0 and self.entry:
            self._begin()  # restart was held, and a best run's replay must begin with its time
        self._guide.review(self.attempt, self._party.category)

    def _swap(self, loaded: LoadedMap) -> None:
        """Carry on in a level that has just been saved."""
        if plays_alike(loaded.level, self.loaded.level):
            self.stage.reload(loaded, self.world)
            self.loaded = loaded
            return
        place = same_place(loaded.level, self.loaded.level, self.world, self._start)
        self.stage.reload(loaded, self._party.begin(loaded, place).world)
        self._open(loaded, place)
