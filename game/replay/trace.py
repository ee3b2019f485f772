"""What can be seen of a tick from outside: trace lines, and the digest that recordings keep."""

from collections.abc import Sequence
from string import ascii_lowercase
from zlib import crc32

from game.sim.events import AIDS, EVENTS
from game.sim.units import UNIT
from game.sim.world import AIR, AWAY, NORMAL, PULLED, Event, Player, World

FIELDS = ("x", "y", "vx", "vy", "grounded")

_DIGESTED = frozenset(
    ("jump", "land", "stomp", "hurt", "respawn", "gem", "checkpoint", "grab", "restart", "goal")
)
"""Fixed, so that a new kind of event does not break old recordings."""
_MARKS = ascii_lowercase + "234567"


def fields(player: Player) -> tuple[int, int, int, int, bool]:
    """The values of `FIELDS`, in hundredths."""
    return player.x, player.y, player.vx + player.drift, player.vy, player.on != AIR


def trace_line(tick: int, world: World, events: Sequence[Event], index: int) -> dict[str, object]:
    """One player's line of `--trace`, in units. `mode` and `kit` are there only when they apply."""
    player = world.players[index]
    x, y, vx, vy, grounded = fields(player)
    kinds = [event.kind for event in events if event.player == index]
    return {
        "tick": tick,
        "player": index + 1,
        "x": x / UNIT,
        "y": y / UNIT,
        "vx": vx / UNIT,
        "vy": vy / UNIT,
        "grounded": grounded,
        **({} if player.mode in (NORMAL, PULLED, AWAY) else {"mode": player.mode}),
        **({"kit": player.kit} if player.kit else {}),
        "events": [kind for kind in kinds if kind in EVENTS],
        "aids": [kind for kind in kinds if kind in AIDS],
    }


class TraceDigest:
    """A running CRC-32 of the trace, and one letter of it for each tick.

    The total notices any divergence. The first wrong letter names its tick, 31 times in 32, and
    otherwise one just after.
    """

    def __init__(self) -> None:
        self._crc = 0
        self._marks = bytearray()

    def add(self, world: World, events: Sequence[Event]) -> None:
        seen = b"".join([b"%d %d %d %d %d;" % fields(player) for player in world.players])
        if events:
            told = sorted(f"{e.player}{e.kind};" for e in events if e.kind in _DIGESTED)
            seen += "".join(told).encode()
        self._crc = crc32(seen, self._crc)
        self._marks.append(self._crc % len(_MARKS))

    @property
    def total(self) -> str:
        return f"{self._crc:08x}"

    @property
    def marks(self) -> str:
        """The letters of the ticks since `forget_marks`."""
        return "".join([_MARKS[mark] for mark in self._marks])

    def forget_marks(self) -> None:
        self._marks.clear()
