"""Stops Python code that has used too much processor time, on any system and in any thread."""

import ctypes
import threading
import time
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")

POLL_SECONDS = 0.05


class Overrun(BaseException):
    """Not an Exception, which WeasyPrint would log before carrying on."""


def within(seconds: float, work: Callable[[], Result]) -> Result:
    worker, deadline = ctypes.c_ulong(threading.get_ident()), time.process_time() + seconds
    finished, is_working = threading.Event(), True

    def watch() -> None:
        while not finished.wait(POLL_SECONDS) and is_working:
            if time.process_time() > deadline:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(worker, ctypes.py_object(Overrun))

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        result = work()
    finally:
        is_working = False  # Unlike a call, this cannot be interrupted.
        finished.set()
        watcher.join()
    # Drawing an SVG swallows even a BaseException.
    if time.process_time() > deadline:
        raise Overrun
    return result
