"""Where a scene can lead. A scene returns one of these, and the router opens it.

Each says what the next screen needs to be told, and nothing of how that screen is made.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, TypeAlias

from game.words import Language, lazy

if TYPE_CHECKING:  # the title screen is up before most of these are loaded
    from game.app.campaign import LevelEntry
    from game.app.input.bindings import Scheme
    from game.app.input.controls import Control
    from game.app.lab.playground import Playground
    from game.app.play.result import LevelResult
    from game.app.play.session import PlaySession
    from game.lab.find_my_feel import TimingErrors
    from game.manifest import Pack
    from game.replay import Playback
    from game.sim.feel import Feel
    from game.tiled import LoadedMap
    from game.view.story.script import Script


class Destination:
    """Somewhere to go."""

    for_grown_ups: ClassVar[tuple[str, str] | None] = None
    """The picture and name of a screen that menus open only after a hold."""


Next: TypeAlias = Destination | None
"""What a scene's handlers return. None stays on the scene."""


# Leaving.


@dataclass
class Back(Destination):
    """Close the top scene, or several. Closing the last ends the game."""

    scenes: int = 1
    transition: bool = False
    then: Callable[[], Next] | None = None
    """Done once they have closed. It may lead on."""
    control: Control | None = None
    """A press to pass on to the scene that is uncovered."""
    interrupt: bool = False
    """Whether that scene is interrupted, which pauses a level."""


class BackToPlay(Destination):
    """Close every menu over the level."""


class Quit(Destination):
    """End the game."""


# Screens that take the place of all others.


class ToTitle(Destination):
    """The first screen."""


class ToHouse(Destination):
    """The map of the levels or, from a level of a pack, the pack's own."""


@dataclass
class ToTreeHouse(Destination):
    """The player's own levels, over the map."""

    from_house: bool = False
    """Whether the map is open already. If not, it is opened first."""


@dataclass
class ToPack(Destination):
    """The map of a pack."""

    pack: Pack
    ending: bool = False
    """Whether its last level has just been left."""


@dataclass
class ToLevel(Destination):
    """A level from the map. If it cannot be loaded, a notice says why."""

    entry: LevelEntry
    if_broken: Next = None


@dataclass
class ToNextLevel(Destination):
    """The level that `Campaign.onward` chooses or, after the last, the ending."""

    after: LevelEntry


@dataclass
class ToMapFile(Destination):
    """A map from anywhere, of which no record is kept."""

    path: Path


@dataclass
class ToPlay(Destination):
    """A level that has already been set up."""

    session: PlaySession


@dataclass
class ToStory(Destination):
    """Scenes of the story, and then somewhere else."""

    scripts: Sequence[Script]
    then: Destination
    over: bool = False
    """Whether the present screen stays open beneath."""


@dataclass
class ToReplays(Destination):
    playbacks: Sequence[Playback]


@dataclass
class ToLab(Destination):
    for_grown_ups = "lab", lazy("Feel lab")

    feel: Feel | None = None
    folder: Path | None = None
    """Where to save, if not among the player's own files."""
    loaded: LoadedMap | None = None
    """The level to play, if not the lab's own."""


# Screens that open over the present one.


class ToProfiles(Destination):
    """Who is playing."""


class ToGallery(Destination):
    """The story so far."""


class ToWardrobe(Destination):
    """The hats, paints and trails."""


class ToToyShelf(Destination):
    """The toys that stars have won."""


@dataclass
class ToInstall(Destination):
    """Install a pack's file, and then show it."""

    path: Path


class ToOptions(Destination):
    """The settings that all profiles share."""

    for_grown_ups = "options", lazy("Options")


class ToLanguages(Destination):
    """The choice of language."""


class ToControls(Destination):
    """The table of keys and buttons."""


@dataclass
class ToRebind(Destination):
    scheme: Scheme
    action: str
    slot: int


@dataclass
class ToQuestion(Destination):
    """Yes or no. The last of `pictures` stands on the button that says yes."""

    pictures: tuple[str, ...]
    words: str
    detail: str
    on_yes: Callable[[], Next]
    hold: bool = False
    """Whether yes is for grown-ups, and must be held."""


@dataclass
class ToHold(Destination):
    """Asks for confirm to be held, and then does something that is for grown-ups."""

    picture: str
    words: str
    then: Callable[[], Next]
    language: Language | None = None
    """The one to ask in, if not the one spoken."""


@dataclass
class ToHelp(Destination):
    for_grown_ups = "help", lazy("Help")

    session: PlaySession | None = None


@dataclass
class ToPause(Destination):
    session: PlaySession


class ToMakerPause(Destination):
    """The pause that leaves the level in full view."""


@dataclass
class ToShowMe(Destination):
    """Close every menu over the level, and have a ghost show the way if one is known."""

    session: PlaySession


@dataclass
class ToResults(Destination):
    session: PlaySession
    result: LevelResult


@dataclass
class ToFindMyFeel(Destination):
    playground: Playground
    adopt: Callable[[Feel], None]
    """Is given the feel found, if the player wants it."""


@dataclass
class ToAdvice(Destination):
    """The windows that would have caught these presses, beside those of `feel`."""

    errors: TimingErrors
    feel: Feel
    adopt: Callable[[Feel], None]
    again: Callable[[], None]
