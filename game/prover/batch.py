"""Proves many levels and feels at once, one on each core."""

import multiprocessing
import os
import signal
from collections.abc import Generator
from pathlib import Path
from typing import NamedTuple

from game.prover.outcome import Outcome
from game.prover.prove import prove
from game.sim.feel import Feel
from game.tiled import load_map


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
    # A worker inherits this, and so is deaf to Ctrl-C even while it starts up.
    listener = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = multiprocessing.get_context("spawn").Pool(workers, initializer=_ignore_ctrl_c)
    finally:
        signal.signal(signal.SIGINT, listener)
    with pool:
        yield from pool.imap(_work, jobs)


def _work(job: Job) -> Outcome:
    return prove(load_map(job.map_path).level, job.feel, job.own_run)


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
