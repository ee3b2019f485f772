"""`leeway check`: lists every mistake in some levels."""

import argparse
import sys

from game.cli.wildcards import levels_in
from game.errors import InputError
from game.paths import find_level
from game.prover.freshness import stale_warning
from game.tiled import Problem, inspect_map
from game.view.scenery import image_problems

MOST_LISTED = 500


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "levels", nargs="+", metavar="LEVEL", help="a map, level's name, folder or wildcard"
    )


def run(args: argparse.Namespace) -> int:
    """Exit 2 if any level has an error. Warnings alone exit 0."""
    playable = []
    for given in args.levels:
        try:
            playable += [_check(name) for name in levels_in(given)]
        except InputError as error:
            print(error, file=sys.stderr)
            playable.append(False)
    return 0 if all(playable) else 2


def _check(name: str) -> bool:
    problems = sorted(_problems(name), key=lambda problem: problem.is_warning)
    warnings = sum(problem.is_warning for problem in problems)
    errors = len(problems) - warnings
    sys.stdout.flush()
    for problem in problems[:MOST_LISTED]:
        print(problem, file=sys.stderr)
    counts = [
        f"{n} {what}{'s' * (n != 1)}" for n, what in ((errors, "error"), (warnings, "warning")) if n
    ]
    cut = f" (the first {MOST_LISTED} are listed)" * (len(problems) > MOST_LISTED)
    print(f"{name}: {', '.join(counts) or 'no mistakes'}{cut}")
    return not errors


def _problems(name: str) -> list[Problem]:
    try:
        report = inspect_map(find_level(name), thorough=True)
    except InputError as error:
        return [Problem(error.where, error.cause, error.mend)]
    pictures = image_problems(report.scenery) if report.scenery else []
    stale = stale_warning(report.loaded) if report.loaded else None
    return [*report.problems, *pictures, *filter(None, [stale])]
