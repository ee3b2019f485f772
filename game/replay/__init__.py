"""Replays: reading the text, running one (`Playback`) and making one (`Recorder`)."""

from game.replay.parse import parse_replay, read_replay
from game.replay.playback import Failure, Playback, open_replay
from game.replay.recorder import Recorder
from game.replay.run import Run

__all__ = ["Failure", "Playback", "Recorder", "Run", "open_replay", "parse_replay", "read_replay"]
