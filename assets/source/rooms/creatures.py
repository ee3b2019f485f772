"""A room's own enemies: animated tiles that dress a walker, a flyer, a hopper or a spiky.

A tile is never mirrored as it goes to and fro, so each of these faces the player.
"""

from math import sin, tau
from pathlib import Path

from assets.source.rooms.model import Room
from assets.source.rooms.palette import save_small
from assets.source.rooms.tilesets import FIRST_FRAME, animate, child, tileset, write_in_order
from assets.source.sprites.paint import blush, eye, point, polar
from assets.source.svg import INK, document, line, place, render

SIZES = {"walker": (96, 72), "flyer": (88, 72), "hopper": (80, 80), "spiky": (96, 80)}
FRAMES, FRAME_MS = 8, 70


def swing(phase: float) -> float:
    """From -1 to 1 and back, once a cycle."""
    return sin(tau * phase)


def smile(y: float, apart: float = 10) -> str:
    """The face of one that can be stomped, with its eyes at `y`."""
    eyes = eye(-apart, y, 7, 0.12) + eye(apart, y, 7, -0.12)
    cheeks = blush(-apart - 9, y + 11) + blush(apart + 9, y + 11)
    return eyes + cheeks + line(f"M-6 {y + 12}q6 7 12 0", INK, 2.6)


def scowl(y: float) -> str:
    """The face of one that cannot."""
    brows = f"M-18 {y - 11}l14 6M18 {y - 11}l-14 6"
    eyes = eye(-10, y, 6.4, 0.2) + eye(10, y, 6.4, -0.2)
    return eyes + line(brows, INK, 3.6) + line(f"M-5 {y + 15}q5 -4 10 0", INK, 2.4)


def points(y: float, angles: range, length: float, turn: float) -> str:
    """White points all round a body whose middle is at `y`."""
    return "".join(
        place(point(length, 9), x=u, y=y + v, turn=angle + turn)
        for angle in angles
        for u, v in [polar(21, angle)]
    )


def write_creatures(room: Room, folder: Path) -> None:
    name = f"{room.name}-creatures"
    root = tileset(name, 96, 80, FRAMES * len(room.creatures), 0)
    child(root, "grid", orientation="orthogonal", width=1, height=1)
    for number, (kind, draw) in enumerate(room.creatures):
        width, height = SIZES[kind]
        ids = [number, *(FIRST_FRAME + number * FRAMES + n for n in range(1, FRAMES))]
        tiles = [child(root, "tile", id=each, type=kind) for each in ids]
        for frame, tile in enumerate(tiles):
            source = f"{room.name}/creatures/{draw.__name__}{f'.{frame}' if frame else ''}.png"
            svg = document(width, height, place(draw(frame / FRAMES), x=width / 2, y=height / 2))
            save_small(render(svg), folder / source)
            child(tile, "image", width=width, height=height, source=source)
        animate(tiles[0], ids, FRAME_MS)
    write_in_order(root, folder)
