"""Makes Python look for garbage less often."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_garbage_rarely() -> None:
    """Definitions and layout trees are many small objects. At the usual pace, a fifth of the time goes on
    searching them for cycles, and as much again in a last search as Python exits."""
    gc.set_threshold(100_000, 20, 100)
    atexit.register(gc.freeze)


@contextmanager
def without_collection() -> Iterator[None]:
    """For work that makes many lasting objects and no cycles, such as loading a library."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():
            # This moves them to the oldest generation, or the next allocation would set off a search of all.
            gc.freeze()
            gc.unfreeze()
        if was_enabled:
            gc.enable()
