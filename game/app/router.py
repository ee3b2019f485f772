"""Opens the destinations that scenes return, giving each new scene the services it needs.

This is the only module that imports scenes. Those that the title does not need are imported when
they are first opened, to keep them out of the time it takes to launch.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.app import destinations as to
from game.app.campaign import Campaign, LevelEntry
from game.app.preloader import Preloader
from game.app.previews import Previews
from game.app.saves.saves import Saves
from game.app.scene import Scene
from game.app.scenes.question import QuestionScene
from game.app.scenes.title import TitleScene
from game.app.stack import SceneStack
from game.app.ui import Ui
from game.errors import InputError
from game.manifest import SUFFIX
from game.words import tr


@dataclass
class Router:
    scenes: SceneStack
    ui: Ui
    saves: Saves
    campaign: Campaign
    preloader: Preloader
    apply_settings: Callable[[], None]
    quit: Callable[[], None]
    _played: LevelEntry | None = None
    """The level being played, if it is on a map."""
    _replayed: bool = False
    """Whether that had been passed before this visit."""
    _finished: LevelEntry | None = None
    """The level being played, once its goal has been reached."""

    @cached_property
    def previews(self) -> Previews:
        return Previews(self.preloader.worker)

    def go(self, destination: to.Next) -> None:
        """Go there at once, and on to wherever that leads."""
        match destination:
            case None:
                pass
            case to.Quit():
                self.quit()
            case to.Back():
                self._back(destination)
            case to.BackToPlay():
                self.scenes.pop_to_first()
            case to.ToLevel(entry, if_broken):
                if not self.open_level(entry):
                    self.go(if_broken)
            case to.ToNextLevel() | to.ToHouse() if story := self._story_before(destination):
                self.go(story)
            case to.ToStory(over=True):
                self.scenes.push(self._scene_for(destination), transition=True)
            case to.ToResults(session):
                self._finished = session.campaign_entry
                self.scenes.push(self._scene_for(destination))
            case to.ToNextLevel(entry) if following := self._onward(entry):
                self.open_level(following)
            case to.ToNextLevel(entry) if entry.pack:
                self.go(to.ToPack(entry.pack, ending=True))
            case to.ToNextLevel(entry) if entry != self.campaign.main_way()[-1]:
                self.go(to.ToHouse())
            case to.ToHouse() if self._played and self._played.pack:
                self.go(to.ToPack(self._played.pack))
            case to.ToTreeHouse(from_house=False):
                self.go(to.ToHouse())
                self.go(to.ToTreeHouse(from_house=True))
            case to.ToMapFile(path) if path.suffix.lower() in (SUFFIX, ".zip"):
                self.go(to.ToInstall(path))
            case to.ToMapFile(path):
                self._play(path, None)
            case to.ToShowMe(session):
                from game.app.scenes.show_me import ShowMeScene

                self.scenes.pop_to_first()
                if route := session.guidance.show():
                    scene = ShowMeScene(self.ui, route, session.attempt.run, session.speed)
                    self.scenes.push(scene, transition=True)
            case to.ToTitle() | to.ToHouse() | to.ToPack():
                self.saves.dismiss_guest()
                self.scenes.go(self._scene_for(destination))
                self._played = self._finished = None
            case to.ToNextLevel() | to.ToPlay() | to.ToReplays() | to.ToLab() | to.ToStory():
                self._finished = None
                self.scenes.go(self._scene_for(destination))
            case _:
                self.scenes.push(self._scene_for(destination))

    def open_level(self, entry: LevelEntry) -> bool:
        """Play a level from the map. If it cannot be loaded, say why and return False."""
        opened = self._play(entry.path, entry)
        if opened:
            self.saves.profile.last_level = entry.key
            if entry.is_challenge:  # Once tried it is no longer news, finished or not.
                self.saves.profile.visit(entry.key)
            self.saves.save()
        return opened

    def _onward(self, entry: LevelEntry | None) -> LevelEntry | None:
        return entry and self.campaign.onward(entry, self.saves.profile, self._replayed)

    def _moved_on_to(self) -> LevelEntry | None:
        """The next level to play, if the one being left has been passed for the first time."""
        played = self._played
        is_passed = played and self.saves.profile.progress(played.key).passed
        return self._onward(played) if is_passed and not self._replayed else None

    def _story_before(self, way_on: to.ToNextLevel | to.ToHouse) -> to.ToStory | None:
        """The scenes that are due on leaving a level that has just been passed."""
        passed = way_on.after if isinstance(way_on, to.ToNextLevel) else self._finished
        if passed is None:
            return None
        from game.app.storyline import due

        scripts = due(self.campaign, self.saves.profile, passed)
        return to.ToStory(scripts, then=way_on) if scripts else None

    def _back(self, back: to.Back) -> None:
        self.scenes.pop(back.scenes, back.transition)
        if back.then:
            self.go(back.then())
        if back.control and isinstance(
            answer := self.scenes.top.on_control(back.control), to.Destination
        ):
            self.go(answer)
        if back.interrupt:
            self.go(self.scenes.top.on_interrupt())

    def _play(self, path: Path, entry: LevelEntry | None) -> bool:
        from game.app.play.session import PlaySession

        try:
            loaded = self.preloader.load(path)
            pack = entry.pack if entry else None
            in_campaign = pack is not None or entry in self.campaign.levels
            session = PlaySession(self.ui, self.saves, loaded, entry, in_campaign=in_campaign)
        except InputError as error:
            self.ui.notices.post(tr("This level cannot be played.") + f"\n{error}", topic="level")
            self.ui.sound.play("deny")
            return False
        self.ui.notices.withdraw("level")
        self._played = entry
        self._replayed = entry is not None and self.saves.profile.progress(entry.key).passed
        self.go(to.ToPlay(session))
        return True

    def _scene_for(self, destination: to.Destination) -> Scene:
        ui, saves, campaign, preloader = self.ui, self.saves, self.campaign, self.preloader
        match destination:
            case to.ToTitle():
                return TitleScene(ui, saves, campaign, preloader)
            case to.ToProfiles():
                from game.app.scenes.profiles import ProfilesScene

                return ProfilesScene(ui, saves, campaign)
            case to.ToOptions():
                from game.app.scenes.options import OptionsScene

                return OptionsScene(ui, self.apply_settings)
            case to.ToLanguages():
                from game.app.scenes.languages import LanguagesScene

                return LanguagesScene(ui)
            case to.ToControls():
                from game.app.scenes.controls import ControlsScene

                return ControlsScene(ui)
            case to.ToRebind(scheme, action, slot):
                from game.app.scenes.rebind import RebindScene

                return RebindScene(ui, scheme, action, slot)
            case to.ToQuestion():
                return QuestionScene(ui, destination)
            case to.ToHold():
                from game.app.scenes.hold import HoldScene

                return HoldScene(ui, destination)
            case to.ToHelp(session):
                from game.app.scenes.help import HelpScene

                return HelpScene(ui, saves.profile.help, session)
            case to.ToMakerPause():
                from game.app.scenes.maker_pause import MakerPauseScene

                return MakerPauseScene(ui)
            case to.ToHouse():
                from game.app.scenes.house import HouseScene

                return HouseScene(ui, saves, campaign, preloader, self._played, self._moved_on_to())
            case to.ToWardrobe():
                from game.app.scenes.wardrobe import WardrobeScene

                return WardrobeScene(ui, saves.profile)
            case to.ToToyShelf():
                from game.app.scenes.toy_shelf import ToyShelfScene

                return ToyShelfScene(ui, saves.profile, campaign)
            case to.ToTreeHouse():
                from game.app.scenes.tree_house import TreeHouseScene

                return TreeHouseScene(ui, saves.profile, campaign, self.previews)
            case to.ToPack():
                from game.app.scenes.pack import PackScene

                return PackScene(ui, saves.profile, campaign, self.previews, destination)
            case to.ToInstall(path):
                from game.app.scenes.install import InstallScene

                return InstallScene(ui, path, campaign.own_folder, preloader.worker)
            case to.ToPlay(session):
                from game.app.scenes.play import PlayScene

                return PlayScene(ui, session)
            case to.ToPause(session):
                from game.app.scenes.pause import PauseScene

                ui.sound.play("pause")
                return PauseScene(ui, session)
            case to.ToResults(session, result):
                from game.app.scenes.results import ResultsScene

                following = self._onward(session.campaign_entry)
                return ResultsScene(ui, campaign, preloader, session, result, following)
            case to.ToNextLevel():  # there is none
                from game.app.scenes.ending import EndingScene

                return EndingScene(ui, saves.profile, campaign)
            case to.ToStory():
                from game.app.scenes.story import StoryScene

                return StoryScene(ui, saves.profile, campaign, destination)
            case to.ToGallery():
                from game.app.scenes.gallery import GalleryScene

                return GalleryScene(ui, saves.profile, campaign)
            case to.ToReplays(playbacks):
                from game.app.scenes.watch import WatchScene

                return WatchScene(ui, playbacks)
            case to.ToLab(feel, folder, loaded):
                from game.app.scenes.lab import LabScene

                return LabScene(ui, feel, folder or saves.folders.lab, loaded)
            case to.ToFindMyFeel(playground, adopt):
                from game.app.scenes.find_my_feel import FindMyFeelScene

                return FindMyFeelScene(ui, playground, adopt)
            case to.ToAdvice():
                from game.app.scenes.advice import AdviceScene

                return AdviceScene(ui, destination)
        raise NotImplementedError(f"no scene is made for {type(destination).__name__}")
