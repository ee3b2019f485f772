"""One level's times, medals and ghosts in the profile being played."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.app.campaign import LevelEntry
from game.app.notices import Notices
from game.app.play.attempt import LevelAttempt
from game.app.play.category import Category
from game.app.play.ghost import BestRunGhost, ghost_path, keep_ghost
from game.app.play.medals import medal_for, medal_times
from game.app.play.result import LevelResult, record_result, star_ids
from game.app.saves.profile import Progress
from game.app.saves.saves import Saves
from game.errors import InputError
from game.paths import LEVELS, installed_pack
from game.prover.freshness import has_lost_its_proof, renewal, stale_feels
from game.prover.own_run import OwnRun, keep, own_run
from game.prover.store import stored_route
from game.replay import Playback, parse_replay
from game.sim.world import World
from game.tiled import LoadedMap
from game.words import tr

_TOPIC = "proof"


class Records:
    """A level with no `entry` on the map keeps its best times only for as long as it is open."""

    def __init__(
        self, saves: Saves, notices: Notices, loaded: LoadedMap, entry: LevelEntry | None
    ) -> None:
        self._saves = saves
        self._notices = notices
        self._loaded = loaded
        self._entry = entry
        self._unsaved = Progress()
        self._ghost = BestRunGhost(None, loaded)
        if entry:
            saves.profile.progress(entry.key).match_stars(star_ids(loaded.level))

    def tell_of_lost_proof(self, *, told: bool) -> bool:
        """Say so if an edit has voided the proof, unless that has been `told`. Is it void?"""
        loaded = self._loaded
        if not (lost := has_lost_its_proof(loaded)):
            self._notices.withdraw(_TOPIC)
        elif not told:
            how = (
                tr("Finish it to renew them, or run:")
                if self._is_own
                else tr("To renew them, run:")
            )
            news = tr(
                'This level has changed since it was proved, so it has no medals or "show me".'
            )
            command = renewal(loaded, stale_feels(loaded))
            self._notices.post(f"{news} {how}\n{command}", topic=_TOPIC)
        return lost

    def load_ghost(self, category: Category) -> None:
        """Put the best run in this category at its start."""
        self._ghost = BestRunGhost(self._ghost_path(category), self._loaded)

    def ghost_at(self, tick: int) -> World | None:
        return self._ghost.at(tick) if self._saves.settings.ghost else None

    def finish(self, attempt: LevelAttempt) -> LevelResult:
        """Save at once a run that has just reached the goal."""
        self._notices.withdraw(_TOPIC)
        progress = self._saves.profile.visit(self._entry.key) if self._entry else self._unsaved
        proof = stored_route(self._loaded, attempt.category.kindest)
        result = record_result(
            attempt, progress, medal_times(proof.script.ticks) if proof else None
        )
        self._saves.save(retry=True)
        if self._entry:  # Another copy of the game may have set a better time.
            progress = self._saves.profile.visit(self._entry.key)
        is_best = result.is_best and progress.records[attempt.category.key].ticks == result.ticks
        if is_best and (path := self._ghost_path(attempt.category)):
            try:
                keep_ghost(path, attempt.run)
            except OSError as error:
                self._notices.post(
                    tr("Cannot keep this run's ghost: {reason}.", reason=error.strerror)
                )
        if not proof and (run := self._run_to_keep(attempt)):
            result = replace(result, keep=partial(self._keep, run, result, progress))
        return result

    @property
    def _is_own(self) -> bool:
        """Whether the level is the player's to prove: neither the game's nor a stranger's."""
        path = self._loaded.path
        return not (path.resolve().is_relative_to(LEVELS) or installed_pack(path.parent))

    def _run_to_keep(self, attempt: LevelAttempt) -> OwnRun | None:
        """The run, if it would do as a proof."""
        path = self._loaded.path
        if not (attempt.whole and self._is_own):
            return None
        try:
            script = parse_replay(attempt.run.text(path.parent), path)
            return own_run(Playback(script, self._loaded))
        except InputError:
            return None

    def _keep(self, run: OwnRun, result: LevelResult, progress: Progress) -> LevelResult:
        try:
            keep(self._loaded, run)
        except InputError as error:
            self._notices.post(tr("It could not be saved.") + f"\n{error}", topic=_TOPIC)
            return replace(result, keep=partial(self._keep, run, result, progress))
        told = (
            tr("Kept. To measure its slack, run:") + f"\n{renewal(self._loaded, [run.feel.name])}"
        )
        self._notices.post(told, "save", topic=_TOPIC)
        times = medal_times(len(run.buttons))
        medal = medal_for(result.ticks, times)
        progress.records[result.category.key].medal = medal
        self._saves.save(retry=True)
        return replace(result, medal=medal, medal_times=times)

    def _ghost_path(self, category: Category) -> Path | None:
        folder = self._saves.ghosts
        return ghost_path(folder, self._entry.key, category) if folder and self._entry else None
