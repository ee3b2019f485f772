"""Warns of living scenery that will not do what its properties say."""

from collections.abc import Iterable, Iterator

from game.tiled.air import COVER, OF_A_LAYER, air_of, is_cover
from game.tiled.document import Layer, MapObject, ObjectLayer, Properties, Tile, TileLayer
from game.tiled.life import NAMES, Fault, life_of
from game.tiled.problems import Problems, quoted
from game.tiled.scenery import Scenery
from game.tiled.values import lookalike

MOST_LIVING = 20_000
"""A layer with more living pieces than this, or a cover with more cells, keeps still."""

_MAP_WORDS = "weather", "grade"
"""A bad number among the map's properties is told of with the rest of them."""
_NEEDS = {
    "poke": ("poke_when", "poke_size", "sound", "note", "throws"),
    "motion": ("motion_size", "motion_seconds", "motion_phase"),
    "light": ("light_radius", "light_at"),
}


def is_too_lively(layer: Layer) -> bool:
    if isinstance(layer, TileLayer):
        gids = {gid for gid, tile in layer.tiles.items() if is_cover(layer) or life_of(tile)}
        return bool(gids) and sum(map(gids.__contains__, layer.cells)) > MOST_LIVING
    items = layer.objects if isinstance(layer, ObjectLayer) else ()
    return sum(is_cover(layer) or bool(life_of(each.tile, each)) for each in items) > MOST_LIVING


def advise_on_life(scenery: Scenery, problems: Problems, thorough: bool) -> None:
    """Bad values are always told of. To be `thorough` is to look for what does nothing, too."""
    document = scenery.document
    untold = (each for each in air_of(document.properties).faults if each.name in _MAP_WORDS)
    _tell(document.path, untold, problems)
    for layer in document.layers:
        _tell(layer.where, air_of(layer.properties).faults, problems)
    for layer in (*scenery.behind, *scenery.in_front):
        for where, tile, item in _pieces(layer):
            if life := life_of(tile, item):
                _tell(where, life.faults, problems)
            if thorough:
                for cause, mend in _idle(layer, tile, item):
                    problems.warn(where, cause, mend)
        if thorough:
            _advise_on_layer(layer, layer in scenery.behind, problems)
    for _, lamp in lamps_without_pictures(scenery):
        if life := life_of(None, lamp):
            _tell(lamp.where, life.faults, problems)


def lamps_without_pictures(scenery: Scenery) -> Iterator[tuple[Layer, MapObject]]:
    """The points and shapes that have a `light`."""
    for layer in scenery.document.layers:
        if isinstance(layer, ObjectLayer) and layer.style.visible:
            for item in layer.objects:
                if item.visible and not item.tile and "light" in item.properties:
                    yield layer, item


def _pieces(layer: Layer) -> Iterator[tuple[str, Tile, MapObject | None]]:
    if isinstance(layer, TileLayer):
        yield from ((tile.where, tile, None) for tile in layer.tiles.values())
    elif isinstance(layer, ObjectLayer):
        for item in layer.objects:
            if item.tile:
                yield item.where if item.properties else item.tile.where, item.tile, item


def _tell(where: object, faults: Iterable[Fault], problems: Problems) -> None:
    for name, typed, mend in faults:
        problems.warn(where, f"{name} cannot be {quoted(typed)}", mend)


def _idle(layer: Layer, tile: Tile, item: MapObject | None) -> Iterator[tuple[str, str]]:
    typed = {**tile.properties, **(item.properties if item else {})}
    yield from _slips(typed, NAMES)
    for needed, names in _NEEDS.items():
        for name in names:
            if name in typed and needed not in typed:
                yield f"it has no {needed}, so its {quoted(name)} does nothing", f"Add `{needed}`."
    life = life_of(tile, item)
    if life and life.poke in ("play", "hide", "switch") and len(tile.frames) == 1:
        mend = "Give its tile frames in the Tile Animation Editor."
        yield f"the poke {quoted(life.poke)} shows frames, and it has only one", mend
    if life and life.stirs and is_cover(layer):
        yield "it is part of a cover, so it keeps still", "Move it to another layer."


def _advise_on_layer(layer: Layer, behind: bool, problems: Problems) -> None:
    for cause, mend in _slips(layer.properties, {each.name for each in OF_A_LAYER}):
        problems.warn(layer.where, cause, mend)
    for name in sorted(NAMES.intersection(layer.properties)):
        cause = f"the property {quoted(name)} does nothing on a layer"
        problems.warn(layer.where, cause, "Put it on a tile, or on a tile object.")
    if layer.properties.get(COVER.name, "").lower() not in ("", "true", "false", "1", "0"):
        _tell(
            layer.where, [Fault("cover", layer.properties["cover"], "Use true or false.")], problems
        )
    if is_cover(layer) and behind:
        cause = "this cover is behind the robots and toys, so it hides none of them"
        problems.warn(layer.where, cause, "Move it above the layer that holds the start.")
    if is_too_lively(layer):
        cause = f"over {MOST_LIVING:,} of its pieces are alive, so all keep still"
        problems.warn(layer.where, cause, "Use fewer.")


def _slips(typed: Properties, known: Iterable[str]) -> Iterator[tuple[str, str]]:
    for name in typed:
        if name not in (*known, "mount", "suits", "part") and (meant := lookalike(name, known)):
            yield f"the property {quoted(name)} does nothing", f'Did you mean "{meant}"?'
