"""Shares the printing of many sheets between this process and others. Cheap to import."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cache, partial
from queue import SimpleQueue
from threading import Lock, Thread
from typing import TYPE_CHECKING, Self

from cardgen.build.options import LARGEST_CHUNK
from cardgen.documents.kinds import KINDS
from cardgen.errors import CardgenError
from cardgen.library.problems import Problem, ProblemsError
from cardgen.worker import Worker

if TYPE_CHECKING:
    from cardgen.build.inputs import Inputs
    from cardgen.build.options import Options
    from cardgen.build.sheet_printer import Outcome, Result, SheetPrinter, Task

# Work is counted in a fleet's cards. A worker takes about as long to start as this many take to print.
SHEETS_WORTH_A_WORKER = 24
# A weapon's page or a reference sheet shares little with other sheets, so it is as much work as many cards.
WORK_OF_A_SHARED_SHEET = 12
# Larger chunks render in fewer batches, and smaller ones end closer together.
SMALLEST_CHUNK = 4


class WorkerPool:
    """The workers for one job."""

    def __init__(self, jobs: int | None, inputs: "Inputs", options: "Options") -> None:
        self._most, self._library = (jobs or os.cpu_count() or 1) - 1, (inputs, options)
        self._workers: dict[Worker, Thread] = {}
        """Each with the thread that waits for it to open the library."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        for worker in self._workers:
            worker.stop()

    def start(self, work: int, will_render: bool = True) -> None:
        """Starts as many workers as this much work is worth."""
        while len(self._workers) < min(self._most, work // SHEETS_WORTH_A_WORKER - 1):
            worker = Worker(
                preload="cardgen.output.pdf.batch_renderer" if will_render else "cardgen.build.sheet_printer"
            )
            self._workers[worker] = Thread(target=self._open_in, args=(worker,), daemon=True)
            self._workers[worker].start()

    def start_early(self, is_first_build: bool = False, will_render: bool = True) -> None:
        """How much there is to print is not known yet, but a worker started now is ready when it is."""
        inputs, _ = self._library
        if is_first_build or len(inputs.own.files) >= 2 * SHEETS_WORTH_A_WORKER:
            self.start(2 * SHEETS_WORTH_A_WORKER, will_render)

    def _open_in(self, worker: Worker) -> None:
        """It opens the library for itself, which is quicker than being sent it."""
        with suppress(CardgenError):  # The next call to it fails too, and says why.
            worker.call(_open, *self._library)

    def print_each(
        self, printer: "SheetPrinter", sheet_ids: Sequence[str], task: "Task[Result]", renders: bool = True
    ) -> Iterator[tuple[str, "Result"]]:
        """Runs a module-level function on each sheet, in no set order. Raises all their problems last."""
        kinds = {sheet_id: KINDS[printer.entries[sheet_id].kind] for sheet_id in sheet_ids}
        work = {name: 1 if kind.of_each_ship else WORK_OF_A_SHARED_SHEET for name, kind in kinds.items()}
        self.start(sum(work.values()))
        waiting, problems = _Waiting(work, len(self._workers) + 1), set[Problem]()
        outcomes: SimpleQueue[tuple[int, Outcome[Result]] | Exception] = SimpleQueue()

        def feed(worker: Worker, from_end: bool) -> None:
            try:
                self._workers[worker].join()
                while chunk := waiting.take(from_end):
                    outcomes.put((len(chunk), worker.call(_run, chunk, task, renders)))
            except Exception as error:
                outcomes.put(error)

        left = len(sheet_ids)
        with self._put_to_work(printer, feed, is_small=left == 1 or sum(work.values()) <= SMALLEST_CHUNK):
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

    def rendering_for(self, printer: "SheetPrinter") -> AbstractContextManager[None]:
        """Loading WeasyPrint is most of a small job, and an idle worker has done that already."""
        for worker, opening in self._workers.items():
            return printer.renderer.helped_by(worker, opening.join)
        return nullcontext()

    def _put_to_work(
        self, printer: "SheetPrinter", feed: Callable[[Worker, bool], None], is_small: bool
    ) -> AbstractContextManager[None]:
        if is_small:
            return self.rendering_for(printer)
        for number, worker in enumerate(self._workers):
            # A worker idles while its thread here waits for the interpreter, once for each pipeful.
            sys.setswitchinterval(0.0003)
            Thread(target=feed, args=(worker, number % 2 == 0), daemon=True).start()
        return nullcontext()


_printers: list[Callable[[], "SheetPrinter"]] = []
"""In a worker, what gives its one printer. That is made only for a library that has passed its checks."""


def _open(inputs: "Inputs", options: "Options") -> None:
    from cardgen.build.open_library import open_library
    from cardgen.build.sheet_printer import SheetPrinter

    opened = open_library("", options.as_of, inputs, check_rules=False)
    _printers[:] = [cache(partial(SheetPrinter, opened, options))]


def _run(sheet_ids: Sequence[str], task: "Task[Result]", renders: bool) -> "Outcome[Result]":
    return _printers[0]().run(sheet_ids, task, renders)


class _Waiting:
    """The sheets still to print. Neighbours need the same fragments, so workers start from the far end."""

    def __init__(self, work: Mapping[str, int], processes: int) -> None:
        self._sheet_ids, self._work, self._left = deque(work), work, sum(work.values())
        self._shares, self._lock = 2 * processes - 1, Lock()

    def take(self, from_end: bool) -> list[str]:
        with self._lock:
            chunk, until = list[str](), self._left - max(SMALLEST_CHUNK, self._left // self._shares)
            while self._left > max(until, 0) and len(chunk) < LARGEST_CHUNK:
                chunk.append(self._sheet_ids.pop() if from_end else self._sheet_ids.popleft())
                self._left -= self._work[chunk[-1]]
            return chunk


def print_each(
    printer: "SheetPrinter",
    sheet_ids: Sequence[str],
    task: "Task[Result]",
    jobs: int | None = None,
    renders: bool = True,
) -> Iterator[tuple[str, "Result"]]:
    with WorkerPool(jobs, printer.opened.inputs, printer.options) as pool:
        yield from pool.print_each(printer, sheet_ids, task, renders)
