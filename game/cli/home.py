"""`leeway` with no command: the game, from its title screen."""

import argparse

from game.app import flow, loop
from game.app.app import App


def run(args: argparse.Namespace) -> int:
    loop.run(App(), flow.to_title)
    return 0
