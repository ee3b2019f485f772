"""The keyboard and every pad, as one stream of controls going down and coming up."""

from collections.abc import Iterable

import pygame

from game.app.input.controls import KEYBOARD, Control
from game.app.input.keys import key_name
from game.app.input.pads import PAD_EVENTS, SDL_ERRORS, Pad, start_pads, stop_pads
from game.app.input.twins import Twins


class Devices:
    """Knows what is plugged in and what is held. Each control strictly alternates down and up."""

    def __init__(self) -> None:
        start_pads()
        self.pads: dict[int, Pad] = {}
        self._twins = Twins()
        self._held: list[Control] = []
        self.find_pads()
        self.last = next(iter(self.pads), KEYBOARD)
        """The device pressed most recently: the one whose buttons prompts should show."""

    @property
    def distinct_pads(self) -> list[int]:
        """The pads, less any that is only another's twin."""
        return [device for device in self.pads if device not in self._twins]

    def read(self, event: pygame.Event, dead_zone: float) -> list[Control]:
        """The controls that an SDL event changes."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            down = event.type == pygame.KEYDOWN
            return self._change([Control(KEYBOARD, key_name(event.scancode), down)])
        if event.type in PAD_EVENTS and (pad := self.pads.get(event.instance_id)):
            return self._change(filter(self._twins.hear, pad.read(event, dead_zone)))
        return []

    def advance(self, seconds: float) -> list[Control]:
        """Let time pass, and return the controls of a pad that has turned out to be no twin."""
        return self._change(self._twins.advance(seconds))

    def held(self) -> list[Control]:
        """In the order that they were pressed."""
        return list(self._held)

    def release(self, device: int) -> list[Control]:
        """Let go of all that a device holds, and return those releases."""
        return self._change([c._replace(down=False) for c in self._held if c.device == device])

    def find_pads(self) -> None:
        """Open every pad not yet open. An event's own index may be stale by the time it is read."""
        for index in range(pygame.joystick.get_count()):
            try:
                if pygame.Joystick(index).get_instance_id() in self.pads:
                    continue
                pad = Pad(index)
            except SDL_ERRORS:  # gone again already
                continue
            self.pads[pad.device] = pad
            self._twins.plug(pad.device)

    def unplug(self, device: int) -> list[Control]:
        """Forget a pad, and return the release of whatever it held."""
        if device not in self.pads:
            return []
        self.pads.pop(device).close()
        self._twins.unplug(device)
        if self.last == device:
            self.last = KEYBOARD
        return self.release(device)

    def close(self) -> None:
        for device in list(self.pads):
            self.unplug(device)
        stop_pads()

    def _change(self, controls: Iterable[Control]) -> list[Control]:
        changed = []
        for control in controls:
            pressed = control._replace(down=True)
            if control.down == (pressed in self._held):
                continue
            changed.append(control)
            if control.down:
                self._held.append(control)
                self.last = control.device
            else:
                self._held.remove(pressed)
        return changed
