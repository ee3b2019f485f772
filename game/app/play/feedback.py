"""Lets a tick be seen, heard and felt."""

from collections.abc import Sequence

from game.app.app import App
from game.replay import Run
from game.sim.state import Event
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


def present(app: App, stage: Stage, run: Run) -> None:
    """Show and sound the tick that `run` has just played."""
    stage.tick(run.world, run.events, run.feels)
    app.sound.hear(run.events)
    for name in stage.sounds:
        app.sound.play(name)


def rumble(app: App, events: Sequence[Event]) -> None:
    """Shake the pad of whoever each event happened to. The goal shakes both."""
    if not app.settings.rumble:
        return
    for event in events:
        if event.kind in RUMBLES:
            for player, seat in enumerate(app.seats):
                felt = player == event.player or event.kind == "goal"
                if felt and seat.device in app.devices.pads:
                    app.devices.pads[seat.device].rumble(*RUMBLES[event.kind])
