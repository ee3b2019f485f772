"""The ways from one screen to another.

Screens lead to each other in circles, so each is imported here only when it is first opened.
That also keeps them out of the time it takes to launch.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import InputError

if TYPE_CHECKING:
    from game.app.app import App
    from game.app.campaign import Entry
    from game.app.play.outcome import Outcome
    from game.app.scenes.play import PlayScene


def to_title(app: App) -> None:
    from game.app.scenes.title import TitleScene

    app.saves.dismiss_guest()
    app.scenes.go(TitleScene(app))


def to_house(app: App) -> None:
    from game.app.scenes.house import HouseScene

    app.saves.dismiss_guest()
    app.scenes.go(HouseScene(app))


def to_level(app: App, entry: Entry) -> bool:
    """Play a level from the map. If it cannot be loaded, say why and return False."""
    opened = _play(app, entry.path, entry)
    if opened:
        app.profile.last_level = entry.key
        app.saves.save()
    return opened


def onward(app: App, entry: Entry) -> None:
    """Go on from a level of the campaign: to the next one, or after the last to the ending."""
    from game.app.scenes.ending import EndingScene

    if following := app.campaign.after(entry):
        to_level(app, following)
    else:
        app.scenes.go(EndingScene(app))


def to_dropped_map(app: App, path: Path) -> None:
    """Play a map from anywhere, keeping no record of it."""
    _play(app, path, None)


def to_pause(app: App, play: PlayScene) -> None:
    from game.app.scenes.pause import PauseScene

    app.sound.play("pause")
    app.scenes.push(PauseScene(app, play))


def to_results(app: App, play: PlayScene, outcome: Outcome) -> None:
    from game.app.scenes.results import ResultsScene

    app.scenes.push(ResultsScene(app, play, outcome))


def _play(app: App, path: Path, entry: Entry | None) -> bool:
    from game.app.scenes.play import PlayScene

    try:
        scene = PlayScene(app, app.lookahead.load(path), entry)
    except InputError as error:
        app.notices.post(str(error), topic="level")
        app.sound.play("deny")
        return False
    app.notices.withdraw("level")
    app.scenes.go(scene)
    return True
