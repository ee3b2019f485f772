"""One tick. Live play, replays, ghosts, the lab and the prover all come through here."""

from collections.abc import Sequence

from game.sim.buttons import RESTART
from game.sim.cable import work_cable
from game.sim.contacts import meet
from game.sim.feel import Feel
from game.sim.forgiveness import count_restart, count_windows
from game.sim.level import Level
from game.sim.movement import travel
from game.sim.party import begin, float_away, look_after
from game.sim.scratch import Body, Turn
from game.sim.state import Event, World
from game.sim.toys import chase, run_timers
from game.sim.units import BODY_HEIGHT


def step(
    level: Level, feels: Sequence[Feel], world: World, buttons: Sequence[int]
) -> tuple[World, tuple[Event, ...]]:
    """The world one tick later, and what happened, given each player's feel and held buttons."""
    turn = Turn(level, world)
    players = world.players
    first = Body(turn, 0, players[0])
    bodies = (first,) if len(players) == 1 else (first, Body(turn, 1, players[1]))
    if turn.timers:
        run_timers(turn, bodies)

    for body in bodies:
        feel = feels[body.index]
        held = 0 if turn.finished else buttons[body.index]
        pressed = held & ~body.held
        body.held = held
        count_windows(body, feel, pressed)

        if (held & RESTART or body.restart) and count_restart(body, feel):
            body.tell("restart")
            if len(bodies) == 1:
                return _start_again(body), turn.events
            if not any(each.away for each in bodies):
                float_away(body)  # One player cannot throw away the other's progress.
        if body.away or (turn.finished and body.y > level.height + BODY_HEIGHT):
            continue

        if held:
            body.shielded = False
        from_y = body.y
        near = level.near(body.x, from_y)
        if not ((body.cable or body.grab_buffer) and work_cable(body, feel, near)):
            travel(body, feel, near, pressed)
        meet(body, feel, from_y)

    if turn.chasers:
        chase(turn, bodies)
    if len(bodies) == 1 and not first.away:
        return turn.freeze((first.freeze(),)), turn.events
    look_after(bodies, feels)
    return turn.freeze(tuple(body.freeze() for body in bodies)), turn.events


def _start_again(body: Body) -> World:
    """The level as it began. The buttons still held count as held, not as fresh presses."""
    world = begin(body.turn.level)
    player = world.players[0]._replace(held=body.held, restart=body.restart, seat=body.seat)
    return world._replace(players=(player,))
