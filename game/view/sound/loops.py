"""Decodes the loops that play beside the music, which has SDL's only stream.

SDL stops mixing for as long as it decodes an Ogg file. So a loop is stored as a chain of short
Ogg streams, each fading into the next, and each decoded in less than one buffer's time.
"""

import io
from array import array
from operator import add
from pathlib import Path

from pygame import mixer

OVERLAP = 256
"""The samples that each link shares with the next, and the last with the first."""
_FIRST_PAGE = b"OggS\x00\x02"


def links_of(path: Path) -> list[io.BytesIO]:
    return [io.BytesIO(_FIRST_PAGE + link) for link in path.read_bytes().split(_FIRST_PAGE)[1:]]


def load_loop(path: Path) -> mixer.Sound:
    shared = 2 * OVERLAP
    loop, tail = array("h"), array("h", [0] * shared)
    for link in links_of(path):
        samples = array("h", mixer.Sound(link).get_raw())
        loop.extend(map(add, tail, samples))
        loop.extend(samples[shared:-shared])
        tail = samples[-shared:]
    loop[:shared] = array("h", map(add, tail, loop))
    return mixer.Sound(buffer=loop)
