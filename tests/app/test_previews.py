import gc
from concurrent.futures import ThreadPoolExecutor

from game.app.previews import Previews
from game.view.stage import Stage
from tests.app.yard import write_yard


def stages():
    gc.collect()
    return sum(isinstance(each, Stage) for each in gc.get_objects())


def test_a_level_whose_picture_is_no_longer_wanted_is_let_go(tmp_path):
    before = stages()
    with ThreadPoolExecutor(1) as worker:
        previews = Previews(worker)
        assert not previews.work_on([write_yard(tmp_path)])
    assert stages() == before + 1
    previews.stop()
    assert stages() == before
