"""Plays takes in the real lab, for tests."""

from dataclasses import replace
from functools import cache

from game.feels import load_feel
from game.lab.run import LabRun
from game.lab.stations import LAB_MAP, STATIONS, checkpoints, map_of, numbers_in
from game.sim.buttons import JUMP, RIGHT
from game.tiled import load_map

STANDARD = load_feel("standard")
HOP_TICKS = 48
"""A full jump on the spot is pressed on tick 1, and its landing tick is this many later."""


@cache
def loaded(path=LAB_MAP):
    return load_map(path)


def lab(path=LAB_MAP):
    return loaded(path).level


def take_at(name, **changes):
    number = [station.name for station in STATIONS].index(name)
    path = map_of(number)
    checkpoint = checkpoints(lab(path), path)[numbers_in(path).index(number)]
    return LabRun(lab(path), replace(STANDARD, **changes), checkpoint)


def play(run, *holds):
    """Play each (ticks, buttons) in turn."""
    for ticks, buttons in holds:
        for _ in range(ticks):
            run.play(buttons)
    return run


def until(run, buttons, done):
    """Hold buttons until `done(player)`."""
    for _ in range(600):
        if done(run.now.player):
            return run
        run.play(buttons)
    raise AssertionError("it never happened")


def late_jump(ticks, **changes):
    """Run off the ledge, and press jump on that airborne tick."""
    run = take_at("Ledge", **changes)
    while run.now.player.grounded:
        run.play(RIGHT)
    return play(run, (ticks - 1, RIGHT), (1, RIGHT | JUMP))


def early_jump(ticks, **changes):
    """Hop on the spot, press again that long before the landing tick, and play through it."""
    run = take_at("Ledge", **changes)
    return play(run, (20, JUMP), (HOP_TICKS - 20 - ticks, 0), (ticks + 1, JUMP))


def said(run):
    return [snapshot.note.words for snapshot in run.snapshots if snapshot.note]


def kinds(run):
    return [event.kind for snapshot in run.snapshots for event in snapshot.events]
