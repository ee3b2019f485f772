"""The lab's screen: is a press a move, a shortcut, or a step through the controls?"""

from collections.abc import Callable
from functools import partial, reduce
from operator import or_
from pathlib import Path

from game.app.destinations import Destination, Next, ToFindMyFeel, ToQuestion, ToTitle
from game.app.input.controls import Command, Control, Pointer
from game.app.lab import marks, shortcuts
from game.app.lab.files import LabFiles
from game.app.lab.lanes import lanes_for
from game.app.lab.layout import DOCK, STRIP, TIMELINE, TOOLS, TUNER
from game.app.lab.playground import Playground
from game.app.lab.rows import KeyRow
from game.app.lab.timeline import draw_note, draw_timeline
from game.app.lab.tools import HINTS, IN_A_ROW, Tool, station_buttons, tool_box, tool_face
from game.app.lab.tuner import Tuner
from game.app.menu_scene import STEPS, MenuScene
from game.app.play.player_input import PlayerInput
from game.app.scene import PAUSED_PATIENCE
from game.app.ui import Ui
from game.feels import load_feel
from game.lab.export import replay_test
from game.lab.stations import LAB_MAP
from game.replay.recorder import level_name
from game.sim.feel import Feel
from game.tiled import LoadedMap, load_map
from game.view.canvas import Canvas, Image
from game.view.easing import lerp
from game.view.sound.soundscape import soundscape_of
from game.view.ui.panels import draw_panel
from game.view.ui.prompts import draw_prompt
from game.view.ui.widgets import Widget
from game.words import tr

_ASIDE, _ASIDE_TUNING = 130, 330
_HOLD_DELAY, _HOLD_PACE = 18, 2
"""A held step repeats after this many frames, and then once in this many."""


