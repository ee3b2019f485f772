"""Plays a move through the real `step`, until the robot next has a choice to make."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.prover.moves import LONGEST, PRESSES, STEER, STROLL, WATCH, WAYS, Aim, Move
from game.prover.places import Places, Stance
from game.sim.buttons import DOWN, JUMP, LEFT, RIGHT, UP
from game.sim.feel import Feel
from game.sim.level import Level
from game.sim.party import begin
from game.sim.step import step
from game.sim.toy import Matters, Toy
from game.sim.units import UNIT
from game.sim.world import AIR, Event, Player, World

_PROBE_EVERY = 6
_ANY_PRESS = sum(PRESSES)
_PATIENCE = 240
"""The most ticks for which a robot that ignores its buttons is waited for."""
_HOLDING = 40
"""A mode that lasts this many ticks with nothing pressed holds a robot up."""
_ON_TARGET = 8 * UNIT
_KICK = 6 * UNIT
"""More sideways speed than a robot gains by itself in a tick."""


@dataclass(slots=True, eq=False)
class Leg:
    """A real world, and the buttons that led to it from the one before."""

    world: World
    before: "Leg | None" = None
    buttons: bytes = b""
    thrown_by: int = AIR
    """The toy that has just thrown the robot, if that is what ended the leg."""
    presses: tuple[tuple[int, int], ...] = ()
    """The index in `buttons`, and the button, of each press that the move turns on."""
    flew: bool = False
    clocked: bool = False
    """Whether it passed something that keeps time, so might go otherwise at another moment."""
    chances: tuple[tuple[int, int], ...] = ()
    """Buttons that would have done something, each with a tick of the flight on which it would."""

    @property
    def hurt(self) -> bool:
        return self.world.players[0].away is not None

    @property
    def taken(self) -> int:
        """The bits of the toys that went during it."""
        return self.world.gone & ~self.before.world.gone if self.before else 0

    def history(self) -> list["Leg"]:
        """Every leg from the first world to this one."""
        legs: list[Leg] = [self]
        while before := legs[-1].before:
            legs.append(before)
        return legs[::-1]


class Pilot:
    """One robot on one level. It knows the buttons, and learns what they do by pressing them."""

    def __init__(self, level: Level, feel: Feel) -> None:
        self.level, self.feel = level, feel
        self.places = Places(level, feel, begin(level))
        self.steps = 0
        """The effort so far: how many ticks have been simulated."""
        self._feels = (feel,)

    def step(self, world: World, held: int) -> World:
        self.steps += 1
        return step(self.level, self._feels, world, (held,))[0]

    def replay(self, world: World, buttons: bytes) -> Iterator[World]:
        for held in buttons:
            world = self.step(world, held)
            yield world

    def is_held_up(self, world: World) -> bool:
        """Whether the robot is on its feet, or in a mode that keeps it from falling."""
        me = world.players[0]
        return me.on != AIR or me.mode in self.places.holding_modes

    def play(self, start: Leg, move: Move, *, probing: bool = False) -> Leg | None:
        """The leg that a move makes, or None if it does nothing. `probing` finds its chances."""
        leg = Leg(start.world, start)
        buttons = bytearray()
        goes_on = not move.lead_ticks or self._lead(leg, move, buttons)
        if goes_on and not self._fly(leg, move, buttons, probing):
            return None
        leg.buttons = bytes(buttons)
        return leg

    def _lead(self, leg: Leg, move: Move, buttons: bytearray) -> bool:
        """Hold the move's lead, and say whether its flight follows."""
        world, places = leg.world, self.places
        me = first = world.players[0]
        strolls, stance = move.lead_ticks == STROLL, places.stance(world)
        for _ in range(move.lead_ticks):
            world, events = step(self.level, self._feels, world, (move.lead,))
            was, me = me, world.players[0]
            buttons.append(move.lead)
            if me.mode != was.mode and not (me.grounded and was.grounded):
                self.learn_mode(world)
                break
            if me.away or world.finished or not self.is_held_up(world):
                break
            stuck = move.lead and me[:4] == was[:4] and len(buttons) > 1
            if strolls and (stuck or _has_left(stance, places.stance(world), move.lead)):
                break
            if move.lead_ticks == WATCH and self._has_seen_enough(leg.world, world):
                break
            if not move.lead and self._is_at_rest(was, world):
                world = world._replace(tick=world.tick + move.lead_ticks - len(buttons))
                break
        self.steps += len(buttons)
        buttons += bytes(world.tick - leg.world.tick - len(buttons))
        leg.world = world
        leg.clocked = any(places.clocks_touching.at(each.x, each.y) > 1 for each in (first, me))
        if me.away or world.finished:
            return False
        leg.thrown_by = self.thrower(was, me, events)
        return leg.thrown_by == AIR and (bool(move.opens) or not self.is_held_up(world))

    def _has_seen_enough(self, first: World, world: World) -> bool:
        struck = (world.gone ^ first.gone) & self.places.masks[Matters.NEARBY]
        done = struck or world.channels != first.channels
        return bool(done) or not self.places.is_unfolding(world)

    def _is_at_rest(self, was: Player, world: World) -> bool:
        """Whether more waiting would change nothing but the tick, and so need not be played."""
        me = world.players[0]
        still = me == was and not (world.awake or self.level.lively)
        return still and self.places.clocks_touching.at(me.x, me.y) == 1

    def _fly(self, leg: Leg, move: Move, buttons: bytearray, probing: bool) -> bool:
        """Play the move's `air` to a landing, a throw or a new mode. Say if it did anything."""
        level, feels, clocks = self.level, self._feels, self.places.clocks_in_grasp
        assert leg.before
        air, _, _, opens, press, after, aim, drop = move
        world, usual, holds = leg.world, self.places.usual_mode, self.places.holding_modes
        me = world.players[0]
        if (opens or (press and not after)) and me.held & (opens or press):
            buttons.append(air[0] & WAYS)  # A button must be up before it can be pressed.
            world = self.step(world, buttons[-1])
            me = world.players[0]
        if opens:
            leg.presses = ((len(buttons), opens),)
        last, kept, live = len(air) - 1, 0, 0
        may_jump = me.coyote or leg.before.thrown_by == AIR
        barred = JUMP if may_jump and not (opens or me.held & JUMP) else 0  # No press by accident.
        chances: list[tuple[int, int]] = []
        tick, changed, deepest = 0, 0, me.y + drop
        while not (me.away or world.finished):
            held = air[tick if tick < last else last] & ~barred | kept
            if held & STEER:
                held ^= STEER | self._toward(aim, world)
            if press and tick >= after - 1:
                held &= ~press
            before, was = world, me
            world, events = step(level, feels, before, (held,))
            me = world.players[0]
            if press and tick >= after:
                pressed = two_buttons(held, press)
                if answer := self._answer(before, pressed, world, events):
                    (world, events), held = answer, pressed
                    me = world.players[0]
                    leg.presses += ((len(buttons), press),)
                    kept, press = press & JUMP, 0
                elif was.on != AIR and not opens:
                    self.steps += tick + 1
                    return False
            if live & JUMP or not tick % _PROBE_EVERY:
                leg.clocked = leg.clocked or clocks.at(me.x, me.y) > 1
                if probing and was.on == AIR and was.mode not in holds:
                    live = self._probe(before, held, world, events, tick, live, chances)
            buttons.append(held)
            tick += 1

            if me.on == AIR and me.mode not in holds:
                leg.flew = True
            if me.mode != usual:
                changed = changed if me.mode == was.mode else tick
                if tick >= _PATIENCE or self._has_a_choice(was, world, tick - changed):
                    break
            elif me.on != AIR:
                if was.on == AIR or tick > 2 * _PROBE_EVERY:
                    break
            elif events and (thrower := self.thrower(was, me, events)) != AIR:
                leg.thrown_by = thrower
                break
            elif tick >= LONGEST or (drop and me.y > deepest):
                break
        self.steps += tick
        leg.world, leg.chances = world, tuple(chances)
        return True

    def _has_a_choice(self, was: Player, world: World, ticks: int) -> bool:
        """Whether a flight is over, now that the robot has had `ticks` in a mode of its own."""
        me = world.players[0]
        if me.mode == was.mode:  # A flight that is still going somewhere is followed to its end.
            is_over = ticks >= STROLL if self.is_held_up(world) else ticks >= LONGEST and not me.vx
            return is_over and self._obeys(world)
        self.learn_mode(world)
        return (self.is_held_up(world) or not me.vx) and self._obeys(world)

    def learn_mode(self, world: World) -> None:
        """Find out, by letting go, whether the robot's mode holds it up."""
        me, places = world.players[0], self.places
        if not (me.away or me.mode == places.usual_mode or me.mode in places.holding_modes):
            idle = self.replay(world, bytes(_HOLDING))
            if self._obeys(world) and all(each.players[0].mode == me.mode for each in idle):
                places.holding_modes.add(me.mode)

    def _answer(
        self, before: World, held: int, usual: World, usual_events: tuple[Event, ...]
    ) -> tuple[World, tuple[Event, ...]] | None:
        """What holding these buttons leads to, if that is something other than the usual."""
        self.steps += 1
        world, events = step(self.level, self._feels, before, (held,))
        same_mode = world.players[0].mode == usual.players[0].mode
        return None if same_mode and len(events) <= len(usual_events) else (world, events)

    def _probe(
        self,
        before: World,
        held: int,
        usual: World,
        events: tuple[Event, ...],
        tick: int,
        live: int,
        chances: list[tuple[int, int]],
    ) -> int:
        """Note the first and last ticks on which each press would do something.

        Takes the buttons that would have on the last tick tried, and returns those that would now.
        """
        if before.players[0].held:
            before = before._replace(players=(before.players[0]._replace(held=held & WAYS),))
        now = 0
        if live and self._answer(before, held | live, usual, events):
            now = live
        elif self._answer(before, held | _ANY_PRESS, usual, events):
            now = sum(each for each in PRESSES if self._answer(before, held | each, usual, events))
        for button in PRESSES if now or live else ():
            last = tick - (1 if button == JUMP else _PROBE_EVERY)
            if button & now and not (button & live and tick % (3 * _PROBE_EVERY)):
                chances.append((button, tick))
            elif button & live & ~now and (button, last) not in chances:
                chances.append((button, last))
        return now

    def thrower(self, was: Player, me: Player, events: tuple[Event, ...]) -> int:
        """The toy that has just sent the robot flying, or `AIR`."""
        kicked = me.vy < min(was.vy, 0) or abs(me.vx + me.drift) > abs(was.vx + was.drift) + _KICK
        if me.on == AIR and (kicked or (me.mode != was.mode and me.vy < 0)):
            for event in reversed(events):
                if event.toy is not None and _may_throw(self.level.toys[event.toy]):
                    return event.toy
        return AIR

    def _obeys(self, world: World) -> bool:
        """Whether what is held makes any difference to where the robot goes."""
        (*_, one), (*_, other) = (
            self.replay(world, bytes([held] * 2)) for held in (RIGHT | UP, LEFT | DOWN)
        )
        return one.players[0][:2] != other.players[0][:2]

    def _toward(self, aim: Aim | None, world: World) -> int:
        """The direction that brings the robot to rest at the aim."""
        assert aim
        x, me = aim.x, world.players[0]
        if aim.toy is not None:
            x += (
                self.level.toys[aim.toy]
                .box_in(world._replace(tick=world.tick + 4), aim.toy)
                .centre[0]
            )
        to_go = x - me.x - 3 * (me.vx + me.drift)
        return RIGHT if to_go > _ON_TARGET else LEFT if to_go < -_ON_TARGET else 0


def _has_left(stance: Stance, now: Stance, held: int) -> bool:
    """Whether the robot is somewhere else, other than by skidding on as it turns round."""
    if now == stance:
        return False
    skidded = held & (LEFT if now.column > stance.column else RIGHT)
    return not (skidded and now._replace(column=stance.column) == stance)


def two_buttons(held: int, press: int) -> int:
    """Never more than two buttons at once: up is held instead of jump, and for any other press
    the direction is let go for a tick."""
    both = held | press
    return both & ~(JUMP if press == UP else WAYS) if both.bit_count() > 2 else both


def _may_throw(toy: Toy) -> bool:
    return toy.stompable or toy.grabbable or (toy.disturbs and not toy.solid)
