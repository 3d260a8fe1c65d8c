"""Shares the printing of many sheets between this process and others."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import TypeVar

from cardgen.definitions.problems import Problem, ProblemsError
from cardgen.errors import CardgenError
from cardgen.publish.inputs import Inputs
from cardgen.publish.library import open_library
from cardgen.publish.options import Options
from cardgen.publish.printer import SHEETS_AT_A_TIME, Printer

Result = TypeVar("Result")
Task = Callable[[Printer, str], Result]
Outcome = tuple[list[tuple[str, Result]], list[Problem]]

# A worker takes about as long to start as this many sheets take to print.
SHEETS_WORTH_A_WORKER = 24

_printer: Printer


def print_each(
    printer: Printer, stems: Sequence[str], task: Task[Result], jobs: int | None = None, renders: bool = True
) -> Iterator[tuple[str, Result]]:
    """Runs a module-level function on each sheet, in no set order. Raises all their problems at the end."""
    chunks = [stems[i : i + SHEETS_AT_A_TIME] for i in range(0, len(stems), SHEETS_AT_A_TIME)]
    others = min(jobs or os.cpu_count() or 1, len(stems) // SHEETS_WORTH_A_WORKER) - 1
    outcomes = (
        _shared(printer, chunks, task, renders, others)
        if others > 0
        else (_run(printer, c, task, renders) for c in chunks)
    )
    problems: set[Problem] = set()
    for results, faults in outcomes:
        problems.update(faults)
        yield from results
    if problems:
        raise ProblemsError(sorted(problems))


def _run(printer: Printer, stems: Sequence[str], task: Task[Result], renders: bool) -> Outcome[Result]:
    results = []
    problems: list[Problem] = []
    with suppress(ProblemsError):  # Each sheet reports its own, below.
        printer.prepare(stems if renders else ())
    for stem in stems:
        try:
            results.append((stem, task(printer, stem)))
        except ProblemsError as error:
            problems += error.problems
    return results, problems


def _shared(
    printer: Printer, chunks: list[Sequence[str]], task: Task[Result], renders: bool, others: int
) -> Iterator[Outcome[Result]]:
    """The workers start from the first chunk, and this process takes chunks back from the last."""
    inputs, options = printer.opened.inputs, printer.options
    pool = ProcessPoolExecutor(others, multiprocessing.get_context("spawn"), _start, (inputs, options))
    try:
        waiting: deque[tuple[Future[Outcome[Result]], Sequence[str]]]
        waiting = deque((pool.submit(_work, chunk, task, renders), chunk) for chunk in chunks)
        while waiting:
            if not waiting[0][0].done() and waiting[-1][0].cancel():
                yield _run(printer, waiting.pop()[1], task, renders)
            else:
                yield waiting.popleft()[0].result()
    except BrokenProcessPool:
        raise CardgenError("A worker process was killed, so nothing was written. Try --jobs 1.") from None
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in multiprocessing.active_children():
            worker.terminate()


def _start(inputs: Inputs, options: Options) -> None:
    global _printer
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _printer = Printer(open_library("", options.as_of, inputs, check_rules=False), options)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(stems: Sequence[str], task: Task[Result], renders: bool) -> Outcome[Result]:
    return _run(_printer, stems, task, renders)
