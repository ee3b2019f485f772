"""Asks before an installed pack is removed, and then removes it."""

from pathlib import Path

from game.app.destinations import Next, ToQuestion, ToTreeHouse
from game.app.ui import Ui
from game.errors import InputError
from game.words import tr


def ask_to_remove(ui: Ui, folder: Path, title: str) -> ToQuestion:
    def agree() -> Next:
        from game.packs import remove

        ui.sound.release(folder)
        try:
            remove(folder)
        except InputError as error:
            ui.notices.post(tr("The pack could not be removed.") + f"\n{error}", topic="level")
        else:
            ui.notices.post(tr("Removed {title}.", title=title), "erase", topic="level")
        return ToTreeHouse()

    detail = tr("Your stars and times are kept, in case you add it again.")
    return ToQuestion(("map", "erase"), tr("Remove this pack?"), detail, agree, hold=True)
