"""Has the game end tidily when the system says so, as when its terminal is closed."""

import ctypes
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_STOPS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]
_CTRL_CLOSE_EVENT = 2
_GRACE = 5
"""The seconds that Windows allows a program whose console is being closed."""


@contextmanager
def stopping_by(stop: Callable[[], None]) -> Iterator[None]:
    """A signal that has come is ignored from then on, so that a repeat cuts no saving short."""

    def hear(number: int, _: object) -> None:
        before[number] = signal.SIG_IGN
        stop()

    heard = (number for number in _STOPS if signal.getsignal(number) != signal.SIG_IGN)
    before = {number: signal.signal(number, hear) for number in heard}
    try:
        with _console_held_open(stop):
            yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def _console_held_open(stop: Callable[[], None]) -> Iterator[None]:
    """Windows ends the process as soon as this handler returns, so it waits for a tidy end."""
    if sys.platform == "win32":

        @ctypes.WINFUNCTYPE(ctypes.c_bool, ctypes.c_uint)
        def hear(event: int) -> bool:
            if event >= _CTRL_CLOSE_EVENT:
                stop()
                time.sleep(_GRACE)
            return False

        ctypes.windll.kernel32.SetConsoleCtrlHandler(hear, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(hear, False)
    else:
        yield
