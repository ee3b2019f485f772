"""Proves many levels and feels at once, one on each core."""

import os
import signal
from collections.abc import Generator
from concurrent.futures import wait
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from multiprocessing import active_children, get_context
from pathlib import Path
from typing import NamedTuple

from game.errors import InputError
from game.processes import end_with_parent
from game.prover.outcome import Outcome
from game.prover.prove import prove
from game.sim.feel import Feel
from game.tiled import load_map

_LISTEN = 0.25
"""Seconds. On Windows, a wait with no end does not hear Ctrl-C."""


class Job(NamedTuple):
    map_path: Path
    feel: Feel
    own_run: bytes = b""


def prove_all(jobs: list[Job], workers: int | None = None) -> Generator[Outcome, None, None]:
    """The outcome of each job, in order. Closing the iterator, as Ctrl-C does, ends the workers.

    Workers write no files, so stopping them leaves nothing half done.
    """
    workers = min(workers or _cores(), len(jobs))
    if workers <= 1:
        yield from map(_work, jobs)
        return
    others = set(active_children())
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker)
    try:
        # A worker inherits this, and so is deaf to Ctrl-C even while it starts up.
        listener = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            futures = [pool.submit(_work, job) for job in jobs]
        finally:
            signal.signal(signal.SIGINT, listener)
        for future in futures:
            while wait([future], _LISTEN).not_done:
                pass
            yield future.result()
    except BrokenProcessPool:
        cause = "a worker was stopped, perhaps for lack of memory"
        raise InputError("leeway prove", cause, "Try again with --jobs 1.") from None
    finally:
        for worker in set(active_children()) - others:
            worker.terminate()
        pool.shutdown()


def _work(job: Job) -> Outcome:
    return prove(load_map(job.map_path).level, job.feel, job.own_run)


def _start_worker() -> None:
    end_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
