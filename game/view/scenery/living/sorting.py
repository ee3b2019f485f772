"""Sorts a layer into what keeps still, which a canvas may keep, and what is alive."""

from dataclasses import replace

from pygame import Rect

from game.tiled.air import air_of, is_cover
from game.tiled.document import ImageLayer, Layer, ObjectLayer, TileLayer
from game.tiled.life import life_of
from game.tiled.life_advice import is_too_lively
from game.view.scenery.bitmaps import Bitmaps
from game.view.scenery.layers import (
    LayerPainter,
    ObjectPainter,
    Projection,
    Prop,
    painters_of,
    prop_of,
)
from game.view.scenery.living.cover import Cover
from game.view.scenery.living.lamps import Lamps, lamp_of
from game.view.scenery.living.layer import LivingLayer, widest
from game.view.scenery.living.piece import Piece, piece_of_object, pieces_of_cells
from game.view.scenery.living.weather import Weather


def sort_layer(
    layer: Layer, projection: Projection, made: Bitmaps, lamps: list[Lamps]
) -> list[LayerPainter]:
    """Its painters, from back to front. Its lights that keep still are added to `lamps`."""
    if not layer.style.visible:
        return []
    still: list[Piece] = []
    if isinstance(layer, ImageLayer) or is_too_lively(layer):
        painters = painters_of([layer], projection, made)
    elif is_cover(layer):
        painters = [Cover(layer, projection, made)]
    elif isinstance(layer, TileLayer):
        painters = _sort_cells(layer, projection, made, still)
    else:
        assert isinstance(layer, ObjectLayer)
        painters = _sort_objects(layer, projection, made, still)
    if still:
        lamps.append(Lamps(layer.style.parallax, [lamp_of(piece) for piece in still]))
    if (air := air_of(layer.properties)).weathers:
        painters.append(Weather(air, layer.style.parallax))
    return painters


def _sort_cells(
    layer: TileLayer, projection: Projection, made: Bitmaps, lamps: list[Piece]
) -> list[LayerPainter]:
    lives = {gid: life for gid, tile in layer.tiles.items() if (life := life_of(tile))}
    stirring = {gid: life for gid, life in lives.items() if life.stirs}
    if shining := {gid: life for gid, life in lives.items() if life.light and not life.stirs}:
        lamps += pieces_of_cells(layer, shining, projection, made)
    rest = {gid: tile for gid, tile in layer.tiles.items() if gid not in stirring}
    painters = painters_of([replace(layer, tiles=rest)], projection, made)
    if stirring:
        pieces = pieces_of_cells(layer, stirring, projection, made)
        painters.append(LivingLayer(layer.style, list(pieces)))
    return painters


def _sort_objects(
    layer: ObjectLayer, projection: Projection, made: Bitmaps, lamps: list[Piece]
) -> list[LayerPainter]:
    """A still prop that lies over a living one goes with the living, to stay in front of it."""
    style = layer.style
    still: list[Prop] = []
    loose: list[Piece | Prop] = []
    taken: list[Rect] = []
    for item in layer.objects:
        if not item.visible or not (item.tile or item.text):
            continue
        life = life_of(item.tile, item) if item.tile else None
        if life and life.stirs:
            loose.append(piece := piece_of_object(item, life, style, projection, made))
            taken.append(widest(piece.picture, piece))
            continue
        if life and life.light:
            lamps.append(piece_of_object(item, life, style, projection, made))
        prop = prop_of(item, style, projection, made)
        if taken and prop.reach.collidelist(taken) >= 0:
            loose.append(prop)
            taken.append(prop.reach)
        else:
            still.append(prop)
    painters: list[LayerPainter] = [ObjectPainter(style, still)] if still else []
    return [*painters, LivingLayer(style, loose)] if loose else painters
