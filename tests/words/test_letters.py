from types import SimpleNamespace
from unicodedata import normalize

import pygame
import pytest

from game.view.scenery.lettering import letter, missing_letters
from game.view.ui.text import lettering

ALPHABETS = "ąćęłńśźż", "čďěřšťůž", "ğıİş", "ệữạơ", "бджшщыяґєії", "αβγλξψωάΐ", "żжλệ"


def on_a_map(words, size=(80, 60)):
    text = SimpleNamespace(words=words, size=30, colour="red", alignment=(0, 0), wraps=True)
    return letter(text, size, 1)


def in_a_menu(words):
    return lettering(words, 30).render(1)


@pytest.mark.parametrize("draw", [in_a_menu, on_a_map])
@pytest.mark.parametrize("letters", ALPHABETS)
def test_each_letter_has_a_shape_of_its_own(draw, letters):
    pictures = [draw(each) for each in letters]
    assert all(picture.get_bounding_rect().height > 10 for picture in pictures)
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(letters)


def test_only_letters_that_cannot_be_drawn_are_missing():
    words = " ".join(ALPHABETS)
    assert missing_letters(words) == missing_letters(normalize("NFD", words)) == ""
    assert missing_letters(f"城 {words} 🏰城") == "城🏰"


def test_a_missing_letter_leaves_a_gap_and_not_a_box():
    with_one, with_space = (on_a_map(words).get_bounding_rect() for words in ("ж城", "ж "))
    assert with_one == with_space
