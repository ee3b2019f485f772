"""Something to celebrate each player for, with no ranks and no numbers."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from game.sim.world import Event, World
from game.words import lazy

Deeds = Counter[tuple[int, str]]
"""By seat, how often each kind of event has happened, and "carry" for each rider taken on."""


class Award(NamedTuple):
    title: str
    picture: str


EARNED = {
    "carry": Award(lazy("Strong arms"), "carry"),
    "star": Award(lazy("Star finder"), "star"),
    "key": Award(lazy("Key finder"), "lock"),
    "board": Award(lazy("High rider"), "up"),
    "goal": Award(lazy("Flag waver"), "flag"),
    "gem": Award(lazy("Gem gatherer"), "gem"),
    "stomp": Award(lazy("Big stomper"), "down"),
    "latch": Award(lazy("Cable swinger"), "grab"),
    "checkpoint": Award(lazy("Pathfinder"), "checkpoint"),
    "jump": Award(lazy("Happy hopper"), "jump"),
    "respawn": Award(lazy("Never gave up"), "shield"),
    "pop": Award(lazy("Bubble rider"), "ghost"),
}
"""For each deed, the rarer ones first."""
FOR_COMING = (
    Award(lazy("Good friend"), "player-1"),
    Award(lazy("Good sport"), "player-2"),
    Award(lazy("Lucky charm"), "player-3"),
    Award(lazy("Big smile"), "player-4"),
)
"""By seat, for a player who has done nothing that another award is left for."""


def count_deeds(deeds: Deeds, world: World, events: Sequence[Event]) -> None:
    for event in events:
        player = world.players[event.player]
        deeds[player.seat, event.kind] += 1
        if event.kind == "board" and player.carrier is not None:
            while player.carrier is not None:  # The foot of a tower carries all of it.
                player = next(each for each in world.players if each.seat == player.carrier)
            deeds[player.seat, "carry"] += 1


def awards_for(seats: Sequence[int], deeds: Deeds) -> dict[int, Award]:
    """A different award for each seat: as many earned ones as can be, and the most telling."""

    def fit(seat: int, deed: str) -> float:
        if not deeds[seat, deed]:
            return 0
        share = deeds[seat, deed] / sum(deeds[each, deed] for each in seats)
        return 2 * len(seats) + share + 1 - list(EARNED).index(deed) / len(EARNED)

    fits = [{deed: fit(seat, deed) for deed in EARNED} for seat in seats]
    best = max(
        permutations(EARNED, len(seats)), key=lambda way: sum(map(dict.__getitem__, fits, way))
    )
    pairs = zip(seats, best, strict=True)
    return {seat: EARNED[deed] if deeds[seat, deed] else FOR_COMING[seat] for seat, deed in pairs}
