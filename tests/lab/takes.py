"""Plays takes in the real lab, for tests."""

from dataclasses import replace
from functools import cache

from game.feels import load_feel
from game.lab.stations import LAB_MAP, STATIONS, checkpoints
from game.lab.take import Take
from game.sim.buttons import JUMP, RIGHT
from game.tiled import load_map

STANDARD = load_feel("standard")
HOP_TICKS = 48
"""A full jump on the spot is pressed on tick 1, and its landing tick is this many later."""


@cache
def lab():
    return load_map(LAB_MAP).level


def take_at(name, **changes):
    number = [station.name for station in STATIONS].index(name)
    return Take(lab(), replace(STANDARD, **changes), checkpoints(lab())[number])


def play(take, *holds):
    """Play each (ticks, buttons) in turn."""
    for ticks, buttons in holds:
        for _ in range(ticks):
            take.play(buttons)
    return take


def late_jump(ticks, **changes):
    """Run off the ledge, and press jump on that airborne tick."""
    take = take_at("Ledge", **changes)
    while take.now.player.grounded:
        take.play(RIGHT)
    return play(take, (ticks - 1, RIGHT), (1, RIGHT | JUMP))


def early_jump(ticks, **changes):
    """Hop on the spot, press again that long before the landing tick, and play through it."""
    take = take_at("Ledge", **changes)
    return play(take, (20, JUMP), (HOP_TICKS - 20 - ticks, 0), (ticks + 1, JUMP))


def said(take):
    return [moment.note.words for moment in take.moments if moment.note]


def kinds(take):
    return [event.kind for moment in take.moments for event in moment.events]
