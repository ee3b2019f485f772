"""One level's times, medals and ghosts in the profile being played."""

from pathlib import Path

from game.app.app import App
from game.app.campaign import Entry
from game.app.play.attempt import Attempt
from game.app.play.category import Category
from game.app.play.ghost import Ghost, ghost_path, keep_ghost
from game.app.play.medals import medal_times
from game.app.play.outcome import Outcome, conclude
from game.app.play.proofs import stored_proof
from game.app.saves.profile import Progress
from game.sim.state import World
from game.tiled import LoadedMap


class Records:
    """A level with no `entry` on the map keeps its best times only for as long as it is open."""

    def __init__(self, app: App, loaded: LoadedMap, entry: Entry | None) -> None:
        self._app = app
        self._loaded = loaded
        self._entry = entry
        self._unsaved = Progress()
        self._ghost = Ghost(None, loaded)

    def call_ghost(self, category: Category) -> None:
        """Put the best run in this category at its start."""
        self._ghost = Ghost(self._ghost_path(category), self._loaded)

    def ghost_at(self, tick: int) -> World | None:
        return self._ghost.at(tick) if self._app.settings.ghost else None

    def finish(self, attempt: Attempt) -> Outcome:
        """Save at once a run that has just reached the goal."""
        progress = self._app.profile.visit(self._entry.key) if self._entry else self._unsaved
        proof = stored_proof(self._loaded, attempt.category.kindest)
        outcome = conclude(attempt, progress, medal_times(proof.script.ticks) if proof else None)
        self._app.saves.save(retry=True)
        if outcome.is_best and (path := self._ghost_path(attempt.category)):
            try:
                keep_ghost(path, attempt.run)
            except OSError as error:
                self._app.notices.post(f"Cannot keep this run's ghost: {error.strerror}.")
        return outcome

    def _ghost_path(self, category: Category) -> Path | None:
        folder = self._app.saves.ghosts
        return ghost_path(folder, self._entry.key, category) if folder and self._entry else None
