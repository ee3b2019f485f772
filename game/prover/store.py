"""The proofs kept beside a map, in `proofs/<its name>/`. Reading them needs no search code."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from game import commands
from game.errors import InputError
from game.feels import OFFERED_FEELS
from game.paths import is_file, shipped_levels
from game.prover.findings import FINDINGS_VERSION, Findings
from game.prover.guide import Guide, guide_along
from game.replay import Playback, read_replay, script
from game.sim.level import Level
from game.tiled import LoadedMap

PROVED_FEELS = OFFERED_FEELS
"""The feels that every shipped level is proved on."""
OWN_RUN = "played"
"""The part that holds a person's own run as they played it."""


@dataclass(frozen=True)
class StoredProof:
    """A stored proof that is true of its level as it is now."""

    folder: Path
    feel: str
    level: Level
    findings: Findings
    ticks: int
    """From the start to the goal."""
    slack: int | None

    def replay(self, checkpoint: int | None = None) -> Path | None:
        """The replay that reaches the goal from the start, or a checkpoint (a toy's index).

        In a very long level, a checkpoint's may end at a later one: see `Errand.relay`.
        """
        path = _route_path(self.folder, self.level, self.feel, checkpoint)
        return path if is_file(path) else None


def folder_of(map_path: Path) -> Path:
    return map_path.parent / "proofs" / map_path.stem


def replay_name(stem: str, part: str = "") -> str:
    """The file's name for the main route, or for a part such as "star-2"."""
    return f"{stem}-{part}.replay" if part else f"{stem}.replay"


def guide_name(stem: str) -> str:
    return f"{stem}-guide.json"


def read_findings(path: Path) -> Findings | None:
    """The findings in a file, or None if it is missing, damaged or of another version."""
    try:
        findings = msgspec.json.decode(path.read_bytes(), type=Findings)
    except (OSError, ValueError):
        return None
    return findings if findings.version == FINDINGS_VERSION else None


def find(map_path: Path, level: Level, feel: str) -> StoredProof | None:
    """The stored proof, unless there is none or the level has changed since."""
    folder = folder_of(map_path)
    findings = read_findings(folder / f"{feel}.json")
    if findings is None or findings.digest != level.digest or findings.route is None:
        return None
    return StoredProof(folder, feel, level, findings, findings.route.ticks, findings.route.slack)


def stored_route(loaded: LoadedMap, feel: str, checkpoint: int | None = None) -> Playback | None:
    """The route to the goal from the start, or from a checkpoint (a toy's index), ready to play.

    A feel with no proof of its own gets standard's, or else any other. One whose digest is of
    another layout of the level does not count. A checkpoint with no route of its own gets the rest
    of the main one, if that passes it.
    """
    made_for = [loaded.feel.name] if loaded.feel else []
    for name in dict.fromkeys([feel, "standard", *made_for, *PROVED_FEELS]):
        if route := _open_route(loaded, name, checkpoint):
            if any(isinstance(line, script.Respawn) for line in route.script.lines):
                while not route.done and not route.count("respawn"):  # Skip the way there.
                    route.advance()
            return route
        if checkpoint is not None and (route := _open_route(loaded, name, None)):
            while not route.done and route.world.checkpoint != checkpoint:
                route.advance()
            if not route.done:
                return route
    return None


def _open_route(loaded: LoadedMap, feel: str, checkpoint: int | None) -> Playback | None:
    path = _route_path(folder_of(loaded.path), loaded.level, feel, checkpoint)
    try:
        route = Playback(read_replay(path), loaded)
    except InputError:
        return None
    return None if route.failures else route


def stored_guide(loaded: LoadedMap, feel: str) -> Guide | None:
    """The way on from everywhere that the prover explored or, lacking that, along the main route.

    As with `stored_route`, a feel with none of its own gets standard's.
    """
    for name in (feel, "standard"):
        try:
            content = (folder_of(loaded.path) / guide_name(name)).read_bytes()
            guide = msgspec.json.decode(content, type=Guide)
        except (OSError, ValueError):
            continue
        if guide.is_true_of(loaded.level):
            return guide
    if not (route := stored_route(loaded, feel)):
        return None
    worlds = [route.world]
    while not (route.done or route.world.finished):
        route.advance()
        worlds.append(route.world)
    return guide_along(loaded.level, worlds) if route.world.finished else None


def _route_path(folder: Path, level: Level, feel: str, checkpoint: int | None) -> Path:
    if checkpoint is None:
        return folder / replay_name(feel)
    number = level.indices("checkpoint").index(checkpoint) + 1
    return folder / replay_name(feel, f"checkpoint-{number}")


def refresh_command(map_path: Path, feels: Sequence[str] = ()) -> str:
    """What to run to bring a map's stored proofs up to date, on its usual feels or on these."""
    level = map_path.stem if map_path.resolve() in shipped_levels() else str(map_path)
    chosen = (word for feel in feels for word in ("--feel", feel))
    return commands.leeway("prove", level, *chosen, "--save")
