import pygame
import pytest

from game.view.canvas import SurfaceCanvas
from game.view.ui.text import clock, draw_number, draw_text, font, lettering, wrapped


@pytest.mark.parametrize(
    ("ticks", "shown"), [(0, "0:00.00"), (59, "0:00.98"), (4035, "1:07.25"), (216_000, "60:00.00")]
)
def test_ticks_are_shown_as_minutes_seconds_and_hundredths(ticks, shown):
    assert clock(ticks) == shown


@pytest.mark.parametrize("words", ["", "Short", "long " * 5000, "a\0b\nc\ud800", "積み木 🧸"])
def test_any_title_is_drawn_within_its_width(words):
    assert draw_text(pygame.Surface((400, 100)), words, (200, 50), 40, width=300).width <= 300


def test_a_timer_keeps_its_width_as_it_counts():
    canvas = SurfaceCanvas(pygame.Surface((300, 100)))
    assert len({draw_number(canvas, clock(ticks), (0, 0)).width for ticks in range(200)}) == 1


def test_wrapping_loses_no_letter_even_of_a_word_wider_than_the_line():
    words = "Maps kept in /home/someone/.local/share/leeway/levels appear here"
    lines = wrapped(words, 30, 260)
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")
    assert all(font(30).width(line.rstrip()) <= 260 for line in lines)


@pytest.mark.parametrize("scale", [0.25, 0.8, 1.148, 2.297])
@pytest.mark.parametrize("outline", [0, 4])
def test_words_take_the_same_room_on_any_screen(scale, outline):
    words = lettering("Pack my box with five dozen jugs", 27, outline=outline)
    assert words.render(scale).size == words.size_at(scale)
    ink, usual = (words.render(each).get_bounding_rect(100) for each in (scale, 1))
    assert list(ink) == pytest.approx([side * scale for side in usual], abs=1 + 1.5 * scale)


def test_words_are_set_for_a_large_screen_and_not_enlarged():
    art = lettering("H", 60).render(3)
    row = [art.get_at((x, art.height // 3)).a for x in range(art.width)]
    assert max(row) == 255
    assert sum(20 < alpha < 235 for alpha in row) <= 6
