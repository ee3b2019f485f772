"""`leeway check`: lists every mistake in some levels."""

import argparse
import sys
from pathlib import Path

from game.cli.wildcards import levels_in
from game.errors import InputError
from game.files import check_encodable
from game.manifest import MANIFEST, read_pack
from game.packs.contents import cover_and_music
from game.paths import find_level, is_file
from game.prover.freshness import stale_warning
from game.tiled import Problem, inspect_map
from game.view.scenery import image_problems

MOST_LISTED = 500


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "levels", nargs="+", metavar="LEVEL", help="a map, level's name, pack, folder or wildcard"
    )


def run(args: argparse.Namespace) -> int:
    """Exit 2 if any level has an error. Warnings alone exit 0."""
    playable = []
    for given in args.levels:
        try:
            playable += [_report(name, _problems(name)) for name in levels_in(given)]
            manifest = Path(given) if Path(given).name == MANIFEST else Path(given, MANIFEST)
            if is_file(manifest):
                playable.append(_report(str(manifest), _pack_problems(manifest.parent)))
        except InputError as error:
            print(error, file=sys.stderr)
            playable.append(False)
    return 0 if all(playable) else 2


def _report(name: str, problems: list[Problem]) -> bool:
    problems = sorted(problems, key=lambda problem: problem.is_warning)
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


def _pack_problems(folder: Path) -> list[Problem]:
    """Those of a `pack.toml` itself."""
    try:
        pack = read_pack(folder)
        cover_and_music(pack)
        for name in pack.levels:
            check_encodable(Path(name), pack.manifest)
    except InputError as error:
        return [Problem(error.where, error.cause, error.mend)]
    where, lost = str(pack.manifest), (n for n in pack.levels if not is_file(folder / n))
    return [
        *(Problem(where, f'there is no level "{name}"', "Check its path.") for name in lost),
        *(Problem(where, cause, mend, True) for cause, mend in pack.unused_keys),
    ]
