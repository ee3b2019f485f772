"""What a boss adds to its stage besides a picture: its voice, and a light to see it by."""

from collections.abc import Iterable, Iterator

from game.sim.level import Level
from game.sim.toys.boss import STAGES, Boss
from game.sim.toys.fight import BossPiece
from game.sim.units import UNIT
from game.sim.world import Event
from game.view.light import Light
from game.view.moment import Moment
from game.view.toys.bosses.acting import act_of

_SPOTLIGHT = (255, 240, 214), 520
_CALLS = {"boss_wake": "wake", "boss_warn": "warn", "boss_attack": "attack", "boss_hit": "hit"}


def voices(level: Level, events: Iterable[Event]) -> Iterator[tuple[str, float]]:
    """The effect that a boss utters at each of its events, such as "boss_bin-wake", and its x."""
    for event in events:
        call = _CALLS.get(event.kind)
        if event.kind == "boss_beaten":
            call = "friend" if event.amount == STAGES else "flee"
        elif event.kind == "boss_hit" and not event.amount:
            continue  # It is beaten on the same tick.
        if call and event.toy is not None:
            toy = level.toys[event.toy]
            boss = level.toys[event.toy - toy.after] if isinstance(toy, BossPiece) else toy
            yield f"{boss.name}-{call}", event.x / UNIT


def boss_lights(moment: Moment, bosses: dict[int, Boss]) -> Iterator[Light]:
    """So that the dark hides no wind-up."""
    for index, boss in bosses.items():
        if act := act_of(moment, index, boss):
            yield Light(act.x, act.y - boss.box.height / UNIT / 2, *_SPOTLIGHT)
