"""Writes Ogg Vorbis files that are the same, byte for byte, on every build."""

import io
import math
import zlib
from itertools import pairwise
from pathlib import Path

import numpy as np
import soundfile

from assets.source.sound.waves import RATE, Wave, rise
from game.view.sound.loops import OVERLAP

BLOCK = 16_384  # libsndfile's encoder overflows its stack if given a whole track at once
LINK = 5 * RATE  # the most samples in one link of a loop, counting both channels
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write_ogg(path: Path, wave: Wave, quality: float, title: str = "") -> None:
    """Encode a mono or stereo wave. `quality` runs from 0 to 1."""
    _write(path, _encode(wave, quality, title))


def write_loop(path: Path, loop: Wave, quality: float) -> None:
    """Encode a loop as the chain of overlapping links that `game.view.sound.loops` reads."""
    count = math.ceil(loop.size / LINK)
    cuts = [len(loop) * n // count for n in range(count + 1)]
    round_again = np.concatenate((loop, loop[:OVERLAP]))
    fade = rise(np.arange(0.5, OVERLAP, dtype=np.float64), OVERLAP)
    links = []
    for number, (start, end) in enumerate(pairwise(cuts)):
        link = round_again[start : end + OVERLAP].copy()
        link.T[..., :OVERLAP] *= fade
        link.T[..., -OVERLAP:] *= fade[::-1]
        links.append(_encode(link, quality, serial=number.to_bytes(4, "little")))
    _write(path, b"".join(links))


def _write(path: Path, stream: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(stream)


def _encode(wave: Wave, quality: float, title: str = "", serial: bytes = b"wind") -> bytes:
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE, wave.ndim, "VORBIS", format="OGG", compression_level=1 - quality
    ) as file:
        if title:
            file.title = title
        for start in range(0, len(wave), BLOCK):
            file.write(wave[start : start + BLOCK])
    return _with_serial(encoded.getvalue(), serial)


def _with_serial(stream: bytes, serial: bytes) -> bytes:
    """Replace the random serial number that the encoder puts on every page."""
    pages = []
    start = 0
    while start < len(stream):
        body = start + 27 + stream[start + 26]
        end = body + sum(stream[start + 27 : body])
        page = bytearray(stream[start:end])
        page[14:18] = serial
        page[22:26] = bytes(4)
        page[22:26] = _checksum(bytes(page))
        pages.append(page)
        start = end
    return b"".join(pages)


def _checksum(page: bytes) -> bytes:
    """Ogg's CRC is zlib's with every bit mirrored and no inversion at either end."""
    mirrored = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(MIRRORED)
