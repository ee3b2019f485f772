"""The notes that props play, in the key of the music. One recording serves a whole octave."""

import io
import wave
from pathlib import Path

from pygame import mixer

from game.view.sound.names import FOLDER, RATE

INSTRUMENTS = ("note", "chime", "pluck")
OCTAVES = 3
_MAJOR = (0, 2, 4, 5, 7, 9, 11)
_STEPS = 15

NOTES = {
    f"prop-{instrument}-{step + 1}": (instrument, 12 * (step // 7) + _MAJOR[step % 7])
    for instrument in INSTRUMENTS
    for step in range(_STEPS)
}
"""For each effect's name: its instrument, and its semitones above the tonic."""


def effect_for(sound: str, note: int) -> str:
    """The effect that a prop's `sound` and `note` ask for."""
    return f"prop-{sound}-{note}" if sound in INSTRUMENTS else f"prop-{sound}"


def note_file(instrument: str, octave: int) -> Path:
    """The recording of a C."""
    return FOLDER / "notes" / f"{instrument}.{octave}.ogg"


def pitched(name: str, tonic: int) -> mixer.Sound:
    """One of `NOTES`. SDL retunes the nearest C, on being told that it has another sample rate."""
    instrument, above = NOTES[name]
    octave = min(round((tonic + above) / 12), OCTAVES - 1)
    retuned = io.BytesIO()
    with wave.open(retuned, "wb") as file:
        file.setnchannels(2)
        file.setsampwidth(2)
        file.setframerate(RATE * 2 ** ((tonic + above) / 12 - octave))
        file.writeframes(mixer.Sound(note_file(instrument, octave)).get_raw())
    retuned.seek(0)
    return mixer.Sound(retuned)
