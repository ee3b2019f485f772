"""What a finished run came to, and keeping it in the profile."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from game.app.play.attempt import LevelAttempt
from game.app.play.category import Category
from game.app.play.medals import MedalTimes, medal_for
from game.app.saves.profile import MOST_COUNTED, Progress, Record
from game.sim.events import AIDS
from game.sim.level import Level


@dataclass(frozen=True)
class LevelResult:
    ticks: int
    gems: int
    all_gems: int
    stars: frozenset[int]
    """Those found in this run, numbered from 0 in the level's order."""
    all_stars: int
    medal: int
    medal_times: MedalTimes | None
    previous_best: int | None
    is_best: bool
    category: Category
    aids: dict[str, int]
    """How often each aid changed an outcome, by the name of its event."""
    towed: bool = False
    """Whether "take me there" was used, which rules out a time and a medal."""
    keep: "Callable[[], LevelResult] | None" = field(default=None, compare=False)
    """For a maker's level with no proof: stores this run as one, and gives the result afresh."""


def star_ids(level: Level) -> list[str]:
    """Each star's object in Tiled or, for one that was painted as a tile, its place."""
    stars = [level.toys[index] for index in level.indices("star")]
    objects = Counter(star.object_id for star in stars)
    return [
        str(star.object_id)
        if star.object_id and objects[star.object_id] == 1
        else f"{star.box.left},{star.box.top}"
        for star in stars
    ]


def record_result(
    attempt: LevelAttempt, progress: Progress, medal_times: MedalTimes | None
) -> LevelResult:
    """Add a run that has reached the goal to a level's progress. Nothing earned is taken away."""
    run, category = attempt.run, attempt.category
    level, world = run.level, run.world
    gems, stars = level.indices("gem"), level.indices("star")
    found = frozenset(number for number, star in enumerate(stars) if world.is_gone(star))
    held = progress.records.get(category.key, Record(0))
    previous = held.ticks if held.digest == level.digest else None
    result = LevelResult(
        ticks=world.finished,
        gems=sum(world.is_gone(gem) for gem in gems),
        all_gems=len(gems),
        stars=found,
        all_stars=len(stars),
        medal=medal_for(world.finished, medal_times) if attempt.whole else 0,
        medal_times=medal_times,
        previous_best=previous,
        is_best=attempt.whole and (previous is None or world.finished < previous),
        category=category,
        aids={aid: run.count(aid) for aid in AIDS},
        towed=bool(run.count("tow")),
    )
    progress.finished, progress.skipped = True, False
    ids = star_ids(level)
    progress.match_stars(ids)
    progress.stars |= found
    progress.star_ids |= {ids[number] for number in found}
    progress.more_gems = min(progress.more_gems + min(progress.gems, result.gems), MOST_COUNTED)
    progress.gems = max(progress.gems, result.gems)
    if result.is_best:
        record = Record(result.ticks, max(result.medal, held.medal), level.digest)
        progress.records[category.key] = record
    return result
