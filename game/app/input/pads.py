"""Gamepads, plugged and pulled at any time, as named controls."""

import os
from contextlib import suppress
from math import hypot, inf

import pygame
from pygame._sdl2 import controller, sdl2

from game.app.input.controls import Control

BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick"),
    *("leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright"),
)
AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")
_UNMAPPED_BUTTONS = (
    *("a", "b", "x", "y", "leftshoulder", "rightshoulder"),
    *("lefttrigger", "righttrigger", "back", "start"),
)
"""The commonest order among pads that SDL has no layout for."""

_FULL = 32767
_TRIGGER = 0.3
_LET_GO = 0.75
"""A held direction lasts until this share of what began it, so that it never flutters."""
_SLANT = 0.5
"""A direction needs this share of the stick's push: running a little downhill is not `down`."""

_MAPPED_EVENTS = (
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)
_UNMAPPED_EVENTS = (
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
    pygame.JOYAXISMOTION,
    pygame.JOYHATMOTION,
)
PAD_EVENTS = frozenset(_MAPPED_EVENTS + _UNMAPPED_EVENTS)
SDL_ERRORS = (pygame.error, sdl2.error)

Changes = dict[str, bool]
"""Whether each control that an event speaks of is now down."""


def allow_bluetooth_rumble(allowed: bool) -> None:
    """For PlayStation pads opened from now on. It upsets older programs until the pad is off."""
    for pad in ("PS4", "PS5"):
        os.environ[f"SDL_JOYSTICK_HIDAPI_{pad}_RUMBLE"] = str(int(allowed))


def start_pads() -> None:
    pygame.joystick.init()
    controller.init()


def stop_pads() -> None:
    controller.quit()
    pygame.joystick.quit()


class Pad:
    """One open pad. SDL sends its events only for as long as this object lives.

    A worn stick, a pedal or a throttle rests off-centre, so an axis counts only once it has been
    seen centred.
    """

    def __init__(self, index: int) -> None:
        self._joystick = pygame.Joystick(index)
        # Every axis reads 0 until the pad first reports. SDL then sends where each one rested.
        reported = any(map(self._joystick.get_axis, range(self._joystick.get_numaxes())))
        self._mapped = controller.Controller(index) if controller.is_controller(index) else None
        self.device = self._joystick.get_instance_id()
        self._held: set[str] = set()
        self._nearest_centre = [inf] * len(AXES)
        if reported:
            pygame.event.pump()  # Opening a controller zeroes its triggers until they are read.
            self._nearest_centre = [abs(self._position(axis)) for axis in range(len(AXES))]

    def read(self, event: pygame.Event, dead_zone: float) -> list[Control]:
        """The controls that an event of this pad changes, the releases first."""
        changes = self._changes(event, dead_zone)
        ups = [name for name, down in changes.items() if not down and name in self._held]
        downs = [name for name, down in changes.items() if down and name not in self._held]
        self._held.symmetric_difference_update(ups + downs)
        return [Control(self.device, name, name in downs) for name in ups + downs]

    def rumble(self, low: float, high: float, milliseconds: int) -> None:
        with suppress(*SDL_ERRORS):
            self._joystick.rumble(low, high, milliseconds)

    def close(self) -> None:
        if self._mapped:
            self._mapped.quit()
        self._joystick.quit()

    def _changes(self, event: pygame.Event, dead_zone: float) -> Changes:
        if event.type not in (_MAPPED_EVENTS if self._mapped else _UNMAPPED_EVENTS):
            return {}
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                return {_named(BUTTONS, event.button): event.type == pygame.CONTROLLERBUTTONDOWN}
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                return {_named(_UNMAPPED_BUTTONS, event.button): event.type == pygame.JOYBUTTONDOWN}
            case pygame.JOYHATMOTION:
                x, y = event.value
                return {"dpleft": x < 0, "dpright": x > 0, "dpup": y > 0, "dpdown": y < 0}
            case pygame.JOYAXISMOTION if event.axis < 2:
                return self._stick(event.axis, event.value, dead_zone)
            case pygame.CONTROLLERAXISMOTION if event.axis < 4:
                return self._stick(event.axis, event.value / _FULL, dead_zone)
            case pygame.CONTROLLERAXISMOTION:
                name = AXES[event.axis]
                pull = self._counted(event.axis, event.value / _FULL, _TRIGGER)
                return {name: pull > _TRIGGER * (_LET_GO if name in self._held else 1)}
        return {}

    def _stick(self, axis: int, value: float, dead_zone: float) -> Changes:
        """The four directions of the stick that `axis` belongs to, the strongest first."""
        value = self._counted(axis, value, dead_zone)
        across = self._counted(axis ^ 1, self._position(axis ^ 1), dead_zone)
        push = hypot(value, across)
        pushes = {
            AXES[each] + sign: amount * way
            for each, amount in ((axis, value), (axis ^ 1, across))
            for sign, way in (("-", -1), ("+", 1))
        }
        changes = {}
        for name in sorted(pushes, key=lambda name: -pushes[name]):
            ease = _LET_GO if name in self._held else 1
            changes[name] = push > dead_zone * ease and pushes[name] > push * _SLANT * ease
        return changes

    def _counted(self, axis: int, value: float, dead_zone: float) -> float:
        """An axis's value, or 0 if it has never been seen centred."""
        self._nearest_centre[axis] = nearest = min(self._nearest_centre[axis], abs(value))
        return value if nearest <= dead_zone * _LET_GO else 0.0

    def _position(self, axis: int) -> float:
        try:
            return (
                self._mapped.get_axis(axis) / _FULL
                if self._mapped
                else self._joystick.get_axis(axis)
            )
        except SDL_ERRORS:  # it has been pulled out, or has no such axis
            return 0.0


def _named(names: tuple[str, ...], button: int) -> str:
    return names[button] if button < len(names) else f"button {button + 1}"
