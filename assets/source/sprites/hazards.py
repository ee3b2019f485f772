"""Tacks and saws, placed by the centre of their harm circle. Danger is white points on red."""

from collections.abc import Iterator

from assets.source.sprites.paint import (
    RED,
    SLATE,
    WHITE,
    Drawing,
    gleam,
    lit,
    oval,
    point,
    polar,
    through,
)
from assets.source.svg import INK, circle, line, outline, path, place

TEETH = 12
SAW_FRAMES = 6


def tacks() -> str:
    """Three fat tacks in a heap."""

    def tack(length: float, half: float, cap: float) -> str:
        head = f"M{-cap} 0Q{-cap} -13 0 -13Q{cap} -13 {cap} 0Z"
        return (
            place(point(length, half), y=-9)
            + lit(head, RED, -13, 3, 3)
            + gleam(f"M{-cap + 5} -5.5Q{-cap + 6} -8.5 {-cap + 10} -9", 2.2)
        )

    # The cushion behind them is what keeps the whole harm circle covered.
    return (
        circle(0, 0, 14.5, "#a81f45", **outline(3))
        + place(tack(39, 10, 13), x=-9, y=24, turn=-16)
        + place(tack(39, 10, 13), x=9, y=24, turn=16)
        + lit("M-26 26Q-26 14 -14 14H14Q26 14 26 26Z", "#c92544", 14, 28, 3)
        + place(tack(44, 12, 17), y=26)
    )


def saw(turn: float) -> str:
    """The blade, `turn` of the way from one tooth to the next, round a scowling hub."""
    pitch = 360 / TEETH
    rim: list[tuple[float, float]] = []
    for tooth in range(TEETH):
        rim += [polar(41, tooth * pitch), polar(53.5, (tooth + 0.85) * pitch)]
    blade = [path(through(rim), WHITE, **outline(3.5)), circle(0, 0, 38, "#b7bfe0")]
    for tooth in range(TEETH):
        blade.append(circle(*polar(31, tooth * pitch), 2.6, SLATE))
    return "".join([
        place(*blade, turn=turn * pitch),
        gleam("M-34 -12A36 36 0 0 1 -12 -34M34 12A36 36 0 0 1 12 34", 3, 0.9),
        lit(oval(0, 0, 23, 23), RED, -23, 25),
        path("M-16 -8L-3 -2Q-4 5 -10 4.5Q-17 3 -16 -8ZM16 -8L3 -2Q4 5 10 4.5Q17 3 16 -8Z",
             WHITE, **outline(2.4)),
        circle(-8, 0, 2.6, INK),
        circle(8, 0, 2.6, INK),
        line("M-7 14Q0 8.5 7 14", INK, 3),
    ])  # fmt: skip


def drawings() -> Iterator[Drawing]:
    for side, turn in (("up", 0), ("right", 90), ("down", 180), ("left", 270)):
        yield Drawing(f"spikes/{side}", place(tacks(), turn=turn))
    for frame in range(SAW_FRAMES):
        yield Drawing(f"saw/{frame}", saw(frame / SAW_FRAMES))
