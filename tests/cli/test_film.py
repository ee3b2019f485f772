import subprocess

import imageio_ffmpeg
import numpy as np
import pygame
import pytest

from game.cli.main import main
from tests.sim.build import REPLAYS


def replay(folder, body):
    (file := folder / "é.replay").write_text(f"leeway-replay 1\nlevel {REPLAYS}/chasm.tmx\n{body}")
    return str(file)


def test_a_gif_shows_the_ticks_asked_for_even_of_a_failing_replay(tmp_path, capsys):
    source, out = replay(tmp_path, "40 right\nexpect x < 0\n60 left"), tmp_path / "new" / "a b.GIF"
    assert main(["film", source, str(out), "--from", "30", "--to", "54", "--width", "160"]) == 0
    assert "expected x < 0" in capsys.readouterr().err
    frames = pygame.image.load_animation(out)
    assert [(frame.size, delay) for frame, delay in frames] == [((160, 90), 40)] * 10
    assert main(["film", source, str(out), "--from", "18", "--to", "54", "--width", "160"]) == 0
    wanted = pygame.surfarray.array3d(frames[0][0]).astype(int)
    errors = [
        (abs(wanted - pygame.surfarray.array3d(frame)) > 60).sum()
        for frame, _ in pygame.image.load_animation(out)
    ]
    assert errors.index(min(errors)) == 5  # 12 ticks at 25 frames a second


@pytest.mark.slow
def test_an_mp4_has_the_music_and_each_effect_on_its_tick(tmp_path):
    def sound(body):
        out = tmp_path / "a.mp4"
        assert main(["film", replay(tmp_path, body), str(out), "--width", "161"]) == 0
        command = [imageio_ffmpeg.get_ffmpeg_exe(), "-i", out, "-f", "s16le", "-ac", "1", "-"]
        done = subprocess.run(command, capture_output=True, check=True)
        assert b"160x90" in done.stderr and b"60 fps" in done.stderr
        return np.frombuffer(done.stdout, np.int16)[: 60 * 735].astype(int)

    music, jump = sound("60"), sound("29\n31 jump")
    assert abs(music).max() > 1000
    assert np.argmax(abs(jump - music) > 1000) // 735 in (30, 31)


@pytest.mark.parametrize(
    ("body", "words", "told"),
    [
        ("9", ["é.replay"], "End it with .gif or .mp4"),
        ("9", ["a.gif", "--width", "0"], "160 to 3840"),
        ("9", ["a.gif", "--to", "10"], "it has 9 ticks"),
        ("", ["a.gif"], "nothing to film"),
        ("36001", ["a.mp4"], "10 minutes"),
        ("9", ["é.replay/a.gif"], "cannot write the film"),
    ],
)
def test_what_cannot_be_filmed_is_refused_at_once(tmp_path, monkeypatch, capsys, body, words, told):
    monkeypatch.chdir(tmp_path)
    assert main(["film", replay(tmp_path, body), *words]) == 2
    assert told in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["é.replay"]


def test_without_the_extra_it_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("game.cli.film.find_spec", lambda name: None)
    assert main(["film", replay(tmp_path, "9"), str(tmp_path / "a.gif")]) == 2
    assert "leeway-game[film]" in capsys.readouterr().err
