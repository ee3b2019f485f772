"""The running game: its services, and one frame of its life."""

from collections.abc import Iterable
from pathlib import Path

import pygame

from game.app.campaign import Campaign
from game.app.destinations import Destination, Next, ToMapFile
from game.app.idleness import Idleness
from game.app.input.controls import KEYBOARD, Command, Control, Pointer
from game.app.input.devices import Devices
from game.app.input.keys import asks_for_fullscreen, forget_layout
from game.app.input.menu import MenuInput
from game.app.input.mouse import read_mouse
from game.app.input.pads import allow_bluetooth_rumble
from game.app.language import use_language
from game.app.notices import Notices
from game.app.pacing import Pacer
from game.app.preloader import Preloader
from game.app.router import Router
from game.app.saves.folders import Folders
from game.app.saves.profile import Profile
from game.app.saves.saves import Saves
from game.app.saves.settings import Settings
from game.app.stack import SceneStack
from game.app.transition import Transition
from game.app.ui import Ui
from game.app.wardrobe import Wardrobe
from game.app.window import Window
from game.paths import shipped_levels
from game.sim.units import TICKS_PER_SECOND
from game.view.canvas import Canvas
from game.view.robots.outfit import Outfit
from game.view.sound import Sound
from game.words import tr

AUTOSAVE_TICKS = 30
_LOADING = 0.04


