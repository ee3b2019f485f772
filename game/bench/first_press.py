"""Launches the game, presses a key on the title, and prints both clocks once that is shown."""

import time

import pygame

from game.app import loop
from game.app.app import App
from game.app.destinations import ToTitle


class ImpatientApp(App):
    """Presses Escape as soon as there is a picture. The title answers by asking a question."""

    def draw(self) -> None:
        super().draw()
        if len(self.scenes) > 1:
            print(time.time(), time.process_time())
            self.quit()
        else:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_ESCAPE))


def launch() -> None:
    loop.run(ImpatientApp(), lambda app: app.go(ToTitle()))
