"""docs/feel.md must say what the game does. A failure shows the row that the page should have."""

from pathlib import Path

import pytest

from game.feels import SHIPPED_FEELS, load_feel, show_value
from game.lab.chart import chart_svg
from game.lab.floor_jump import floor_jump
from game.lab.trials import gap_slack
from game.lab.tuning import with_key
from game.lab.worth import measure_all
from game.sim.events import AIDS
from game.sim.feel import TUNABLES, Measure
from tests.lab.runs import STANDARD

DOCS = Path(__file__).parents[2] / "docs"
FEELS = [load_feel(name) for name in ("standard", "gentle", "sharp", "literal")]


def table(*headings):
    """The rows, as lists of cells, of the page's table that begins with these headings."""
    lines = (DOCS / "feel.md").read_text(encoding="utf-8").splitlines()
    first = next(
        n for n, line in enumerate(lines) if line.startswith(f"| {' | '.join(headings)} |")
    )
    rows = lines[first + 2 : [*lines, ""].index("", first)]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows]


def key_rows():
    for key, tunable in TUNABLES.items():
        usual, *others = (show_value(feel, key) for feel in FEELS)
        ends = (
            show_value(with_key(STANDARD, key, end), key) for end in (tunable.low, tunable.high)
        )
        span = "" if tunable.measure is Measure.SWITCH else " to ".join(ends)
        yield [f"`{key}`", usual, *("" if v == usual else v for v in others), span, tunable.about]


def jump_rows():
    for feel in FEELS:
        full, tap = floor_jump(feel), floor_jump(feel, held_for=1)
        lengths = (full.height, full.height + feel.pinch, tap.height, full.reach)
        yield [feel.name, *(f"{length / 100:g}" for length in lengths), str(full.ticks)]


def gap_rows():
    return [[feel.name, *(str(gap_slack(feel, n)) for n in range(4, 11))] for feel in FEELS]


def worth_rows(worths):
    for worth in worths:
        windows = (f"{window} {worth.unit}" for window in (worth.window_off, worth.window_on))
        yield [
            worth.title,
            worth.task,
            *windows,
            f"{worth.success_off:.0%}",
            f"{worth.success_on:.0%}",
        ]


def test_the_key_table_agrees_with_the_declarations_and_the_shipped_feels():
    assert {feel.name for feel in FEELS} == set(SHIPPED_FEELS)
    assert table("key", *(feel.name for feel in FEELS)) == list(key_rows())


def test_the_aid_table_has_every_aid_event_and_standards_numbers():
    rows = table("aid", "on standard")
    assert {event.strip("` ") for row in rows for event in row[-1].split(",")} - {""} == set(AIDS)
    for row in rows:
        for key, value in (setting.strip().split() for setting in row[1].split(",")):
            assert show_value(STANDARD, key.strip("`")) == value


def test_the_example_feel_file_loads(tmp_path):
    page = (DOCS / "feel.md").read_text(encoding="utf-8")
    path = tmp_path / "moon.toml"
    path.write_text(page.split("```toml")[1].split("```")[0], encoding="utf-8")
    assert load_feel(path).gravity == 27


def test_the_jump_table_is_what_the_simulation_gives():
    assert table("feel", "full jump") == list(jump_rows())


@pytest.mark.slow
def test_the_gap_table_is_what_the_simulation_gives():
    assert table("gap in tiles") == gap_rows()


@pytest.mark.slow
def test_the_worth_table_and_its_chart_are_up_to_date():
    worths = measure_all(STANDARD)
    assert table("aid", "task") == list(worth_rows(worths))
    assert (DOCS / "pictures" / "worth.svg").read_text(encoding="utf-8") == chart_svg(worths)
    assert all(w.window_on > w.window_off > 0 and w.success_on > w.success_off for w in worths)
