"""Saves what is made in the lab: feel files and replay tests. Nothing is ever overwritten."""

from itertools import count
from pathlib import Path

from game.app.ui import Ui
from game.errors import InputError
from game.feels import feel_toml
from game.files import write_text
from game.lab.export import replay_test
from game.lab.run import LabRun
from game.paths import is_file
from game.replay.recorder import level_name
from game.sim.feel import Feel
from game.words import lazy, tr

_FEEL = lazy("Saved the feel as {file}")
_TEST = lazy("Saved the replay test as {file}")


class LabFiles:
    """Each file is told of in a notice, with its path or with what went wrong."""

    def __init__(self, ui: Ui, folder: Path) -> None:
        self._ui = ui
        self.folder = folder

    def save_feel(self, feel: Feel) -> bool:
        return self._save("my-feel", ".toml", "feel", feel_toml(feel), _FEEL)

    def save_test(self, run: LabRun, level: Path, name: str) -> bool:
        text = replay_test(run, level_name(level, self.folder))
        return self._save(name.lower(), ".replay", "replay test", text, _TEST)

    def withdraw_notice(self) -> None:
        self._ui.notices.withdraw("lab")

    def _save(self, stem: str, suffix: str, what: str, text: str, told: str) -> bool:
        paths = (self.folder / f"{stem}-{number}{suffix}" for number in count(1))
        path = next(path for path in paths if not is_file(path))
        try:
            write_text(path, what, text)
        except InputError as error:
            self._ui.notices.post(tr("It could not be saved.") + f"\n{error}", topic="lab")
            self._ui.sound.play("deny")
            return False
        self._ui.notices.post(tr(told, file=path), "save", topic="lab")
        return True
