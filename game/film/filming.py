"""Draws a replay frame by frame, and has FFmpeg make a GIF or an MP4 of the frames."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.app.play.feedback import show_tick
from game.files import write_bytes
from game.film.ffmpeg import ffmpeg
from game.film.soundtrack import Soundtrack
from game.replay import Playback
from game.sim.units import TICKS_PER_SECOND
from game.view.canvas import SurfaceCanvas
from game.view.sound.names import RATE
from game.view.sound.soundscape import soundscape_of
from game.view.stage import SIZE, Stage

LEAD_IN = 600
"""The view is given this many ticks before the first frame, for the camera to settle."""


@dataclass(frozen=True)
class Take:
    """What to film: from the end of tick `first` to the end of `last`, at this size and rate."""

    first: int
    last: int
    width: int
    fps: int
    hud: bool

    @property
    def size(self) -> tuple[int, int]:
        """Both sides are even, as an MP4's must be."""
        width = self.width // 2 * 2
        return width, int(width * SIZE[1] / SIZE[0]) // 2 * 2

    @property
    def frames(self) -> int:
        return ceil((self.last - self.first) * self.fps / TICKS_PER_SECOND)


def write_film(playback: Playback, take: Take, out: Path, on_frame: Callable[[], object]) -> None:
    """A GIF if `out` ends with that, or else an MP4. Ticks past the replay's end hold still."""
    sound = Soundtrack(soundscape_of(playback.loaded))
    frames = _frames(playback, take, sound, on_frame)
    raw = "-f rawvideo -pix_fmt rgb24 -s {}x{} -r {} -i -".format(*take.size, take.fps)
    try:
        with TemporaryDirectory(prefix="leeway-") as temporary:
            folder = Path(temporary)
            if out.suffix.lower() == ".gif":
                film = _gif(folder, raw, frames)
            else:
                film = _mp4(folder, raw, frames, sound.samples(take.first, take.last))
            write_bytes(out, "film", film.read_bytes())
    finally:
        sound.close()


def _gif(folder: Path, raw: str, frames: Iterator[bytes]) -> Path:
    """One palette is chosen from all the frames, so that colours do not flicker."""
    ffmpeg(folder, f"{raw} -c:v utvideo frames.mkv", frames)
    ffmpeg(folder, "-i frames.mkv -vf palettegen palette.png")
    dither = "paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle"
    ffmpeg(folder, f"-i frames.mkv -i palette.png -lavfi {dither} film.gif")
    return folder / "film.gif"


def _mp4(folder: Path, raw: str, frames: Iterator[bytes], samples: Iterator[bytes]) -> Path:
    """`samples` is read only once every frame has been, and so every effect heard."""
    colours = "-vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p"
    ffmpeg(folder, f"{raw} {colours} -c:v libx264 -preset veryfast -crf 20 silent.mp4", frames)
    sound = f"-f s16le -ar {RATE} -ac 2 -i - -c:a aac -b:a 160k"
    ffmpeg(folder, f"-i silent.mp4 {sound} -c:v copy -movflags +faststart film.mp4", samples)
    return folder / "film.mp4"


def _frames(
    playback: Playback, take: Take, sound: Soundtrack, on_frame: Callable[[], object]
) -> Iterator[bytes]:
    while playback.ticks < take.first - LEAD_IN and not playback.done:
        playback.advance()
    stage, sound.now = Stage(playback.loaded, playback.world, playback.feels), playback.ticks
    stage.show_hud = take.hud
    surface = pygame.Surface(take.size, 0, 32)
    canvas = SurfaceCanvas(surface, take.size[0] / SIZE[0], SIZE)
    for frame in range(take.frames):
        moment = take.first + Fraction(frame * TICKS_PER_SECOND, take.fps)
        while sound.now < moment:
            sound.now += 1
            if playback.done:
                stage.tick(playback.world, (), playback.feels)
            else:
                playback.advance()
                show_tick(sound, stage, playback)
        stage.draw(canvas, float(1 - (sound.now - moment)))
        yield pygame.image.tobytes(surface, "RGB")
        on_frame()
