"""Runs every test without a screen, a speaker or real saves, and in English."""

import os

import pytest
from hypothesis import HealthCheck, settings

from game.words import ENGLISH, speak

os.environ["LEEWAY_LANGUAGE"] = "en"
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("LEEWAY_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    speak(ENGLISH)
