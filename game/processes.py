"""For the worker processes that a command starts."""

import os
from multiprocessing import parent_process
from threading import Thread


def end_with_parent() -> None:
    """Have this worker stop as soon as its parent is gone, even one that was killed outright."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, name="parent", daemon=True).start()
