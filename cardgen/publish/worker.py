"""Another Python process that prints sheets: both ends of the conversation, in pickles.

It is a plain subprocess, since multiprocessing's pools hang or print tracebacks when a worker is killed,
and start theirs with the current folder, which may be a downloaded library, on the import path.
"""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import IO, Any

from cardgen.errors import CardgenError
from cardgen.tuning import collect_garbage_rarely


def _send(value: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


class Worker:
    def __init__(self) -> None:
        # For WeasyPrint's copies of the fonts, which a worker that is stopped cannot delete.
        self._scratch = TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True)
        # In a group of its own, Ctrl-C reaches only the parent, which then stops it.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"TMPDIR": self._scratch.name},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def ask(self, *request: object) -> Any:
        """First the library's inputs and the options, then each time a chunk of work."""
        assert self._process.stdin and self._process.stdout
        try:
            _send(request, self._process.stdin)
            answer = pickle.load(self._process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            raise CardgenError("A worker process was killed, so nothing was written. Try --jobs 1.") from None
        if isinstance(answer, CardgenError):
            raise answer
        return answer

    def stop(self) -> None:
        self._process.kill()
        with suppress(OSError):
            self._process.__exit__(None, None, None)
        self._scratch.cleanup()


def _serve(requests: IO[bytes], answers: IO[bytes]) -> None:
    inputs, options = pickle.load(requests)
    from cardgen.publish.library import open_library
    from cardgen.publish.printer import Printer

    try:
        printer = Printer(open_library("", options.as_of, inputs, check_rules=False), options)
        _send("ready", answers)
        while True:
            _send(printer.run(*pickle.load(requests)), answers)
    except CardgenError as error:
        _send(CardgenError(str(error)), answers)


if __name__ == "__main__":
    collect_garbage_rarely()
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):  # The parent has gone.
        _serve(sys.stdin.buffer, pipe)
    os._exit(0)
