"""Measures slack: on how many consecutive ticks a press, or setting off, would have worked."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from game.prover.moves import LONGEST, STEER, STROLL, WAYS, Move, flight
from game.prover.pilot import Leg, Pilot
from game.prover.presses import LONGEST_WINDOW, UNTIMED, MovablePress, window
from game.prover.target import Target
from game.sim.buttons import JUMP, RIGHT
from game.sim.toy import Matters
from game.sim.world import States, World

_LEEWAY = 8
"""At another moment, a press is also tried this many ticks earlier and later."""
_MOMENTS = 16
_RUN_UP = 60


class Slack(NamedTuple):
    """Of each thing that must be timed in one leg."""

    jump: int = UNTIMED
    grab: int = UNTIMED
    """Or of a press of up."""
    go: int = UNTIMED
    """Of the moment to set off."""


def slack_of(pilot: Pilot, target: Target, leg: Leg, *, as_played: bool = False) -> Slack:
    """With a full run-up where there is room for one, unless `as_played`."""
    slack, number = Slack(), 0
    while number < len(leg.presses):
        run_up = None if number or as_played else _after_run_up(pilot, target, leg)
        press, known = run_up or (MovablePress(pilot, target, leg, number), 0)
        first, last, ticks = press.span(known=known)
        if press.button == JUMP:
            slack = slack._replace(jump=min(slack.jump, ticks))
        else:
            slack = slack._replace(grab=ticks)
        if ticks < UNTIMED:
            leg = press.at((first + last) // 2) or leg
        number += 1
    assert leg.before
    if leg.clocked and leg.before.world.players[0].grounded and not as_played:
        later = _at_other_moments(pilot, target, leg)
        slack = slack._replace(
            go=_chance(pilot, leg.before.world, lambda ticks: bool(later(ticks)))
        )
    return slack


def chance_to_pass(pilot: Pilot, world: World, buttons: bytes) -> int:
    """On how many ticks a robot could set off with these buttons, and not be hurt."""

    def works(ticks: int) -> bool:
        run = pilot.replay(shifted(pilot, world, ticks), buttons)
        return not any(each.players[0].away for each in run)

    return _chance(pilot, world, works)


def at_best_moment(pilot: Pilot, target: Target, leg: Leg) -> Leg | None:
    """The leg in the middle of its longest chance, if the robot can wait for that."""
    assert leg.before
    if not (me := leg.before.world.players[0]).grounded:
        return None
    cycle = pilot.places.clocks_in_reach.at(me.x, me.y)
    later = _at_other_moments(pilot, target, leg, strict=True)
    legs = [later(cycle * moment // _MOMENTS) for moment in range(_MOMENTS)]
    if all(legs):
        return legs[_MOMENTS // 2]
    chances = [list(chance) for works, chance in groupby(2 * legs, bool) if works]
    longest = max(chances, key=len, default=[None])
    return longest[len(longest) // 2]


def shifted(pilot: Pilot, world: World, ticks: int) -> World:
    """The world as if the robot had got there that much later. One on a ride moves with it."""
    me, tick = world.players[0], world.tick + ticks
    if me.on >= 0:
        toy = pilot.level.toys[me.on]
        was, now = toy.box_in(world, me.on), toy.box_in(world._replace(tick=tick), me.on)
        me = me._replace(x=me.x + now.left - was.left, y=me.y + now.top - was.top)
    return world._replace(tick=tick, players=(me,))


def _chance(pilot: Pilot, world: World, works: Callable[[int], bool]) -> int:
    """The count of ticks on which to set off, given whether it works to do so that much later."""
    first, _ = window(works, 0, 1 - LONGEST_WINDOW, 0, stride=10)
    _, last = window(works, 0, 0, first + LONGEST_WINDOW - 1, stride=10)
    cycle, ticks = pilot.places.clocks_in_reach.at(*world.players[0][:2]), last - first + 1
    always = ticks == LONGEST_WINDOW and all(works(cycle * n // 7) for n in range(1, 7))
    return UNTIMED if always else ticks


def _at_other_moments(
    pilot: Pilot, target: Target, leg: Leg, *, strict: bool = False
) -> Callable[[int], Leg | None]:
    """Makes the leg so many ticks later, if it can. Unless `strict`, it may move its press."""
    assert leg.before
    skipped = max(leg.presses[0][0] - _LEEWAY, 0) if leg.presses and not strict else 0
    *_, start = leg.before.world, *pilot.replay(leg.before.world, leg.buttons[:skipped])
    rest = leg.buttons[skipped:]
    presses = tuple((at - skipped, button) for at, button in leg.presses)
    steered = [Move(flight(LONGEST, STEER), rest[0], STROLL, aim=aim) for aim in target.aims]

    def later(ticks: int) -> Leg | None:
        moved = Leg(shifted(pilot, start, ticks))
        if presses:
            press = MovablePress(
                pilot, target, replace(leg, before=moved, buttons=rest, presses=presses), 0
            )
            shifts = (0,) if strict else (0, -presses[0][0], _LEEWAY)
            return next(filter(None, map(press.at, shifts)), None)
        legs = (pilot.play(moved, move) for move in (Move(rest), *steered))
        return next(filter(target.is_met_by, legs), None)

    return later


def _after_run_up(pilot: Pilot, target: Target, leg: Leg) -> tuple[MovablePress, int] | None:
    """The leg's first press after the longest safe run-up, and a shift at which that works."""
    for run_up in _run_ups(pilot, leg):
        press = MovablePress(pilot, target, run_up, 0)
        for shift in filter(press.reaches, (0, -2, 2, -5, 5, -9, -14)):
            if press.at(shift):
                return press, shift
    return None


