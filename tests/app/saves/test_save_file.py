import errno
import json
import os
import random
from pathlib import Path

import msgspec
import pytest

from game.app.saves.profile import Profile
from game.app.saves.save_file import LOCK, MOST_BYTES, SaveFile
from game.app.saves.settings import Settings

SAMPLES = Path(__file__).parents[2] / "samples"
KINDS = [(Settings, "settings-1.json"), *((Profile, f"profile-{n}.json") for n in (1, 2, 3))]


@pytest.fixture
def told():
    return []


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saves" / "profile.json"


@pytest.fixture
def saved(path, told):
    """A store that has saved once."""
    store = SaveFile(path, Profile, told.append)
    store.value.last_level = 'own/"Zoë" \\ <1>.tmx'
    store.save()
    return store


def files(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.name != LOCK}


def test_what_is_saved_comes_back(saved, path, told):
    assert SaveFile(path, Profile, told.append).value == saved.value != Profile()
    assert told == []


def test_nothing_is_written_until_something_changes(path, told):
    SaveFile(path, Profile, told.append).save(retry=True)
    assert not path.parent.exists()


@pytest.mark.parametrize(("kind", "sample"), KINDS)
def test_every_format_opens_whole(kind, sample, told):
    value = SaveFile(SAMPLES / sample, kind, told.append).value
    written = json.loads((SAMPLES / sample).read_bytes())
    if sample == "profile-1.json":
        written["feels"] += ["gentle", "gentle"]
    written["version"] = kind().version
    assert_within(written, json.loads(msgspec.json.encode(value)))
    assert told == []


def assert_within(written, kept):
    if isinstance(written, dict):
        for key, value in written.items():
            assert_within(value, kept[key])
    else:
        assert written == kept


def test_a_profile_for_two_is_left_as_it_is_until_it_changes_and_then_holds_four(tmp_path, told):
    path, released = tmp_path / "profile.json", (SAMPLES / "profile-1.json").read_bytes()
    path.write_bytes(released)
    store = SaveFile(path, Profile, told.append)
    store.save()
    assert path.read_bytes() == released
    store.value.feels[3] = "standard"
    store.save()
    feels = ["sharp", "gentle", "gentle", "standard"]
    migrated = json.loads(released) | {"version": 3, "feels": feels}
    assert_within(migrated, json.loads(path.read_bytes()))
    assert told == []


def test_a_file_saved_again_by_notepad_reads_the_same(saved, path, told):
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert SaveFile(path, Profile, told.append).value == saved.value
    assert told == []


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"version": 1, "lev',
        b"\0" * 300,
        b"\xff\xfe{\0",
        b"{}",
        b'{"version": 0}',
        b'{"version": 1, "help": {"speed": 0}}',
        b'{"version": 1, "x": ' + b"[" * 100_000,
        b'{"version": 1}' + b" " * MOST_BYTES,
    ],
    ids=lambda damage: repr(damage[:30]),
)
def test_a_damaged_file_is_kept_aside_and_the_last_good_copy_used(saved, path, told, damage):
    path.write_bytes(damage)
    store = SaveFile(path, Profile, told.append)
    store.save()
    assert store.value == saved.value == msgspec.json.decode(path.read_bytes(), type=Profile)
    assert path.with_name("profile.damaged-1.json").read_bytes() == damage
    assert len(told) == 1
    assert "profile.damaged-1.json" in told[0]


def test_with_both_copies_damaged_both_are_kept_and_earlier_damage_too(saved, path, told):
    path.with_name("profile.damaged-1.json").write_text("earlier")
    path.write_text("one")
    path.with_name("profile.spare.json").write_text("two")
    assert SaveFile(path, Profile, told.append).value == Profile()
    assert sorted(files(path.parent).values()) == [b"earlier", b"one", b"two"]
    assert "afresh" in told[0]


@pytest.mark.parametrize("while_running", [False, True])
def test_a_file_from_a_newer_version_is_never_overwritten(saved, path, told, while_running):
    path.write_text('{"version": 99, "levels": "in some new shape"}')
    before = files(path.parent)
    store = saved if while_running else SaveFile(path, Profile, told.append)
    for level in ("one", "two"):
        store.value.last_level = level
        store.save(retry=True)
    assert files(path.parent) == before
    assert len(told) == 1
    assert "newer" in told[0]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_disk_that_refuses_gives_one_notice_and_loses_nothing(
    saved, path, told, monkeypatch, code
):
    def refuse(_):
        raise OSError(code, os.strerror(code))

    before = files(path.parent)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", refuse)
        for level in ("one", "two"):
            saved.value.last_level = level
            saved.save()
    assert files(path.parent) == before
    assert len(told) == 1
    assert os.strerror(code) in told[0]
    saved.save(retry=True)
    assert SaveFile(path, Profile, told.append).value.last_level == "two"


def test_a_file_that_cannot_be_read_is_left_alone(path, told):
    path.mkdir(parents=True)
    store = SaveFile(path, Profile, told.append)
    store.value.seen_ending = True
    store.save()
    assert path.is_dir()
    assert "cannot be read" in told[0]


def mangled(text, chance):
    """A file with one value swapped for an awkward one, or some of its bytes spoilt."""
    if chance.random() < 0.4:
        at = chance.randrange(len(text))
        return text[:at] + chance.randbytes(chance.randrange(3)) + text[at + chance.randrange(9) :]
    whole = node = json.loads(text)
    while True:
        key = chance.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (node[key] and isinstance(node[key], dict | list)) or chance.random() < 0.3:
            break
        node = node[key]
    awkward = [None, True, -1, 2, 10**30, 0.5, float("nan"), "", "\ud800", "w", [], {}, [[]], [""]]
    node[key] = chance.choice(awkward)
    return json.dumps(whole).encode()


@pytest.mark.parametrize(("kind", "sample"), KINDS)
def test_any_mangled_file_either_loads_or_is_told_of_and_kept(kind, sample, tmp_path):
    chance, text, outcomes = random.Random(6), (SAMPLES / sample).read_bytes(), set()
    for _ in range(300):
        content, told = mangled(text, chance), []
        (tmp_path / sample).write_bytes(content)
        value = SaveFile(tmp_path / sample, kind, told.append).value
        assert msgspec.json.decode(msgspec.json.encode(value), type=kind) == value
        assert list(files(tmp_path).values()) == [content]
        assert told or (tmp_path / sample).exists()
        next(tmp_path.iterdir()).unlink()
        outcomes.add(bool(told))
    assert outcomes == {False, True}
