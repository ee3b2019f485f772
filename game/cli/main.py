"""Chooses the command, and turns its errors into messages and exit codes."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game import __version__
from game.errors import InputError

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141
_NOBODY_LISTENS = (errno.EPIPE, errno.EINVAL if os.name == "nt" else errno.EIO)
"""A closed pipe, the same on Windows, and a closed terminal."""

COMMANDS = {
    "play": "go straight into a level",
    "replay": "run replays and check their expectations",
    "shot": "save a picture of a level or a replay",
    "film": "write a replay as a GIF, or as an MP4 with sound",
    "check": "list every mistake in a level",
    "new": "write a starter level with its Tiled project",
    "prove": "prove that levels can be finished, and measure their slack",
    "pack": "write a folder of levels as one file to send",
    "install": "add a pack that you were sent to your levels",
    "lab": "see each aid work, and tune a feel while playing",
    "worth": "measure what each aid is worth",
    "bench": "measure the game's speed and memory",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run `leeway` with these arguments and return its exit code."""
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="leeway",
        description="A platformer that does what you meant. With no command, starts the game.",
    )
    parser.add_argument("--version", action="version", version=f"leeway {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:
            import_module(f"game.cli.{name}").configure(command)
    args = parser.parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.encoding.lower() != "utf-8":
        sys.stdout.reconfigure(errors="backslashreplace")  # A title may be in any script.
    try:
        code: int = import_module(f"game.cli.{args.command or 'title'}").run(args)
        sys.stdout.flush()
    except InputError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.filename or error.errno not in _NOBODY_LISTENS:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return code
