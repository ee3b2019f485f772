"""`leeway` with someone at the keys: `python -m tests.wheel.at_the_keys WHO ARGUMENTS...`.

The command runs as it always does, except that its frames come from a driver, not from the clock.
"""

import sys

from game.app import loop
from game.app.scenes.pack import PackScene
from game.app.scenes.results import ResultsScene
from game.cli.main import main
from tests.app.driver import Driver
from tests.app.scenes.menus.players import Keyboard, routes
from tests.app.scenes.menus.test_whole_game import play_level


def maker(game):
    """Run right, and jump the pit."""
    game.down("right")
    game.wait(60)
    game.hold("space", frames=45)
    game.wait_for(ResultsScene)


def friend(game):
    """From the title, play the one pack there is by the proofs that came in it."""
    player = Keyboard(game)
    player.choose("map", "own")
    (pack,) = (name for name in routes(game.scene.menu) if name.startswith("own/"))
    player.choose(pack)
    game.wait(game.scene.input_delay)
    for path in game.scene.pack.maps:
        play_level(game, path)
        game.picture()
        print(f"{game.scene.session.loaded.title}: medal {game.scene.result.medal}")
    player.choose("next")
    game.picture()
    assert isinstance(game.scene, PackScene) and game.scene.cheering
    print(f"{game.scene.pack.title}: finished")


if __name__ == "__main__":
    who = {"maker": maker, "friend": friend}[sys.argv[1]]
    loop._frames = lambda app: who(Driver.of(app))
    sys.exit(main(sys.argv[2:]))
