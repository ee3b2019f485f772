import subprocess
import sys
import time

import pytest

from game.bench.isolation import in_new_process


def nested(depth):
    """Stands for a long measurement that has started another, as `frame` does."""
    if depth:
        return in_new_process(nested, depth - 1)
    print("measuring", flush=True)
    return time.sleep(40)


@pytest.mark.slow
@pytest.mark.parametrize("end", ["terminate", "kill"])
def test_a_benchmark_that_is_killed_leaves_no_process_running(pytestconfig, end):
    command = [sys.executable, "-c", f"from {__name__} import nested; nested(2)"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=pytestconfig.rootpath, **pipes) as bench:
        assert bench.stdout.readline().strip() == b"measuring"
        getattr(bench, end)()
        # The pipe closes only once every process that inherited it has ended.
        assert bench.communicate(timeout=20)[0] == b""
