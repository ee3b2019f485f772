"""Which scenes the campaign has, which level earns each, and which are due to be shown."""

from typing import NamedTuple

from game.app.campaign import Campaign, LevelEntry
from game.app.saves.profile import Profile
from game.app.ui import Ui
from game.view.story.cast import FRIENDS
from game.view.story.figures import RobotFigure
from game.view.story.script import LAST, Script
from game.view.story.scripts import scripts_of
from game.view.story.scripts.bedroom import HOME, OPENING
from game.view.story.scripts.roof import ROOF
from game.view.story.timeline import Timeline


class Chapter(NamedTuple):
    script: Script
    level: LevelEntry
    """Passing this earns it."""

    def is_earned(self, profile: Profile) -> bool:
        return profile.progress(self.level.key).passed


def chapters(campaign: Campaign) -> list[Chapter]:
    """The whole story, in order. The opening follows the first level, so as not to delay it."""
    way = campaign.main_way()
    story = [Chapter(OPENING, entry) for entry in way[:1]]
    for room in campaign.rooms:
        levels = {entry.key.partition("-")[2]: entry for entry in way if entry.room == room}
        for script in scripts_of(room):
            ending = next(reversed(levels), "") if script.after == LAST else script.after
            if ending in levels:
                story.append(Chapter(script, levels[ending]))
    return story + [Chapter(script, entry) for entry in way[-1:] for script in (ROOF, HOME)]


def unseen(campaign: Campaign, profile: Profile) -> list[Chapter]:
    """Those that have been earned and never shown."""
    story = (each for each in chapters(campaign) if each.script.name not in profile.seen_scenes)
    return [chapter for chapter in story if chapter.is_earned(profile)]


def due(campaign: Campaign, profile: Profile, left: LevelEntry) -> list[Script]:
    """What to show on leaving a level: what its room has earned, after the opening.

    An older save may have earned other rooms' scenes too. They wait for a visit to their room.
    """
    if left not in campaign.levels:
        return []
    waiting = unseen(campaign, profile)
    return [script for script, level in waiting if level.room == left.room or script is OPENING]


def cast(script: Script, ui: Ui, campaign: Campaign) -> Timeline:
    """The script, starring whoever is playing and the friends whose rooms there are."""
    robots = [RobotFigure(seat.robot, ui.outfit(seat.robot)) for seat in ui.seats]
    friends = [FRIENDS[room] for room in campaign.rooms if room in FRIENDS]
    return Timeline(script, robots, friends, ui.settings.reduced_motion)
