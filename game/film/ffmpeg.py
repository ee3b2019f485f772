"""Runs the FFmpeg that imageio-ffmpeg provides."""

import subprocess
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import imageio_ffmpeg

from game.errors import InputError


def ffmpeg(folder: Path, arguments: str, feed: Iterable[bytes] = ()) -> None:
    """Run it in `folder`, whose files the arguments name, with `feed` as its input `-`."""
    try:
        command = [imageio_ffmpeg.get_ffmpeg_exe(), "-y", "-v", "error", *arguments.split()]
    except RuntimeError as error:
        raise InputError("ffmpeg", "it was not found", "Install FFmpeg.") from error
    log = folder / "ffmpeg.log"
    with log.open("wb") as errors:
        process = subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stderr=errors)
    try:
        assert process.stdin
        with suppress(BrokenPipeError), process.stdin as pipe:  # Its log says why it stopped.
            pipe.writelines(feed)
        process.wait()
    finally:
        process.kill()
        process.wait()
    if process.returncode:
        cause = f"it failed: {log.read_text(errors='replace').strip()[-300:]}"
        raise InputError("ffmpeg", cause, "Check the free space in the temporary folder.")
