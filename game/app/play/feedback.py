"""Lets a tick be seen, heard and felt."""

from collections.abc import Sequence

from game.app.ui import Ui
from game.replay import Run
from game.sim.state import Event
from game.view.sound import Sound
from game.view.stage import Stage

RUMBLES = {
    # The heavy motor, the light motor, and milliseconds.
    "hurt": (0.7, 0.4, 220),
    "stomp": (0.4, 0.5, 90),
    "spring": (0.3, 0.5, 110),
    "latch": (0.0, 0.4, 50),
    "door": (0.4, 0.2, 160),
    "checkpoint": (0.0, 0.35, 110),
    "star": (0.1, 0.5, 180),
    "goal": (0.35, 0.6, 420),
}


def show_tick(sound: Sound, stage: Stage, run: Run) -> None:
    """Show and sound the tick that `run` has just played."""
    stage.tick(run.world, run.events, run.feels)
    sound.hear(run.events)
    for name in stage.sounds:
        sound.play(name)


def rumble(ui: Ui, events: Sequence[Event]) -> None:
    """Shake the pad of whoever each event happened to. The goal shakes everyone's."""
    if not ui.settings.rumble:
        return
    for event in events:
        if event.kind in RUMBLES:
            for player, seat in enumerate(ui.seats):
                felt = player == event.player or event.kind == "goal"
                if felt and seat.device in ui.devices.pads:
                    ui.devices.pads[seat.device].rumble(*RUMBLES[event.kind])
