"""Runs the game against the real clock until it ends."""

import ctypes
import gc
import sys
import time
from collections.abc import Callable

from game.app.app import App
from game.app.crash import report_crash
from game.app.pacing import Steadier, frame_period
from game.app.signals import stopping_by
from game.errors import InputError

DOZE = 1 / 30
"""Seconds between looks at the input while the game is asleep."""
_TURN = 0.001
"""The longest that a thread which is loading a level may keep a frame waiting at a stretch."""
_M_MMAP_THRESHOLD = -3


def run(app: App, begin: Callable[[App], None]) -> None:
    """Open the first scene with `begin`, and run until the last closes or the game is told to end.

    However it ends, scenes are closed and saves are written.
    """
    sys.setswitchinterval(_TURN)
    with stopping_by(app.quit):
        try:
            begin(app)
            _frames(app)
        except InputError:
            raise
        except Exception as error:
            error.add_note(report_crash(error, app.scenes, app.saves.folders.crashes))
            raise
        finally:
            app.close()
            gc.unfreeze()


def _frames(app: App) -> None:
    """Sleep first and read input last, so that what is shown is as fresh as it can be."""
    period, steadier = _period(app), Steadier()
    collect_garbage()
    last = due = time.perf_counter()
    while app.running:
        if app.asleep:
            time.sleep(DOZE)
            app.doze(DOZE)
            due = time.perf_counter()
            last = due - period
            continue
        time.sleep(max(due - time.perf_counter(), 0))
        now = time.perf_counter()
        due = max(due + period, now + period / 2)
        app.update(steadier.steady(now - last))
        last = now
        if app.running:
            app.draw()
            app.window.present()
        if app.arrived:
            period = _period(app)
            collect_garbage()


def _period(app: App) -> float:
    return frame_period(app.window.refresh_rate, vsync=app.window.on_card)


def collect_garbage() -> None:
    """Free the last screen now, and spare later collections from looking at this one mid-jump."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    # glibc keeps the room left by freed pictures, a hundred megabytes of it, until it is asked.
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.mallopt(_M_MMAP_THRESHOLD, 1 << 20)  # Large ones then leave no holes behind.
        libc.malloc_trim(0)
