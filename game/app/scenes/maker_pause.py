"""A pause that hides nothing, for a level maker whose hands are in Tiled."""

from game.app.destinations import Back, Destination, Next
from game.app.input.controls import Control, Pointer
from game.app.scene import PAUSED_PATIENCE, Scene
from game.view.canvas import Canvas
from game.view.ui.pictures import picture
from game.view.ui.prompts import draw_prompt
from game.words import tr

_NOT_A_PRESS = ("lalt", "ralt", "lgui", "rgui", "tab")
"""These come with switching windows."""


class MakerPauseScene(Scene):
    opaque = False
    ducks_music = True

    @property
    def patience(self) -> float:
        return PAUSED_PATIENCE

    def on_control(self, control: Control) -> Destination | bool:
        if not control.down or control.name in _NOT_A_PRESS:
            return True
        action = self.ui.action_of(control)
        if action == "fullscreen":
            return False
        return Back(control=control if action in ("pause", "overlay") else None)

    def on_pointer(self, pointer: Pointer) -> Next:
        return Back() if pointer.kind == "release" else None

    def draw(self, canvas: Canvas, alpha: float) -> None:
        foot = (canvas.width / 2, canvas.height - 20)
        draw_prompt(
            canvas, [picture("pause", 48), tr("Paused. Move to play on.")], foot, "midbottom"
        )
