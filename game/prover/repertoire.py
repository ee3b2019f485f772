"""Which moves are worth trying from where a robot is."""

from game.prover import moves
from game.prover.moves import Move
from game.prover.pilot import Leg, Pilot
from game.prover.places import BEAT, REACH, in_reach
from game.sim.toy import Toy
from game.sim.units import length
from game.sim.world import AIR


def usual_moves(pilot: Pilot, leg: Leg) -> tuple[Move, ...]:
    me = leg.world.players[0]
    if not pilot.is_held_up(leg.world):
        falls = moves.from_the_air(leg.thrown_by != AIR)
        return falls if me.mode == pilot.places.usual_mode else (*falls, *moves.from_a_touch())
    usual = moves.from_the_ground(pilot.feel.drop_ticks)
    if me.mode in pilot.places.holding_modes:
        return (*usual, *moves.from_a_hold())
    return (*usual, moves.wait(moves.STROLL)) if me.on >= 0 else usual


def leaps(pilot: Pilot, leg: Leg) -> list[Move]:
    """A leap at each toy that might lead on and is in reach just now, the nearest first."""
    world, toys = leg.world, pilot.level.toys
    me, ranked = world.players[0], []
    for index in pilot.level.toys_about(world, in_reach(world)):
        if is_a_way_on(toys[index]) and index not in (me.on, leg.thrown_by):
            x, y = toys[index].box_in(world._replace(tick=world.tick + BEAT), index).centre
            if (away := length(x - me.x, y - me.y)) < REACH and toys[index].is_there(world, index):
                ranked.append((away, index))
    return [moves.leap_at(index, pilot.is_held_up(world)) for _, index in sorted(ranked)]


def is_a_way_on(toy: Toy) -> bool:
    return toy.shelf or toy.grabbable or toy.stompable or (toy.solid and toy.shifts)
