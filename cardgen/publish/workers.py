"""Shares the printing of many sheets between this process and others. Cheap to import."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from queue import SimpleQueue
from threading import Lock, Thread
from typing import TYPE_CHECKING, Self

from cardgen.definitions.problems import Problem, ProblemsError
from cardgen.worker import Worker

if TYPE_CHECKING:
    from cardgen.publish.inputs import Inputs
    from cardgen.publish.options import Options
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

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        for worker in self._workers:
            worker.stop()

    def hire(self, sheets: int) -> None:
        """Starts as many workers as this many sheets are worth."""
        while len(self._workers) < min(self._most, sheets // SHEETS_WORTH_A_WORKER - 1):
            self._workers.append(Worker(preload="cardgen.render.typesetter"))

    def print_each(
        self, printer: "Printer", stems: Sequence[str], task: "Task[Result]", renders: bool = True
    ) -> Iterator[tuple[str, "Result"]]:
        """Runs a module-level function on each sheet, in no set order. Raises all their problems last."""
        self.hire(len(stems))
        waiting, problems = _Waiting(stems, len(self._workers) + 1), set[Problem]()
        outcomes: SimpleQueue[tuple[int, Outcome[Result]] | Exception] = SimpleQueue()

        def feed(worker: Worker, from_end: bool) -> None:
            try:
                # It opens the library for itself, which is quicker than being sent it.
                worker.call(_open, printer.opened.inputs, printer.options)
                while chunk := waiting.take(from_end):
                    outcomes.put((len(chunk), worker.call(_run, chunk, task, renders)))
            except Exception as error:
                outcomes.put(error)

        left = len(stems)
        with self._put_to_work(printer, feed, is_small=left <= SMALLEST_CHUNK):
            while left:
                if outcomes.empty() and (chunk := waiting.take(from_end=False)):
                    outcomes.put((len(chunk), printer.run(chunk, task, renders)))
                if isinstance(outcome := outcomes.get(), Exception):
                    raise outcome
                count, (results, faults) = outcome
                left -= count
                problems.update(faults)
                yield from results
        if problems:
            raise ProblemsError(sorted(problems))

    def _put_to_work(
        self, printer: "Printer", feed: Callable[[Worker, bool], None], is_small: bool
    ) -> AbstractContextManager[None]:
        if is_small and self._workers:
            # Loading WeasyPrint is most of a small job, and the worker has done that by now.
            return printer.press.helped_by(self._workers[0])
        for number, worker in enumerate(self._workers):
            # A worker idles while its thread here waits for the interpreter, once for each pipeful.
            sys.setswitchinterval(0.0003)
            Thread(target=feed, args=(worker, number % 2 == 0), daemon=True).start()
        return nullcontext()


_opened: list["Printer"] = []
"""In a worker, the library that it prints from."""


def _open(inputs: "Inputs", options: "Options") -> None:
    from cardgen.publish.library import open_library
    from cardgen.publish.printer import Printer

    _opened[:] = [Printer(open_library("", options.as_of, inputs, check_rules=False), options)]


def _run(stems: Sequence[str], task: "Task[Result]", renders: bool) -> "Outcome[Result]":
    return _opened[0].run(stems, task, renders)


class _Waiting:
    """The sheets still to print. Neighbours need the same pieces, so workers start from the far end."""

    def __init__(self, stems: Sequence[str], processes: int) -> None:
        self._stems, self._shares, self._lock = deque(stems), 2 * processes - 1, Lock()

    def take(self, from_end: bool) -> list[str]:
        with self._lock:
            size = min(LARGEST_CHUNK, max(SMALLEST_CHUNK, len(self._stems) // self._shares), len(self._stems))
            return [self._stems.pop() if from_end else self._stems.popleft() for _ in range(size)]


def print_each(
    printer: "Printer",
    stems: Sequence[str],
    task: "Task[Result]",
    jobs: int | None = None,
    renders: bool = True,
) -> Iterator[tuple[str, "Result"]]:
    with Crew(jobs) as crew:
        yield from crew.print_each(printer, stems, task, renders)
