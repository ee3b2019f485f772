"""A level that is open: what the play scene runs, and what the menus over it change."""

from collections.abc import Callable
from functools import partial

from game.app.campaign import LevelEntry, pack_music, shown_words
from game.app.play.attempt import LevelAttempt
from game.app.play.feedback import rumble, show_tick
from game.app.play.ghost import RivalGhost
from game.app.play.guidance import ONLY_IF_ASKED, Guidance
from game.app.play.party import Party
from game.app.play.player_input import PlayerInput
from game.app.play.records import Records
from game.app.play.reloader import Reloader
from game.app.play.result import LevelResult
from game.app.play.spawn import START, Spawn, matching_spawn, plays_alike
from game.app.saves.profile import Profile
from game.app.saves.saves import Saves
from game.app.ui import Ui
from game.sim.feel import Feel
from game.sim.units import Point
from game.sim.world import World
from game.tiled import LoadedMap
from game.view.sound.soundscape import Soundscape, soundscape_of
from game.view.stage import Stage


class PlaySession:
    """A level from the map has an `entry`. Any other is a maker's, and saves nothing."""

    attempt: LevelAttempt
    loaded: LoadedMap
    _start: Point | None

    def __init__(
        self,
        ui: Ui,
        saves: Saves,
        loaded: LoadedMap,
        entry: LevelEntry | None = None,
        *,
        in_campaign: bool = False,
        feel: Feel | None = None,
        spawn: Spawn = START,
    ) -> None:
        self.on_retry: Callable[[LevelAttempt], None] | None = None
        """Is given each attempt that another is about to replace."""
        self.rival: RivalGhost | None = None
        """A ghost to race in place of the best run."""
        self._ui = ui
        self._saves = saves
        self.entry = entry
        self.campaign_entry = entry if in_campaign else None
        """The entry, unless it is one of the player's own levels and in no pack."""
        self._is_challenge = entry is not None and entry.is_challenge
        self._party = Party(ui, saves.profile, feel or loaded.feel)
        self.input = PlayerInput(ui, self.add_player)
        self.reloader = Reloader(loaded, ui.notices, self._reload)
        self._proof_is_lost = False
        self._open(loaded, spawn)
        self.stage = Stage(loaded, self.world, self.attempt.run.feels)
        self.stage.outfit = ui.outfit
        self.stage.brisk = self._is_challenge
        self.stage.prompts = partial(ui.prompt, player=0)
        if not ui.seats.together:
            ui.seats.give(0, None)  # whoever moves first plays

    @property
    def title(self) -> str:
        return shown_words(self.loaded.path, "title", self.loaded.title)

    @property
    def world(self) -> World:
        return self.attempt.run.world

    @property
    def profile(self) -> Profile:
        return self._saves.profile

    @property
    def speed(self) -> float:
        return self._saves.profile.help.speed / 100

    @property
    def soundscape(self) -> Soundscape:
        pack = self.entry.pack if self.entry else None
        return soundscape_of(self.loaded, pack_music(pack))

    def tick(self) -> None:
        events = self.attempt.step(self.input.buttons())
        ghost_at = self.rival.at if self.rival else self._records.ghost_at
        if ghost := ghost_at(self.world.tick):
            self.stage.show_ghost("best", ghost)
        self.guidance.tick()
        self.stage.firefly.way = self.guidance.way
        show_tick(self._ui.sound, self.stage, self.attempt.run)
        rumble(self._ui, events)
        if events:
            self._after_events()

    def resume(self) -> None:
        """Catch up with whatever the menus have changed."""
        self.stage.calm = self._ui.settings.reduced_motion
        self.stage.show_timer = self._ui.settings.timer
        self.input.resume()
        self._sync_party()

    def crash_replay(self) -> str:
        return self.attempt.run.text(self._saves.folders.crashes)

    # Who is playing.

    @property
    def players(self) -> int:
        return len(self._ui.seats)

    def feel_name(self, player: int) -> str:
        return self._party.feels[player].name

    def own_feels(self) -> list[str]:
        return self._party.own_feels()

    def choose_feel(self, player: int, name: str) -> None:
        self._party.choose_feel(player, name)
        self._sync_party()

    def add_player(self, device: int | None = None) -> None:
        self._party.join(self.attempt.run, device)
        self._sync_party()

    def remove_player(self, player: int) -> None:
        self._party.leave(self.attempt.run, player)
        self._sync_party()

    def toggle_keyboard_player(self) -> None:
        self._party.toggle_keyboard(self.attempt.run)
        self._sync_party()

    # Going back, and being helped on.

    def back_to_checkpoint(self) -> None:
        if not self.world.finished:
            self.attempt.run.respawn()

    def start_again(self) -> None:
        self._begin(Spawn(start=self._start))
        self.stage.cut(self.world)

    def skip(self) -> None:
        if self.entry:
            progress = self._saves.profile.visit(self.entry.key)
            progress.skipped = not progress.finished

    @property
    def stars_ever_found(self) -> set[int]:
        return self._saves.profile.progress(self.entry.key).stars if self.entry else set()

    def _open(self, loaded: LoadedMap, spawn: Spawn) -> None:
        self.loaded = loaded
        self._start = spawn.start
        self._records = Records(self._saves, self._ui.notices, loaded, self.entry)
        self._proof_is_lost = self._records.tell_of_lost_proof(told=self._proof_is_lost)
        self._begin(spawn)

    def _begin(self, spawn: Spawn = START) -> None:
        if self.on_retry:
            self.on_retry(self.attempt)
        run = self._party.begin(self.loaded, spawn)
        self.attempt = LevelAttempt(run, self._party.category, whole=spawn == START)
        self.result: LevelResult | None = None
        wanted = ONLY_IF_ASKED if self._is_challenge else self._saves.profile.help
        self.guidance = Guidance(self.loaded, self.attempt, wanted, self._party.category.kindest)
        self._records.load_ghost(self.attempt.category)
        self.input.reset()

    def _sync_party(self) -> None:
        """Catch up with a change of players, feels or help."""
        before = self.attempt.category
        self.attempt.run.retune(self._party.feels)
        self.attempt.adopt(self._party.category)
        if self.attempt.category != before:
            self._records.load_ghost(self.attempt.category)
        self.guidance.use_feel(self._party.category.kindest)

    def _after_events(self) -> None:
        """Act on a tick in which something happened."""
        if self.world.finished and not self.result:
            self.result = self._records.finish(self.attempt)
        elif self.world.tick == 0 and (self.entry or self.on_retry):
            # Restart was held, and a run that is kept must begin with its time.
            self._begin(Spawn(start=self._start))

    def _reload(self, loaded: LoadedMap) -> None:
        """Carry on in a level that has just been saved."""
        if plays_alike(loaded.level, self.loaded.level):
            self.stage.reload(loaded, self.world)
            self.loaded = loaded
            return
        spawn = matching_spawn(loaded.level, self.loaded.level, self.world, self._start)
        self.stage.reload(loaded, self._party.begin(loaded, spawn).world)
        self._open(loaded, spawn)
