"""Playing a level. The session does the work; this gives it input and time, and shows it."""

from game.app.destinations import Destination, Next, ToMakerPause, ToPause, ToResults, ToShowMe
from game.app.input.controls import Control, Pointer
from game.app.play.carry_lesson import CarryLesson
from game.app.play.hints import Hints
from game.app.play.session import PlaySession
from game.app.scene import Scene
from game.app.ui import Ui
from game.sim.world import World
from game.view.canvas import Canvas

CHEER_TICKS = 100
"""From the goal to the results."""


class PlayScene(Scene):
    def __init__(self, ui: Ui, session: PlaySession) -> None:
        super().__init__(ui)
        self.session = session
        self.stage = session.stage
        self._hints = Hints(ui, for_maker=session.entry is None)
        self.lesson = CarryLesson(ui, session.profile)

    @property
    def world(self) -> World:
        return self.session.world

    @property
    def speed(self) -> float:
        return self.session.speed

    def enter(self) -> None:
        self.ui.sound.enter(self.session.soundscape)
        self.session.resume()

    def close(self) -> None:
        self.session.reloader.close()

    def on_control(self, control: Control) -> Destination | bool:
        action = self.session.input.hear(control)
        match action:
            case "pause":
                return ToPause(self.session)
            case "show" if action in self.session.guidance.offers:
                return ToShowMe(self.session)
            case "tow" if action in self.session.guidance.offers:
                self.session.guidance.tow()
            case "overlay":
                self.stage.show_overlay = not self.stage.show_overlay
            case "join":
                self.session.toggle_keyboard_player()
        return action != "fullscreen"

    def on_pointer(self, pointer: Pointer) -> Next:
        return ToPause(self.session) if pointer.kind == "release" else None

    def on_interrupt(self) -> Next:
        if self.session.campaign_entry:
            return ToPause(self.session)
        return ToMakerPause()  # its maker has probably gone to Tiled, and wants to see it change

    def background_tick(self) -> None:
        self.session.reloader.tick()

    def tick(self) -> Next:
        session = self.session
        session.tick()
        self._hints.tick()
        self.lesson.tick(session.attempt)
        if session.result and self.world.tick >= self.world.finished + CHEER_TICKS:
            return ToResults(session, session.result)
        return None

    def draw(self, canvas: Canvas, alpha: float) -> None:
        self.stage.draw(canvas, alpha)
        if self.on_top and not (self.world.finished or self.stage.show_overlay):
            self._hints.draw(canvas, self.session.guidance.offers)
            self.lesson.draw(canvas)

    def replay_text(self) -> str:
        return self.session.crash_replay()
