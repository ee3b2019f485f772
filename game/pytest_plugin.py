"""Has pytest collect each `*.replay` as a test, in any project where Leeway is installed.

pytest imports this whatever it is testing, so the game itself is imported only to run a replay.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from game.commands import leeway
from game.errors import InputError

if TYPE_CHECKING:
    from game.replay import Failure

_LINES_BEFORE = 3
_MOST_SHOWN = 10


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "replay: a Leeway replay file")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() == ".replay" and not file_path.name.startswith("."):
        return ReplayFile.from_parent(parent, path=file_path)
    return None


class ReplayFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        test = ReplayTest.from_parent(self, name=self.path.stem)
        test.add_marker("replay")
        yield test


class ReplayTest(pytest.Item):
    def runtest(self) -> None:
        if report := self._report():
            pytest.fail(report, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name

    def _report(self) -> str:
        from game.files import read_text
        from game.replay import Playback, parse_replay
        from game.replay.parse import MOST_BYTES, split_lines

        here = self.config.invocation_params.dir
        nearby = Path.cwd() == here and self.path.is_relative_to(here)
        path = self.path.relative_to(here) if nearby else self.path
        try:
            text = read_text(path, "replay", MOST_BYTES)
            failures = Playback(parse_replay(text, path)).finish()
        except InputError as error:
            return str(error)
        if not failures:
            return ""
        lines = split_lines(text)
        parts = [_describe(failure, lines) for failure in failures[:_MOST_SHOWN]]
        if len(failures) > _MOST_SHOWN:
            parts.append(f"and {len(failures) - _MOST_SHOWN} more")
        return "\n\n".join([*parts, f"To see it: {leeway('replay', '--watch', path)}"])


def _describe(failure: Failure, lines: list[str]) -> str:
    """The failure, its line among those before it, and each player's fields."""
    from game.replay.trace import FIELDS, trace_line

    told = [str(failure), ""]
    for number in range(max(1, failure.line - _LINES_BEFORE), failure.line + 1):
        told.append(f"{'>' if number == failure.line else ' '} {number:4}  {lines[number - 1]}")
    told.append("")
    for index in range(len(failure.world.players)):
        values = trace_line(failure.tick, failure.world, (), index)
        shown = ", ".join(f"{field} {str(values[field]).lower()}" for field in FIELDS)
        told.append(f"player {index + 1}, in units: {shown}")
    return "\n".join(told)
