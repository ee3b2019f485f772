"""`leeway worth`: measures what each aid is worth to a simulated player."""

import argparse
import json
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from game.errors import InputError
from game.feels import load_feel
from game.files import write_text
from game.lab.chart import chart_svg
from game.lab.worth import SEED, SPREAD, TRIES, Worth, measure_all

WIDEST_SPREAD = 60


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the results as JSON")
    parser.add_argument("--feel", default="standard", help="a feel's name or file (standard)")
    parser.add_argument(
        "--spread", type=float, default=SPREAD, metavar="TICKS",
        help=f"the standard deviation of the simulated player's timing ({SPREAD:g})",
    )  # fmt: skip
    parser.add_argument("--seed", type=int, default=SEED, help=f"seeds the errors ({SEED})")
    parser.add_argument("--chart", type=Path, metavar="FILE.svg", help="also draw a chart")


def run(args: argparse.Namespace) -> int:
    if not 0 <= args.spread <= WIDEST_SPREAD:
        mend = f"Use a number of ticks from 0 to {WIDEST_SPREAD}."
        raise InputError("--spread", f"a spread cannot be {args.spread:g}", mend)
    if args.chart and args.chart.suffix.lower() != ".svg":
        raise InputError(args.chart, "a chart is an SVG file", "End its name with .svg.")
    feel = load_feel(args.feel)
    worths = measure_all(feel, args.spread, args.seed)
    if args.chart:
        write_text(args.chart, "chart", chart_svg(worths))
    if args.json:
        print(json.dumps([worth._asdict() for worth in worths], indent=2))
        return 0
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(f"What each aid is worth on the {feel.name} feel", _table(worths), sep="\n")
    console.print(_method(worths, args.spread, args.seed))
    return 0


def _table(worths: list[Worth]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column("aid", no_wrap=True)
    table.add_column("task")
    for heading in ("window\noff", "window\non", "", "success\noff", "success\non"):
        table.add_column(heading, justify="right", no_wrap=True)
    for worth in worths:
        windows = (str(worth.window_off), str(worth.window_on), worth.unit)
        successes = (f"{worth.success_off:.0%}", f"{worth.success_on:.0%}")
        table.add_row(worth.title, worth.task, *windows, *successes)
    return table


def _method(worths: list[Worth], ticks: float, seed: int) -> str:
    units = next(worth.spread for worth in worths if worth.unit == "units")
    return (
        f"The player is simulated: {TRIES:,} tries at each task (seed {seed}), aimed at the middle"
        " of the window without the aid. Its errors are normal, with a standard deviation of"
        f" {ticks:g} ticks or {units:g} units."
    )
