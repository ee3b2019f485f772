"""`leeway bench`: measures the game's speed and memory against their targets."""

import argparse
import json
import os
import platform
from importlib.metadata import version

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.bench.figures import Figure, Setup
from game.bench.parts import PARTS, run_part
from game.commands import DOWNLOADED
from game.errors import InputError, suggest
from game.paths import find_level, shipped_levels


def configure(parser: argparse.ArgumentParser) -> None:
    usual = ", ".join(name for name, part in PARTS.items() if part.usual)
    slow = ", ".join(name for name, part in PARTS.items() if not part.usual)
    parser.add_argument(
        "parts", nargs="*", metavar="PART",
        help=f"by default {usual}; also {slow} and all",
    )  # fmt: skip
    parser.add_argument("--json", action="store_true", help="print the results as JSON")
    parser.add_argument("--level", help="play only this shipped level, not all of them")
    parser.add_argument(
        "--processor-time", action="store_true",
        help="count the processor's time, not the clock's: for a machine that is busy",
    )  # fmt: skip


def run(args: argparse.Namespace) -> int:
    if DOWNLOADED:
        raise InputError("bench", "the download has no Python to measure with", "Use a clone.")
    names = _chosen(args.parts)
    levels = shipped_levels()
    if args.level:
        if (level := find_level(args.level).resolve()) not in levels:
            mend = "Name one such as playroom-1."
            raise InputError(args.level, "the benchmark plays only shipped levels", mend)
        levels = [level]
    setup = Setup(tuple(levels), args.processor_time)
    results: list[tuple[str, Figure]] = []
    with Console(stderr=True).status("") as status:
        for number, name in enumerate(names, 1):
            status.update(f"Measuring {name} ({number} of {len(names)})")
            results += [(name, figure) for figure in run_part(name, setup)]
    machine = _machine(setup)
    if args.json:
        figures = [{"part": name, **each._asdict(), "met": each.met} for name, each in results]
        print(json.dumps({"machine": machine, "figures": figures}, indent=2))
    else:
        console = Console(markup=False, highlight=False, emoji=False)
        console.print(_table([figure for _, figure in results]))
        console.print(", ".join(f"{name} {value}" for name, value in machine.items()))
    return 0


def _chosen(asked: list[str]) -> list[str]:
    asked = [name.lower() for name in asked]
    for name in asked:
        if name not in (*PARTS, "all"):
            raise InputError(name, "the benchmark has no such part", suggest(name, [*PARTS, "all"]))
    return [
        name
        for name, part in PARTS.items()
        if name in asked or "all" in asked or (part.usual and not asked)
    ]


def _machine(setup: Setup) -> dict[str, object]:
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "cores": os.cpu_count(),
        "python": platform.python_version(),
        "pygame-ce": version("pygame-ce"),
        "clock": "processor" if setup.processor_time else "wall",
    }


def _table(figures: list[Figure]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column("what")
    table.add_column("measured", justify="right", no_wrap=True)
    for heading in ("", "target", ""):
        table.add_column(heading, no_wrap=True)
    table.add_column("")
    verdicts = {True: Text("met", "green"), False: Text("missed", "bold red"), None: Text()}
    for figure in figures:
        bounds = (("<=", figure.at_most), (">=", figure.at_least))
        target = "".join(f"{sign} {_number(bound)}" for sign, bound in bounds if bound is not None)
        measured = ("-", "") if figure.value is None else (_number(figure.value), figure.unit)
        table.add_row(figure.what, *measured, target, verdicts[figure.met], figure.note)
    return table


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
