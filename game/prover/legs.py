"""Cuts somebody's buttons into the legs that the pilot would have made of them."""

from game.prover.moves import PRESSES, Move
from game.prover.pilot import Leg, Pilot
from game.sim.buttons import GRAB, JUMP, UP
from game.sim.step import step
from game.sim.world import AIR, Event, World

_BUFFERED = {"buffer": JUMP, "grab_buffer": GRAB, "up_buffer": UP}
"""The aids that say an earlier press has just taken effect."""


def cut_into_legs(pilot: Pilot, start: Leg, buttons: bytes) -> Leg:
    """The last leg. A flight is one from lift-off to a landing or a throw; a walk is many."""
    places, leg = pilot.places, Leg(start.world, start)
    for held in buttons:
        assert leg.before
        before = leg.world
        world, events = step(pilot.level, (pilot.feel,), before, (held,))
        was, me = before.players[0], world.players[0]
        pressed = _effective_press(pilot, before, held, world, events)
        lifts_off = pilot.is_held_up(before) and (pressed or not pilot.is_held_up(world))
        if leg.buttons and (lifts_off or (len(leg.presses) == 2 and pressed)):
            leg = Leg(before, leg)
        if pressed:
            leg.presses += ((len(leg.buttons), pressed),)
        leg.world, leg.buttons = world, leg.buttons + bytes([held])
        if was.away:
            over = not me.away
        elif me.away:
            over, leg.presses = True, ()  # A press that failed is not part of the way.
        else:
            if me.mode != was.mode:
                pilot.learn_mode(world)
            leg.flew |= not pilot.is_held_up(world)
            clocks = places.clocks_in_grasp if leg.flew else places.clocks_touching
            leg.clocked |= clocks.at(me.x, me.y) > 1
            leg.thrown_by = pilot.thrower(was, me, events) if me.mode == places.usual_mode else AIR
            assert leg.before
            moved = leg.flew or places.stance(world) != places.stance(leg.before.world)
            over = leg.thrown_by != AIR or (pilot.is_held_up(world) and moved)
        if over and not world.finished:
            leg = Leg(world, leg)
    return leg


def move_of(leg: Leg) -> Move:
    """The move that makes a leg again, and may make it from somewhere close by."""
    if not (leg.flew or leg.presses):
        return Move(
            leg.buttons[-1:], max(set(leg.buttons), key=leg.buttons.count), len(leg.buttons)
        )
    move = Move(leg.buttons)
    for at, button in leg.presses:
        move = move._replace(press=button, after=at) if at else move._replace(opens=button)
    return move


def _effective_press(
    pilot: Pilot, before: World, held: int, world: World, events: tuple[Event, ...]
) -> int:
    """The button whose press did something on this tick, or 0."""
    if buffered := [_BUFFERED[event.kind] for event in events if event.kind in _BUFFERED]:
        return buffered[0]
    for button in PRESSES:
        if held & button & ~before.players[0].held:
            other, unpressed = step(pilot.level, (pilot.feel,), before, (held & ~button,))
            if len(events) > len(unpressed) or world.players[0].mode != other.players[0].mode:
                return button
    return 0
