"""`leeway replay`: runs replays and checks their expectations."""

import argparse
import json
import sys
from pathlib import Path

from game.errors import InputError
from game.replay import Playback, open_replay
from game.replay.trace import trace_line


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="a replay")
    parser.add_argument("--trace", action="store_true", help="print a JSON line a player and tick")
    parser.add_argument("--watch", action="store_true", help="show them in a window")


def run(args: argparse.Namespace) -> int:
    """Run every file, whatever became of those before it. The worst outcome is the exit code."""
    code = 0
    if args.watch:
        _watch([open_replay(Path(name)) for name in args.files])
    for name in args.files:
        try:
            code = max(code, _check(name, open_replay(Path(name)), trace=args.trace))
        except InputError as error:
            print(error, file=sys.stderr)
            code = 2
    return code


def _watch(playbacks: list[Playback]) -> None:
    """Show each replay, and return at the end of the last or when the window is closed."""
    from game.app import loop
    from game.app.app import App
    from game.app.destinations import ToReplays
    from game.app.saves.profile import Profile

    loop.run(App(guest=Profile()), lambda app: app.go(ToReplays(playbacks)))


def _check(name: str, playback: Playback, *, trace: bool) -> int:
    while trace and not playback.done:
        events = playback.advance()
        for index in range(len(playback.world.players)):
            line = trace_line(playback.ticks, playback.world, events, index)
            print(json.dumps({"replay": name, **line}))
    failures = playback.finish()
    for failure in failures:
        print(failure, file=sys.stderr)
    if not trace:
        verdict = "FAILED" if failures else "ok"
        print(f"{verdict} {name} (ticks: {playback.ticks}, expectations: {playback.expectations})")
    return 1 if failures else 0
