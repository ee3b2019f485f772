"""Lets a tick be seen, heard and felt."""

from collections.abc import Sequence

from game.app.ui import Ui
from game.replay import Run
from game.sim.world import Event
from game.view.reactions import REACTIONS
from game.view.sound import Sound
from game.view.sound.notes import effect_for
from game.view.sound.placing import Placed
from game.view.stage import Stage


def show_tick(sound: Sound, stage: Stage, run: Run) -> None:
    """Show and sound the tick that `run` has just played."""
    stage.tick(run.world, run.events, run.feels)
    sound_stage(sound, stage)


def sound_stage(sound: Sound, stage: Stage) -> None:
    """Sound the stage's last tick, each effect from where it is seen."""
    props = [Placed(effect_for(n.sound, n.note), stage.side_of(n.x)) for n in stage.noises]
    sound.hear(stage.heard, props, stage.side_of)
    for name, x in stage.acted:
        sound.play(name, side=stage.side_of(x))
    sound.answer(stage.mood)


def rumble(ui: Ui, events: Sequence[Event]) -> None:
    """Shake the pad of whoever each event happened to. The goal shakes everyone's."""
    if not ui.settings.rumble:
        return
    for event in events:
        if (reaction := REACTIONS.get(event.kind)) and reaction.rumble:
            heavy, light, milliseconds, everyone = reaction.rumble
            for player, seat in enumerate(ui.seats):
                if (everyone or player == event.player) and seat.device in ui.devices.pads:
                    ui.devices.pads[seat.device].rumble(heavy, light, milliseconds)
