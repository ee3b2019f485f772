"""The parts of the benchmark, by name."""

from functools import partial
from importlib import import_module
from typing import NamedTuple

from game.bench.figures import Figure, Setup
from game.bench.isolation import in_new_process


class BenchPart(NamedTuple):
    """Its module is named, not imported, so that no part's process holds another's code."""

    module: str
    function: str = "measure"
    usual: bool = True
    """False for one that takes minutes, and so runs only when asked for."""


PARTS = {
    "step": BenchPart("stepping"),
    "frame": BenchPart("frames"),
    "latency": BenchPart("latency"),
    "launch": BenchPart("launching"),
    "enter": BenchPart("entering"),
    "present": BenchPart("presenting"),
    "memory": BenchPart("memory"),
    "prove": BenchPart("proving"),
    "hour": BenchPart("memory", "measure_hour", usual=False),
    "prove-long": BenchPart("proving", "measure_long", usual=False),
}


def run_part(name: str, setup: Setup) -> list[Figure]:
    return in_new_process(partial(_measure, PARTS[name]), setup)


def _measure(part: BenchPart, setup: Setup) -> list[Figure]:
    figures: list[Figure] = getattr(import_module(f"game.bench.{part.module}"), part.function)(
        setup
    )
    return figures
