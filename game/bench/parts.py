"""The parts of the benchmark, by name."""

from functools import partial
from importlib import import_module
from typing import NamedTuple

from game.bench.figures import Figure, Setup
from game.bench.isolation import in_new_process


class Part(NamedTuple):
    """Its module is named, not imported, so that no part's process holds another's code."""

    module: str
    function: str = "measure"
    usual: bool = True
    """False for one that takes minutes, and so runs only when asked for."""


PARTS = {
    "step": Part("stepping"),
    "frame": Part("frames"),
    "latency": Part("latency"),
    "launch": Part("launching"),
    "enter": Part("entering"),
    "present": Part("presenting"),
    "memory": Part("memory"),
    "prove": Part("proving"),
    "hour": Part("memory", "measure_hour", usual=False),
    "prove-long": Part("proving", "measure_long", usual=False),
}


def run_part(name: str, setup: Setup) -> list[Figure]:
    return in_new_process(partial(_measure, PARTS[name]), setup)


def _measure(part: Part, setup: Setup) -> list[Figure]:
    figures: list[Figure] = getattr(import_module(f"game.bench.{part.module}"), part.function)(
        setup
    )
    return figures
