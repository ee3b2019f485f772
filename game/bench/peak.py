"""How much memory this process has needed."""

import sys

GIB = 2**30 / 1e6
"""In megabytes."""
UNKNOWN = "not measured on Windows" if sys.platform == "win32" else ""


def peak_megabytes() -> float | None:
    """The most that has been resident at once, Python and SDL included."""
    if sys.platform == "win32":
        return None
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