class LabScene(MenuScene):
    """The robot normally has the keys. Pausing gives them all to the controls.

    The open tuner takes only the arrows or the d-pad, so that one can tune and run at once.
    The mouse always works the controls. Files are saved in `folder`.
    """

    def __init__(self, ui: Ui, feel: Feel | None, folder: Path, loaded: LoadedMap | None) -> None:
        super().__init__(ui)
        loaded = loaded or load_map(LAB_MAP)
        feel = feel or loaded.feel or load_feel("standard")
        self.playground = playground = Playground(ui, loaded, feel)
        self._row = playground.station // IN_A_ROW
        """Which row of stations is in view."""
        self.tuner = Tuner(playground, self.refresh, self._save_feel)
        self.tuning = False
        self._files = LabFiles(ui, folder)
        self._saved = playground.run.feel
        self._input = PlayerInput(ui)
        self._browsing = False
        """Whether the controls have all the keys."""
        self._steering = False
        """Whether they have the arrows and the d-pad."""
        self._pointing = False
        """Whether the mouse is on one of them."""
        self._held: tuple[str, int] | None = None
        """The step whose shortcut or button is held, and since when."""
        self._tools: dict[str, Callable[[], Next]] = {
            "back": playground.step_back,
            "pause": self._play_or_pause,
            "forward": lambda: playground.step_forward(self._buttons()),
            "slow": playground.slow_down,
            "restart": lambda: playground.go_to(playground.station),
            "tune": self._tune,
            "ghost": lambda: setattr(playground, "show_ghost", not playground.show_ghost),
            "fit": self._find_my_feel,
            "test": self._save_test,
            "leave": self._leave,
            "previous": lambda: playground.go_to(playground.station - 1),
            "next": lambda: playground.go_to(playground.station + 1),
        }
        playground.camera.aside = _ASIDE
        playground.stage.prompts = ui.prompt

    def widgets(self) -> list[Widget]:
        tools = [
            Tool(
                name, tool_box(name), partial(self._face, name), self.link(self._tools[name]),
                partial(shortcuts.prompt_for, self.ui, name),
                radius=16, pointed_at=False, hint=tr(hint),
            )
            for name, hint in HINTS.items()
        ]  # fmt: skip
        return [*tools, *station_buttons(self.playground), *(self.tuner.widgets() * self.tuning)]

    def enter(self) -> None:
        super().enter()
        self.ui.sound.enter(soundscape_of(self.playground.loaded))
        self.playground.stage.calm = self.ui.settings.reduced_motion
        self._input.reset()
        self._held = None

    # Input.

    def on_control(self, control: Control) -> Destination | bool:
        tool = shortcuts.tool_for(self.ui, control)
        if not control.down:
            self._input.hear(control)
            if self._held and self._held[0] == tool:
                self._held = None
        elif tool:
            return self._use(tool) or True
        elif self._browsing or (self._steering and control.name in shortcuts.TUNER_STEERS):
            return False
        elif self._steering and shortcuts.presses_tuner(control):
            return self.choose() or True
        else:
            return self._move(control)
        return True

    def on_command(self, command: Command) -> Next:
        if command.verb in ("back", "pause"):
            self._pause(closing=command.verb == "back")
        elif self._browsing or self.tuning or command.verb not in STEPS:
            return super().on_command(command)
        return None

    def on_pointer(self, pointer: Pointer) -> Next:
        if pointer.kind != "drag":
            self._pointing = any(each.box.collidepoint(pointer.at) for each in self.menu.widgets)
        if pointer.kind == "press":
            for row in self.menu.widgets:
                if isinstance(row, KeyRow):
                    row.take_hold(pointer.at)
        destination = super().on_pointer(pointer)
        if pointer.kind in ("press", "release") and self._pointing:
            self._steering = False  # A hand on the mouse leaves the arrows free to run with.
        if pointer.kind == "press" and self._pointing:
            self._hold(self.menu.focus.name)
        elif pointer.kind == "release":
            self._held = None
        return destination

    @property
    def patience(self) -> float:
        return PAUSED_PATIENCE if self.playground.paused else 120

    def on_interrupt(self) -> None:
        self._held = None
        if not self.playground.paused:
            self._browse()

    def _move(self, control: Control) -> bool:
        action = self._input.hear(control)
        if action == "pause":
            self._pause(closing=False)
        elif action == "overlay":
            self.playground.stage.show_overlay = not self.playground.stage.show_overlay
        self._pointing = False
        return action != "fullscreen"

    def _use(self, tool: str) -> Next:
        """Take a shortcut. Stepping gives the keys to the robot, to press them tick by tick."""
        if tool == "leave" and self.tuning:
            self._tune()
            return None
        if not self._hold(tool):
            self.ui.sound.play("choose")
        elif self._browsing:
            self._stop_browsing()
        if tool == "tune" and self.tuning and not (self._steering or self._browsing):
            self._steering = True
            return None
        return self._tools[tool]()

    def _hold(self, tool: str) -> bool:
        self._held = (tool, self.age) if tool in ("back", "forward") else None
        return self._held is not None

    def _pause(self, closing: bool) -> None:
        if closing and self.tuning and not self._browsing:
            self._tune()
        elif self.playground.paused:
            self._play_or_pause()
        else:
            self._browse()

    def _browse(self) -> None:
        self.playground.paused = self._browsing = True
        self.ui.sound.play("pause")
        self.refresh("pause")

    def _stop_browsing(self) -> None:
        self._browsing = False
        self._input.reset()

    def _buttons(self) -> int:
        """There is one robot, and anyone seated may move it."""
        return reduce(or_, self._input.buttons())

    # The tools.

    def _face(self, name: str) -> tuple[str, str, bool]:
        return tool_face(name, self.playground, self.tuning)

    def _play_or_pause(self) -> None:
        self.playground.paused = not self.playground.paused
        if not self.playground.paused:
            self._stop_browsing()

    def _tune(self) -> None:
        """Open the tuner at the key that this station shows, or close it."""
        self._steering = self.tuning = not self.tuning
        key = self.playground.stations[self.playground.station].key
        self.tuner.turn_to(key)
        self.refresh(key if self.tuning else "tune")

    def _find_my_feel(self) -> Next:
        self._files.withdraw_notice()
        playground = self.playground
        if playground.path != LAB_MAP:  # The jumps are measured at the lab's own ledge.
            playground = Playground(self.ui, load_map(LAB_MAP), playground.run.feel)
        return ToFindMyFeel(playground, self._adopt)

    def _adopt(self, feel: Feel) -> None:
        """Take up the feel that was found, and show where its windows are."""
        self.tuner.tune(feel)
        self._steering = self.tuning = True
        self.tuner.turn_to("coyote_ticks")
        self.refresh("coyote_ticks")

    def _save_feel(self) -> None:
        if self._files.save_feel(self.tuner.feel) and self.tuner.feel is self.tuner.mine:
            self._saved = self.tuner.feel

    def _save_test(self) -> None:
        playground, level = self.playground, self.playground.loaded.path
        name = playground.stations[playground.station].name if playground.is_lab else level.stem
        self._files.save_test(playground.run, level, name)

    def _leave(self) -> Next:
        if self.tuner.mine in (None, self._saved, self.tuner.base):
            return ToTitle()
        words = tr("Leave the lab?"), tr("Your own numbers have not been saved.")
        return ToQuestion(("feel-custom", "quit"), *words, ToTitle)

    # As a scene.

    def tick(self) -> None:
        super().tick()
        if self._held:
            tool, since = self._held
            if self.age - since >= _HOLD_DELAY and self.age % _HOLD_PACE == 0:
                self._tools[tool]()
        if self.playground.tick_is_due():
            run = self.playground.run
            self.playground.play(self._buttons())
            if self.playground.run is not run:
                self._input.reset()  # A restart that is still held must not fire again.
        if self._row != (row := self.playground.station // IN_A_ROW):
            self._row = row
            self.refresh()
        camera, aside = self.playground.camera, _ASIDE_TUNING if self.tuning else _ASIDE
        camera.aside = lerp(camera.aside, aside, 1 if self.ui.settings.reduced_motion else 0.18)

    def draw(self, canvas: Canvas, alpha: float) -> None:
        playground, on_top = self.playground, self.on_top
        alpha = alpha if on_top else 1
        playground.draw(canvas, alpha)
        if playground.is_lab:
            marks.draw_signs(canvas, playground)
        if playground.show_ghost:
            marks.draw_ghost_marks(canvas, playground)
        if self.tuning:
            marks.draw_arc(canvas, playground, self.tuner.base, playground.alpha(alpha))
        draw_panel(canvas, DOCK, 32)
        draw_timeline(canvas, playground.run.snapshots, lanes_for(playground))
        draw_note(canvas, playground.run.now.latest, TIMELINE.centerx)
        in_use = self._browsing or self._steering or self._pointing
        self._draw_controls(canvas, on_top and in_use)

    def replay_text(self) -> str:
        level = self.playground.loaded.path
        return replay_test(self.playground.run, level_name(level))

    def _draw_controls(self, canvas: Canvas, focused: bool) -> None:
        focus = self.menu.focus
        hint = focus.hint if focused else ""
        in_tuner = TUNER.contains(focus.box)
        keyed = self._steering and not self._browsing
        if self.tuning:
            prompt = shortcuts.tuner_prompt(self.ui, 32) if keyed else None
            self.tuner.draw(canvas, focus if focused and in_tuner else None, prompt)
        if keyed:
            run: list[Image | str] = [*shortcuts.running_prompts(self.ui, 34), tr("run")]
            draw_prompt(canvas, run, (TUNER.left - 12, STRIP.centery), "midright", 22)
        self.menu.draw(canvas, self.motion, focused)
        if hint and TOOLS.contains(focus.box):
            draw_prompt(canvas, (hint,), (DOCK.right - 8, DOCK.top - 8), "bottomright", 22)
        elif hint and not in_tuner:
            draw_prompt(canvas, (hint,), (STRIP.left, STRIP.bottom + 16), "topleft", 22)
        ends = [shortcuts.prompt_for(self.ui, tool, 34) for tool in ("previous", "next")]
        if shown := [end for end in ends if end]:
            draw_prompt(canvas, shown, (STRIP.right + 4, STRIP.centery), "midleft")
