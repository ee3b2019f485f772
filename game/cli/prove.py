"""`leeway prove`: proves that levels can be finished, and measures their slack."""

import argparse
import json
import sys
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from game.app.saves.folders import Folders
from game.cli.progress import progress_bar
from game.cli.wildcards import levels_in
from game.errors import InputError
from game.feels import SHIPPED_FEELS, find_feel, load_feel
from game.files import is_among
from game.paths import LEVELS, find_level, is_file, shipped_levels
from game.prover import own_run, store
from game.prover.batch import Job, prove_all
from game.prover.freshness import proved_feel, usual_feels
from game.prover.outcome import Outcome
from game.prover.owners import check_storable, feel_mark, other_owner
from game.prover.replays import write_outcome
from game.prover.report import Report, shortcomings, summary
from game.replay.attempts import open_run
from game.sim.feel import Feel
from game.tiled import LoadedMap, load_map


class _Case(NamedTuple):
    name: str
    loaded: LoadedMap
    feel: Feel
    own_run: bytes
    save: bool
    mark: str = ""
    """Tells its feel's file from another of the same name."""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    *feels, last = store.PROVED_FEELS
    add("levels", nargs="*", metavar="LEVEL", help="a map, name, folder or wildcard; default: all")
    usual = f"by default the map's own, or else {', '.join(feels)} and {last}"
    add("--feel", action="append", metavar="F", help=usual)
    add("--json", action="store_true", help="print the results as JSON")
    add("--out", type=Path, metavar="DIR", help="write the replays here, with a picture")
    add("--save", action="store_true", help="store the proofs beside the map, in proofs/")
    add("--with", dest="run", type=Path, metavar="RUN", help="keep this replay as the main route")
    strictly = "also fail on a trap, a star not reached, or a route above the map's top"
    add("--strict", action="store_true", help=strictly)
    add("--min-slack", type=_count, default=0, metavar="N", help="also fail on less slack")
    add("--jobs", type=_count, metavar="N", help="how many cores to use; by default, all")


def run(args: argparse.Namespace) -> int:
    """Exit 1 unless the goal is reached from the start and every checkpoint, in every case."""
    try:
        cases = _cases(args)
    except own_run.UnfinishedError as error:
        print(error, file=sys.stderr)
        print("[]\n" * args.json, end="")
        return 1
    jobs = [Job(case.loaded.path, case.feel, case.own_run) for case in cases]
    stems = _free_stems(args, cases)
    results, failed = [], False
    with (
        progress_bar("Proving", len(jobs)) as advance,
        closing(prove_all(jobs, args.jobs)) as outcomes,
    ):
        for case, stem, outcome in zip(cases, stems, outcomes, strict=True):
            results.append(_tell(args, case, outcome, stem))
            findings = outcome.findings
            faults = shortcomings(findings, strict=args.strict, least_slack=args.min_slack)
            for fault in faults:
                print(f"{case.name} on {case.feel.name} fails: {fault}", file=sys.stderr)
            failed |= bool(faults) or not (findings.proved or args.run)
            advance()
    if args.json:
        print(json.dumps(results, indent=2))
    elif len(results) > 1:
        proved = sum(result["verdict"] == "proved" for result in results)
        print(f"{proved} of {len(results)} proved")
    return int(failed)


def _cases(args: argparse.Namespace) -> list[_Case]:
    given = [each for name in args.levels for each in levels_in(name)]
    if args.run:
        return [_with_run(args, given)]
    given = given or [path.stem for path in shipped_levels()]
    if not given:
        raise InputError(LEVELS, "there are no levels here", "Name a map to prove.")
    maps = [load_map(find_level(name)) for name in given]
    cases = [
        _Case(name, loaded, feel, _kept_run(loaded, feel), args.save, _mark(asked, feel, loaded))
        for name, loaded in zip(given, maps, strict=True)
        for asked, feel in [(each, _feel(each, loaded)) for each in args.feel or ()]
        or [(each.name, each) for each in usual_feels(loaded)]
    ]
    if args.save:
        _check_stored(cases)
    return cases


def _mark(asked: str, feel: Feel, loaded: LoadedMap) -> str:
    """Empty for a feel that has no file of the player's."""
    if feel is loaded.feel:
        files = [file for file in loaded.files if file.name.lower() == f"{feel.name}.toml".lower()]
        return feel_mark(files[0], loaded.path) if files else ""
    with suppress(InputError):
        return "" if asked.lower() in SHIPPED_FEELS else feel_mark(find_feel(asked), loaded.path)
    return ""


