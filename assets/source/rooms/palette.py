"""Saves a picture as a PNG of 256 colours, which is about a third of the size."""

import struct
import zlib
from heapq import heappop, heappush
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

COLOURS = 256

Indices = NDArray[np.intp]


def clusters(colours: NDArray[np.float64], weights: NDArray[np.float64]) -> list[Indices]:
    """Groups of like colours, made by halving the most varied group again and again."""
    heap: list[tuple[float, int, int, float, Indices]] = []

    def push(members: Indices) -> None:
        mean = weights[members] @ colours[members] / weights[members].sum()
        spread = weights[members] @ (colours[members] - mean) ** 2
        axis = int(spread.argmax())
        heappush(heap, (-spread[axis], int(members[0]), axis, mean[axis], members))

    push(np.arange(len(colours)))
    while len(heap) < COLOURS and heap[0][0] < -1e-6:
        _, _, axis, middle, members = heappop(heap)
        low = colours[members, axis] < middle
        push(members[low])
        push(members[~low])
    return [entry[-1] for entry in heap]


def reduced(picture: pygame.Surface) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """A palette of RGBA colours, and each pixel's place in it. Clear and opaque stay exactly so."""
    packed = np.frombuffer(pygame.image.tobytes(picture, "RGBA"), np.uint32)
    unique, places, counts = np.unique(packed, return_inverse=True, return_counts=True)
    colours = unique.view(np.uint8).reshape(-1, 4).astype(np.float64)
    alpha, weights = colours[:, 3:], np.sqrt(counts)
    apart = alpha + 1000 * ((alpha == 255) * 1 - (alpha == 0))
    groups = clusters(np.hstack([colours[:, :3] * alpha / 255, apart]), weights)
    means = np.array([np.average(colours[each], 0, weights[each]) for each in groups])
    order = np.lexsort((means[:, :3].sum(1), means[:, 3].round()))
    entries = np.zeros(len(unique), np.uint8)
    for entry, group in enumerate(order):
        entries[groups[group]] = entry
    return means[order].round().astype(np.uint8), entries[places].reshape(picture.size[::-1])


def save_small(picture: pygame.Surface, file: Path) -> None:
    palette, rows = reduced(picture)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", *picture.size, 8, 3, 0, 0, 0),
        b"PLTE": palette[:, :3].tobytes(),
        b"tRNS": palette[:, 3].tobytes().rstrip(b"\xff"),
        b"IDAT": zlib.compress(np.pad(rows, ((0, 0), (1, 0))).tobytes(), 9),
        b"IEND": b"",
    }
    body = b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
        if data or kind == b"IEND"
    )
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(b"\x89PNG\r\n\x1a\n" + body)
