"""Which language the game speaks: the one chosen, or else the system's."""

import os

import pygame.system

from game.words import Language, first_known, speak


def system_language() -> Language:
    """The first that the game has of the user's languages. `LEEWAY_LANGUAGE` stands in for them."""
    return first_known(_preferred())


def use_language(chosen: str = "") -> None:
    """Speak the language with this code or, if the game has none such, the system's."""
    speak(first_known([chosen, *_preferred()]))


def _preferred() -> list[str]:
    if named := os.environ.get("LEEWAY_LANGUAGE"):
        return [named]
    return [each["language"] for each in pygame.system.get_pref_locales()]
