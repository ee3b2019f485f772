"""Finds the proofs stored with a level."""

from game.errors import InputError
from game.replay import Playback, read_replay
from game.tiled import LoadedMap


def stored_proof(loaded: LoadedMap, feel: str, checkpoint: int | None = None) -> Playback | None:
    """The route to the goal from the start, or from a checkpoint (a thing's index).

    A feel with no proof of its own gets standard's. One made before the level was last changed
    does not count.
    """
    place = ""
    if checkpoint is not None:
        place = f"-checkpoint-{loaded.level.indices('checkpoint').index(checkpoint) + 1}"
    for name in (feel, "standard"):
        path = loaded.path.parent / "proofs" / loaded.path.stem / f"{name}{place}.replay"
        try:
            proof = Playback(read_replay(path), loaded)
        except InputError:
            continue
        if not proof.failures:
            return proof
    return None
