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
    """For work that makes many lasting objects and few cycles, such as loading a library."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # Otherwise the next allocation would set off a search of them all.
        _count_all_as_old()
        if was_enabled:
            gc.enable()


@contextmanager
def collecting_afterwards() -> Iterator[None]:
    """For work that leaves many cycles, such as a layout. Only its own objects are searched."""
    _count_all_as_old()
    with without_collection():
        yield
        gc.collect(0)


def _count_all_as_old() -> None:
    if not gc.get_freeze_count():
        gc.freeze()
        gc.unfreeze()
