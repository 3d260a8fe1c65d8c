"""Shares the printing of many sheets between this process and others. Cheap to import."""

import os
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, Any, Self

from cardgen.definitions.problems import Problem, ProblemsError
from cardgen.publish.worker import Worker

if TYPE_CHECKING:
    from cardgen.publish.printer import Outcome, Printer, Result, Task

# A worker takes about as long to start as this many sheets take to print.
SHEETS_WORTH_A_WORKER = 24
# Larger chunks render in fewer batches, and smaller ones end closer together.
SMALLEST_CHUNK, LARGEST_CHUNK = 4, 24


class Crew:
    """The workers for one job."""

    def __init__(self, jobs: int | None) -> None:
        self._most = (jobs or os.cpu_count() or 1) - 1
        self._workers: list[Worker] = []
        self._chunks: deque[tuple[Any, ...]] = deque()
        self._outcomes: SimpleQueue[Any] = SimpleQueue()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self._chunks.clear()
        for worker in self._workers:
            worker.stop()

    def hire(self, sheets: int) -> None:
        """Starts as many workers as this many sheets are worth."""
        while len(self._workers) < min(self._most, sheets // SHEETS_WORTH_A_WORKER - 1):
            self._workers.append(Worker())

    def print_each(
        self, printer: "Printer", stems: Sequence[str], task: "Task[Result]", renders: bool = True
    ) -> Iterator[tuple[str, "Result"]]:
        """Runs a module-level function on each sheet, in no set order. Raises all their problems last."""
        self.hire(len(stems))
        self._chunks += [(chunk, task, renders) for chunk in _chunked(stems, len(self._workers) + 1)]
        count, problems = len(self._chunks), set[Problem]()
        with self._put_to_work(printer, is_small=count <= 1):
            for _ in range(count):
                chunk = self._next_chunk() if self._outcomes.empty() else None
                outcome: Outcome[Result] | Exception = printer.run(*chunk) if chunk else self._outcomes.get()
                if isinstance(outcome, Exception):
                    raise outcome
                problems.update(outcome[1])
                yield from outcome[0]
        if problems:
            raise ProblemsError(sorted(problems))

    def _put_to_work(self, printer: "Printer", is_small: bool) -> AbstractContextManager[None]:
        if is_small and self._workers:
            # Loading WeasyPrint is most of a small job, and the worker has done that by now.
            return printer.press.helped_by(partial(self._workers[0].ask, "typeset"))
        for worker in self._workers:
            # A worker idles while its thread here waits for the interpreter, once for each pipeful.
            sys.setswitchinterval(0.0003)
            Thread(target=self._feed, args=(worker, printer), daemon=True).start()
        return nullcontext()

    def _feed(self, worker: Worker, printer: "Printer") -> None:
        try:
            # It opens the library for itself, which is quicker than being sent it.
            worker.ask("open", printer.opened.inputs, printer.options)
            while chunk := self._next_chunk():
                self._outcomes.put(worker.ask("run", *chunk))
        except Exception as error:
            self._outcomes.put(error)

    def _next_chunk(self) -> tuple[Any, ...] | None:
        try:
            return self._chunks.popleft()
        except IndexError:
            return None


def _chunked(stems: Sequence[str], processes: int) -> Iterator[Sequence[str]]:
    start = 0
    while (left := len(stems) - start) > 0:
        size = min(LARGEST_CHUNK, max(SMALLEST_CHUNK, left // (2 * processes - 1)))
        yield stems[start : start + size]
        start += size


def print_each(
    printer: "Printer",
    stems: Sequence[str],
    task: "Task[Result]",
    jobs: int | None = None,
    renders: bool = True,
) -> Iterator[tuple[str, "Result"]]:
    with Crew(jobs) as crew:
        yield from crew.print_each(printer, stems, task, renders)
