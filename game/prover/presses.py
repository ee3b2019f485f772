"""Makes a press earlier or later. It works if some hold and steering then meet the target."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.prover.moves import FULL, HOP, LONGEST, STEER, TAP, WAYS, Move, flight
from game.prover.pilot import Leg, Pilot, two_buttons
from game.prover.target import Target
from game.sim.buttons import GRAB, JUMP, UP

UNTIMED = 1_000_000
"""The slack of a press that works whenever it is made."""
LONGEST_WINDOW = 60
"""A window is followed for this many ticks each way, and a chance to set off for this many."""


def window(
    works: Callable[[int], bool], known: int, first: int, last: int, stride: int = 7
) -> tuple[int, int]:
    """The ends of the run of ticks that work, around one that is `known` to, within limits.

    It strides outward to a failure and then bisects, so it can step over a narrower hole.
    """

    def end(limit: int, way: int) -> int:
        good = known
        while good != limit:
            bad = good + way * min(stride, abs(limit - good))
            if not works(bad):
                while abs(bad - good) > 1:
                    middle = (good + bad) // 2
                    good, bad = (middle, bad) if works(middle) else (good, middle)
                break
            good = bad
        return good

    return end(first, -1), end(last, 1)


class Span(NamedTuple):
    """A press's window, in ticks from the press."""

    first: int
    last: int
    slack: int


class MovablePress:
    """One press of a leg, which can be made at other ticks."""

    def __init__(self, pilot: Pilot, target: Target, leg: Leg, number: int) -> None:
        assert leg.before
        self._pilot, self._target, self._leg = pilot, target, leg
        self.offset, self.button = leg.presses[number]
        self._earlier, self._later = leg.presses[:number], leg.presses[number + 1 :]
        self._rest = leg.buttons[self.offset :]
        self._way = next((held & WAYS for held in self._rest if held & WAYS), 0)
        self._base, self._buttons = self._approach(leg)
        self._at = len(self._buttons)
        self._worlds = [self._base.world, *pilot.replay(self._base.world, bytes(self._buttons))]
        me = self._worlds[-1].players[0]
        clings = not me.grounded and me.mode != pilot.places.usual_mode
        way = me.held & WAYS if clings else self._way
        self._meanwhile = self._rest[0] & ~self.button & ~WAYS | way
        """What is held while the press is put off."""
        self._floor = min(self._earliest(), self._at)
        self._moves = list(self._continuations())
        self.at = cache(self._try)

    def span(self, most: int = LONGEST_WINDOW, known: int = 0) -> Span:
        """The window around a shift that is `known` to work, followed to `most` ticks each way."""
        first, last = window(self._works, known, max(self._floor - self._at, -most), most)
        if last == LONGEST_WINDOW:
            return Span(first, last, UNTIMED)
        # A window that opens as the robot lands, or is thrown, takes in presses just before.
        feel = self._pilot.feel
        buffers = {JUMP: feel.buffer_ticks, GRAB: feel.grab_buffer_ticks, UP: feel.up_buffer_ticks}
        opens_late = first == self._floor - self._at and (self._base.flew or bool(self._earlier))
        return Span(first, last, last - first + 1 + buffers[self.button] * opens_late)

    def reaches(self, shift: int) -> bool:
        """Whether the run-up goes back that far."""
        return self._at + shift >= self._floor

    def _works(self, shift: int) -> bool:
        return self.at(shift) is not None

    def _approach(self, leg: Leg) -> tuple[Leg, bytearray]:
        """The leg that the run-up begins from, and the buttons from there to the press."""
        assert leg.before
        base, buttons = leg.before, leg.buttons[: self.offset]
        while not self._earlier and base.before and not base.flew and not base.presses:
            if len(buttons) >= LONGEST_WINDOW:
                break
            base, buttons = base.before, base.buttons + buttons
        return base, bytearray(buttons)

    def _earliest(self) -> int:
        if self._earlier:
            return self._earlier[-1][0] + 1
        return int(bool(self._worlds[0].players[0].held & self.button) and self._at > 0)

    def _continuations(self) -> Iterator[Move]:
        """The leg's own first, and then steering for the target with each length of jump."""
        rest = self._rest
        follows = Move(b"", opens=self.button)
        if self._later:
            (offset, button), *_ = self._later
            # A button that is pressed twice has to be down at first, and then up.
            soonest, other = (2, 0) if button == self.button else (1, button)
            rest = bytes(
                held & ~other | self._way * (not held & WAYS and bool(held & button))
                for held in rest
            )
            follows = follows._replace(press=button, after=max(offset - self.offset - 4, soonest))
        yield follows._replace(air=rest)
        if self._later:
            # A press that always does something is made at once, so also try it exactly as it was.
            yield follows._replace(air=rest, after=max(offset - self.offset, soonest))
            yield follows._replace(air=flight(LONGEST, self._way), after=soonest)
        for aim in self._target.aims if self._way or self._leg.clocked else ():
            if self.button != JUMP:
                air = rest[:1] + bytes([STEER | rest[-1] & JUMP])
                yield follows._replace(air=air, aim=aim)
                continue
            for hold in (LONGEST, HOP, TAP):
                yield follows._replace(air=flight(hold, STEER), aim=aim)
            yield follows._replace(air=flight(FULL, 0, 12, STEER), aim=aim)

    def _try(self, shift: int) -> Leg | None:
        """The leg with its press moved, if that can be made to work."""
        index = self._at + shift
        while len(self._worlds) <= index:
            self._buttons.append(self._meanwhile)
            self._worlds.append(self._pilot.step(self._worlds[-1], self._buttons[-1]))
        world = self._worlds[index]
        if world.players[0].away or world.finished:
            return None
        for number, move in enumerate(self._moves):
            air = (
                bytes([two_buttons(move.air[0], self.button)]) + move.air[1:]
                if self.button != JUMP
                else move.air
            )
            leg = self._pilot.play(Leg(world), move._replace(air=air))
            if self._target.is_met_by(leg):
                assert leg
                self._moves.insert(0, self._moves.pop(number))
                presses = (*self._earlier, *((index + at, each) for at, each in leg.presses))
                buttons = bytes(self._buttons[:index]) + leg.buttons
                clocked = leg.clocked or self._leg.clocked
                return replace(
                    leg,
                    before=self._base,
                    buttons=buttons,
                    presses=presses,
                    clocked=clocked,
                    flew=True,
                )
        return None
