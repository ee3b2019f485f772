from pathlib import Path

import pytest

from game.cli.wildcards import levels_in, replays_in
from game.errors import InputError


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        **dict.fromkeys(["a-10.tmx", "A-2.TMX", "[new].tmx", "deep/é.tmj", "art.tsx"], ""),
        **dict.fromkeys([".git/old.tmx", "._a-10.tmx", "deep/run.replay", "run.txt"], ""),
        "old.json": '{"layers": [], "type":"map", "width": 3}',
        "proofs/standard.json": '{"version": 1}',
    }
    for name, text in files.items():
        Path("mine", name).parent.mkdir(parents=True, exist_ok=True)
        Path("mine", name).write_text(text)


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("mine", ["[new].tmx", "A-2.TMX", "a-10.tmx", "deep/é.tmj", "old.json"]),
        ("mine/?-*", ["A-2.TMX", "a-10.tmx"]),
        ("mine/**/*.tmj", ["deep/é.tmj"]),
        ("mine/d*", ["deep/é.tmj"]),
        ("mine/[new].tmx", ["[new].tmx"]),
        ("mine/missing.tmx", ["missing.tmx"]),
    ],
)
def test_maps_are_found_in_the_order_that_people_count(given, meant):
    assert [Path(name) for name in levels_in(given)] == [Path("mine", name) for name in meant]


def test_a_wildcard_may_name_shipped_levels_or_replays_of_any_ending():
    assert levels_in("Kitchen-[12]") == ["kitchen-1", "kitchen-2"]
    assert replays_in("mine") == [str(Path("mine/deep/run.replay"))]
    assert replays_in("mine/*.txt") == [str(Path("mine/run.txt"))]


@pytest.mark.parametrize(("given", "told"), [("mine/proofs", "no map in"), ("*.tmx", "no map mat")])
def test_finding_nothing_is_an_error_and_never_a_pass(given, told):
    with pytest.raises(InputError, match=told):
        levels_in(given)
