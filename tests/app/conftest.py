import pytest

from tests.app.driver import Driver


@pytest.fixture
def driver(tmp_path):
    """A freshly launched game with empty save folders and no scene open yet."""
    driver = Driver(tmp_path / "home")
    yield driver
    driver.close()
