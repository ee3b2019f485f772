"""Writes Ogg Vorbis files that are the same, byte for byte, on every build."""

import io
import zlib
from pathlib import Path

import soundfile

from assets.source.sound.waves import RATE, Wave

BLOCK = 16_384  # libsndfile's encoder overflows its stack if given a whole track at once
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write_ogg(path: Path, wave: Wave, quality: float, title: str = "") -> None:
    """Encode a mono or stereo wave. `quality` runs from 0 to 1."""
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE, wave.ndim, "VORBIS", format="OGG", compression_level=1 - quality
    ) as file:
        if title:
            file.title = title
        for start in range(0, len(wave), BLOCK):
            file.write(wave[start : start + BLOCK])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_with_fixed_serial(encoded.getvalue()))


def _with_fixed_serial(stream: bytes) -> bytes:
    """Replace the random serial number that the encoder puts on every page."""
    pages = []
    start = 0
    while start < len(stream):
        body = start + 27 + stream[start + 26]
        end = body + sum(stream[start + 27 : body])
        page = bytearray(stream[start:end])
        page[14:18] = b"wind"
        page[22:26] = bytes(4)
        page[22:26] = _checksum(bytes(page))
        pages.append(page)
        start = end
    return b"".join(pages)


def _checksum(page: bytes) -> bytes:
    """Ogg's CRC is zlib's with every bit mirrored and no inversion at either end."""
    mirrored = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(MIRRORED)
