"""`leeway play`: straight into a level."""

import argparse
import os
import sys
from itertools import count
from pathlib import Path

from game.errors import InputError
from game.feels import load_feel
from game.files import check_writable
from game.paths import find_level
from game.replay.recorder import check_recording
from game.sim.party import MOST_PLAYERS
from game.tiled import load_map


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("level", metavar="LEVEL", help="a map, or a shipped level's name")
    parser.add_argument(
        "--feel", metavar="F", help="a feel's name or file (default: the map's own, or standard)"
    )
    parser.add_argument("--record", metavar="FILE", type=Path, help="write the run as a replay")
    parser.add_argument(
        "--every-attempt",
        action="store_true",
        help="with --record, also keep each attempt: FILE-1, FILE-2 and so on",
    )
    parser.add_argument("--ghost", metavar="RUN", type=Path, help="race this replay")
    parser.add_argument(
        "--from", dest="object_id", metavar="OBJECT_ID", type=int, help="begin at this object"
    )


def run(args: argparse.Namespace) -> int:
    """Play as a guest, with the saved options but no profile's help or progress."""
    from game.app import loop
    from game.app.app import App
    from game.app.destinations import ToPlay
    from game.app.play.attempt import LevelAttempt
    from game.app.play.ghost import RivalGhost
    from game.app.play.session import PlaySession
    from game.app.play.spawn import Spawn
    from game.app.saves.profile import Profile

    loaded = load_map(find_level(args.level))
    feel = load_feel(args.feel) if args.feel else loaded.feel or load_feel("standard")
    spot = None if args.object_id is None else loaded.spot(args.object_id)
    rival = RivalGhost(args.ghost, loaded) if args.ghost else None
    if args.record:
        check_writable(args.record, "recording")  # now, not after the run
        check_recording(args.record)
    elif args.every_attempt:
        raise InputError("--every-attempt", "there is nowhere to keep them", "Add --record FILE.")
    for warning in loaded.warnings:
        print(warning, file=sys.stderr)
    opened: list[PlaySession] = []

    def keep(attempt: LevelAttempt) -> None:
        if attempt.begun:
            path = _unused(args.record)
            try:
                attempt.run.save(path)
            except InputError as error:  # A full disk must not end the game.
                print(error, file=sys.stderr)
            else:
                print(f"Wrote {path}{' (finished)' if attempt.run.finished else ''}")

    def begin(app: App) -> None:
        opened.append(PlaySession(app.ui, app.saves, loaded, feel=feel, spawn=Spawn(start=spot)))
        opened[0].on_retry = keep if args.every_attempt else None
        opened[0].rival = rival
        app.go(ToPlay(opened[0]))

    try:
        loop.run(App(guest=Profile(feels=["standard"] * MOST_PLAYERS)), begin)
    finally:
        if args.record and opened:
            opened[0].attempt.run.save(args.record)
            if args.every_attempt:
                keep(opened[0].attempt)
    return 0


def _unused(path: Path) -> Path:
    """The first of `run-1.replay`, `run-2.replay` and so on that is not there yet."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(each for each in numbered if not os.path.lexists(each))
