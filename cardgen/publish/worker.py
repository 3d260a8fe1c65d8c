"""Another Python process that prints sheets: both ends of the conversation, in pickles.

It is a plain subprocess, since multiprocessing's pools hang or print tracebacks when a worker is killed,
and start theirs with the current folder, which may be a downloaded library, on the import path.
"""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from tempfile import TemporaryDirectory
from typing import IO, TYPE_CHECKING, Any

from cardgen.errors import CardgenError
from cardgen.tuning import collect_garbage_rarely

if TYPE_CHECKING:
    from collections.abc import Sequence

    from cardgen.publish.inputs import Inputs
    from cardgen.publish.options import Options
    from cardgen.render.ink import Ink
    from cardgen.render.style import Style
    from cardgen.sheets.model import Piece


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
        """A method of `_Server`, by name, and its arguments."""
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


class _Server:
    def __init__(self) -> None:
        """Loads WeasyPrint while the parent is still reading the library."""
        with suppress(CardgenError):  # Pango is missing, which matters only if there is something to render.
            import_module("cardgen.render.typesetter")

    def open(self, inputs: "Inputs", options: "Options") -> None:
        from cardgen.publish.library import open_library
        from cardgen.publish.printer import Printer

        self.run = Printer(open_library("", options.as_of, inputs, check_rules=False), options).run

    def typeset(self, style: "Style", pieces: "Sequence[Piece]") -> "list[Ink] | None":
        """None if they cannot be set. The parent then tries for itself, and so learns why."""
        from cardgen.render.press import press_for

        with suppress(CardgenError):
            return press_for(style).typesetter.set(pieces)
        return None


def _serve(requests: IO[bytes], answers: IO[bytes]) -> None:
    server = _Server()
    while True:
        method, *arguments = pickle.load(requests)
        try:
            answer = getattr(server, method)(*arguments)
        except CardgenError as error:
            answer = CardgenError(str(error))
        _send(answer, answers)


if __name__ == "__main__":
    collect_garbage_rarely()
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):  # The parent has gone.
        _serve(sys.stdin.buffer, pipe)
    os._exit(0)
