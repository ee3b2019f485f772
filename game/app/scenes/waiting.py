"""A pause that hides nothing, for a level maker whose hands are in Tiled."""

import pygame

from game.app.input.controls import Control, Pointer
from game.app.scene import Scene
from game.view.ui.pictures import picture
from game.view.ui.prompts import draw_prompt

_NOT_A_PRESS = ("lalt", "ralt", "lgui", "rgui", "tab")
"""These come with switching windows."""


class WaitingScene(Scene):
    opaque = False
    hushed = True

    def on_control(self, control: Control) -> bool:
        if not control.down or control.name in _NOT_A_PRESS:
            return True
        action = self.app.settings.bindings.meaning(control.device, control.name)[1]
        if action == "fullscreen":
            return False
        self.app.scenes.pop()
        if action in ("pause", "overlay"):
            self.app.scenes.top.on_control(control)
        return True

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "release":
            self.app.scenes.pop()

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        foot = (surface.width / 2, surface.height - 20)
        draw_prompt(surface, [picture("pause", 48), "Paused. Move to play on."], foot, "midbottom")
