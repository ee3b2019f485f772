"""Brings the catalogues up to date with the source, and compiles them.

Run `python -m assets.source.words`. It lists whatever is still to be translated. A translation
whose English has gone is kept at the end of its file, and is taken up again if that comes back.
"""

import ast
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.lab.tuning import label_of
from game.paths import LAB_MAPS, LEVELS
from game.sim.feel import TUNABLES
from game.tiled import attributes
from game.tiled.files import Files
from game.words import DOMAIN, ENGLISH, FOLDER, LANGUAGES, Language

ROOT = FOLDER.parent.parent
TEMPLATE = FOLDER / f"{DOMAIN}.pot"
TRANSLATED = tuple(language for language in LANGUAGES if language != ENGLISH)
MODEL_TRANSLATED = "# Leeway. Model-translated: no person has checked it."
_MARKS = {"tr": 1, "lazy": 1, "tr_in": 2, "lazy_in": 2, "tr_count": 2}
"""How many strings each call begins with."""
_DATE = datetime(2026, 12, 31, tzinfo=UTC)
"""Fixed, so that a file changes only when its words do."""


def po_file(language: Language) -> Path:
    return FOLDER / language.code / "LC_MESSAGES" / f"{DOMAIN}.po"


def read(file: Path) -> Catalog:
    with file.open("rb") as text:
        return read_po(text, abort_invalid=True)


def _in_code(file: Path) -> Iterator[Message]:
    calls = (each for each in ast.walk(ast.parse(file.read_bytes())) if isinstance(each, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        mark = call.func.id if isinstance(call.func, ast.Name) else ""
        given = call.args[: _MARKS.get(mark, 0)]
        words = [str(each.value) for each in given if isinstance(each, ast.Constant)]
        if len(words) == _MARKS.get(mark):
            context = words.pop(0) if mark.endswith("_in") else None
            yield Message(tuple(words) if mark == "tr_count" else words[0], context=context)


def _in_map(file: Path) -> Iterator[Message]:
    found = attributes.properties(Files(file).tree(file, "map", file), file)
    for key in ("title", "idea"):
        if words := found.get(key):
            yield Message(words, context=f"level {key}")


def _in_feels() -> Iterator[Message]:
    for key, tunable in TUNABLES.items():
        yield Message(label_of(key), context="feel key")
        yield Message(tunable.about)


def extract() -> Catalog:
    """Every message in the code, the keys of a feel and the shipped maps."""
    code = sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix)
    sources = {file: _in_code(file) for file in code}
    sources[ROOT / "game" / "sim" / "feel.py"] = _in_feels()
    sources |= {
        file: _in_map(file) for file in sorted(LEVELS.glob("*.tmx")) if file not in LAB_MAPS
    }
    template = _catalogue(None, "# Leeway's words, as `python -m assets.source.words` finds them.")
    for file, messages in sources.items():
        place = file.relative_to(ROOT).as_posix(), 0
        for message in messages:
            template.add(message.id, locations=[place], context=message.context)
    return template


def _catalogue(locale: str | None, comment: str, translator: str = "") -> Catalog:
    return Catalog(
        locale, DOMAIN, comment, "Leeway", "1", msgid_bugs_address=" ", creation_date=_DATE,
        revision_date=_DATE, last_translator=translator or "none", language_team="none",
        fuzzy=False,
    )  # fmt: skip


def key_of(message: Message) -> tuple[str, str]:
    return message.context or "", message.id if isinstance(message.id, str) else message.id[0]


def updated(language: Language, template: Catalog) -> Catalog:
    """A language's catalogue with just the template's messages."""
    file = po_file(language)
    old = read(file) if file.is_file() else _catalogue(language.code, MODEL_TRANSLATED, "a model")
    new = _catalogue(str(old.locale), old.header_comment, old.last_translator)
    known = {key_of(each): each for each in (*old.obsolete.values(), *old) if each.id}
    for message in filter(lambda each: each.id, template):
        was = known.pop(key_of(message), message)
        new.add(
            message.id, was.string, message.locations, was.flags,
            user_comments=was.user_comments, context=message.context,
        )  # fmt: skip
    new.obsolete.update({key: each for key, each in known.items() if is_translated(each)})
    return new


def is_translated(message: Message) -> bool:
    forms = message.string if isinstance(message.string, tuple | list) else [message.string]
    return all(forms) and not message.fuzzy


def compiled(catalogue: Catalog) -> bytes:
    write_mo(binary := BytesIO(), catalogue)
    return binary.getvalue()


def write(catalogue: Catalog, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as text:
        write_po(text, catalogue, width=100, include_lineno=False)


def build() -> list[str]:
    """Write every file, and return a line for each message that lacks a translation."""
    template, lacking = extract(), []
    write(template, TEMPLATE)
    for language in TRANSLATED:
        catalogue, file = updated(language, template), po_file(language)
        write(catalogue, file)
        file.with_suffix(".mo").write_bytes(compiled(catalogue))
        waiting = (each for each in catalogue if each.id and not is_translated(each))
        lacking += [f"{language.code} lacks {key_of(each)[1]!r}" for each in waiting]
    return lacking


if __name__ == "__main__":
    sys.exit("\n".join(build()) or 0)
