"""Finds the proofs stored with a level. A feel with none of its own gets standard's."""

from game.errors import InputError
from game.prover import store
from game.replay import Playback, read_replay
from game.tiled import LoadedMap


def proof_ticks(loaded: LoadedMap, feel: str) -> int | None:
    """How long the proof takes from the start to the goal."""
    proof = _find(loaded, feel)
    return proof.ticks if proof else None


def stored_proof(loaded: LoadedMap, feel: str, checkpoint: int | None = None) -> Playback | None:
    """The route to the goal from the start, or from a checkpoint (a thing's index)."""
    proof = _find(loaded, feel)
    path = proof.replay(checkpoint) if proof else None
    try:
        return Playback(read_replay(path), loaded) if path else None
    except InputError:
        return None


def _find(loaded: LoadedMap, feel: str) -> store.Proof | None:
    path, level = loaded.path, loaded.level
    return store.find(path, level, feel) or store.find(path, level, "standard")