def _feel(name: str, loaded: LoadedMap) -> Feel:
    """Besides any feel's name or file: the name of the map's own, or of one it was proved on."""
    if loaded.feel and name == loaded.feel.name and name.lower() not in SHIPPED_FEELS:
        return loaded.feel
    try:
        return load_feel(name)
    except InputError:
        if feel := proved_feel(loaded, name):
            return feel
        raise


def _with_run(args: argparse.Namespace, given: list[str]) -> _Case:
    """The run is kept beside the map at once, unless that is one of the game's own."""
    if len(given) != 1:
        cause = f"a run is of one level, and {len(given)} are named"
        raise InputError("--with", cause, "Write: leeway prove LEVEL --with RUN.replay")
    loaded = load_map(find_level(given[0]))
    run = own_run.own_run(open_run(args.run, loaded))
    if any(_feel(name, loaded) != run.feel for name in args.feel or ()):
        raise InputError("--feel", f"the run was played on {run.feel.name}", "Leave --feel out.")
    if save := args.save or loaded.path.resolve() not in shipped_levels():
        own_run.keep(loaded, run)
    return _Case(given[0], loaded, run.feel, run.buttons, save)


def _kept_run(loaded: LoadedMap, feel: Feel) -> bytes:
    if run := own_run.kept(loaded, feel):
        return run.buttons
    if is_file(path := own_run.own_run_path(loaded, feel)):
        cause = "warning: this run of yours no longer finishes the level, so it is not used"
        print(InputError(path, cause, "Give a new one to --with, or delete it."), file=sys.stderr)
    return b""


def _tell(args: argparse.Namespace, case: _Case, outcome: Outcome, stem: str) -> dict[str, Any]:
    """Write the files asked for, print the report unless JSON is wanted, and return the JSON."""
    loaded, findings = case.loaded, outcome.findings
    places = [(store.folder_of(loaded.path), case.feel.name)] if case.save else []
    if args.out or not case.save:
        places.append((args.out or _usual_folder(loaded.path), stem))
    for folder, name in places:
        write_outcome(outcome, loaded, case.feel, folder, name, case.mark)
    folder, name = places[-1]
    shown = [folder / store.replay_name(name, "" if findings.route else "furthest")]
    traps = [folder / store.replay_name(name, f"trap-{n + 1}") for n in range(len(findings.traps))]
    if args.out:
        from game.prover.picture import save_picture  # Only this needs pygame.

        shown.append(folder / f"{name}.png")
        save_picture(loaded, outcome, shown[-1])
    if not args.json:
        report = Report(findings, loaded)
        lines = [report.headline(case.name), *report.details(traps)]
        print(*lines, *(f"  wrote {path}" for path in shown), sep="\n", flush=True)
    result = {"level": case.name, **summary(findings)}
    result["replay"] = str(shown[0]) if findings.route else None
    for trap, replay in zip(result["traps"], traps, strict=True):
        trap["replay"] = str(replay)
    return result


def _usual_folder(map_path: Path) -> Path:
    """Among the player's own files: one folder for each folder of maps."""
    return Folders.usual().data / "proofs" / f"{crc32(bytes(map_path.resolve().parent)):08x}"


def _check_stored(cases: list[_Case]) -> None:
    """None may replace another's proof, whether that is stored already or among these."""
    seen: dict[str, _Case] = {}
    for case in cases:
        check_storable(case.loaded, case.feel, case.mark)
        path = store.folder_of(case.loaded.path) / store.replay_name(case.feel.name)
        first = seen.setdefault(str(path.resolve()).lower(), case)
        if first.feel != case.feel or not first.loaded.path.samefile(case.loaded.path):
            cause = "two different proofs would both be stored here"
            raise InputError(path, cause, "Rename one of the maps or feels.")


def _free_stems(args: argparse.Namespace, cases: list[_Case]) -> list[str]:
    """Number any name that is taken, as when two maps in different folders share one."""
    stems: list[str] = []
    for case in cases:
        folder = args.out or _usual_folder(case.loaded.path)
        for number in count(1):
            stem = f"{case.loaded.path.stem}-{case.feel.name}" + f"-{number}" * (number > 1)
            if not (
                stem.lower() in map(str.lower, stems)
                or is_among(folder / store.replay_name(stem), filter(None, [args.run]))
                or other_owner(folder, stem, case.loaded, case.feel, case.mark)
            ):
                stems.append(stem)
                break
    return stems


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number of at least 1')
    return int(text)