def _run_ups(pilot: Pilot, leg: Leg) -> Iterator[Leg]:
    """The same leg, come to at a run from as far back as its footing allows, and from less far."""
    assert leg.before
    start = _undisturbed(pilot, leg.before.world)
    way = next((held & WAYS for held in leg.buttons if held & WAYS), 0)
    if not way or not start.players[0].grounded:
        return
    backs, at_brink = [_with_speed(start, 0, way ^ WAYS)], False
    while len(backs) <= _RUN_UP:
        world = pilot.step(backs[-1], way ^ WAYS)
        me, was = world.players[0], backs[-1].players[0]
        at_brink = not (me.away or me.grounded)
        if not me.grounded or me.away or (me.x == was.x and len(backs) > _LEEWAY):
            break
        backs.append(world)
    speed = pilot.feel.run_speed * (1 if way == RIGHT else -1)
    for back in (backs[-1], backs[len(backs) * 2 // 3], backs[len(backs) // 3]):
        runner = _with_speed(start._replace(tick=back.tick, players=back.players), speed, way)
        buttons = bytes([way] * _ticks_to(pilot, runner, start, way))
        first = shifted(pilot, runner, start.tick - len(buttons) - back.tick)
        *_, arrived = first, *pilot.replay(first, buttons)
        if arrived.players[0].grounded:
            yield replace(leg, before=Leg(arrived, Leg(first, flew=at_brink), buttons))


def _undisturbed(pilot: Pilot, world: World) -> World:
    """The world with whatever the robot has set crumbling as it was, since it will come afresh."""
    toys, brief = pilot.level.toys, pilot.places.masks[Matters.BRIEFLY]
    for index in world.awake:
        if brief >> index & 1 and toys[index].vanishes:
            awake = tuple(each for each in world.awake if each != index)
            states, gone = world.states.changed(index, None), world.gone & ~(1 << index)
            world = world._replace(awake=awake, states=States(states), gone=gone)
    return world


def _with_speed(world: World, vx: int, held: int) -> World:
    return world._replace(players=(world.players[0]._replace(vx=vx, held=held),))


def _ticks_to(pilot: Pilot, world: World, goal: World, way: int) -> int:
    """How long a run takes to come level with the robot in `goal`."""
    sign = 1 if way == RIGHT else -1
    for ticks in range(2 * _RUN_UP):
        x = shifted(pilot, world, goal.tick - world.tick).players[0].x
        if (goal.players[0].x - x) * sign <= pilot.feel.run_speed // 2:
            return ticks
        world = pilot.step(world, way)
    return 0
