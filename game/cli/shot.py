"""`leeway shot`: saves a picture of the stage, or of a whole map, without a display."""

import argparse
from pathlib import Path

import pygame

from game.errors import InputError
from game.feels import load_feel
from game.files import check_not_source, write_picture
from game.paths import find_level, is_file
from game.replay import Playback, open_replay
from game.replay.script import MOST_TICKS, Hold, Script
from game.tiled import inspect_map
from game.view.canvas import SurfaceCanvas
from game.view.scenery import draw_whole_map
from game.view.stage import SIZE, Stage

_MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp")
_LEAD_IN = 600
"""The view is shown only this many ticks before the picture: enough for the camera to settle."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="LEVEL_OR_REPLAY")
    parser.add_argument("out", metavar="OUT.png", type=Path)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--tick", type=int, metavar="N", help="default: 0, or a replay's last")
    what.add_argument("--tiles", action="store_true", help="the whole map, as Tiled draws it")


def run(args: argparse.Namespace) -> int:
    if args.out.suffix.lower() not in _PICTURE_SUFFIXES:  # or `shot *.tmx` would destroy a map
        raise InputError(args.out, "this is not a picture's name", "End it with .png.")
    if args.tiles:
        check_not_source(args.out, inspect_map(path := find_level(args.source)).files)
        picture = draw_whole_map(path)
    else:
        playback = _playback(args.source, args.tick)
        check_not_source(args.out, playback.loaded.files)
        picture = _stage_picture(playback, args.tick)
    write_picture(args.out, picture)
    return 0


def _playback(source: str, tick: int | None) -> Playback:
    """The replay named or, for a level, one in which nobody presses anything."""
    if not 0 <= (tick or 0) <= MOST_TICKS:
        raise InputError("--tick", f"{tick} is out of range", f"Use 0 to {MOST_TICKS}.")
    path = Path(source)
    suffix = path.suffix.lower()
    if suffix == ".replay" or (suffix not in _MAP_SUFFIXES and is_file(path)):
        return open_replay(path)
    feels, ticks = (load_feel("standard"),), tick or 0
    return Playback(Script(path, find_level(source), feels, None, None, ticks, [Hold(ticks, (0,))]))


def _stage_picture(playback: Playback, tick: int | None) -> pygame.Surface:
    last = playback.length()
    tick = last if tick is None else tick
    if tick > last:
        cause = f"the replay ends at tick {last}, before tick {tick}"
        raise InputError(playback.script.path, cause, "Choose an earlier --tick.")
    while playback.ticks < tick - _LEAD_IN:
        playback.advance()
    stage = Stage(playback.loaded, playback.world, playback.feels)
    while playback.ticks < tick:
        events = playback.advance()
        stage.tick(playback.world, events, playback.feels)
    picture = pygame.Surface(SIZE)
    stage.draw(SurfaceCanvas(picture), 1.0)
    return picture
