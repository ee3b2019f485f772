"""`leeway replay`: runs replays and checks their expectations."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from game.cli.wildcards import replays_in
from game.errors import InputError
from game.replay import Playback, open_replay
from game.replay.trace import trace_line


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="a replay, folder or wildcard")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--trace", action="store_true", help="print a JSON line a player and tick")
    output.add_argument("--json", action="store_true", help="print the results as JSON")
    parser.add_argument("--watch", action="store_true", help="show them in a window")


def run(args: argparse.Namespace) -> int:
    """Run every file, whatever became of those before it. The worst outcome is the exit code."""
    if args.watch:
        _watch([open_replay(Path(name)) for given in args.files for name in replays_in(given)])
    code, results = 0, []
    for name, opened in _open_each(args.files):
        if isinstance(opened, InputError):
            print(opened, file=sys.stderr)
            code = 2
        else:
            code = max(code, _check(name, opened, args))
        results.append(_result(name, opened))
    if args.json:
        print(json.dumps(results, indent=2))
    return code


def _open_each(given: list[str]) -> Iterator[tuple[str, Playback | InputError]]:
    for pattern in given:
        try:
            names = replays_in(pattern)
        except InputError as error:
            yield pattern, error
            continue
        for name in names:
            try:
                yield name, open_replay(Path(name))
            except InputError as error:
                yield name, error


def _watch(playbacks: list[Playback]) -> None:
    """Show each replay, and return at the end of the last or when the window is closed."""
    from game.app import loop
    from game.app.app import App
    from game.app.destinations import ToReplays
    from game.app.saves.profile import Profile

    loop.run(App(guest=Profile()), lambda app: app.go(ToReplays(playbacks)))


def _check(name: str, playback: Playback, args: argparse.Namespace) -> int:
    while args.trace and not playback.done:
        events = playback.advance()
        for index in range(len(playback.world.players)):
            line = trace_line(playback.ticks, playback.world, events, index)
            print(json.dumps({"replay": name, **line}))
    failures = playback.finish()
    for failure in failures:
        print(failure, file=sys.stderr)
    if not (args.trace or args.json):
        verdict = "FAILED" if failures else "ok"
        print(f"{verdict} {name} (ticks: {playback.ticks}, expectations: {playback.expectations})")
    return 1 if failures else 0


def _result(name: str, played: Playback | InputError) -> dict[str, object]:
    """A file that could not be run has one failure, at no line or tick."""
    failures: list[dict[str, object]]
    if isinstance(played, InputError):
        ticks, finished = 0, None
        failures = [{"line": None, "tick": None, "message": str(played)}]
    else:
        ticks, finished = played.ticks, played.finished
        failures = [{"line": f.line, "tick": f.tick, "message": str(f)} for f in played.failures]
    return {
        "replay": name,
        "passed": not failures,
        "ticks": ticks,
        "finished": finished,
        "failures": failures,
    }
