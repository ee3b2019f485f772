import pygame
import pytest

from game.view.ui.text import clock, draw_number, draw_text, font, wrapped


@pytest.mark.parametrize(
    ("ticks", "shown"), [(0, "0:00.00"), (59, "0:00.98"), (4035, "1:07.25"), (216_000, "60:00.00")]
)
def test_ticks_are_shown_as_minutes_seconds_and_hundredths(ticks, shown):
    assert clock(ticks) == shown


@pytest.mark.parametrize("words", ["", "Short", "long " * 5000, "a\0b\nc\ud800", "積み木 🧸"])
def test_any_title_is_drawn_within_its_width(words):
    assert draw_text(pygame.Surface((400, 100)), words, (200, 50), 40, width=300).width <= 300


def test_a_timer_keeps_its_width_as_it_counts():
    surface = pygame.Surface((300, 100))
    assert len({draw_number(surface, clock(ticks), (0, 0)).width for ticks in range(200)}) == 1


def test_wrapping_loses_no_letter_even_of_a_word_wider_than_the_line():
    words = "Maps kept in /home/someone/.local/share/leeway/levels appear here"
    lines = wrapped(words, 30, 260)
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")
    assert all(font(30).size(line.rstrip())[0] <= 260 for line in lines)
