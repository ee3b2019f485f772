"""Three round, heavy typefaces, which between them have Latin, Cyrillic and Greek.

A piece of text is set wholly in one of them. All have the first's line, so a layout suits any.
"""

from bisect import bisect_right
from functools import lru_cache
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import font_fredoka_one
import fontpkg_comfortaa
import fontpkg_nunito
import pygame

if TYPE_CHECKING:
    import pygame.freetype


class Face(NamedTuple):
    file: Path
    instance: int = 0
    """Which of a variable font's named weights, from 1."""
    scale: float = 1
    """Makes its letters look as large as the first face's."""
    thicken: float = 0
    """A share of the type size to add to its strokes."""


FACES = (
    Face(Path(font_fredoka_one.font_files["FredokaOne"])),
    Face(fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf", 8, 0.98),
    Face(fontpkg_comfortaa.ROOT / "files" / "Comfortaa[wght].ttf", 5, 0.88, 0.05),
)
"""In order of preference: Western Europe; all Latin, and Cyrillic; and Greek as well."""


class Type:
    """A face at a size."""

    def __init__(self, size: int) -> None:
        pygame.font.init()
        self._font = pygame.Font(FACES[0].file, size)
        self.height = self._font.get_height()

    def width(self, words: str) -> int:
        return self._font.size(words)[0]

    def render(self, words: str) -> pygame.Surface:
        """One line in white, not premultiplied. It must have some width."""
        return self._font.render(words, True, "white")

    def lines(self, words: str, width: int) -> list[str]:
        """The words broken into lines no wider than `width`. An overlong word is broken too."""
        lines = []
        for paragraph in words.splitlines():
            rest = printable(paragraph)
            while (fits := max(self.letters_within(rest, width), 1)) < len(rest.rstrip()):
                line = rest[: fits + 1].rpartition(" ")[0] or rest[:fits]
                lines.append(line)
                rest = rest[len(line) :].lstrip(" ")
            lines.append(rest)
        return lines

    def letters_within(self, words: str, width: int) -> int:
        """How many letters from the start fit a width."""
        counts = range(1, min(len(words), width) + 1)
        return bisect_right(counts, width, key=lambda count: self.width(words[:count]))


class _VariableType(Type):
    """Only `pygame.freetype` can choose a variable font's weight."""

    def __init__(self, face: Face, size: int) -> None:
        super().__init__(size)
        self._face = _open(face, size * face.scale)
        self._face.origin = True
        self._face.strong, self._face.strength = bool(face.thicken), face.thicken
        self._baseline = self._font.get_ascent()

    def width(self, words: str) -> int:
        box = self._face.get_rect(words)
        return ceil(box.right - min(box.left, 0)) + 1 if words else 0

    def render(self, words: str) -> pygame.Surface:
        line = pygame.Surface((self.width(words), self.height), pygame.SRCALPHA)
        line.fill((255, 255, 255, 0))
        left = max(-self._face.get_rect(words).left, 0)
        self._face.render_to(line, (left, self._baseline), words, "white")
        return line


def _open(face: Face, size: float) -> "pygame.freetype.Font":
    import pygame.freetype  # not at launch, in English

    pygame.freetype.init()
    return pygame.freetype.Font(str(face.file), size, font_index=face.instance << 16, ucs4=True)


@lru_cache(maxsize=96)
def type_of(face: Face, size: int) -> Type:
    pygame.register_quit(type_of.cache_clear)
    return _VariableType(face, size) if face.instance else Type(size)


@lru_cache(maxsize=len(FACES))
def _index(face: Face) -> "pygame.freetype.Font":
    pygame.register_quit(_index.cache_clear)
    return _open(face, 8)


def lacking(face: Face, words: str) -> str:
    """Those of the words' visible letters that a face does not have, each once."""
    letters = (each for each in dict.fromkeys(words) if not each.isascii() and each.isprintable())
    return "".join(each for each in letters if _index(face).get_metrics(each) == [None])


def face_for(words: str, usual: Face = FACES[0]) -> Face:
    """The `usual` face, unless another has more of these letters."""
    if not lacking(usual, words):
        return usual
    return min((usual, *FACES), key=lambda face: len(lacking(face, words)))


def printable(words: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in words)
