"""The Python API, offered as `game.Game` and so on. It stays compatible from release to release."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path

from game.errors import InputError, suggest
from game.feels import load_feel
from game.paths import find_level, shipped_levels
from game.replay import Recorder, open_replay
from game.replay.trace import fields
from game.sim.buttons import BY_NAME, names
from game.sim.events import AIDS, EVENTS
from game.sim.party import MOST_PLAYERS
from game.sim.units import UNIT
from game.tiled import load_map

Name = str | PathLike[str]
"""A path, or the name of a shipped level or feel."""


@dataclass(frozen=True, kw_only=True)
class PlayerState:
    """The middle of a player's feet in units, with y downward, and their speed in units a tick."""

    x: float
    y: float
    vx: float
    vy: float
    grounded: bool


@dataclass(frozen=True, kw_only=True)
class Proof:
    """What `prove` found. Without a route from the start, `ticks` and `slack` are None."""

    proved: bool
    """Whether the goal was reached from the start and from every checkpoint."""
    ticks: int | None
    slack: int | None
    """Of the tightest press on the most forgiving route; None if no press is timed."""
    route: tuple[str, ...]
    """The buttons for each tick, as `Game.step` takes them."""


class Game:
    """A level played without a window, by one player or, given two feels, by two."""

    def __init__(self, level: Name, feels: Name | Sequence[Name] = "standard") -> None:
        party = [feels] if isinstance(feels, str | PathLike) else list(feels)
        if not 1 <= len(party) <= MOST_PLAYERS:
            mend = f"Give one for each player, of whom there may be 1 to {MOST_PLAYERS}."
            raise InputError("feels", f"{len(party)} were given", mend)
        loaded = load_map(find_level(fspath(level)))
        self._run = Recorder(loaded.level, loaded.path, [load_feel(fspath(name)) for name in party])

    def step(self, *held: str, ticks: int = 1) -> list[str]:
        """Hold each player's buttons, such as "right jump", and return the events, in order."""
        players = len(self._run.feels)
        if len(held) > players:
            raise InputError("buttons", f"there is no player {len(held)}", "Give a feel for each.")
        buttons = [_buttons(words) for words in held] + [0] * (players - len(held))
        return [
            event.kind
            for _ in range(ticks)
            for event in self._run.step(buttons)
            if event.kind in EVENTS
        ]

    @property
    def tick(self) -> int:
        """How many ticks have been played."""
        return self._run.ticks

    @property
    def players(self) -> tuple[PlayerState, ...]:
        return tuple(
            PlayerState(x=x / UNIT, y=y / UNIT, vx=vx / UNIT, vy=vy / UNIT, grounded=grounded)
            for x, y, vx, vy, grounded in map(fields, self._run.world.players)
        )

    @property
    def finished(self) -> bool:
        """Whether the goal has been reached."""
        return bool(self._run.world.finished)

    def count(self, event: str) -> int:
        """How often an event or an aid has happened so far, to anyone."""
        if event not in (known := EVENTS | AIDS):
            raise InputError("event", f'there is no "{event}"', suggest(event, known))
        return self._run.count(event)

    def save_replay(self, path: Name) -> None:
        """Write everything played so far as a recording."""
        self._run.save(Path(path))


def level_names() -> list[str]:
    """The campaign's levels, in playing order."""
    return [path.stem for path in shipped_levels()]


def run_replay(path: Name) -> list[str]:
    """Run a replay file, and return a message for each expectation that failed."""
    return [str(failure) for failure in open_replay(Path(path)).finish()]


def prove(level: Name, feel: Name = "standard") -> Proof:
    """Search a level for its most forgiving route, as `leeway prove` does."""
    from game.prover.prove import prove as search

    outcome = search(load_map(find_level(fspath(level))).level, load_feel(fspath(feel)))
    route = outcome.findings.route
    return Proof(
        proved=outcome.findings.proved,
        ticks=route.ticks if route else None,
        slack=route.slack if route else None,
        route=tuple(" ".join(names(held)) for held in outcome.plays[""].buttons) if route else (),
    )


def _buttons(words: str) -> int:
    held = 0
    for word in words.lower().split():
        if word not in BY_NAME:
            raise InputError("buttons", f'there is no button "{word}"', suggest(word, BY_NAME))
        held |= BY_NAME[word]
    return held
