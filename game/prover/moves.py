"""What the prover tries: a few ticks of buttons, from one stance to the next."""

from functools import cache
from random import Random
from typing import NamedTuple

from game.sim.buttons import DOWN, GRAB, JUMP, LEFT, RIGHT, UP
from game.sim.units import TILE

WAYS = LEFT | RIGHT
PRESSES = (JUMP, GRAB, UP)
"""The buttons that may do something at the moment they go down."""
STEER = 128
"""In place of a direction: whichever leads to the move's `aim`."""

LONGEST = 84
"""A flight that lasts this many ticks ends in mid-air, to be carried on by another move."""
STROLL = 48
"""A `lead` of this many ticks also ends as soon as the robot is in another place."""
WATCH = 600
"""One of this many also ends as soon as the toys around have done something, or are still."""
TAP, HOP, FULL = 2, 9, 24
"""How long jump is held. It may also be held throughout, which a bounce or a glide may want."""


class Aim(NamedTuple):
    """An x to steer for, measured from a toy's centre if there is one."""

    x: int
    toy: int | None = None


class Move(NamedTuple):
    air: bytes
    """The buttons of each tick from lift-off. The last are held from then on."""
    lead: int = 0
    lead_ticks: int = 0
    """`lead` is held first, for this long or until the robot lifts off."""
    opens: int = 0
    """The button that `air` begins by pressing. With none, a lead that stays grounded is all."""
    press: int = 0
    after: int = 0
    """`press` is made on the first tick of `air`, from `after` on, on which it does something."""
    aim: Aim | None = None
    drop: int = 0
    """If not 0, a flight that falls this far ends in mid-air, so that a long fall can weave."""


@cache
def flight(hold: int, *turns: int) -> bytes:
    """Jump held for `hold` ticks, and steering: a direction, the tick it ends, and so on."""
    ways = bytearray()
    for way, until in zip(turns[::2], (*turns[1::2], LONGEST), strict=True):
        ways += bytes([way]) * (until - len(ways))
    return bytes(way | JUMP * (tick < hold) for tick, way in enumerate(ways))


def jump(hold: int, *turns: int) -> Move:
    return Move(flight(hold, *turns), opens=JUMP)


def walk(way: int) -> Move:
    return Move(flight(0, way), way, STROLL)


def wait(ticks: int) -> Move:
    return Move(flight(0, 0), 0, ticks)


@cache
def from_the_ground(drop_ticks: int) -> tuple[Move, ...]:
    """From wherever the robot is held up. Walking comes first, so that it finds places first."""
    moves = [walk(RIGHT), walk(LEFT), jump(LONGEST, 0), Move(flight(0, 0), DOWN, drop_ticks + 2)]
    moves += [Move(flight(0, 0), press=button) for button in (GRAB, UP)]
    moves += [jump(LONGEST, RIGHT), jump(LONGEST, LEFT)]
    for way in (RIGHT, LEFT):
        moves += [jump(LONGEST, way, 24, 0), jump(TAP, way)]
        moves += [jump(LONGEST, 0, 14, way)]
    return tuple(moves)


@cache
def from_a_hold() -> tuple[Move, ...]:
    """More, for a robot that a mode holds up, where any direction may move it.

    The last two tap down as they go, to keep level in a mode that rises by itself.
    """
    holds = (UP, DOWN, UP | RIGHT, UP | LEFT, DOWN | RIGHT, DOWN | LEFT, JUMP | RIGHT, JUMP | LEFT)
    level = (Move(bytes([way | DOWN, way] * (STROLL // 2))) for way in (RIGHT, LEFT))
    return (*(Move(bytes([held]), held, STROLL) for held in holds), *level)


@cache
def from_a_touch() -> tuple[Move, ...]:
    """More, for a falling robot in a mode of its own, which may have something to jump from."""
    jumps = (jump(LONGEST, way) for way in (RIGHT, LEFT))
    return (*jumps, *(jump(LONGEST, way, 10, way ^ WAYS) for way in (RIGHT, LEFT)))


@cache
def from_the_air(thrown: bool) -> tuple[Move, ...]:
    """A robot that a toy has just thrown has the whole of its flight ahead, and so more choice."""
    turns: list[tuple[int, ...]] = [(0,)]
    for way in (RIGHT, LEFT):
        turns += [(way,), (way, 20, 0), (0, 32, way)]
        if thrown:
            turns += [(way, 40, 0), (way, 18, way ^ WAYS), (0, 14, way)]
    return tuple(Move(flight(LONGEST, *each)) for each in turns)


def leap_at(toy: int, grounded: bool) -> Move:
    return Move(flight(LONGEST, STEER), opens=JUMP * grounded, aim=Aim(0, toy))


def other_falls(move: Move) -> list[Move]:
    """The other ways to come down, once a plain walk or drop has left the ground."""
    if (way := move.lead & WAYS) and move == walk(way):
        turns = [(0,), (way, 12, 0), (way, 26, 0), (0, 10, way ^ WAYS)]
        return [move._replace(air=flight(0, *each)) for each in turns]
    if move.lead == DOWN and not any(move.air) and not move.press:
        return [move._replace(air=bytes([held])) for held in (RIGHT, LEFT, DOWN)]
    return []


def any_move(dice: Random, grounded: bool, aim: Aim | None) -> Move:
    """A move of no particular shape, for when the usual ones have left something unreached."""
    way = dice.choice((LEFT, RIGHT))
    ticks = sorted(dice.sample(range(1, 60), 2))
    ways = dice.choices((way, way ^ WAYS, 0), (3, 1, 1), k=3)
    if aim:
        ways[dice.choice((0, 0, 1, 2)) :] = [STEER] * 3
        if not grounded and dice.random() < 0.5:  # Held up, as by a wind, it can bide its time.
            ways = [0, STEER, STEER]
    jumps = grounded and dice.random() < 0.8
    hold = dice.choice((LONGEST, LONGEST, dice.randint(1, FULL))) if jumps or not grounded else 0
    air = flight.__wrapped__(hold, ways[0], ticks[0], ways[1], ticks[1], ways[2])
    drop = dice.choice((0, 0, 0, dice.randint(6, 12) * TILE))
    if not grounded:
        return Move(air, aim=aim, drop=drop)
    lead = dice.choice((way, way, way, 0))
    return Move(air, lead, dice.randrange(1 - jumps, 16), JUMP * jumps, aim=aim, drop=drop)
