"""One profile: how its players like to play, and what they have done."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Meta, field

from game.app.saves import old_campaign
from game.app.saves.merging import Mergeable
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


class HelpOptions(Mergeable):
    speed: Annotated[int, Meta(ge=SLOWEST, le=100)] = 100
    """In per cent. The ticks are the same; they only come more slowly."""
    no_harm: bool = False
    show_me: bool = True
    """Whether a ghost offers to show the way after repeated falls."""
    firefly: bool = True
    """Whether a firefly leads the way after a while with no progress."""
    take_me_there: bool = True
    """Whether it offers to tow the party to the next checkpoint."""


class Record(Mergeable):
    ticks: Count
    medal: Annotated[int, Meta(ge=0, lt=len(MEDALS))] = 0
    digest: str = ""
    """The level as it then was: a time set on another layout is not one to beat."""

    def merged(self, base: Self | None, theirs: Self) -> Self:
        ticks = min(self.ticks, theirs.ticks) if self.digest == theirs.digest else self.ticks
        return type(self)(ticks, max(self.medal, theirs.medal), self.digest)


class Progress(Mergeable):
    """What has been done in one level, over all visits."""

    finished: bool = False
    skipped: bool = False
    stars: set[Count] = field(default_factory=set)
    """Which stars have been found, numbered from 0 as the level last was."""
    star_ids: set[str] = field(default_factory=set)
    """The same, by names that outlast an edit of the level."""
    gems: Count = 0
    """The most gems brought to the goal."""
    more_gems: Count = 0
    """Those brought to it on all other visits. They count only in the wardrobe."""
    records: dict[str, Record] = field(default_factory=dict)
    """The best run in each category: see `game.app.play.category`."""

    def merged(self, base: Self | None, theirs: Self) -> Self:
        """Every gem that either has brought to the goal since stays in the purse."""
        whole = super().merged(base, theirs)
        brought = self.all_gems + theirs.all_gems - (base.all_gems if base else 0)
        whole.gems = max(self.gems, theirs.gems)
        whole.more_gems = min(max(brought - whole.gems, 0), MOST_COUNTED)
        whole.skipped = whole.skipped and not whole.finished
        return whole

    def match_stars(self, ids: Sequence[str]) -> None:
        """Number the stars found as the level now has them. An older save has only numbers."""
        if not self.star_ids:
            self.star_ids = {name for number, name in enumerate(ids) if number in self.stars}
        self.stars = {number for number, name in enumerate(ids) if name in self.star_ids}

    @property
    def all_gems(self) -> int:
        return self.gems + self.more_gems

    @property
    def passed(self) -> bool:
        return self.finished or self.skipped

    @property
    def medal(self) -> int:
        """The best medal in any category."""
        return max((record.medal for record in self.records.values()), default=0)


class Profile(Saved):
    version: int = 3
    """The first held feels for two robots, and the first two were played in the `old_campaign`."""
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
            self.opened |= old_campaign.waiting(passed)
            self.won_rooms |= old_campaign.won_rooms(passed)
            self.seen_scenes -= old_campaign.ENDING

    def catch_up(self, saved: Self) -> None:
        self.levels |= saved.levels
        self.bought = saved.bought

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
