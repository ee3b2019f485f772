"""Checks what a maker typed, classes and properties, against the catalogue."""

from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher

from game.errors import suggest
from game.sim.properties import Choice, Flag, Number, Property
from game.tiled.catalogue import CLASSES, TiledClass
from game.tiled.document import Properties
from game.tiled.problems import Problems, quoted
from game.tiled.released import FIRST_CLASSES, FIRST_PROPERTIES

Values = Mapping[str, str]
"""Every property of a class, checked, with defaults filled in."""


def lookalike(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` seems a slip for: a letter wrong, moved, missing or spare."""
    word = word[:40].lower().replace("shelves", "shelf")
    scores = {name: _likeness(word, name) for name in known}
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best] >= 0.8 else None


def _likeness(word: str, name: str) -> float:
    if abs(len(word) - len(name)) > len(name) // 2 or len(set(word) - set(name)) > 2:
        return 0
    if sorted(word) == sorted(name):
        return 0.95
    if len(word) == len(name) and sum(a != b for a, b in zip(word, name, strict=True)) == 1:
        return 0.8
    return SequenceMatcher(None, word, name).ratio()


def check_class(
    typed: str, where: str, problems: Problems, allowed: Iterable[str] = CLASSES
) -> str | None:
    """Our class that `typed` names. Anything else warns, or is an error if near a first class."""
    name = typed.lower()
    if not name or name in allowed:
        return name or None
    if name in CLASSES:
        problems.warn(
            where, f"the class {quoted(typed)} means nothing here", "Put it on an object."
        )
    elif meant := lookalike(name, (each for each in allowed if each in FIRST_CLASSES)):
        problems.error(where, f"there is no class {quoted(typed)}", f'Did you mean "{meant}"?')
    elif meant := lookalike(name, allowed):
        cause = f"there is no class {quoted(typed)}, so it does nothing"
        problems.warn(where, cause, f'Did you mean "{meant}"?')
    else:
        cause = f"the class {quoted(typed)} is not one of Leeway's, so it does nothing"
        problems.warn(where, cause, "Ignore this if it is your own.")
    return None


def check_properties(kind: TiledClass, typed: Properties, where: str, problems: Problems) -> Values:
    """The values of a class's properties. A bad one is noted, and replaced by its default."""
    names = [each.name for each in kind.properties]
    first = FIRST_PROPERTIES.get(kind.name, ())
    for name in typed:
        if name in names:
            continue
        cause = f"{kind.name} has no property {quoted(name)}"
        if meant := lookalike(name, first):
            problems.error(where, cause, f'Did you mean "{meant}"?')
        elif meant := lookalike(name, names):
            problems.warn(where, f"{cause}, so that does nothing", f'Did you mean "{meant}"?')
        elif kind.name in CLASSES:
            has = f"It has: {', '.join(names)}." if names else "It has none."
            problems.warn(where, f"{cause}, so that does nothing", has)
    return {
        each.name: _checked(each, typed.get(each.name, ""), where, problems, each.name in first)
        for each in kind.properties
    }


def _checked(declared: Property, typed: str, where: str, problems: Problems, strict: bool) -> str:
    if typed and (mend := _fault(declared, typed)):
        (problems.error if strict else problems.warn)(
            where, f"{declared.name} cannot be {quoted(typed)}", mend
        )
        typed = ""
    return (typed.lower() if isinstance(declared, Choice) else typed) or str(declared.default)


def _fault(declared: Property, typed: str) -> str | None:
    """How to mend the value, if it needs mending."""
    match declared:
        case Choice(choices=choices) if typed.lower() not in choices and not declared.several:
            return suggest(typed, choices)
        case Flag() if typed.lower() not in ("true", "false", "1", "0"):
            return "Use true or false."
        case Number(low=low, high=high):
            wanted = f"Use a number from {low:g} to {high:g}"
            try:
                return None if low <= float(typed) <= high else f"{wanted}."
            except ValueError:
                return f"{wanted}, with a point for any decimals."
    return None
