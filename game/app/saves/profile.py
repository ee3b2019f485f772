"""One profile: how its players like to play, and what they have done."""

from typing import Annotated

from msgspec import Meta, Struct, field

from game.app.saves import small_house
from game.app.saves.save_file import Saved
from game.feels import FeelName
from game.sim.party import MOST_PLAYERS
from game.view.robots.outfit import Outfit

MEDALS = ("empty", "bronze", "silver", "gold")
"""A medal is a number: its place here."""
SLOWEST = 50
FIRST_FEEL: FeelName = "gentle"
"""A new profile may be a small child's."""

MOST_COUNTED = 2**31
Count = Annotated[int, Meta(ge=0, le=MOST_COUNTED)]


class HelpOptions(Struct):
    speed: Annotated[int, Meta(ge=SLOWEST, le=100)] = 100
    """In per cent. The ticks are the same; they only come more slowly."""
    no_harm: bool = False
    show_me: bool = True
    """Whether a ghost offers to show the way after repeated falls."""
    firefly: bool = True
    """Whether a firefly leads the way after a while with no progress."""
    take_me_there: bool = True
    """Whether it offers to tow the party to the next checkpoint."""


class Record(Struct):
    ticks: Count
    medal: Annotated[int, Meta(ge=0, lt=len(MEDALS))] = 0
    digest: str = ""
    """The level as it then was: a time set on another layout is not one to beat."""


class Progress(Struct):
    """What has been done in one level, over all visits."""

    finished: bool = False
    skipped: bool = False
    stars: set[Count] = field(default_factory=set)
    """Which stars have been found, numbered from 0."""
    gems: Count = 0
    """The most gems brought to the goal."""
    more_gems: Count = 0
    """Those brought to it on all other visits. They count only in the wardrobe."""
    records: dict[str, Record] = field(default_factory=dict)
    """The best run in each category: see `game.app.play.category`."""

    @property
    def passed(self) -> bool:
        return self.finished or self.skipped

    @property
    def medal(self) -> int:
        """The best medal in any category."""
        return max((record.medal for record in self.records.values()), default=0)


class Profile(Saved):
    version: int = 3
    """The first held feels for two robots, and the first two were played in the `small_house`."""
    feels: Annotated[list[FeelName], Meta(min_length=1, max_length=MOST_PLAYERS)] = field(
        default_factory=list
    )
    """One for each robot."""
    own_feels: dict[int, str] = field(default_factory=dict)
    """By robot, a feel saved from the lab, which it uses instead for as long as that is there."""
    help: HelpOptions = field(default_factory=HelpOptions)
    levels: dict[str, Progress] = field(default_factory=dict)
    opened: set[str] = field(default_factory=set)
    """Levels that stay open because a shorter campaign had opened them."""
    won_rooms: set[str] = field(default_factory=set)
    """Rooms whose lights stay on for the same reason."""
    announced: set[str] = field(default_factory=set)
    """The challenges whose opening the results have told of."""
    last_level: str = ""
    seen_ending: bool = False
    has_carried: bool = False
    """Whether one robot has ever ridden on another, so that it need not be taught."""
    seen_scenes: set[str] = field(default_factory=set)
    """The scenes of the story that have been shown."""
    bought: set[str] = field(default_factory=set)
    """From the wardrobe, such as `hat/party`."""
    outfits: dict[int, Outfit] = field(default_factory=dict)
    """By robot."""
    toys_seen: Count = 0
    """How many toys were on the shelf when it was last visited."""

    def __post_init__(self) -> None:
        self.feels += [FIRST_FEEL] * (MOST_PLAYERS - len(self.feels))
        if self.version < 3:
            passed = {key for key, progress in self.levels.items() if progress.passed}
            self.opened |= small_house.waiting(passed)
            self.won_rooms |= small_house.won_rooms(passed)
            self.seen_scenes -= small_house.ENDING

    def progress(self, key: str) -> Progress:
        """A level's progress, to read. One never visited gets a blank that is not kept."""
        return self.levels.get(key) or Progress()

    def visit(self, key: str) -> Progress:
        """A level's progress, to change."""
        return self.levels.setdefault(key, Progress())

    @property
    def stars(self) -> int:
        return sum(len(progress.stars) for progress in self.levels.values())

    @property
    def fresh(self) -> bool:
        """Whether nothing has been played yet."""
        return not self.levels and not self.last_level
