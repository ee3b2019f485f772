"""`leeway film`: writes a replay as a GIF, or as an MP4 with sound."""

import argparse
import os
import sys
from importlib.util import find_spec
from pathlib import Path

from game.cli.progress import progress_bar
from game.errors import InputError
from game.files import check_not_source, check_writable
from game.replay import Playback, open_replay
from game.sim.units import TICKS_PER_SECOND

_FORMATS = {".gif": (640, 25), ".mp4": (1280, TICKS_PER_SECOND)}
"""Each one's usual width, and its frames a second. A GIF counts in hundredths of a second."""
WIDTHS = range(160, 3841)
MOST_MINUTES = 10
_CHEER = 90
"""Ticks added after a run that ends at the goal."""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("replay", metavar="REPLAY", type=Path)
    add("out", metavar="OUT", type=Path, help="a name that ends with .gif or .mp4")
    add("--from", dest="first", type=int, default=0, metavar="TICK", help="default: 0")
    add("--to", dest="last", type=int, metavar="TICK", help="default: the end")
    add("--width", type=int, metavar="PIXELS", help="default: 640 for a GIF, 1280 for an MP4")
    add("--no-hud", dest="hud", action="store_false", help="leave out the counters")


def run(args: argparse.Namespace) -> int:
    """A replay whose expectations fail is filmed all the same: that may be what is to be shown."""
    if args.out.suffix.lower() not in _FORMATS:
        raise InputError(args.out, "this is not a film's name", "End it with .gif or .mp4.")
    usual_width, fps = _FORMATS[args.out.suffix.lower()]
    if (width := usual_width if args.width is None else args.width) not in WIDTHS:
        raise InputError("--width", f"{width} is out of range", f"Use {WIDTHS[0]} to {WIDTHS[-1]}.")
    playback = open_replay(args.replay)
    first, last = _span(playback, args.first, args.last)
    if not (find_spec("imageio_ffmpeg") and find_spec("numpy")):
        mend = 'Install Leeway with them: pip install "leeway-game[film]", or ".[film]" in a clone.'
        raise InputError("film", "the libraries that make films are missing", mend)
    check_not_source(args.out, playback.loaded.files)
    check_writable(args.out, "film")
    os.environ["SDL_AUDIODRIVER"] = "dummy"  # Sound is decoded, but needs no loudspeaker.
    from game.film import Take, write_film

    take = Take(first, last, width, fps, args.hud)
    with progress_bar("Filming", take.frames) as advance:
        write_film(playback, take, args.out, advance)
    for failure in playback.failures:
        print(failure, file=sys.stderr)
    seconds, size = (last - first) / TICKS_PER_SECOND, args.out.stat().st_size / 1e6
    print(f"Wrote {args.out}: {seconds:.1f} s, {size:.1f} MB")
    return 0


def _span(playback: Playback, first: int, last: int | None) -> tuple[int, int]:
    path, length = playback.script.path, playback.length()
    end = length if last is None else last
    if not 0 <= first < end <= length:
        cause = f"it has {length} ticks, so there is nothing to film from {first} to {end}"
        raise InputError(path, cause, "Choose --from and --to within it.")
    if end - first > MOST_MINUTES * 60 * TICKS_PER_SECOND:
        cause = f"a film is limited to {MOST_MINUTES} minutes"
        raise InputError(path, cause, "Choose a part with --from and --to.")
    if last is None:
        played = playback.copy()
        played.finish()
        end = max(end, played.finished + _CHEER) if played.finished else end
    return first, end
