import errno
import os
import subprocess
import sys

import pygame
import pytest

from game.errors import InputError
from game.files import write_picture, write_text

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, permissions and /dev")
not_root = pytest.mark.skipif(
    os.name != "posix" or os.geteuid() == 0, reason="needs permissions that are enforced"
)
WRITERS = {
    "text": lambda path: write_text(path, "note", "new"),
    "picture": lambda path: write_picture(path, pygame.Surface((2, 2))),
}


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old.png").write_text("old")
    return tmp_path / "old.png"


@pytest.mark.parametrize("name", ["new folder/Zoë.txt", "n" * 250 + ".txt"], ids=["deep", "long"])
def test_text_is_written_as_utf8_and_nothing_else_is_left(tmp_path, name):
    write_text(tmp_path / name, "note", "é\n")
    assert [file.read_bytes() for file in (tmp_path / name).parent.iterdir()] == [b"\xc3\xa9\n"]


@pytest.mark.parametrize(
    ("name", "magic"), [("a.png", b"\x89PNG"), ("a.JPEG", b"\xff\xd8"), ("a.bmp", b"BM")]
)
def test_a_picture_is_in_the_format_of_its_name(tmp_path, name, magic):
    write_picture(tmp_path / name, pygame.Surface((2, 2)))
    assert (tmp_path / name).read_bytes().startswith(magic)


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_a_full_disk_is_told_of_and_leaves_the_old_file(old, monkeypatch, write):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(InputError, match=r"old\.png: cannot write .*no space left"):
        write(old)
    assert [file.read_text() for file in old.parent.iterdir()] == ["old"]


def test_text_that_cannot_be_encoded_leaves_the_old_file(old):
    with pytest.raises(InputError):
        write_text(old, "note", "\ud800")
    assert old.read_text() == "old"


@posix
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_link_is_written_through_and_permissions_stay(old, link):
    old.chmod(0o640)
    link(old, old.with_name("link"))
    write_text(old.with_name("link"), "note", "new")
    assert (old.read_text(), old.stat().st_mode & 0o777) == ("new", 0o640)
    assert old.with_name("link").samefile(old)


@not_root
def test_a_read_only_file_is_refused(old):
    old.chmod(0o444)
    with pytest.raises(InputError, match="permission denied"):
        write_text(old, "note", "new")
    assert old.read_text() == "old"


@not_root
def test_a_writable_file_in_a_read_only_folder_is_written(old):
    old.parent.chmod(0o555)
    try:
        write_text(old, "note", "new")
    finally:
        old.parent.chmod(0o755)
    assert old.read_text() == "new"


@posix
def test_standard_output_can_be_named_whether_it_is_a_pipe_or_a_file(tmp_path):
    code = (
        "import pathlib, game.files;"
        "game.files.write_text(pathlib.Path('/dev/stdout'), 'note', 'one '); print('two')"
    )
    command = [sys.executable, "-c", code]
    assert subprocess.check_output(command) == b"one two\n"
    with (tmp_path / "log").open("ab") as log:
        subprocess.run(command, stdout=log, check=True)
    assert (tmp_path / "log").read_text() == "one two\n"
