"""`leeway` with no command: the game, from its title screen."""

import argparse

from game.app import loop
from game.app.app import App
from game.app.destinations import ToTitle


def run(args: argparse.Namespace) -> int:
    loop.run(App(), lambda app: app.go(ToTitle()))
    return 0
