"""The language that the game speaks, through gettext and the catalogues in `game/locale`.

Words are translated where they are written, with `tr`. A table that is made at import marks its
words with `lazy`, and whoever shows one passes it to `tr`. It is English until `speak` is called,
which only the game does, so commands print the same everywhere.
"""

import gettext
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, ParamSpec, TypeVar, cast

FOLDER = Path(__file__).resolve().parent / "locale"
DOMAIN = "leeway"

P = ParamSpec("P")
T = TypeVar("T")


class Language(NamedTuple):
    code: str
    name: str
    """In itself."""
    letters: str = ""
    """Some that it needs beyond Western Europe's. They choose its typeface."""


ENGLISH = Language("en", "English")
LANGUAGES = (
    ENGLISH,
    Language("de", "Deutsch"),
    Language("es", "Español"),
    Language("fr", "Français"),
    Language("it", "Italiano"),
    Language("nl", "Nederlands"),
    Language("pl", "Polski", "ąż"),
    Language("pt", "Português"),
    Language("el", "Ελληνικά", "λξ"),
    Language("ru", "Русский", "жы"),
    Language("uk", "Українська", "ґї"),
)

_spoken = ENGLISH
_on_change: list[Callable[[], None]] = []


def first_known(codes: Iterable[str]) -> Language:
    """The first that the game has of codes such as `pl`, `pt_BR` and `de-AT`, or else English."""
    known = {language.code: language for language in LANGUAGES}
    stems = (code.lower().replace("-", "_").partition("_")[0] for code in codes)
    return next((known[stem] for stem in stems if stem in known), ENGLISH)


def spoken() -> Language:
    return _spoken


def speak(language: Language) -> None:
    global _spoken
    if language != _spoken:
        _spoken = language
        for forget in _on_change:
            forget()


@cache
def catalogue(language: Language) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, FOLDER, [language.code], fallback=True)


class Phrase(str):
    """English that is yet to be translated, and that remembers its context."""

    context = ""


def lazy(message: str) -> Phrase:
    return Phrase(message)


def lazy_in(context: str, message: str) -> Phrase:
    phrase = Phrase(message)
    phrase.context = context
    return phrase


def tr(message: str, /, **values: object) -> str:
    """The game's own words in the language spoken, with their `{placeholders}` filled in."""
    if isinstance(message, Phrase) and message.context:
        return tr_in(message.context, message, **values)
    words = catalogue(_spoken).gettext(message) if message else ""
    return words.format(**values) if values else words


def tr_in(context: str, message: str, /, **values: object) -> str:
    """The same, for English that means something else in another `context`."""
    words = catalogue(_spoken).pgettext(context, message)
    return words.format(**values) if values else words


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """The same, in the form that goes with `{count}`."""
    return catalogue(_spoken).ngettext(one, many, count).format(count=count, **values)


def cached_words(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """An `lru_cache` for what holds words or type, which is emptied when the language changes."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(most)(function)
        _on_change.append(cached.cache_clear)
        return cast(Callable[P, T], cached)

    return decorate
