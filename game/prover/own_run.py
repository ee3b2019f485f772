"""A person's own run of a level, checked and kept as its main route. This needs no search."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.errors import InputError
from game.feels import SHIPPED_FEELS, load_feel
from game.files import write_text
from game.prover.outcome import Play
from game.prover.owners import check_storable
from game.prover.replays import replay_text
from game.prover.store import OWN_RUN, folder_of, replay_name
from game.replay import Playback, Run, read_replay, script
from game.replay.attempts import last_attempt
from game.replay.recorder import level_name
from game.sim.feel import Feel
from game.sim.units import TICKS_PER_SECOND
from game.tiled import LoadedMap

MOST_MINUTES = 30
_CUSTOM = "custom"


class OwnRun(NamedTuple):
    """Buttons that take one player from the start to the goal, on the last of them."""

    feel: Feel
    buttons: bytes
    hurt: bool


class UnfinishedError(InputError):
    """The run is sound, but does not reach the goal."""


def own_run(playback: Playback) -> OwnRun:
    """What follows a replay's last restart. Its expectations are not what is being checked."""
    path, playback = playback.script.path, last_attempt(_checked(playback))
    feel, buttons = playback.feels[0], bytearray()
    while not (playback.done or playback.finished):
        playback.advance()
        buttons.append(playback.world.players[0].held)
        if playback.feels != (feel,) and any(buttons[:-1]):
            raise InputError(path, "the feel or the players change during it", "Record a new one.")
        feel = playback.feels[0]
    if not playback.finished:
        cause = f"it does not reach the goal in its {playback.ticks} ticks"
        raise UnfinishedError(path, cause, "See it with: leeway replay --watch")
    for each in _plain_feels(feel):
        if found := finishing(playback.loaded, each, bytes(buttons)):
            return found
    cause = 'it finishes only with "no harm", "back to the checkpoint" or another player'
    if playback.count("tow"):
        cause = 'it finishes only with "take me there"'
    raise UnfinishedError(path, cause, "Record one without.")


def finishing(loaded: LoadedMap, feel: Feel, buttons: bytes) -> OwnRun | None:
    """The run that these buttons make from the start, if it reaches the goal."""
    run = Run(loaded.level, [feel])
    for held in buttons:
        run.step([held])
        if run.world.tick == 0:
            return None
        if run.finished:
            return OwnRun(feel, buttons[: run.ticks], bool(run.count("hurt")))
    return None


def own_run_path(loaded: LoadedMap, feel: Feel) -> Path:
    return folder_of(loaded.path) / replay_name(feel.name, OWN_RUN)


def keep(loaded: LoadedMap, run: OwnRun) -> None:
    """Store it as the main route, and again as it was played, which no later proof replaces."""
    check_storable(loaded, run.feel)
    folder, name = folder_of(loaded.path), run.feel.name
    play = Play(list(run.buttons), [], [], "goal", hurt=run.hurt)
    level = level_name(loaded.path, folder)
    write_text(own_run_path(loaded, run.feel), "run", replay_text(play, level, None, run.feel))
    text = replay_text(play, level, loaded.level.digest, run.feel)
    write_text(folder / replay_name(name), "proof", text)
    with suppress(OSError):
        (folder / f"{name}.json").unlink()  # Its findings were of another route.


def kept(loaded: LoadedMap, feel: Feel) -> OwnRun | None:
    """The run kept for this feel, if it still finishes the level."""
    try:
        lines = read_replay(own_run_path(loaded, feel)).lines
    except InputError:
        return None
    holds = (line for line in lines if isinstance(line, script.Hold))
    return finishing(loaded, feel, b"".join(bytes(hold.buttons[:1]) * hold.ticks for hold in holds))


def _checked(playback: Playback) -> Playback:
    replay = playback.script
    if replay.spot or replay.start or (replay.checkpoint, replay.object_id) != (None, None):
        raise InputError(replay.path, "it does not begin at the start", "Record one that does.")
    if len(replay.feels) > 1:
        cause = f"it has {len(replay.feels)} players, and a proof is of one"
        raise InputError(replay.path, cause, "Record one alone.")
    if replay.ticks > MOST_MINUTES * 60 * TICKS_PER_SECOND:
        cause = f"a run to keep is limited to {MOST_MINUTES} minutes"
        raise InputError(replay.path, cause, "Record a shorter one.")
    return playback


def _plain_feels(feel: Feel) -> list[Feel]:
    """What to try it on. Only a shipped feel's own values may be stored under its name."""
    feel = replace(feel, harmless=0)
    if feel.name.lower() in SHIPPED_FEELS:
        return [load_feel(feel.name), replace(feel, name=_CUSTOM)]
    is_a_name = feel.name.isprintable() and not set(feel.name) & set('/\\:*?"<>|') and feel.name
    return [feel if is_a_name else replace(feel, name=_CUSTOM)]
