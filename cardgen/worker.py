"""Another Python process that runs functions for this one, within limits on time and memory if asked.

It is a plain subprocess, since multiprocessing's pools hang or print tracebacks when a worker is killed,
and start theirs with the current folder, which may be a downloaded library, on the import path.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from threading import Event, Thread
from typing import IO, Any, NamedTuple, TypeVar

from cardgen.errors import CardgenError
from cardgen.garbage_collection import collect_garbage_rarely

Result = TypeVar("Result")
POLL_SECONDS = 0.01
ACTIVITY_FILE = "activity"


class Limits(NamedTuple):
    seconds: float
    """Of processor time, for one call."""
    megabytes: int


class OverLimit(Exception):
    def __init__(self, limit: str, activity: str) -> None:
        """`activity` is what the worker last gave to `report_activity`."""
        self.limit, self.activity = limit, activity


class Worker:
    def __init__(self, preload: str) -> None:
        """It imports the module `preload` at once, while this process goes on."""
        # A worker that is stopped cannot delete its own temporary files.
        self._scratch = TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True)
        self._is_busy, self._exceeded = False, ""
        # In a group of its own, Ctrl-C reaches only the parent, which then stops it.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, preload],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"TMPDIR": self._scratch.name},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    @property
    def is_ready(self) -> bool:
        return not self._is_busy and self._process.poll() is None

    def call(self, function: Callable[..., Result], *arguments: object) -> Result:
        """`function` is a module-level one. A CardgenError that it raises is raised here."""
        assert self._process.stdin and self._process.stdout
        self._is_busy = True
        try:
            _send((function, arguments), self._process.stdin)
            answer: Result = pickle.load(self._process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            if self._exceeded:
                raise OverLimit(self._exceeded, self._activity()) from None
            raise CardgenError("A worker process was killed, so nothing was written. Try --jobs 1.") from None
        self._is_busy = False
        if isinstance(answer, CardgenError):
            raise answer
        return answer

    @contextmanager
    def limited(self, limits: Limits) -> Iterator[None]:
        """A call that passes the limits kills the worker and raises OverLimit."""
        self.call(int)  # Starting up does not count.
        finished = Event()
        watcher = Thread(target=self._watch, args=(limits, finished), daemon=True)
        watcher.start()
        try:
            yield
        finally:
            finished.set()
            watcher.join()

    def _watch(self, limits: Limits, finished: Event) -> None:
        import psutil

        with suppress(psutil.Error):
            # On Windows, a virtual environment's python.exe only starts the real one.
            parent = psutil.Process(self._process.pid)
            process = (parent, *parent.children())[-1 if sys.platform == "win32" else 0]
            deadline = sum(process.cpu_times()[:2]) + limits.seconds
            while not (self._exceeded or finished.wait(POLL_SECONDS)):
                if process.memory_info().rss > limits.megabytes * 10**6:
                    self._exceeded = f"{limits.megabytes} MB of memory"
                elif sum(process.cpu_times()[:2]) > deadline:
                    self._exceeded = f"{limits.seconds:g} seconds of work"
            if self._exceeded:
                process.kill()

    def _activity(self) -> str:
        with suppress(OSError):
            return Path(self._scratch.name, ACTIVITY_FILE).read_text("utf-8").partition("\n")[0]
        return ""

    def stop(self) -> None:
        if self._is_busy:
            self._stop_its_workers()
        self._process.kill()
        with suppress(OSError):
            self._process.__exit__(None, None, None)
        self._scratch.cleanup()

    def _stop_its_workers(self) -> None:
        import psutil

        with suppress(psutil.Error):
            for child in psutil.Process(self._process.pid).children(recursive=True):
                child.kill()


def report_activity(text: str) -> None:
    """For a worker to call, so that its parent can say what it was doing when it passed a limit."""
    _activity_file().seek(0)
    _activity_file().write(f"{text}\n".encode())


@cache
def _activity_file() -> IO[bytes]:
    return Path(gettempdir(), ACTIVITY_FILE).open("wb", buffering=0)


def _send(value: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


def _serve(requests: IO[bytes], answers: IO[bytes]) -> None:
    while True:
        function, arguments = pickle.load(requests)
        try:
            answer: Any = function(*arguments)
        except CardgenError as error:
            answer = error
        _send(answer, answers)


if __name__ == "__main__":
    collect_garbage_rarely()
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(CardgenError):  # Pango is missing, which matters only if there is something to render.
        import_module(sys.argv[1])
    with suppress(EOFError, OSError, pickle.UnpicklingError):  # The parent has gone.
        _serve(sys.stdin.buffer, pipe)
    os._exit(0)
