"""The keyboard and every pad, as one stream of controls going down and coming up."""

import pygame

from game.app.input.controls import KEYBOARD, Control
from game.app.input.keys import key_name
from game.app.input.pads import PAD_EVENTS, SDL_ERRORS, Changes, Pad, start_pads, stop_pads


class Devices:
    """Knows what is plugged in and what is held. Each control strictly alternates down and up."""

    def __init__(self) -> None:
        start_pads()
        self.pads: dict[int, Pad] = {}
        self.last = KEYBOARD
        """The device pressed most recently: the one whose buttons prompts should show."""
        self._held: dict[int, set[str]] = {KEYBOARD: set()}
        self.find_pads()
        self.last = next(iter(self.pads), KEYBOARD)

    def read(self, event: pygame.Event, dead_zone: float) -> list[Control]:
        """The controls that an SDL event changes."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return self._change(KEYBOARD, {key_name(event.scancode): event.type == pygame.KEYDOWN})
        if event.type in PAD_EVENTS and (pad := self.pads.get(event.instance_id)):
            return self._change(pad.device, pad.read(event, dead_zone, self._held[pad.device]))
        return []

    def held(self) -> list[Control]:
        return [
            Control(device, name, True)
            for device, names in self._held.items()
            for name in sorted(names)
        ]

    def release_all(self) -> list[Control]:
        """Let go of everything, and return those releases."""
        released = [control._replace(down=False) for control in self.held()]
        for names in self._held.values():
            names.clear()
        return released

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
            self._held[pad.device] = set()

    def unplug(self, device: int) -> list[Control]:
        """Forget a pad, and return the release of whatever it held."""
        if device not in self.pads:
            return []
        self.pads.pop(device).close()
        if self.last == device:
            self.last = KEYBOARD
        return [Control(device, name, False) for name in sorted(self._held.pop(device))]

    def close(self) -> None:
        for device in list(self.pads):
            self.unplug(device)
        stop_pads()

    def _change(self, device: int, changes: Changes) -> list[Control]:
        held = self._held[device]
        ups = [name for name, down in changes.items() if not down and name in held]
        downs = [name for name, down in changes.items() if down and name not in held]
        held.difference_update(ups)
        held.update(downs)
        if downs:
            self.last = device
        return [Control(device, name, name in downs) for name in ups + downs]
