"""Builds the music and effects in assets/sound from the scores and recipes here."""

from collections.abc import Callable, Iterable
from functools import partial

from assets.source.sound import air, boss_effects, effects, layers, prop_effects, story_effects
from assets.source.sound.effect import Effect
from assets.source.sound.music import mix, still_point, turned
from assets.source.sound.ogg import write_loop, write_ogg
from assets.source.sound.score import SCORES, read_score
from assets.source.sound.theory import Key
from game.view.sound.names import AIRS, FOLDER, PIECES, TRACKS, air_file, layer_files, music_file
from game.view.sound.notes import INSTRUMENTS, OCTAVES, note_file

MUSIC_QUALITY = 0.1
LOOP_QUALITY = 0.0
EFFECT_QUALITY = 0.4


def build() -> None:
    for part in parts().values():
        part()


def parts() -> dict[str, Callable[[], None]]:
    """What can be built by itself."""
    pieces = {piece: partial(_write_piece, piece) for piece in PIECES}
    return {"effects": _write_effects, "air": _write_air, **pieces}


def _write_piece(piece: str) -> None:
    score = read_score(SCORES / f"{piece}.toml")
    loop = mix(score)
    start = still_point(loop)
    write_ogg(music_file(piece), turned(loop, start), MUSIC_QUALITY, score.name)
    for name, path in layer_files(piece).items():
        write_loop(path, turned(layers.perform(name, score), start), LOOP_QUALITY)


def _write_air() -> None:
    for name in AIRS:
        write_loop(air_file(name), air.perform(name), LOOP_QUALITY)


def _write_effects() -> None:
    _fill("common", effects.common())
    _fill("props", prop_effects.props())
    _fill("story", [*story_effects.story(), *story_effects.rewards()])
    _fill("bosses", [*boss_effects.fights(), *boss_effects.voices()])
    for track in TRACKS:
        key = Key.parse(read_score(SCORES / f"{track}.toml").key)
        _fill(track, [*effects.footsteps(track), *effects.tuned(key)])
    for instrument in INSTRUMENTS:
        for octave in range(OCTAVES):
            note = prop_effects.note(instrument, octave)
            write_ogg(note_file(instrument, octave), note.finish(), EFFECT_QUALITY)


def _fill(folder: str, recipes: Iterable[Effect]) -> None:
    """Fill a folder, leaving in it no effect that has lost its recipe."""
    paths = {FOLDER / "effects" / folder / f"{effect.name}.ogg": effect for effect in recipes}
    for path, effect in paths.items():
        write_ogg(path, effect.finish(), EFFECT_QUALITY)
    for stale in set((FOLDER / "effects" / folder).glob("*.ogg")) - paths.keys():
        stale.unlink()
