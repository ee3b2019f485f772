"""Finds the proofs stored with a level."""

from game.errors import InputError
from game.prover.store import folder_of, replay_name
from game.replay import Playback, read_replay
from game.tiled import LoadedMap


def stored_proof(loaded: LoadedMap, feel: str, checkpoint: int | None = None) -> Playback | None:
    """The route to the goal from the start, or from a checkpoint (a thing's index).

    A feel with no proof of its own gets standard's. One whose digest is of another layout of the
    level does not count.
    """
    part = ""
    if checkpoint is not None:
        part = f"checkpoint-{loaded.level.indices('checkpoint').index(checkpoint) + 1}"
    for name in (feel, "standard"):
        try:
            proof = Playback(read_replay(folder_of(loaded.path) / replay_name(name, part)), loaded)
        except InputError:
            continue
        if not proof.failures:
            return proof
    return None
