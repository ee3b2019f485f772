"""Builds the music and effects in assets/sound from the scores and recipes here."""

from collections.abc import Iterable

from assets.source.sound import effects
from assets.source.sound.effect import Effect
from assets.source.sound.music import perform
from assets.source.sound.ogg import write_ogg
from assets.source.sound.score import SCORES, read_score
from assets.source.sound.theory import Key
from game.view.sound.names import FOLDER, TRACKS

MUSIC_QUALITY = 0.5
EFFECT_QUALITY = 0.4


def build() -> None:
    """Write every track, the effects in each track's key, and the effects they all share."""
    _write_effects("common", effects.common())
    for track in TRACKS:
        score = read_score(SCORES / f"{track}.toml")
        write_ogg(FOLDER / "music" / f"{track}.ogg", perform(score), MUSIC_QUALITY, score.name)
        _write_effects(track, [*effects.footsteps(track), *effects.tuned(Key.parse(score.key))])


def _write_effects(folder: str, recipes: Iterable[Effect]) -> None:
    """Fill a folder, leaving in it no effect that has lost its recipe."""
    paths = {FOLDER / "effects" / folder / f"{effect.name}.ogg": effect for effect in recipes}
    for path, effect in paths.items():
        write_ogg(path, effect.finish(), EFFECT_QUALITY)
    for stale in set((FOLDER / "effects" / folder).glob("*.ogg")) - paths.keys():
        stale.unlink()