class App:
    """Owns the window, the devices and the saves, and passes time and input to the top scene.

    It reads no clock: `game.app.loop` calls `update` and `draw`, or `doze`, and so can a test.
    """

    def __init__(self, folders: Folders | None = None, guest: Profile | None = None) -> None:
        use_language()  # until the settings are read, which may itself go wrong
        self.window = Window()
        self.sound = Sound()
        self.notices = Notices()
        self.saves = Saves(folders or Folders.usual(), self.notices.post, guest)
        allow_bluetooth_rumble(self.settings.rumble)
        self.devices = Devices()
        self.campaign = Campaign(shipped_levels(), self.saves.folders.levels)
        self.preloader = Preloader()
        self.scenes = SceneStack(self._scenes_changed)
        self.ui = Ui(self.settings, self.sound, self.notices, self.devices, self._outfit)
        self.seats = self.ui.seats
        self.router = Router(
            self.scenes,
            self.ui,
            self.saves,
            self.campaign,
            self.preloader,
            self.apply_settings,
            self.quit,
        )
        self.arrived = False
        """Whether this frame opened a whole new screen, and so may have taken a while."""
        self._idleness = Idleness()
        self._menu = MenuInput()
        self._pacer = Pacer()
        self._transition: Transition | None = None
        self._ticks_unsaved = 0
        self._drawn = False
        self._quitting = False
        self.apply_settings()

    @property
    def settings(self) -> Settings:
        return self.saves.settings

    @property
    def profile(self) -> Profile:
        return self.saves.profile

    @property
    def running(self) -> bool:
        return bool(self.scenes) and not self._quitting

    @property
    def asleep(self) -> bool:
        """Whether there is no need of a frame, so that the loop should call `doze` instead."""
        idleness = self._idleness
        if idleness.hidden or not self.running:
            return idleness.hidden
        moving = idleness.stale or self._transition or self.notices.changing or self.window.busy
        return idleness.seconds > self.scenes.top.patience and not moving

    def apply_settings(self) -> None:
        """Make changed volumes and fullscreen take effect. Saving needs no call."""
        self.sound.set_volumes(self.settings.music / 100, self.settings.effects / 100)
        self.window.set_fullscreen(self.settings.fullscreen)
        allow_bluetooth_rumble(self.settings.rumble)

    def go(self, destination: Next) -> None:
        """Open a destination at once. None stays put."""
        self.router.go(destination)

    def quit(self) -> None:
        """End the game after this frame."""
        self._quitting = True

    def update(self, seconds: float) -> None:
        """Hear everything that has happened, then run the ticks due after this much time."""
        if self.arrived and seconds > _LOADING:
            seconds = 1 / TICKS_PER_SECOND  # time spent loading a level is not played in it
        self.arrived = False
        self._idleness.seconds += seconds
        self._hear(seconds)
        if self.running:
            for _ in range(self._pacer.advance(seconds, self.scenes.top.speed)):
                if self.running:
                    self._tick()

    def doze(self, seconds: float) -> None:
        """Hear what has happened, and keep up only the sound, the saves and the watch on files."""
        self._hear(seconds)
        if self.running and self.asleep and not self._idleness.noticed:
            self._interrupt()
            self._idleness.noticed = self._idleness.stale = True
        for _ in range(self._pacer.advance(seconds)):
            self._tick_background()

    def draw(self) -> None:
        """Draw a frame, for the window to present."""
        self.window.draw(self.paint, self.arrived)
        self._drawn, self._idleness.stale = True, False

    def paint(self, canvas: Canvas) -> None:
        """Draw the game as it is now on any canvas."""
        alpha = self.ui.alpha = self._pacer.alpha
        self.scenes.draw(canvas, alpha)
        if self._transition:
            self._transition.draw(canvas, alpha)
        self.notices.draw(canvas, bool(self.scenes) and self.scenes.top.notices_at_foot)

    def close(self) -> None:
        """Close the scenes, save, and give the devices back."""
        try:
            self.scenes.clear()
        finally:
            self.saves.save(retry=True)
            self.sound.close()
            self.preloader.close()
            self.devices.close()
            self.window.close()

    def _tick(self) -> None:
        self.ui.ticks += 1
        if self._transition:
            self._transition.tick()
            if self._transition.over:
                self._transition = None
        self.notices.tick()
        self._tick_background()
        if command := self._menu.tick():
            self.go(self.scenes.top.on_command(command))
        if self.running:
            self.go(self.scenes.top.tick())

    def _tick_background(self) -> None:
        self._ticks_unsaved += 1
        if self._ticks_unsaved == AUTOSAVE_TICKS:
            self._ticks_unsaved = 0
            self.saves.save()
        self.sound.tick()
        for scene in list(self.scenes):
            scene.background_tick()

    def _outfit(self, robot: int) -> Outfit:
        return Wardrobe(self.profile).outfit(robot)

    def _hear(self, seconds: float) -> None:
        for event in pygame.event.get():
            self._idleness.hear(event)
            if self.running:
                self._handle(event)
        self._pass_on(self.devices.advance(seconds))
        if self._idleness.seconds > 1 and self.devices.held():
            self._idleness.reset()

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                # The keys now go to another window. Pads are still heard.
                self._pass_on(self.devices.release(KEYBOARD))
                self._interrupt()
            case pygame.JOYDEVICEADDED | pygame.CONTROLLERDEVICEADDED:
                self.devices.find_pads()
            case pygame.JOYDEVICEREMOVED:
                self._unplug(event.instance_id)
            case pygame.RENDER_TARGETS_RESET | pygame.RENDER_DEVICE_RESET:
                self.window.hear(event)
            case pygame.KEYMAPCHANGED:
                forget_layout()
            case pygame.DROPFILE:
                self.go(ToMapFile(Path(event.file)))
            case pygame.KEYDOWN if asks_for_fullscreen(event):
                self._toggle_fullscreen()
            case _:
                self._pass_on(self.devices.read(event, self.settings.dead_zone / 100))
                self._point(read_mouse(event, self.window))

    def _pass_on(self, controls: Iterable[Control]) -> None:
        """Offer each control to the top scene and then, if it is not taken, to the menus."""
        for control in controls:
            if not self.running:
                return
            scene = self.scenes.top
            self._idleness.reset()
            if not control.down:
                self._menu.release(control)
            elif pygame.mouse.get_visible():
                pygame.mouse.set_visible(False)
            answer = scene.on_control(control)
            if isinstance(answer, Destination):
                self.go(answer)
            if answer or not control.down:
                continue
            if command := self._menu.read(control, self.settings.bindings):
                self.go(scene.on_command(command))
            elif self.ui.action_of(control) == "fullscreen":
                self._toggle_fullscreen()

    def _toggle_fullscreen(self) -> None:
        self.settings.fullscreen = not self.window.fullscreen
        self.apply_settings()

    def _point(self, pointing: Pointer | Command | None) -> None:
        if pointing is None:
            return
        self._idleness.reset()
        pygame.mouse.set_visible(True)
        if isinstance(pointing, Command):
            self.go(self.scenes.top.on_command(pointing))
        else:
            self.go(self.scenes.top.on_pointer(pointing))

    def _unplug(self, device: int) -> None:
        in_use = self.seats.player_of(device) is not None or self.devices.last == device
        self._pass_on(self.devices.unplug(device))
        self.seats.unplug(device)
        if in_use:
            self.notices.post(tr("A pad was unplugged."), "pad")
            self._interrupt()

    def _interrupt(self) -> None:
        if self.running:
            self.go(self.scenes.top.on_interrupt())

    def _scenes_changed(self, transition: bool) -> None:
        self._menu.stop()
        self._idleness.reset()
        self.saves.save()  # now, so that the disk is never waited for in mid-jump
        self.sound.pause(any(scene.ducks_music for scene in self.scenes))
        self.arrived |= transition
        if transition and self._drawn and (old_picture := self.window.snapshot()):
            self._transition = Transition(old_picture, self.settings.reduced_motion)
            self._drawn = False
