"""The levels that the prover is benchmarked on."""

from game.bench.sketch import sketch
from game.sim.level import Level

# Side by side, these make one lap. It uses every toy but the key and the parcel.
_QUARTERS = (
    """
    |                                                  |
    |                                                  |
    |                        *                         |
    |                                                  |
    |                       ----                       |
    |                                                  |
    |                  o o                             |
    |                 -----                            |
    |                                                  |
    |                             o o                  |
    |         o o  ----                           o  o |
    |                            ####                  |
    |                            ####   w.....         |
    |  S     ###     ^^     C    ################      |
    |##############################################  m.|
    |##############################################    |
    |##############################################    |
    """,
    """
    |                                                  |
    |                                                  |
    |                                                  |
    |                                                  |
    |                         o o                      |
    |                       #######                    |
    |                       #######    o o             |
    |                       #######         o          |
    |                       #######  -----             |
    |          o            #######                    |
    | o                     #######                    |
    |        o   o        o #######              o  o  |
    |                       #######                    |
    |       ###   ^^    s   #######   x.....   C       |
    |......######################################   ###|
    |      ######################################   ###|
    |      ######################################   ###|
    """,
    """
    |                                                  |
    |                                                  |
    |                               *                  |
    |                                                  |
    |                          r                       |
    |                     o                            |
    |                                  r               |
    |                  r          o                    |
    |                                                  |
    |        o   o                         o           |
    |                                                  |
    |                                            o o o |
    |                                                  |
    |                                        C         |
    |###   %%%   %%   ####                  ####<<<<<<<|
    |###              ####                  ###########|
    |###              ####                  ###########|
    """,
    """
    |                                                  |
    |                     *                            |
    |                                                  |
    |                                                  |
    |                    ---                           |
    |            o o                                   |
    |      o                          :                |
    |          #######        o       :                |
    |      o   #######                :                |
    |          #######  o             :                |
    |      o   #######                @                |
    |          #######      f                          |
    |          #######                       h...      |
    |      F   #######            C                  G |
    |###################          #####################|
    |###################          #####################|
    |###################          #####################|
    """,
)
_WALL = 190
"""The column at which a blocked course is walled off: late, so that most of it is searched."""


def course(laps: int = 1, *, blocked: bool = False) -> Level:
    """A level 17 tiles tall and 200 long for each lap. A blocked one cannot be finished."""
    quarters = [quarter.split("|")[1::2] for quarter in _QUARTERS]
    rows = []
    for y, parts in enumerate(zip(*quarters, strict=True)):
        lap = "".join(parts)
        middle = lap.replace("S", " ").replace("G", " ")
        row = (
            lap
            if laps == 1
            else lap.replace("G", " ") + middle * (laps - 2) + lap.replace("S", " ")
        )
        if blocked and y >= 1:
            row = row[: _WALL - 200] + "#" + row[_WALL - 199 :]
        rows.append(row)
    return sketch("\n".join(rows))
