"""A way on from a checkpoint that falls into step with the main route, and does as that did."""

from collections.abc import Callable, Iterator, Sequence
from math import lcm

from game.prover.pilot import Leg, Pilot
from game.sim.buttons import LEFT, RIGHT
from game.sim.roaming import ROUSE_TICKS
from game.sim.units import UNIT
from game.sim.world import World

_RUN_UP = 90
"""The most ticks that are spent on catching up with the main route."""
_STEPS_BACK = 16
"""Run-ups that begin with up to this many ticks the other way each pass a spot differently."""
_IN_STEP = 12 * UNIT
_TRIES = 16


def rejoin(
    pilot: Pilot, start: Leg, stretch: Sequence[World], is_done: Callable[[Leg], bool]
) -> Leg | None:
    """`stretch` is the main route's worlds, from the checkpoint to where this run may end."""
    feet = (world.players[0][:2] for world in stretch)
    cycle = lcm(ROUSE_TICKS, *{pilot.places.clocks_in_reach.at(*each) for each in feet})
    theirs = bytes(world.players[0].held for world in stretch)
    run_ups: dict[int, bytes] = {}
    for _, joins, run_up in sorted(_run_ups(pilot, start.world, stretch[: 2 * _RUN_UP])):
        run_ups.setdefault(joins, run_up)
    for joins, run_up in list(run_ups.items())[:_TRIES]:
        wait = (stretch[joins].tick - len(run_up) - start.world.tick) % cycle
        buttons = bytes(wait) + run_up + theirs[joins + 1 :] + theirs[-1:] * _STEPS_BACK
        for ticks, world in enumerate(pilot.replay(start.world, buttons), 1):
            leg = Leg(world, start, buttons[:ticks])
            if is_done(leg):
                return leg
            if leg.hurt:
                break
    return None


def _run_ups(
    pilot: Pilot, start: World, stretch: Sequence[World]
) -> Iterator[tuple[int, int, bytes]]:
    """Buttons that leave the robot as one of `stretch` has it: how far off, which, and them."""
    for way, back in ((RIGHT, LEFT), (LEFT, RIGHT)):
        for steps_back in range(_STEPS_BACK):
            buttons = bytes([back] * steps_back + [way] * _RUN_UP)
            for ticks, world in enumerate(pilot.replay(start, buttons), 1):
                me = world.players[0]
                if not me.grounded:
                    break
                for joins, them in enumerate(each.players[0] for each in stretch):
                    if them[1:4] == me[1:4] and abs(them.x - me.x) <= _IN_STEP:
                        yield abs(them.x - me.x), joins, buttons[:ticks]
