"""Warns of each property that the game knows, but that does nothing where it has been put."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from game.sim.channels import RUNS_ON
from game.sim.feel import TUNABLES
from game.sim.properties import Property
from game.sim.toy import Toy
from game.sim.track import STILL
from game.tiled.air import OF_A_LAYER
from game.tiled.catalogue import CLASSES, GROUND, MAP, MERGING
from game.tiled.document import Document, Layer, MapObject, Properties, TileLayer
from game.tiled.inventory import Inventory
from game.tiled.merging import Made
from game.tiled.problems import Problems, quoted

_OF_A_LAYER = {each.name for each in OF_A_LAYER}
_OWNERS: dict[str, list[str]] = {}
for _kind in (*CLASSES.values(), MAP):
    for _declared in _kind.properties:
        _OWNERS.setdefault(_declared.name, []).append(_kind.name)


def advise_on_properties(
    document: Document, inventory: Inventory, made: Sequence[Made], problems: Problems
) -> None:
    """Those of a toy's that its class lacks have been told of as it was made."""
    for where, typed, kind, on in _not_toys(document, inventory):
        for name in typed:
            if mend := _mend(name, typed[name], kind):
                problems.warn(where, f"the property {quoted(name)} does nothing on {on}", mend)
    for toy, placed in made:
        if not placed.item or toy.name != placed.kind:  # A launcher's cork has its placement.
            continue
        for name, why, mend in _idle(toy, placed.item.properties):
            cause = f"this {placed.kind} {why}, so its {quoted(name)} does nothing"
            problems.warn(placed.where, cause, mend)


def _idle(toy: Toy, typed: Properties) -> Iterator[tuple[str, str, str]]:
    """Each of its own properties that its others leave with nothing to do, why, and the mend."""
    changed = _changed(typed, CLASSES[toy.name].properties)
    if toy.motion and toy.track is STILL:
        if typed.get("path", "0") in ("", "0"):
            for name in _changed(typed, toy.motion if toy.machine else (*toy.motion, RUNS_ON)):
                yield name, "has no path", "Draw a polyline, and pick it as the `path`."
    elif "period" in changed:
        if toy.motion and "speed" in changed:
            yield "speed", "has a period", "Remove one of the two."
        if "channel" in changed and not toy.channel:
            yield "channel", "has a period", "Remove one of the two."
    elif "phase" in changed and toy.period == 1:
        yield "phase", "has no period", "Give it a `period`."


def _not_toys(
    document: Document, inventory: Inventory
) -> Iterator[tuple[str, Properties, str, str]]:
    """Where each is, its properties, its class, and what to call it."""
    ours = {each.name for each in MAP.properties}
    others = {name: value for name, value in document.properties.items() if name not in ours}
    yield str(document.path), others, MAP.name, "the map"
    toys = {id(placed.item) for placed in inventory.placements}
    layers = {id(placed.layer) for placed in inventory.placements if placed.kind in MERGING}
    for layer in document.layers:
        typed = _less(layer.properties, _class_of(layer) if id(layer) in layers else "")
        yield layer.where, typed, "", "a layer"
        for tile in layer.tiles.values() if isinstance(layer, TileLayer) else ():
            if (kind := tile.kind.lower()) in ("", "passable", *GROUND):
                yield tile.where, tile.properties, "", f"a painted tile of {kind or 'no class'}"
    for item in inventory.objects:
        if id(item) not in toys and (kind := _kind_of(item)) in ("", "passable", *GROUND):
            on = (
                f"a {kind} with no path" if kind in GROUND else f"an object of {kind or 'no class'}"
            )
            yield item.where, item.properties, kind, on


def _mend(name: str, value: str, kind: str) -> str | None:
    """None if the name is the maker's own, or its value is only what Tiled fills in."""
    if name in TUNABLES:
        return "It is a key of a feel: put it in a feel file, and name that as the map's `feel`."
    if name not in _OWNERS:
        return None
    if kind in GROUND and kind in _OWNERS[name]:
        changed = _changed({name: value}, CLASSES[kind].properties)
        return "Draw a polyline, and pick it as the `path`." if changed else None
    owners = _OWNERS[name]
    if len(owners) > 3:
        return "Put it on the object that is to move."
    return f"It belongs on: {', '.join(owners)}."


def _changed(typed: Properties, declared: Iterable[Property]) -> list[str]:
    """Those that are not at their default."""
    return [
        each.name
        for each in declared
        if typed.get(each.name) and not _same(typed[each.name], str(each.default))
    ]


def _same(typed: str, default: str) -> bool:
    with suppress(ValueError):
        return float(typed) == float(default)
    return typed.lower() == default.lower()


def _kind_of(item: MapObject) -> str:
    return (item.kind or (item.tile.kind if item.tile else "")).lower()


def _class_of(layer: Layer) -> str:
    return next((typed.lower() for typed, _ in layer.labels if typed), "")


def _less(typed: Properties, kind: str) -> Properties:
    used = {each.name for each in CLASSES[kind].properties} if kind in MERGING else set()
    return {name: value for name, value in typed.items() if name not in used | _OF_A_LAYER}
