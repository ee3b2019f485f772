"""Runs every test without a screen, a speaker or real saves, and collects `*.replay` as tests."""

import os

import pytest
from hypothesis import HealthCheck, settings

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


def pytest_collect_file(file_path, parent):
    if file_path.suffix.lower() == ".replay":
        return ReplayFile.from_parent(parent, path=file_path)
    return None


class ReplayFile(pytest.File):
    def collect(self):
        yield ReplayTest.from_parent(self, name=self.path.stem)


class ReplayTest(pytest.Item):
    def runtest(self):
        from game.errors import InputError
        from game.replay import open_replay

        try:
            problems = open_replay(self.path).finish()
        except InputError as error:
            problems = [error]
        if problems:
            pytest.fail("\n".join(map(str, problems)), pytrace=False)

    def reportinfo(self):
        return self.path, 0, self.name
