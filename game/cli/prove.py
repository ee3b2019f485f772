"""`leeway prove`: proves that levels can be finished, and measures their slack."""

import argparse
import json
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from zlib import crc32

import msgspec
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from game.app.saves.folders import Folders
from game.cli.wildcards import levels_in
from game.errors import InputError
from game.feels import load_feel
from game.paths import LEVELS, find_level, shipped_levels
from game.prover import report, store
from game.prover.batch import Job, prove_all
from game.prover.outcome import Outcome
from game.prover.replays import write_outcome
from game.sim.feel import Feel
from game.tiled import LoadedMap, load_map


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    *feels, last = store.PROVED_FEELS
    add("levels", nargs="*", metavar="LEVEL", help="a map or a level's name; by default, all")
    add("--feel", action="append", metavar="F", help=f"by default {', '.join(feels)} and {last}")
    add("--json", action="store_true", help="print the results as JSON")
    add("--out", type=Path, metavar="DIR", help="write the replays here, with a picture")
    add("--save", action="store_true", help="store the proofs beside the map, in proofs/")
    add("--jobs", type=_count, metavar="N", help="how many cores to use; by default, all")


def run(args: argparse.Namespace) -> int:
    """Exit 1 unless the goal is reached from the start and every checkpoint, in every case."""
    given = [each for name in args.levels for each in levels_in(name)]
    given = given or [path.stem for path in shipped_levels()]
    if not given:
        raise InputError(LEVELS, "there are no levels here", "Name a map to prove.")
    maps = [load_map(find_level(name)) for name in given]
    feels = [load_feel(name) for name in args.feel or store.PROVED_FEELS]
    cases = [
        (name, loaded, feel) for name, loaded in zip(given, maps, strict=True) for feel in feels
    ]
    jobs = [Job(loaded.path, feel) for _, loaded, feel in cases]
    stems = _distinct([f"{loaded.path.stem}-{feel.name}" for _, loaded, feel in cases])

    results = []
    with _progress() as progress, closing(prove_all(jobs, args.jobs)) as outcomes:
        task = progress.add_task("Proving", total=len(jobs))
        for (name, loaded, feel), stem, outcome in zip(cases, stems, outcomes, strict=True):
            replay, shown = _write(args, outcome, loaded, feel, stem)
            results.append(_result(name, outcome, replay))
            if not args.json:
                findings = outcome.findings
                lines = [report.headline(name, findings), *report.details(findings)]
                print(*lines, *(f"  wrote {path}" for path in shown), sep="\n", flush=True)
            progress.advance(task)
    proved = sum(result["verdict"] == "proved" for result in results)
    if args.json:
        print(json.dumps(results, indent=2))
    elif len(results) > 1:
        print(f"{proved} of {len(results)} proved")
    return int(proved < len(results))


def _write(
    args: argparse.Namespace, outcome: Outcome, loaded: LoadedMap, feel: Feel, stem: str
) -> tuple[Path | None, list[Path]]:
    """Write the files asked for. Return the proof's replay, and the files worth mentioning."""
    places = [(store.folder_of(loaded.path), feel.name)] if args.save else []
    if args.out or not args.save:
        places.append((args.out or _usual_folder(loaded.path), stem))
    for folder, name in places:
        write_outcome(outcome, loaded, feel, folder, name)
    folder, name = places[-1]
    replay = folder / store.replay_name(name, "" if outcome.findings.route else "furthest")
    shown = [replay]
    if args.out:
        from game.prover.picture import save_picture  # Only this needs pygame.

        shown.append(folder / f"{name}.png")
        save_picture(loaded, outcome, shown[-1])
    return replay if outcome.findings.route else None, shown


def _usual_folder(map_path: Path) -> Path:
    """Among the player's own files: one folder for each folder of maps."""
    return Folders.usual().data / "proofs" / f"{crc32(bytes(map_path.resolve().parent)):08x}"


def _result(name: str, outcome: Outcome, replay: Path | None) -> dict[str, object]:
    findings = outcome.findings
    route, found = findings.route, msgspec.to_builtins(findings)
    return {
        "level": name,
        "feel": findings.feel,
        "verdict": findings.verdict,
        "ticks": route.ticks if route else None,
        "slack": route.slack if route else None,
        "replay": str(replay) if replay else None,
        "tightest": found["route"]["tightest"] if route else None,
        "stretches": findings.stretches,
        **{key: found[key] for key in ("checkpoints", "stars", "gems", "untouched_gems", "traps")},
        "dead_end": found["dead_end"],
    }


def _distinct(stems: list[str]) -> list[str]:
    """Number any that repeat, as when two maps in different folders share a name."""
    seen: Counter[str] = Counter()
    numbered = []
    for stem in stems:
        seen[stem.lower()] += 1
        numbered.append(stem if seen[stem.lower()] == 1 else f"{stem}-{seen[stem.lower()]}")
    return numbered


def _progress() -> Progress:
    console = Console(stderr=True, soft_wrap=True)
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn()
    return Progress(
        *columns,
        TimeElapsedColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=sys.stdout.isatty(),
    )


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number of at least 1')
    return int(text)
